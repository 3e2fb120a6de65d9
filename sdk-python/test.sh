#!/bin/sh
# Tests the wheel as its users get it, installed outside the checkout: test.sh [PYTEST_ARGUMENT...]
set -eu

here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$here/wheel.sh" "$scratch"
cp -R "$here/../sdk-gdscript/demo" "$scratch/my demo"
cd "$scratch"

# The README's example, with nothing but the wheel installed.
python3 -m venv "my venv"
"my venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-index ./*.whl
awk '/^```/ { inside = /python/; next } inside' "$here/README.md" >example.py
"my venv/bin/python" example.py "my demo" | grep "Gems: 1 of 5"

PYTHONPATH=$("my venv/bin/python" -c 'import site; print(site.getsitepackages()[0])') \
    pytest -p no:cacheprovider "$here/tests" "$@"
