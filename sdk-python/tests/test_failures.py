"""Whatever goes wrong, it is a clear exception: never a crash or a hang."""

import os
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import gua
from gua import Game, expect


def test_a_game_that_dies_ends_the_wait_and_every_later_call(game: Game) -> None:
    assert game.pid
    threading.Timer(0.2, os.kill, (game.pid, signal.SIGKILL)).start()
    with pytest.raises(gua.DisconnectedError, match="ended"):
        expect(game.get_by_text("Never"), timeout=120).to_be_visible()
    with pytest.raises(gua.DisconnectedError, match="ended"):
        game.tree()


def test_a_call_after_close_says_so_and_the_game_is_gone(game: Game) -> None:
    play = game.get_by_name("Play")
    with gua.connect(game.url) as second:
        assert second.get_by_name("Play").node() == play.node()
    game.close()
    with pytest.raises(gua.ClosedError, match="this game has been closed"):
        play.click()
    assert game.pid
    with pytest.raises(ProcessLookupError):
        os.kill(game.pid, 0)


def test_close_ends_another_threads_wait(game: Game) -> None:
    second = gua.connect(game.url)
    threading.Timer(0.2, second.close).start()
    with pytest.raises(gua.ClosedError):
        expect(second.get_by_text("Never"), timeout=30).to_be_visible()


def test_input_that_the_game_does_not_grant_names_the_option(game: Game) -> None:
    with pytest.raises(gua.RefusedError, match=r"not granted.*\n.*raw_input=True"):
        game.play("jump")
    with pytest.raises(gua.RefusedError, match=r"not granted.*\n.*raw_input=True"):
        game.hold("key:W")


@pytest.mark.gua(raw_input=True)
def test_a_timeline_is_read_as_powershell_saves_it(game: Game, tmp_path: Path) -> None:
    file = tmp_path / "walk.timeline"
    file.write_text("key:W+3\r\n", encoding="utf-16")
    assert game.play_file(file)["frames"] >= 3
    file.write_text("# caf\xe9", encoding="latin-1")
    with pytest.raises(gua.InvalidArgumentError, match="line 1 is not UTF-8"):
        game.play_file(file)


def test_a_game_that_does_not_start_says_why(tmp_path: Path) -> None:
    with pytest.raises(gua.LaunchError, match="not a Godot project"):
        gua.launch(tmp_path)
    with pytest.raises(gua.LaunchError, match=r"(?s)ended before it was ready.*no licence"):
        gua.launch_command([sys.executable, "-c", "exit('no licence')"])
    with pytest.raises(gua.InvalidArgumentError, match="list of strings"):
        gua.launch_command("game --fast")


@pytest.fixture
def package(tmp_path: Path) -> Path:
    """A copy of the package, to damage."""
    ignored = shutil.ignore_patterns("*gua_godot*", "__pycache__")
    return shutil.copytree(Path(gua.__file__).parent, tmp_path / "gua", ignore=ignored)


def import_error(package: Path) -> str:
    script = "try:\n import gua\nexcept ImportError as error:\n print(error)"
    return subprocess.check_output([sys.executable, "-c", script], cwd=package.parent, text=True)


def test_a_missing_library_is_an_import_error_that_names_it(package: Path) -> None:
    library = next(package.glob("_native/libgua_uniffi.*"))
    library.unlink()
    message = import_error(package)
    assert library.name in message
    assert "Install the gua wheel" in message


def test_another_library_is_an_import_error(package: Path) -> None:
    other = next(Path(gua.__file__).parent.glob("_native/*gua_godot.*"))
    shutil.copy(other, next(package.glob("_native/libgua_uniffi.*")))
    assert "does not match this package" in import_error(package)


def test_a_library_of_another_version_is_an_import_error(package: Path) -> None:
    (package / "generated/__init__.py").write_text('__version__ = "9.9.9"')
    assert f"is version {gua.__version__}, but this package is 9.9.9" in import_error(package)
