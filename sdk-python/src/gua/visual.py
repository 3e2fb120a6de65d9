"""Comparing a game's screen with a baseline."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from . import wire
from ._library import native, to_json, translated
from .errors import InvalidArgumentError
from .game import Game, StrPath
from .locator import Locator

__tracebackhide__ = True  # pytest then shows the line of the test that failed.

Mask: TypeAlias = Locator | tuple[float, float, float, float]
"""Every visible match of a locator, or a rectangle: x, y, width and height."""


class ScreenshotMismatchError(AssertionError):
    """The screen did not come to match its baseline, or there is none."""

    comparison: wire.ScreenshotComparison
    """Its manifest, with the paths of the images."""


def expect_screenshot(
    game: Game,
    name: str,
    *,
    variant: str | None,
    threshold: float,
    max_ratio: float,
    masks: Sequence[Mask],
    update: bool,
    folders: tuple[StrPath, StrPath],
    timeout: float,
) -> wire.ScreenshotComparison:
    baselines, artifacts = (str(Path(folder).absolute()) for folder in folders)
    check = native.ScreenshotCheck(
        name=name,
        variant=variant,
        threshold=threshold,
        max_ratio=max_ratio,
        masked_areas=to_json([_bounds(it) for it in masks if not isinstance(it, Locator)]),
        masked_nodes=to_json([it.query for it in masks if isinstance(it, Locator)]),
        update=update,
        baselines=baselines,
        artifacts=artifacts,
        timeout=timeout,
    )
    with translated():
        outcome = native.compare_screen(game._connection, check)
    comparison: wire.ScreenshotComparison = json.loads(outcome.manifest)
    if not comparison["matched"]:
        error = ScreenshotMismatchError(outcome.account)
        error.comparison = comparison
        raise error
    return comparison


def _bounds(rectangle: Sequence[float]) -> wire.Bounds:
    match rectangle:
        case (x, y, w, h) if w >= 0 and h >= 0:
            return {"x": x, "y": y, "w": w, "h": h}
    raise InvalidArgumentError(f"a mask is a locator or (x, y, width, height), not {rectangle!r}")
