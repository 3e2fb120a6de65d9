"""The trace of what is done to a game: one HTML page with each step and what it changed."""

from pathlib import Path
from typing import Self

from . import wire
from ._library import given, native, to_json, translated
from .game import Game, StrPath

__tracebackhide__ = True  # pytest then shows the line of the test that failed.


def save_screenshot_without_secrets(game: Game, path: Path) -> None:
    """Saves a fresh PNG in which each node that shows a secret is blacked out, as in a trace."""
    with translated():
        native.save_screenshot_without_secrets(game._connection, str(path))


class Trace:
    """Follows a game from now on. Nothing is written until `save`."""

    def __init__(self, game: Game) -> None:
        self._connection = game._connection
        with translated():
            self._tracer = native.Tracer(self._connection)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def save(
        self,
        path: StrPath,
        *,
        title: str = "A test",
        failure: str | None = None,
        comparison: wire.ScreenshotComparison | None = None,
    ) -> Path:
        """Writes the trace so far, with the images of a failed `comparison`, and says where."""
        file = Path(path).absolute()
        request = given(saveAs=str(file), title=title, failure=failure, comparison=comparison)
        with translated():
            self._tracer.save(to_json(request))
        return file

    def close(self) -> None:
        """Stops following, and forgets what was not saved."""
        self._tracer.stop(self._connection)
