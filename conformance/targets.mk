# The docs' table of adapters against capabilities. It is read from the reports of the runs that
# `make test` makes anyway.
.PHONY: adapter-table check-adapter-table
checks: check-adapter-table

ADAPTER_TABLE := docs/generated/adapters.md
TABULATED := conformance-reference conformance-godot-rendered conformance-unity conformance-csharp \
	conformance-python conformance-c conformance-csharp-example
TABULATE := target/debug/gua-adapter-table \
	Reference=$(REPORTS)/conformance-reference.json \
	Godot=$(REPORTS)/conformance-godot-rendered.json \
	Unity=$(REPORTS)/conformance-unity.json \
	'C\# fixture'=$(REPORTS)/conformance-csharp.json \
	'Python fixture'=$(REPORTS)/conformance-python.json \
	'C example'=$(REPORTS)/conformance-c.json \
	'C\# example'=$(REPORTS)/conformance-csharp-example.json \
	> $(REPORTS)/adapters.md

adapter-table: $(TABULATED)
	$(TABULATE)
	mkdir -p $(dir $(ADAPTER_TABLE))
	cp $(REPORTS)/adapters.md $(ADAPTER_TABLE)

check-adapter-table: $(TABULATED)
	$(TABULATE)
	@diff -u $(ADAPTER_TABLE) $(REPORTS)/adapters.md || { echo "$(ADAPTER_TABLE) is out of date: make adapter-table"; exit 1; }
