"""Describes a node, and acts on it. The game finds the node afresh for each use."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from . import wire
from ._library import Description, given
from .errors import InvalidArgumentError

if TYPE_CHECKING:
    from .game import Game

__tracebackhide__ = True  # pytest then shows the line of the test that failed.


class Scope(ABC):
    """Somewhere to look for nodes. Texts are compared exactly, unless `match` says otherwise."""

    @abstractmethod
    def locator(self, query: wire.Locator) -> Locator:
        """The node in here that meets all of these criteria."""

    def get_by_role(
        self, role: wire.Role, *, name: str | None = None, match: wire.TextMatch | None = None
    ) -> Locator:
        """The node with this role and, if it is given, this label."""
        return self.locator(given(name=name, match=match) | {"role": role})

    def get_by_name(self, name: str, *, match: wire.TextMatch | None = None) -> Locator:
        """The node with this label."""
        return self.locator(given(match=match) | {"name": name})

    def get_by_text(self, text: str, *, match: wire.TextMatch | None = None) -> Locator:
        """The node that shows this text."""
        return self.locator(given(match=match) | {"text": text})

    def get_by_id(self, id: str) -> Locator:
        """The node with this id."""
        return self.locator({"id": id})


@dataclass(frozen=True)
class Locator(Scope, Description):
    """An action waits until just one node matches, and is visible, enabled, still and uncovered."""

    game: Game = field(repr=False)
    query: wire.Locator

    def locator(self, query: wire.Locator) -> Locator:
        """The descendant that meets all of these criteria."""
        return Locator(self.game, _below(self.query, query))

    def nth(self, index: int) -> Locator:
        """One of several matches: 0 is the first, and -1 the last."""
        if "nth" in self.query:
            raise InvalidArgumentError(f"{self.query} has already picked one match")
        return Locator(self.game, {**self.query, "nth": index})

    @property
    def first(self) -> Locator:
        return self.nth(0)

    @property
    def last(self) -> Locator:
        return self.nth(-1)

    def node(self, *, timeout: float | None = None) -> wire.UiNode:
        """Waits until a node matches, visible or not, and reads it. Several are an error."""
        nodes = self.game.wait({"locator": self.query, "present": True}, timeout=timeout)["nodes"]
        if len(nodes) > 1:
            raise InvalidArgumentError(f"{len(nodes)} nodes match {self.query}; pick one with nth")
        return nodes[0]

    def click(self, *, timeout: float | None = None) -> None:
        self.act({"type": "click"}, timeout=timeout)

    def focus(self, *, timeout: float | None = None) -> None:
        self.act({"type": "focus"}, timeout=timeout)

    def fill(
        self, value: str | float, *, sensitive: bool = False, timeout: float | None = None
    ) -> None:
        """Sets a textbox or a slider. A sensitive value stays out of logs and events."""
        if value is None:
            raise InvalidArgumentError("a node cannot be filled with None")
        self.act({"type": "set_value", "value": str(value)}, sensitive=sensitive, timeout=timeout)

    def set_checked(self, checked: bool, *, timeout: float | None = None) -> None:
        self.act({"type": "set_checked", "checked": checked}, timeout=timeout)

    def check(self, *, timeout: float | None = None) -> None:
        self.set_checked(True, timeout=timeout)

    def uncheck(self, *, timeout: float | None = None) -> None:
        self.set_checked(False, timeout=timeout)

    def select(self, choice: str | None = None, *, timeout: float | None = None) -> None:
        """Selects this row or tab; or one choice of this combobox, list or tablist."""
        self.act(given(type="select", value=choice), timeout=timeout)

    def scroll(self, *, right: float = 0, down: float = 0, timeout: float | None = None) -> None:
        """Scrolls by pixels."""
        self.act({"type": "scroll", "deltaX": right, "deltaY": down}, timeout=timeout)

    def press(self, key: str, *modifiers: wire.Modifier, timeout: float | None = None) -> None:
        """Focuses it, and presses a key such as `Enter` or `a`."""
        self.act(key_press(key, modifiers), timeout=timeout)

    def hover(self, *, timeout: float | None = None) -> None:
        self.act({"type": "hover"}, timeout=timeout)

    def double_click(self, *, timeout: float | None = None) -> None:
        self.act({"type": "double_click"}, timeout=timeout)

    def right_click(self, *, timeout: float | None = None) -> None:
        self.act({"type": "right_click"}, timeout=timeout)

    def tap(self, *, timeout: float | None = None) -> None:
        self.act({"type": "tap"}, timeout=timeout)

    def drag_to(self, target: Locator, *, timeout: float | None = None) -> None:
        self.act({"type": "drag", "to": target.query}, timeout=timeout)

    def act(
        self,
        action: wire.Interaction,
        *,
        sensitive: bool = False,
        allow_moving: bool = False,
        timeout: float | None = None,
    ) -> None:
        """Does any action or gesture of the protocol."""
        request: wire.ActRequest = {
            "locator": self.query,
            "action": action,
            "sensitive": sensitive,
            "allowMoving": allow_moving,
        }
        self.game._act(request, timeout)


def _below(scope: wire.Locator, query: wire.Locator) -> wire.Locator:
    """A query that has a scope of its own keeps it, inside this one."""
    own = query.get("within")
    return {**query, "within": _below(scope, own) if own else scope}


def key_press(key: str, modifiers: Iterable[wire.Modifier]) -> wire.Interaction:
    return {"type": "press_key", "key": key, "modifiers": sum(set(modifiers))}
