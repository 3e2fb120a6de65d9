# `make` and `make run` need only Rust. `make test` installs whatever else it needs.
# Each target under `checks` can also be run alone. Paths stay relative, so the checkout's may hold spaces.

PREFIX ?= $(HOME)/.local
# With `debug`, packages are quick to make and slow to run.
PROFILE ?= release

TOOLS := . tools/toolchain/env.sh &&
REPORTS := target/conformance
LIBRARY := $(if $(filter Darwin,$(shell uname -s)),dylib,so)
BUILD := target/$(PROFILE)
BUILT := $(if $(filter debug,$(PROFILE)),debug-build,build)
# A folder for each platform, with gua and its libraries. The packages hold every platform that is there.
NATIVE := target/native
PROGRAMS := $(addprefix $(BUILD)/,gua libgua_godot.$(LIBRARY) libgua_runtime.$(LIBRARY))
HEADER := runtime/ffi/generated/gua_runtime.h

# Tests use debug builds, which take a fraction of the time.
GUA := target/debug/gua
DEBUG_RUNTIME := GUA_RUNTIME_NATIVE_DIR="$$PWD/target/debug"
CONFORMANCE = $(GUA) conformance --html $(REPORTS)/$@.html --json $(REPORTS)/$@.json
# Every fixture is meant to have these, so one that loses any of them fails rather than skips its cases.
INPUT := input shutdown semantic_game_input_v1 semantic_game_input_search_v1 semantic_game_input_metadata_v1 \
	raw_keyboard_input_v1 raw_pointer_input_v1 raw_gamepad_input_v1 text_input_v1 game_input_lease_v1 guarded_dispatch_v1
