"""The pytest plugin: a `game` fixture, which starts a game of its own for each test.

It imports `gua` only when a test asks for a game, so other test runs never load the library.
"""

from __future__ import annotations

import os
from argparse import ArgumentTypeError
from collections.abc import Generator, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import pytest

if TYPE_CHECKING:
    from gua import Game, Trace
    from gua.wire import TraceMode

_RUNNING = pytest.StashKey["tuple[Game, Trace | None, Path]"]()
_LOG_LINES = 30


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("gua_project", "the Godot project that the `game` fixture runs")
    group = parser.getgroup("gua")
    group.addoption("--gua-project", metavar="FOLDER", help="the Godot project to run")
    group.addoption("--gua-headed", action="store_true", help="show the game's window")
    group.addoption(
        "--gua-trace",
        type=_known_trace_mode,
        metavar="MODE",
        help="keep a test's trace on-failure, always, or off (default: GUA_TRACE, else on-failure)",
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "gua(**options): arguments of gua.launch for `game`")


@pytest.fixture
def game(request: pytest.FixtureRequest, tmp_path: Path) -> Iterator[Game]:
    """A fresh game, with a port and a user folder of its own. It ends with the test."""
    import gua

    is_traced = _trace_mode(request.config) != "off"
    with (
        gua.launch(**_launch_options(request)) as launched,
        gua.Trace(launched) if is_traced else nullcontext() as trace,
    ):
        request.node.stash[_RUNNING] = (launched, trace, tmp_path)
        yield launched
        del request.node.stash[_RUNNING]
        # Before the trace, whose end would wait for any other thread that is using the game.
        launched.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if _RUNNING not in item.stash:
        return report
    game, trace, folder = item.stash[_RUNNING]
    is_wanted = report.failed or (call.when == "call" and _trace_mode(item.config) == "always")
    # The trace comes first, so that the requests for the evidence are not among its steps.
    note = _keep(trace, folder, report, call.excinfo) if trace and is_wanted else None
    if report.failed:
        report.sections.append(("The game at the failure", _evidence(game, folder)))
    if note:
        report.sections.append(("The test's trace", note))
    return report


def _trace_mode(config: pytest.Config) -> TraceMode:
    from gua import environment

    name = config.getoption("gua_trace") or os.getenv(environment.TRACE)
    try:
        return _known_trace_mode(name) if name else "on-failure"
    except ArgumentTypeError as error:
        raise pytest.fail.Exception(f"{environment.TRACE} {error}", pytrace=False) from None


def _known_trace_mode(name: str) -> TraceMode:
    from gua import wire

    modes: tuple[TraceMode, ...] = get_args(wire.TraceMode)
    for mode in modes:
        if mode == name:
            return mode
    raise ArgumentTypeError(f"is one of {', '.join(modes)}, and not {name}")


def _keep(
    trace: Trace,
    folder: Path,
    report: pytest.TestReport,
    raised: pytest.ExceptionInfo[BaseException] | None,
) -> str:
    from gua import GuaError, ScreenshotMismatchError

    error = raised.value if raised else None
    try:
        path = trace.save(
            folder / "trace.html",
            title=report.nodeid,
            failure=_failure(report, raised) if report.failed else None,
            comparison=error.comparison if isinstance(error, ScreenshotMismatchError) else None,
        )
    except GuaError as cause:
        return f"No trace was saved: {cause}"
    report.user_properties.append(("gua_trace", str(path)))
    return f"trace: {path}"


def _failure(report: pytest.TestReport, raised: pytest.ExceptionInfo[BaseException] | None) -> str:
    """The error and its place. Source lines and locals are left out, as they may hold secrets."""
    if raised is None:
        return report.longreprtext
    place = raised.traceback.filter(raised)[-1:]
    return "\n".join([raised.exconly(), *(f"at {it.path}:{it.lineno + 1}" for it in place)])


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
    from gua.trace import save_screenshot_without_secrets

    lines = []
    try:
        lines.append(game.outline())
        lines += [f"{it['level']}: {it['message']!r}" for it in game.logs()[-_LOG_LINES:]]
        save_screenshot_without_secrets(game, folder / "failure.png")
        lines.append(f"screenshot: {folder / 'failure.png'}")
    except GuaError as error:
        lines.append(f"({error})")
    return "\n".join(lines)
