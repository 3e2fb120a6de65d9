"""Writes a frame's World objects and observed values as the JSON that the runtime takes."""

import math
from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any

from . import wire
from ._library import to_json

_ROW = attrgetter(
    "id",
    "parent_id",
    "kind",
    "label",
    "description",
    "domain_id",
    "related_ui_node_id",
    "position",
    "visible_to_player",
    "active",
    "tags",
    "state",
    "policy",
)
"""The members of the runtime's ObjectDocument, in order. Their names would double the time."""

_SCALARS: list[tuple[type, wire.ScalarType, Callable[[Any], str]]] = [
    (bool, "bool", lambda flag: "true" if flag else "false"),
    (int, "integer", int.__repr__),
    (float, "number", lambda number: float.__repr__(number) if math.isfinite(number) else "null"),
    (str, "string", to_json),
]
"""How each is written, as json is slow to start. A bool is an int too, so it comes first."""


def write_objects(objects: Iterable[object]) -> str:
    return to_json(list(map(_ROW, objects)))


def write_samples(getters: Mapping[int, Callable[[], object]]) -> str:
    """Runs each getter, which may itself register others."""
    pairs = [f"[{registration},{_read(getter)}]" for registration, getter in list(getters.items())]
    return f"[{','.join(pairs)}]"


def _read(getter: Callable[[], object]) -> str:
    """Its value as JSON, written by itself so that a bad one costs no other."""
    try:
        value = getter()
        for kind, name, write in _SCALARS:
            if isinstance(value, kind):
                return f'{{"type":"{name}","value":{write(value)}}}'
        return to_json(value)
    except Exception:
        return "null"
