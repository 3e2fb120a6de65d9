"""Describes game state: observed values and World objects."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from . import wire
from ._library import Description

if TYPE_CHECKING:
    from .game import Game


@dataclass(frozen=True)
class Observed(Description):
    """A value that the game publishes."""

    game: Game = field(repr=False)
    query: wire.ObservedCondition

    def value(self, *, timeout: float | None = None) -> Any:
        """Waits until it is available, and reads it."""
        found = self.game.wait({"observed": self.query}, timeout=timeout)
        return found["observed"]["value"]["value"]


@dataclass(frozen=True)
class Objects(Description):
    """The World objects that meet some criteria."""

    game: Game = field(repr=False)
    query: wire.ObjectCondition

    def read(self, *, timeout: float | None = None) -> list[wire.WorldObject]:
        """Waits until at least one matches, and reads the matches."""
        return self.game.wait({"object": self.query}, timeout=timeout).get("objects", [])

    def field(self, path: str) -> ObjectField:
        """A field of the only match, such as `position.x` or `state.health`, for `expect`."""
        return ObjectField(self.game, {**self.query, "field": path})


@dataclass(frozen=True)
class ObjectField(Description):
    """One field of one World object."""

    game: Game = field(repr=False)
    query: wire.ObjectCondition
