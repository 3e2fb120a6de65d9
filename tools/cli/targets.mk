.PHONY: test-bindings
test: test-bindings

test-bindings: tools debug-build
	$(TOOLS) tools/cli/tests/bindings/test.sh target/debug
