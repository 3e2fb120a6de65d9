"""Starts a game, or reaches one that is running."""

import os
import sys
from collections.abc import Sequence

from . import wire
from ._library import FOLDER, native, to_json, translated
from .errors import InvalidArgumentError
from .game import Game, StrPath

__tracebackhide__ = True  # pytest would print the arguments, and a URL holds a token.

_GODOT_LIBRARIES = {"win32": "gua_godot.dll", "darwin": "libgua_godot.dylib"}


def launch(
    project: StrPath,
    *,
    headless: bool = True,
    scene: str | None = None,
    fixed_fps: int | None = None,
    seed: int | None = None,
    frozen: bool = False,
    actions: Sequence[str] = (),
    raw_input: bool = False,
    player: bool = False,
    physics: bool = False,
    publications: Sequence[wire.Publication] = (),
    arguments: Sequence[str] = (),
    godot: StrPath | None = None,
    user_folder: StrPath | None = None,
    start_timeout: float | None = None,
) -> Game:
    """Runs a Godot project, which needs no addon. The options are those of `gua run`.

    The game ends when it is closed, or with this process, however that ends.
    """
    options = native.GodotOptions(
        project=os.fspath(project),
        godot_library=str(FOLDER / _GODOT_LIBRARIES.get(sys.platform, "libgua_godot.so")),
        executable=_path(godot),
        scene=scene,
        headless=headless,
        fixed_fps=fixed_fps,
        seed=seed,
        frozen=frozen,
        actions=_words("actions", actions),
        raw_input=raw_input,
        player=player,
        physics=physics,
        publications=to_json(list(publications)),
        arguments=_words("arguments", arguments),
    )
    start = native.StartOptions(user_folder=_path(user_folder), timeout=start_timeout)
    with translated():
        return _attach(native.GameProcess.godot(options, start))


def launch_command(
    command: Sequence[StrPath],
    *,
    user_folder: StrPath | None = None,
    start_timeout: float | None = None,
) -> Game:
    """Runs any program that has Gua in it, such as an exported game."""
    start = native.StartOptions(user_folder=_path(user_folder), timeout=start_timeout)
    with translated():
        return _attach(native.GameProcess.command(_words("command", command), start))


def connect(url: str | None = None) -> Game:
    """Connects to a URL; with none, to `GUA_BRIDGE_URL`, else to the only game that is running."""
    with translated():
        return Game(native.Connection(url))


def _attach(process: native.GameProcess) -> Game:
    try:
        return Game(native.Connection(process.url()), process)
    except BaseException:
        process.stop()
        raise


def _path(path: StrPath | None) -> str | None:
    return None if path is None else os.fspath(path)


def _words(name: str, words: Sequence[StrPath]) -> list[str]:
    if isinstance(words, str):
        raise InvalidArgumentError(f"`{name}` is a list of strings, not one string")
    return [os.fspath(word) for word in words]
