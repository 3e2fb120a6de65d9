# Node has a WebSocket without this from version 22 on.
test-typescript: export NODE_OPTIONS += --experimental-websocket
# The search drives both SDKs.
test-typescript: csharp-build python-build