TIME := clock virtual_clock_v1 lockstep engine_step_v1 input_timeline_v1
STATE := policy agent_projection_v1 states world_object_tree_v1 observe_v1
PHYSICS := physics spheres spatial_read_r1 spatial_run_v1
REQUIRE_ALL := $(addprefix --require ,$(INPUT) $(TIME) $(STATE) $(PHYSICS))
DISPLAY_SERVER := $(if $(filter Linux,$(shell uname -s)),xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24')

.NOTPARALLEL:
.PHONY: build generate run demo bench dist install test checks tools debug-build csharp-build \
	native packages install-files test-gdscript test-packages \
	bindgen-build python-build python-wheel lint-python test-python conformance-python \
	lint lint-rust lint-csharp lint-gdscript lint-shell check-generated check-cross \
	test-mono test-csharp-testing test-nuget \
	test-rust test-csharp test-demo test-toolchain \
	conformance conformance-reference conformance-csharp conformance-godot-headless conformance-godot-rendered \
	conformance-jolt conformance-physics-thread conformance-unity

build:
	cargo build --locked --release -p gua -p gua-ffi -p gua-godot

generate:
	cargo run --locked -p gua-codegen

run: generate build
	@mkdir -p $(REPORTS)
	target/release/gua conformance --html $(REPORTS)/reference.html
	@echo
	@echo "The report is $(REPORTS)/reference.html. Next, watch gua play a Godot game: make demo"

demo: build
	tools/toolchain/install.sh godot
	$(TOOLS) sdk-gdscript/demo/play.sh

# make bench OTHER=path/to/library also measures another library with the same C ABI.
# Here and for the wheel, uniffi is built apart: it changes the features of syn, and with them Godot's
# bindings would be built again.
bench:
	tools/toolchain/install.sh godot dotnet
	cargo build --locked --release -p gua -p gua-ffi -p gua-godot -p gua-bench
	cargo build --locked --release -p gua-uniffi
	sdk-python/stage.sh target/release
	$(TOOLS) target/release/gua-bench $(if $(OTHER),"$(OTHER)")

dist: native packages python-wheel

native: $(BUILT)
	tools/dist/collect.sh $(BUILD) $(NATIVE)

packages: PACKER := $(BUILD)/gua
packages:
	tools/dist/archives.sh $(NATIVE) dist
	sdk-csharp/unity/pack.sh $(PACKER) dist $(NATIVE)
	tools/toolchain/install.sh dotnet
	$(TOOLS) dotnet pack sdk-csharp/Gua.sln --output dist "-p:GuaNativeDir=$$PWD/$(NATIVE)"

install: $(BUILT) install-files

# gua looks for libgua_godot beside itself, so the two stay together and bin/ gets a link.
install-files:
	install -d "$(PREFIX)/bin" "$(PREFIX)/lib/gua" "$(PREFIX)/include"
	install $(PROGRAMS) "$(PREFIX)/lib/gua/"
	install -m 644 $(HEADER) "$(PREFIX)/include/"
	ln -sf ../lib/gua/gua "$(PREFIX)/bin/gua"

# Runs two commands at once, and fails if either does. The second one's output comes last.
TOGETHER = mkdir -p target; $(2) >target/aside.log 2>&1 & trap "kill $$!" INT; \
	$(1); status=$$?; wait $$! || status=$$?; cat target/aside.log; exit $$status
# These only compute, so they take the time that the tests spend waiting.
ASIDE := wasm-debug-build bindgen-build check-cross lint-rust

test:
	+@$(call TOGETHER,$(MAKE) csharp-build,$(MAKE) debug-build)
	+@$(call TOGETHER,$(MAKE) -o tools -o lint-rust checks,nice -n 19 $(MAKE) -o tools $(ASIDE))
	@echo "Every check passed. The conformance reports are in $(REPORTS)."

checks: check-generated test-toolchain test-rust test-csharp test-mono test-csharp-testing test-nuget \
	test-demo test-gdscript test-packages test-python lint conformance

tools:
	tools/toolchain/install.sh

debug-build:
	cargo build --locked --workspace --all-targets
	@mkdir -p $(REPORTS)

# The analyzers run in the build, and their warnings are errors.
csharp-build: tools
	$(TOOLS) dotnet build sdk-csharp/Gua.sln

bindgen-build:
	cargo build --locked -p gua-uniffi-bindgen --features generator

python-build: tools debug-build
	sdk-python/stage.sh target/debug

python-wheel: $(BUILT)
	tools/toolchain/install.sh python
	cargo build --locked $(if $(filter debug,$(PROFILE)),,--release) -p gua-uniffi
	sdk-python/stage.sh $(BUILD)
	$(TOOLS) sdk-python/wheel.sh dist

lint: lint-shell lint-python lint-gdscript lint-csharp lint-rust

lint-rust: tools
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings

lint-csharp: csharp-build
	$(TOOLS) dotnet format whitespace --folder --verify-no-changes --include sdk-csharp/ conformance/fixtures/csharp/ examples/ tools/

lint-gdscript: tools
	$(TOOLS) tools/lint/gdscript.sh

lint-python: PYTHON := sdk-python conformance/fixtures/python tools/bench/python tools/docs tools/secrets/python
lint-python: python-build
	$(TOOLS) ruff format --check --no-cache --config sdk-python/pyproject.toml $(PYTHON) tools
	$(TOOLS) ruff check --no-cache --config sdk-python/pyproject.toml $(PYTHON) tools
	$(TOOLS) mypy --cache-dir target/mypy --config-file sdk-python/pyproject.toml $(PYTHON)

lint-shell: tools
	$(TOOLS) find conformance examples runtime sdk-* tools -name node_modules -prune -o -name '*.sh' -exec shellcheck --external-sources .ci/run {} +

check-generated: debug-build
	target/debug/gua-codegen --check

check-cross: tools
	$(TOOLS) RUSTC="$$GUA_CROSS_RUSTC" cargo check --locked --keep-going --workspace --all-targets --target-dir target/cross \
		$$(printf -- '--target %s ' $$GUA_CROSS_TARGETS)

test-toolchain:
	tools/toolchain/test.sh

test-rust: tools debug-build
	$(TOOLS) $(DISPLAY_SERVER) cargo test --locked --workspace --no-fail-fast

test-csharp: debug-build csharp-build
	$(TOOLS) $(DEBUG_RUNTIME) dotnet run --no-build --project sdk-csharp/Gua.Tests --framework net8.0

test-mono: debug-build csharp-build
	$(TOOLS) LD_LIBRARY_PATH=target/debug DYLD_LIBRARY_PATH=target/debug mono sdk-csharp/Gua.Tests/bin/Debug/netstandard2.1/Gua.Tests.dll

test-csharp-testing: debug-build csharp-build
	$(TOOLS) $(DEBUG_RUNTIME) GUA_EXECUTABLE="$$PWD/$(GUA)" $(DISPLAY_SERVER) dotnet run --no-build --project sdk-csharp/Gua.Testing.Tests

test-nuget: debug-build csharp-build
	$(TOOLS) sdk-csharp/test-packages.sh target/debug

test-demo: tools debug-build
	$(TOOLS) GUA=$(GUA) sdk-gdscript/demo/play.sh 3 --headless --fixed-fps 60
	$(TOOLS) GUA=$(GUA) sdk-gdscript/demo/speedrun.sh 3

test-gdscript: tools debug-build
	$(TOOLS) GUA=$(GUA) sdk-gdscript/tests/run.sh

test-packages: tools debug-build
	$(TOOLS) tools/dist/test.sh target/debug

test-python: python-build
	$(TOOLS) $(DISPLAY_SERVER) sdk-python/test.sh
	runtime/uniffi/check-bindings.sh target/debug/libgua_uniffi.$(LIBRARY)

conformance: conformance-reference conformance-csharp conformance-python conformance-godot-headless conformance-godot-rendered \
	conformance-jolt conformance-physics-thread conformance-unity

conformance-reference: debug-build
	$(CONFORMANCE) $(REQUIRE_ALL) --require shapes,owner --excuse canvas

conformance-csharp: debug-build csharp-build
	$(TOOLS) $(DEBUG_RUNTIME) $(CONFORMANCE) $(REQUIRE_ALL) --excuse canvas,zoom,pause,shapes,owner \
		-- dotnet conformance/fixtures/csharp/bin/Debug/net8.0/Gua.Fixture.dll

# Not Unity: the packed adapter and its sample, on a test double. The later runs repeat what depends on the widgets.
UNITY := target/unity
ON_DOUBLE := --known-failures sdk-csharp/unity/known-failures.txt -- dotnet $(UNITY)/full/Player.dll -guaUi
conformance-unity: tools debug-build
	rm -rf $(UNITY)
	tar -xzf "$$(sdk-csharp/unity/pack.sh $(GUA) $(UNITY))" -C $(UNITY)
	$(TOOLS) sdk-csharp/unity/double/check.sh $(UNITY)/package $(UNITY)
	$(TOOLS) $(CONFORMANCE) $(REQUIRE_ALL) --excuse canvas,pause $(ON_DOUBLE) ugui
	$(TOOLS) $(GUA) conformance --filter actions/ --filter bounds/ --filter engine/ --filter input/failures/ \
		--filter locators/gestures/ $(ON_DOUBLE) toolkit
	$(TOOLS) $(GUA) conformance --filter actions/se --filter actions/keys/ --filter tree/ $(ON_DOUBLE) tmp

# Its toolkit is the smallest, and gua.host has no physics or clock.
conformance-python: python-build
	PYTHONPATH=sdk-python/src $(CONFORMANCE) $(addprefix --require ,$(INPUT) $(STATE) engine_step_v1 input_timeline_v1) \
		--excuse canvas,zoom,pause,reload,clock,virtual_clock_v1,physics,combobox,list,scrollarea -- python3 conformance/fixtures/python/main.py

conformance-godot-headless: tools debug-build
	$(TOOLS) $(CONFORMANCE) $(REQUIRE_ALL) --require shapes,owner --excuse color \
		-- $(GUA) run --show-output --headless conformance/fixtures/godot

conformance-godot-rendered: tools debug-build
	$(TOOLS) $(DISPLAY_SERVER) $(CONFORMANCE) $(REQUIRE_ALL) --require color,shapes,owner \
		-- $(GUA) run --show-output conformance/fixtures/godot

# The fixture's project picks its physics engine, and that engine's thread, by these features.
conformance-jolt: FEATURES := jolt
conformance-physics-thread: FEATURES := physics_thread
conformance-jolt conformance-physics-thread: tools debug-build
	$(TOOLS) GODOT_EDITOR_CUSTOM_FEATURES=$(FEATURES) $(CONFORMANCE) --filter spatial/ \
		$(addprefix --require ,$(PHYSICS) shapes owner) -- $(GUA) run --show-output --headless conformance/fixtures/godot

# These parts add their own targets, and hang them under `checks`, `lint` and `dist`.
include $(wildcard conformance/targets.mk examples/targets.mk tools/*/targets.mk)
