"""A connection to one running game."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self, TypeAlias

from . import wire
from ._library import given, native, to_json, translated
from .generated import limits
from .generated.commands import Commands
from .locator import Locator, Scope, key_press
from .recording import Recorder, Timing, play
from .state import Objects, Observed

__tracebackhide__ = True  # pytest then shows the line of the test that failed.

StrPath: TypeAlias = str | os.PathLike[str]


class Game(Scope):
    """A running game, from `launch` or `connect`. Times are in seconds."""

    def __init__(
        self, connection: native.Connection, process: native.GameProcess | None = None
    ) -> None:
        self._connection = connection
        self._process = process
        self.timeout: float = limits.DEFAULT_WAIT_TIMEOUT_MS / 1000
        """How long actions and expectations wait, unless they are told otherwise."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Disconnects, and ends a game that was launched here. Another thread's call fails."""
        if self._process:
            self._process.stop()
        self._connection.disconnect()

    @property
    def url(self) -> str | None:
        """Where a launched game listens. It holds the token, so do not log it."""
        return self._process.url() if self._process else None

    @property
    def pid(self) -> int | None:
        """The process id of a launched game."""
        return self._process.pid() if self._process else None

    @property
    def commands(self) -> Commands:
        """A typed method for each command of the protocol."""
        return Commands(self.call)

    def call(self, command: str, fields: Mapping[str, object] | None = None) -> Any:
        """Sends any command, and gives its result."""
        with translated():
            return json.loads(self._connection.request(command, to_json(dict(fields or {}))))

    def tree(self) -> wire.UiTree:
        """Every node, visible or not."""
        return self.commands.get_ui_tree()

    def outline(self) -> str:
        """What is on screen, as `gua tree` shows it."""
        with translated():
            return self._connection.outline()

    def logs(self) -> wire.Logs:
        """The game's latest log entries."""
        return self.commands.get_logs()

    def screenshot(self, path: StrPath | None = None) -> bytes:
        """A fresh PNG, which is also saved if there is a path. A headless game has none."""
        with translated():
            return self._connection.screenshot(os.fspath(path) if path else None)

    def observed(self, name: str, *, owner: str | None = None) -> Observed:
        """A value that the game publishes. `owner` is the id of its node or object."""
        return Observed(self, given(name=name, runtimeId=owner))

    def objects(
        self,
        *,
        id: str | None = None,
        kind: str | None = None,
        label: str | None = None,
        tag: str | None = None,
        near: wire.Proximity | None = None,
    ) -> Objects:
        """The World objects that meet all of these criteria."""
        return Objects(self, given(id=id, kind=kind, label=label, tag=tag, near=near))

    def wait(self, until: wire.Condition, *, timeout: float | None = None) -> wire.WaitResult:
        """Returns in the first frame in which the condition holds."""
        return self.commands.wait({"until": until, "timeoutMs": self._milliseconds(timeout)})

    def press(self, key: str, *modifiers: wire.Modifier) -> None:
        """Presses a key, such as `Escape` or `a`, wherever the focus is."""
        self._act({"action": key_press(key, modifiers)}, None)

    def play(self, *cues: str, confirmed: bool = False) -> wire.TimelineResult:
        """Plays game input by frame: `play("move_right+30", "jump@12", "key:E@40")`."""
        with translated():
            result: wire.TimelineResult = json.loads(self._connection.play(list(cues), confirmed))
        return result

    def play_file(self, path: StrPath, *, confirmed: bool = False) -> wire.TimelineResult:
        """Plays a file that `gua play --file` reads."""
        file = Path(path).read_bytes()
        with translated():
            result: wire.TimelineResult = json.loads(self._connection.play_file(file, confirmed))
        return result

    def hold(self, control: str) -> None:
        """Holds a control, such as `move_right` or `key:W`, until `release` or its lease's end."""
        with translated():
            self._connection.hold(control)

    def release(self) -> None:
        """Lets go of all that this connection holds."""
        self.send_input({"type": "release_all_game_inputs"})

    def send_input(self, game_input: wire.GameInput) -> None:
        """Sends any one input, and returns once the game has processed it."""
        with translated():
            self._connection.send_input(to_json(game_input))

    def freeze(self) -> wire.EngineStatus:
        """Stops the whole engine between two frames."""
        return self.commands.engine_freeze({})

    def step(self, frames: int = 1) -> wire.StepResult:
        """Runs so many frames. A frozen game then stops again."""
        return self.commands.engine_step({"frames": frames})

    def step_until(
        self, until: wire.Condition, *, frames: int = limits.DEFAULT_STEP_UNTIL_FRAMES
    ) -> wire.StepResult:
        """Runs frames until the condition holds, and fails if that takes more than `frames`."""
        with translated():
            result: wire.StepResult = json.loads(
                self._connection.step_until(to_json(until), frames)
            )
        return result

    def resume(self) -> wire.EngineStatus:
        """Lets a frozen engine run."""
        return self.commands.engine_resume()

    def record(self) -> Recorder:
        """Records the actions, expectations and game input from now on."""
        return Recorder(self._connection)

    def replay(
        self,
        path: StrPath,
        *,
        secrets: Mapping[str, str] | None = None,
        timing: Timing = "prefer_conditions",
        timeout: float | None = None,
    ) -> None:
        """Plays a recording. However it ends, all that this connection holds is released.

        A secret that is not given comes from its variable, such as `GUA_SECRET_PASSWORD`.
        """
        seconds = self.timeout if timeout is None else timeout
        play(self._connection, os.fspath(path), secrets or {}, timing, seconds)

    def locator(self, query: wire.Locator) -> Locator:
        """The node that meets all of these criteria."""
        return Locator(self, query)

    def _act(self, request: wire.ActRequest, timeout: float | None) -> None:
        # Not through `commands`: pytest would print that frame's arguments, secrets and all.
        self.call("act", {**request, "timeoutMs": self._milliseconds(timeout)})

    def _milliseconds(self, timeout: float | None) -> int:
        return max(1, round((self.timeout if timeout is None else timeout) * 1000))
