.PHONY: inspector-page lint-inspector-page bench-inspector
lint: lint-inspector-page

inspector-page: tools
	$(TOOLS) cd tools && npx tsx inspector/bundle.ts

lint-inspector-page: tools
	$(TOOLS) cd tools && npx tsx inspector/bundle.ts --check

bench-inspector: tools debug-build
	$(TOOLS) cd tools && npx tsx inspector/tests/bench.ts
