.PHONY: fuzz test-valgrind
checks: $(if $(filter Linux,$(shell uname -s)),test-valgrind)

# SECONDS is for each target.
fuzz: SECONDS ?= 600
fuzz: csharp-build
	tools/fuzz/run.sh $(SECONDS) requests values spatial patterns recordings abi
	$(TOOLS) FUZZ_SECONDS=$(SECONDS) dotnet run --no-build --project sdk-csharp/Gua.Tests --framework net8.0 FuzzTests

# The same selection of packages as in debug-build, so that nothing is built again.
test-valgrind: VALGRIND := valgrind --quiet --fair-sched=yes --error-exitcode=1 --leak-check=full --show-leak-kinds=definite --errors-for-leak-kinds=definite
test-valgrind: tools debug-build
	FUZZ_TARGET=abi cargo test --locked --workspace --test abi --test seeded --config "target.'cfg(unix)'.runner='$(VALGRIND)'"
