.PHONY: test-bindings
checks: test-bindings

test-bindings: tools debug-build
	$(TOOLS) tools/cli/tests/bindings/test.sh target/debug
