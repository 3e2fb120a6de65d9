.PHONY: test-bindings
test-this-system: test-bindings

test-bindings: tools debug-build
	$(TOOLS) tools/cli/tests/bindings/test.sh target/debug
