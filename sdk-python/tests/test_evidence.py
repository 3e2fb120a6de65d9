"""Screenshot comparisons and traces, on a shop whose clock never stands still."""

import re
from pathlib import Path

import pytest

import gua
from gua import Game, expect

REPOSITORY = Path(__file__).parents[2]
SHOP = REPOSITORY / "tools/cli/tests/shop"


def traces_of(result: pytest.RunResult) -> list[str]:
    paths = re.findall(r"^trace: (.*)$", result.stdout.str(), re.MULTILINE)
    return [Path(path).read_text(encoding="utf-8") for path in paths]


def test_a_comparison_fails_until_its_baseline_is_asked_for(
    pytester: pytest.Pytester, monkeypatch: pytest.MonkeyPatch
) -> None:
    pytester.makepyfile("""
        import pytest
        from gua import expect

        @pytest.mark.gua(headless=False)
        def test_the_shop_looks_right(game):
            expect(game).to_have_screenshot("shop", masks=[game.get_by_id("clock")])
    """)
    missing = pytester.runpytest_subprocess(f"--gua-project={SHOP}")
    missing.stdout.fnmatch_lines(["*has no baseline at*", "*GUA_UPDATE_BASELINES=1*"])
    assert 'alt="Actual"' in traces_of(missing)[0]

    monkeypatch.setenv(gua.environment.UPDATE_BASELINES, "1")
    pytester.runpytest_subprocess(f"--gua-project={SHOP}").assert_outcomes(passed=1)
    assert (pytester.path / "baselines/shop/default.png").is_file()


@pytest.mark.gua(project=SHOP, headless=False)
def test_a_screen_matches_only_while_what_changed_is_masked(
    game: Game, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    clock = game.get_by_id("clock")
    assert expect(game).to_have_screenshot("shop", masks=[clock], update=True)["baselineCreated"]
    expect(game).to_have_screenshot("shop", masks=[(0, 0, 480, 48)])

    game.get_by_name("Lamp").click()
    with pytest.raises(gua.ScreenshotMismatchError, match="pixels differ") as failure:
        expect(game, timeout=0.2).to_have_screenshot("shop", masks=[clock])
    assert Path(failure.value.comparison["diffPath"]).is_file()
    expect(game).to_have_screenshot("shop", masks=[game.get_by_role("text")], max_ratio=0.2)
    with pytest.raises(gua.InvalidArgumentError, match="from 0 to 1"):
        expect(game).to_have_screenshot("shop", threshold=8)


def test_only_a_failure_keeps_its_trace_and_that_holds_no_secret_or_token(
    pytester: pytest.Pytester,
) -> None:
    pytester.makepyfile("""
        from pathlib import Path

        def test_passes(game):
            game.get_by_name("Lamp").click()

        def test_fails(game):
            Path("url").write_text(game.url)
            game.get_by_id("voucher").fill('hunter"2', sensitive=True)
            game.get_by_id("markup").click()
            raise ValueError('hunter"2 at ' + game.url)
    """)
    result = pytester.runpytest_subprocess(f"--gua-project={SHOP}")

    (page,) = traces_of(result)
    assert len(list(pytester.path.rglob("test_*0/trace.html"))) == 1
    assert "ValueError: [redacted] at ws://" in page
    assert re.search(r"at .*\.py:10<", page)
    assert "there is no price for" in page
    assert "hunter" not in page
    assert (pytester.path / "url").read_text()[-16:] not in page


def test_the_option_or_else_the_environment_says_when_to_keep_a_trace(
    pytester: pytest.Pytester, monkeypatch: pytest.MonkeyPatch
) -> None:
    pytester.makepyfile("def test_passes(game): pass")
    project = f"--gua-project={SHOP}"
    monkeypatch.setenv(gua.environment.TRACE, "often")
    refusal = "*is one of on-failure, always, off, and not "

    pytester.runpytest_subprocess(project).stdout.fnmatch_lines([f"*GUA_TRACE{refusal}often"])
    pytester.runpytest_subprocess("--gua-trace=rarely").stderr.fnmatch_lines([f"{refusal}rarely"])
    assert len(traces_of(pytester.runpytest_subprocess(project, "--gua-trace=always", "-rP"))) == 1


@pytest.mark.gua(project=SHOP, headless=False, frozen=True)
def test_a_trace_runs_no_frame_of_a_frozen_game(
    game: Game, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    with gua.Trace(game) as trace:
        game.get_by_name("Lamp").click()
        trace.save("lamp.html")
    assert "data:image/png" in Path("lamp.html").read_text(encoding="utf-8")

    with gua.Trace(game) as trace:
        frame = game.step(3)["frameSequence"]
        trace.save("stepped.html")
    assert game.step(1)["frameSequence"] == frame + 1


@pytest.mark.gua(project=SHOP)
def test_a_trace_outlives_its_game(game: Game, tmp_path: Path) -> None:
    with gua.Trace(game) as trace:
        with pytest.raises(gua.DisconnectedError):  # noqa: PT012 (either call may be the last)
            game.get_by_name("Quit").click()
            expect(game.get_by_name("Pay"), timeout=30).to_be_enabled()
        game.close()  # A game that is quitting may still answer the trace's own connection.
        page = trace.save(tmp_path / "trace.html").read_text(encoding="utf-8")
    assert "This is the last that was seen of it" in page
    assert "The basket is empty" in page


@pytest.mark.gua(project=SHOP)
def test_a_request_that_was_never_polled_for_is_a_step_and_keeps_its_secret(
    game: Game, tmp_path: Path
) -> None:
    with gua.Trace(game) as trace:
        game.commands.set_value({"nodeId": "voucher", "value": "hunter2", "sensitive": True})
        page = trace.save(tmp_path / "trace.html", failure="hunter2").read_text(encoding="utf-8")
    assert "hunter2" not in page
    assert "<b>set value</b>" in page


@pytest.mark.gua(project=SHOP, frozen=True, raw_input=True)
def test_the_look_for_a_password_field_runs_no_frame_of_a_frozen_game(game: Game) -> None:
    def frames_of(cue: str) -> int:
        before = game.step()["frameSequence"]
        game.play(cue)
        return game.step()["frameSequence"] - before

    with game.record():
        assert frames_of("key:W+3") == frames_of("key:ArrowUp+3")
