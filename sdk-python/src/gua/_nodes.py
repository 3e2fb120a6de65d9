"""Hands a frame's nodes to the runtime, writing only those that differ from the last frame's.

Writing JSON is what a frame costs, and comparing is far cheaper. A game may keep its nodes and
change them in place, so they are compared with copies.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any, TypeAlias

from ._library import native, to_json

if TYPE_CHECKING:
    from .host import Node

Row: TypeAlias = list[Any]
"""The members of the runtime's NodeDocument, in order. Their names would triple the time."""

_BOUNDS, _STATE, _POLICY = 8, 9, 11


class NodeSender:
    """Remembers what one host was last sent."""

    def __init__(self, host: native.Host) -> None:
        self._host = host
        self._sent: list[Row] = []

    def end_frame(self, nodes: Iterable[Node]) -> bool:
        # After an exception the runtime may have either frame, so the next is sent whole.
        sent, self._sent = self._sent, []
        rows: list[Row] = []
        changes: list[Row | None] = []
        for node, old in zip(nodes, chain(sent, repeat([])), strict=False):
            row: Row = [
                node.id,
                node.parent_id,
                node.role,
                node.label,
                node.text,
                node.value,
                node.visible,
                node.enabled,
                node.bounds,
                node.state,
                node.sensitive,
                node.policy,
            ]
            if row == old:
                rows.append(old)
                changes.append(None)
            else:
                rows.append(row)
                changes.append(row)
        is_accepted = self._host.end_frame(to_json(changes))
        for row in filter(None, changes):
            _detach(row)
        self._sent = rows
        return is_accepted


def _detach(row: Row) -> None:
    """Puts copies in place of what the game may still change."""
    for flat in _BOUNDS, _STATE:
        if (member := row[flat]) is not None:
            row[flat] = member.copy() if type(member) is dict else json.loads(to_json(member))
    if row[_POLICY] is not None:
        row[_POLICY] = json.loads(to_json(row[_POLICY]))
