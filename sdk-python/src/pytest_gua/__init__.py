"""The pytest plugin: a `game` fixture, which starts a game of its own for each test.

It imports `gua` only when a test asks for a game, so other test runs never load the library.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from gua import Game

_RUNNING = pytest.StashKey["tuple[Game, Path]"]()
_LOG_LINES = 30


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("gua_project", "the Godot project that the `game` fixture runs")
    group = parser.getgroup("gua")
    group.addoption("--gua-project", metavar="FOLDER", help="the Godot project to run")
    group.addoption("--gua-headed", action="store_true", help="show the game's window")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "gua(**options): arguments of gua.launch for `game`")


@pytest.fixture
def game(request: pytest.FixtureRequest, tmp_path: Path) -> Iterator[Game]:
    """A fresh game, with a port and a user folder of its own. It ends with the test."""
    import gua

    with gua.launch(**_launch_options(request)) as launched:
        request.node.stash[_RUNNING] = (launched, tmp_path)
        yield launched
        del request.node.stash[_RUNNING]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.failed and _RUNNING in item.stash:
        report.sections.append(("The game at the failure", _evidence(*item.stash[_RUNNING])))
    return report


def _launch_options(request: pytest.FixtureRequest) -> dict[str, Any]:
    config = request.config
    options: dict[str, Any] = {}
    if project := config.getoption("gua_project"):
        options["project"] = config.invocation_params.dir / project
    elif project := config.getini("gua_project"):
        options["project"] = config.rootpath / project
    for marker in reversed(list(request.node.iter_markers("gua"))):
        if marker.args:
            pytest.fail("the gua marker takes keywords, such as project=", pytrace=False)
        options |= marker.kwargs
    if "project" not in options:
        advice = "set gua_project in pytest's configuration, or pass --gua-project=FOLDER"
        pytest.fail(f"the `game` fixture has no project: {advice}", pytrace=False)
    options["project"] = config.rootpath / options["project"]
    if config.getoption("gua_headed"):
        options["headless"] = False
    return options


def _evidence(game: Game, folder: Path) -> str:
    from gua import GuaError

    lines = []
    try:
        lines.append(game.outline())
        lines += [f"{it['level']}: {it['message']!r}" for it in game.logs()[-_LOG_LINES:]]
        game.screenshot(folder / "failure.png")
        lines.append(f"screenshot: {folder / 'failure.png'}")
    except GuaError as error:
        lines.append(f"({error})")
    return "\n".join(lines)
