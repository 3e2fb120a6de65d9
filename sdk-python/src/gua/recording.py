"""Recording what a test does, and playing a recording."""

import os
import warnings
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Self, TypeAlias

from . import wire
from ._library import native, translated

__tracebackhide__ = True  # pytest then shows the line of the test that failed.

Timing: TypeAlias = wire.ReplayTiming


class RecordingWarning(UserWarning):
    """Something was done that Gua's format cannot hold."""


class Recorder:
    """From `Game.record`. It records until it is stopped, or its `with` block ends."""

    def __init__(self, connection: native.Connection) -> None:
        with translated():
            self._native = native.Recorder(connection)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        """Records no more. What it has can still be saved."""
        self._native.stop()

    def save(self, path: str | os.PathLike[str]) -> list[str]:
        """Writes the recording so far, with keys in place of its secrets.

        Gives what the format could not hold, and warns of each with a `RecordingWarning`.
        """
        with translated():
            omitted = self._native.save(os.fspath(path))
        for what in omitted:
            warnings.warn(f"the recording lacks {what}", RecordingWarning, stacklevel=2)
        return omitted


def play(
    connection: native.Connection,
    path: str,
    secrets: Mapping[str, str],
    timing: Timing,
    timeout: float,
) -> None:
    with translated():
        replay = native.Replay(path, dict(secrets), timing, timeout)
        # Python handles Ctrl-C only on a thread that is not in a native call.
        with ThreadPoolExecutor(1) as player:
            try:
                player.submit(replay.play, connection).result()
            finally:
                replay.cancel()
