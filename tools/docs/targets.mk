.PHONY: test-docs
checks: test-docs

# PAGE=cli.md checks that page alone.
test-docs: python-build csharp-build
	$(TOOLS) $(DISPLAY_SERVER) pytest -p no:cacheprovider tools/docs -k "$(PAGE)"
