.PHONY: lint-c test-guide conformance-c conformance-c-portable conformance-csharp-example
lint: lint-c
checks: test-guide
conformance: conformance-c conformance-c-portable conformance-csharp-example

# The examples find gua as an author's would: on PATH.
AS_AUTHOR := $(TOOLS) export PATH="$$PWD/target/debug:$$PATH" &&
EXAMPLES := target/examples
BUILD_C = cmake -S examples/c-adapter -B $(EXAMPLES)/$@ --log-level=WARNING $(1) && cmake --build $(EXAMPLES)/$@

lint-c: tools
	$(TOOLS) clang-format --dry-run -Werror examples/c-adapter/*.[ch]
	$(TOOLS) cppcheck --quiet --enable=warning,performance,portability --error-exitcode=1 -I $(dir $(HEADER)) examples/c-adapter

# This is also the build as C.
test-guide: tools debug-build
	$(AS_AUTHOR) examples/test-guide.sh

conformance-c: tools debug-build
	$(AS_AUTHOR) $(call BUILD_C,-DAS_CXX=ON)
	$(CONFORMANCE) -- $(EXAMPLES)/$@/fixture

conformance-c-portable: tools debug-build
	$(AS_AUTHOR) $(call BUILD_C,-DPORTABLE=ON)
	$(CONFORMANCE) --level gua -- $(EXAMPLES)/$@/fixture

conformance-csharp-example: debug-build csharp-build
	$(AS_AUTHOR) dotnet build --no-dependencies examples/csharp-adapter
	$(TOOLS) $(DEBUG_RUNTIME) $(CONFORMANCE) -- dotnet examples/csharp-adapter/bin/Debug/net8.0/Fixture.dll
	$(AS_AUTHOR) $(DEBUG_RUNTIME) examples/test-no-journal.sh dotnet examples/csharp-adapter/bin/Debug/net8.0/Fixture.dll
