"""Recording and replaying the demo game, and the test that is exported from such a recording."""

import json
import os
import signal
import threading
from pathlib import Path

import pytest

import gua
from gua import Game, RecordingWarning, expect

REPOSITORY = Path(__file__).parents[2]
STORED = REPOSITORY / "runtime/client/tests/recording"
ACTIONS = ["move_right", "jump"]


def write(path: Path, *steps: dict[str, object]) -> Path:
    usual = {"sensitive": False, "relativeMilliseconds": 0, "preRevision": 0, "postRevision": 0}
    path.write_text(json.dumps({"schemaVersion": 2, "steps": [usual | step for step in steps]}))
    return path


@pytest.mark.gua(frozen=True, actions=ACTIONS, scene="res://level/level.tscn")
def test_a_replay_on_a_fresh_game_ends_in_the_very_same_place(
    game: Game, demo: Path, tmp_path: Path
) -> None:
    def place(game: Game) -> object:
        [hero] = game.objects(id="hero").read()
        return hero["position"]

    start = place(game)
    with game.record() as recorder:
        game.play("move_right+30", "jump@12")
        game.step(5)
        game.play("move_right+7")
    end = place(game)
    game.play("jump")
    with pytest.warns(RecordingWarning, match="`engine_step`"):
        recorder.save(tmp_path / "run.json")

    with gua.launch(demo, frozen=True, actions=ACTIONS, scene="res://level/level.tscn") as fresh:
        fresh.replay(tmp_path / "run.json")
        assert place(fresh) == end != start


def test_the_example_in_the_docs_runs_and_its_secret_is_needed_but_not_stored(
    game: Game, demo: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    page = (REPOSITORY / "docs/recordings.md").read_text(encoding="utf-8")
    record, replay = (block.split("```")[0] for block in page.split("```python\n")[1:])
    monkeypatch.chdir(tmp_path)
    exec(record, {"game": game, "expect": expect})
    assert "hunter2" not in Path("settings.json").read_text()

    with gua.launch(demo) as fresh:
        with pytest.raises(gua.InvalidArgumentError, match='needs a secret for "name"'):
            fresh.replay("settings.json")
        expect(fresh.get_by_role("checkbox")).to_be_hidden()
        exec(replay, {"game": fresh})
        expect(fresh.get_by_role("checkbox", name="Fireflies")).to_be_checked()


@pytest.mark.gua(actions=ACTIONS, scene="res://level/level.tscn")
def test_a_failure_and_ctrl_c_both_end_a_replay_with_nothing_held(
    game: Game, tmp_path: Path
) -> None:
    walk = {"actionId": "move_right", "value": True, "leaseMs": 60000}
    path = write(
        tmp_path / "walk.json",
        {"action": "game_input", "operation": "set_game_input_action", "arguments": walk},
        {"action": "click", "target": {"id": "never"}},
    )
    with pytest.raises(gua.WaitTimeoutError, match="step 2"):
        game.replay(path, timeout=1)
    assert game.commands.get_game_input_state()["held"] == []

    def replay_until_interrupted() -> None:
        threading.Timer(1, os.kill, [os.getpid(), signal.SIGINT]).start()
        game.replay(path, timeout=300)

    # A shell starts its background jobs with Ctrl-C ignored.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        replay_until_interrupted()
    signal.signal(signal.SIGINT, inherited)
    assert game.commands.get_game_input_state()["held"] == []


def test_two_secrets_cannot_share_a_variable(
    game: Game, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    fill: dict[str, object] = {"action": "set_value", "target": {"id": "pin"}, "sensitive": True}
    path = write(tmp_path / "pins.json", fill | {"secretKey": "a-b"}, fill | {"secretKey": "a_b"})
    monkeypatch.setenv("GUA_SECRET_A_B", "hunter2")
    with pytest.raises(gua.InvalidArgumentError, match="share the variable GUA_SECRET_A_B"):
        game.replay(path, timeout=0.1)


def test_an_exported_test_passes_on_the_demo(pytester: pytest.Pytester, demo: Path) -> None:
    pytester.makepyfile(test_demo=(STORED / "exported/test_demo.py").read_text(encoding="utf-8"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GUA_SECRET_NAME", "hunter2")
        pytester.runpytest_subprocess(f"--gua-project={demo}").assert_outcomes(passed=1)
