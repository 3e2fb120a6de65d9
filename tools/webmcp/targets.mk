.PHONY: wasm-debug-build webmcp-build webmcp-debug-build webmcp-demo webmcp-package
dist: webmcp-package
bench: webmcp-build
test-typescript: webmcp-debug-build

webmcp-build:
	tools/toolchain/install.sh cross-rust node node-packages
	$(TOOLS) tools/webmcp/build.sh $(PROFILE)

wasm-debug-build: tools
	$(TOOLS) tools/webmcp/wasm/build.sh debug target/wasm/gua.wasm

webmcp-debug-build: tools
	$(TOOLS) tools/webmcp/build.sh debug

webmcp-demo: webmcp-build
	$(TOOLS) tools/node_modules/.bin/esbuild --servedir=target/webmcp/demo --serve=127.0.0.1: --watch=forever

webmcp-package: webmcp-build
	mkdir -p dist
	$(TOOLS) npm pack --loglevel=warn --pack-destination dist ./target/webmcp/package
