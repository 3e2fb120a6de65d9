.PHONY: lint-typescript test-typescript
lint: lint-typescript
checks: test-typescript

lint-typescript: tools
	$(TOOLS) cd tools && npx prettier --check '**/*.{ts,tsx,js,css}' && npx eslint && npx tsc

# TESTS=mcp runs the tests under tools/mcp alone.
test-typescript: TESTS ?= .
test-typescript: tools debug-build
	$(TOOLS) cd tools && find $(TESTS) -name node_modules -prune -o -name '*.test.ts' -print0 | \
		$(DISPLAY_SERVER) xargs -0 npx tsx --test --test-reporter=spec --test-concurrency=2
