"""Expectations, which wait inside the game and end in the first frame in which they hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar, overload

from . import wire
from ._library import Description, given
from .errors import InvalidArgumentError, WaitTimeoutError
from .game import Game, StrPath
from .locator import Locator
from .state import ObjectField, Objects, Observed
from .visual import Mask, expect_screenshot

__tracebackhide__ = True  # pytest then shows the line of the test that failed.

Subject = TypeVar("Subject", bound=Game | Locator | Objects | Observed | ObjectField)


@dataclass(frozen=True)
class Expectation(Description, Generic[Subject]):
    _subject: Subject
    _timeout: float | None
    _frames: int | None

    def _until(self, condition: wire.Condition) -> None:
        game = self._subject if isinstance(self._subject, Game) else self._subject.game
        try:
            if self._frames is None:
                game.wait(condition, timeout=self._timeout)
            else:
                game.step_until(condition, frames=self._frames)
        except WaitTimeoutError as story:
            raise AssertionError(str(story)) from None


class GameExpectation(Expectation[Game]):
    def to_have_screen(self, name: str, *, match: wire.TextMatch | None = None) -> None:
        self._until(given(match=match) | {"screen": name})

    def to_have_screenshot(
        self,
        name: str,
        *,
        variant: str | None = None,
        threshold: float = 0,
        max_ratio: float = 0,
        masks: Sequence[Mask] = (),
        update: bool = False,
        baselines: StrPath = "baselines",
        artifacts: StrPath = "gua-artifacts",
    ) -> wire.ScreenshotComparison:
        """The screen comes to match `baselines/NAME/VARIANT.png`, as in `gua compare`."""
        if self._frames is not None:
            raise InvalidArgumentError("a screenshot is awaited with a timeout, not with frames")
        return expect_screenshot(
            self._subject,
            name,
            variant=variant,
            threshold=threshold,
            max_ratio=max_ratio,
            masks=masks,
            update=update,
            folders=(baselines, artifacts),
            timeout=self._subject.timeout if self._timeout is None else self._timeout,
        )


class LocatorExpectation(Expectation[Locator]):
    def to_be_visible(self) -> None:
        self._has({"visible": True})

    def to_be_hidden(self) -> None:
        """No visible node matches: it is hidden, or gone."""
        self._has({"visible": False})

    def to_be_present(self, present: bool = True) -> None:
        """A node matches, visible or not."""
        self._has({"present": present})

    def to_be_enabled(self) -> None:
        self._has({"enabled": True})

    def to_be_disabled(self) -> None:
        self._has({"enabled": False})

    def to_be_checked(self, checked: bool = True) -> None:
        self._has({"checked": checked})

    def to_be_focused(self, focused: bool = True) -> None:
        self._has({"focused": focused})

    def to_be_selected(self, selected: bool = True) -> None:
        self._has({"selected": selected})

    def to_have_count(self, count: int) -> None:
        """So many visible nodes match."""
        self._has({"count": count})

    def to_have_text(self, text: str, *, match: wire.TextMatch = "exact") -> None:
        self._has({"text": text, "match": match})

    def to_contain_text(self, text: str) -> None:
        self.to_have_text(text, match="contains")

    def to_have_value(self, value: str, *, match: wire.TextMatch = "exact") -> None:
        self._has({"value": value, "match": match})

    def _has(self, condition: wire.Condition) -> None:
        self._until({**condition, "locator": self._subject.query})


class ObjectsExpectation(Expectation[Objects]):
    def to_be_present(self) -> None:
        self._until({"object": self._subject.query})

    def to_have_count(self, count: int) -> None:
        self._until({"object": {**self._subject.query, "count": count}})


class ValueExpectation(Expectation[Observed | ObjectField]):
    def to_equal(self, value: object) -> None:
        self._is({"equalTo": value})

    def not_to_equal(self, value: object) -> None:
        self._is({"notEqualTo": value})

    def to_be_below(self, number: float) -> None:
        self._is({"below": number})

    def to_be_at_most(self, number: float) -> None:
        self._is({"atMost": number})

    def to_be_above(self, number: float) -> None:
        self._is({"above": number})

    def to_be_at_least(self, number: float) -> None:
        self._is({"atLeast": number})

    def to_contain(self, part: str | float | bool) -> None:
        """It is a string with this part, or a collection with this element."""
        self._is({"contains": part})

    def _is(self, comparison: wire.Comparison) -> None:
        if None in comparison.values():  # The wire reads null as no test, which would always pass.
            raise InvalidArgumentError("a value cannot be compared with None")
        if isinstance(self._subject, Observed):
            self._until({"observed": {**self._subject.query, "is": comparison}})
        else:
            self._until({"object": {**self._subject.query, "is": comparison}})


@overload
def expect(
    subject: Locator, *, timeout: float | None = None, frames: int | None = None
) -> LocatorExpectation: ...
@overload
def expect(
    subject: Observed | ObjectField, *, timeout: float | None = None, frames: int | None = None
) -> ValueExpectation: ...
@overload
def expect(
    subject: Objects, *, timeout: float | None = None, frames: int | None = None
) -> ObjectsExpectation: ...
@overload
def expect(
    subject: Game, *, timeout: float | None = None, frames: int | None = None
) -> GameExpectation: ...
def expect(subject: object, *, timeout: float | None = None, frames: int | None = None) -> object:
    """Waits up to `timeout` seconds; or steps the game, frozen or not, for up to `frames` frames.

    One that is not met raises an `AssertionError` that tells what was seen instead.
    """
    if timeout is not None and frames is not None:
        raise InvalidArgumentError("expect takes a timeout or frames, but not both")
    match subject:
        case Locator():
            return LocatorExpectation(subject, timeout, frames)
        case Observed() | ObjectField():
            return ValueExpectation(subject, timeout, frames)
        case Objects():
            return ObjectsExpectation(subject, timeout, frames)
        case Game():
            return GameExpectation(subject, timeout, frames)
    raise TypeError(f"expect waits on a game, its locators or its state, not on {subject!r}")
