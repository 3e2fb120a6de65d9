"""Reads [{"file", "pointer", "data"}] and prints whether Python's jsonschema accepts each."""

import functools
import json
import sys
from pathlib import Path

from jsonschema import Draft202012Validator


@functools.cache
def load(file: str) -> Draft202012Validator:
    schema = json.loads(Path(file).read_bytes())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def accepts(file: str, pointer: str, data: object) -> bool:
    return bool(load(file).evolve(schema={"$ref": f"#{pointer}"}).is_valid(data))


if __name__ == "__main__":
    cases = json.load(sys.stdin.buffer)
    json.dump([accepts(it["file"], it["pointer"], it["data"]) for it in cases], sys.stdout)
