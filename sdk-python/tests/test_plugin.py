"""The `game` fixture, in pytest runs of their own."""

import os
from pathlib import Path

import pytest


def test_parallel_tests_get_their_own_games_and_leave_none(
    pytester: pytest.Pytester, demo: Path
) -> None:
    pytester.makepyfile("""
        from pathlib import Path
        import pytest
        from gua import expect

        @pytest.mark.parametrize("name", ["Ada", "Grace", "fails"])
        def test_name(game, name):
            Path(f"{game.pid}.pid").touch()
            game.get_by_name("Settings").click()
            expect(game.get_by_role("textbox")).to_have_value("Wanderer")
            game.get_by_role("textbox").fill(name)
            expect(game.get_by_role("textbox")).to_have_value(name)
            assert name != "fails"
    """)
    result = pytester.runpytest_subprocess("-n", "2", f"--gua-project={demo}")

    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines(["*The game at the failure*", '*textbox "Name"*fails*'])
    pids = [int(file.stem) for file in pytester.path.glob("*.pid")]
    assert len(pids) == 3
    for pid in pids:
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


def test_the_fixture_says_how_to_name_a_project(pytester: pytest.Pytester) -> None:
    pytester.makepyfile("def test_it(game): pass")
    pytester.runpytest_subprocess().stdout.fnmatch_lines(["*has no project*--gua-project*"])


def test_a_report_holds_no_sensitive_value_and_no_token(
    pytester: pytest.Pytester, demo: Path
) -> None:
    pytester.makepyfile("""
        from pathlib import Path
        import gua

        def test_fill(game):
            game.get_by_id("nothing").fill("hunter" + "2", sensitive=True, timeout=0.05)

        def test_connect(game):
            Path("url").write_text(game.url)
            gua.connect(game.url + "0")
    """)
    result = pytester.runpytest_subprocess("--showlocals", f"--gua-project={demo}")

    result.assert_outcomes(failed=2)
    assert "hunter2" not in result.stdout.str()
    assert (pytester.path / "url").read_text()[-16:] not in result.stdout.str()
