"""Locators, expectations, input, stepping and state, against the demo game in Godot."""

import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

import gua
from gua import Game, expect
from gua.assertions import LocatorExpectation

ACTIONS = ["jump", "dash", "bag", "move_right"]


def test_each_expectation_holds_only_of_the_right_state(game: Game) -> None:
    game.get_by_name("Settings").click()
    name = game.get_by_role("textbox", name="Name")
    fireflies = game.get_by_role("checkbox", name="Fireflies")
    name.fill('開始 "Ada"')
    name.press("End")
    name.press("a", gua.wire.Modifier.SHIFT)
    fireflies.check()
    name.focus()
    nothing = game.get_by_id("nothing")

    rows: list[tuple[Callable[[LocatorExpectation], None], gua.Locator, gua.Locator]] = [
        (lambda it: it.to_be_visible(), name, nothing),
        (lambda it: it.to_be_hidden(), nothing, name),
        (lambda it: it.to_be_present(), name, nothing),
        (lambda it: it.to_be_enabled(), name, nothing),
        (lambda it: it.to_be_checked(), fireflies, name),
        (lambda it: it.to_be_focused(), name, fireflies),
        (lambda it: it.to_have_count(1), name, game.get_by_role("text")),
        (lambda it: it.to_have_value('開始 "Ada"A'), name, fireflies),
        (lambda it: it.to_have_text("^開始", match="regex"), name, fireflies),
        (lambda it: it.to_contain_text("Ada"), name, fireflies),
    ]
    for check, right, wrong in rows:
        check(expect(right))
        with pytest.raises(AssertionError):
            check(expect(wrong, timeout=0.05))

    game.get_by_role("slider").fill(90)
    game.get_by_role("combobox").select("Tide")
    assert game.get_by_role("slider").node()["state"]["rangeValue"] == 90
    assert game.get_by_role("combobox").node()["value"] == "Tide"


def test_a_query_keeps_its_own_scope_inside_another(game: Game) -> None:
    root = game.get_by_id("root")
    menu = root.get_by_name("Play").node()["parentId"]
    assert root.locator({"name": "Play", "within": {"id": menu}}).node()["role"] == "button"
    expect(root.locator({"name": "Play", "within": {"id": "nothing"}})).to_be_present(False)
    nothing = game.get_by_id("nothing")
    expect(nothing.locator({"name": "Play", "within": {"id": menu}})).to_be_present(False)


def test_a_failure_tells_what_was_seen_and_the_game_goes_on(game: Game) -> None:
    with pytest.raises(gua.WaitTimeoutError, match=r"(?s)Pley.*Play"):
        game.get_by_role("button", name="Pley").click(timeout=0.5)
    with pytest.raises(gua.RefusedError, match="ambiguous"):
        game.get_by_role("button").click()
    with pytest.raises(gua.InvalidArgumentError, match="role"):
        game.get_by_role("buton").click()  # type: ignore[arg-type]
    with pytest.raises(gua.InvalidArgumentError, match="jump@3\\+0"):
        game.play("jump@3+0")
    with pytest.raises(gua.InvalidArgumentError, match="None"):
        expect(game.observed("gems")).to_equal(None)
    with pytest.raises(gua.RefusedError, match="headless"):
        game.screenshot()

    assert game.get_by_role("button").last.node()["label"] == "Quit"
    assert "Play" in [node.get("label") for node in game.tree()["nodes"]]


@pytest.mark.gua(frozen=True, scene="level/level.tscn", actions=ACTIONS)
def test_a_frozen_game_moves_only_by_the_frames_that_it_is_given(game: Game) -> None:
    hero = game.objects(id="hero")
    start = hero.read()[0]["position"]["x"]
    frame = game.tree()["frameSequence"]
    assert game.step(3)["frameSequence"] == frame + 3
    with pytest.raises(AssertionError, match="within 5 frames"):
        expect(hero.field("position.x"), frames=5).to_be_above(start)

    game.hold("move_right")
    expect(hero.field("position.x"), frames=60).to_be_above(start + 20)
    game.release()
    assert game.commands.get_game_input_state()["held"] == []
    assert not game.resume()["frozen"]
    assert game.freeze()["frozen"]


@pytest.mark.gua(frozen=True, scene="level/level.tscn", raw_input=True, actions=ACTIONS)
def test_a_timeline_finds_every_gem(game: Game, demo: Path) -> None:
    expect(game.objects(kind="gem")).to_have_count(5)
    game.play_file(demo / "level.timeline")
    expect(game.observed("gems"), frames=600).to_be_at_least(5)
    assert game.observed("gems").value() == 5


@pytest.mark.gua(headless=False)
def test_a_screenshot_is_a_png_of_the_window(game: Game, tmp_path: Path) -> None:
    file = tmp_path / "new folder" / "title.png"
    png = game.screenshot(file)
    assert png == file.read_bytes()
    assert png.startswith(b"\x89PNG")
    width, height = struct.unpack(">II", png[16:24])
    play = game.get_by_name("Play").node()["bounds"]
    assert width > play["x"] + play["w"]
    assert height > play["y"] + play["h"]


def test_a_slip_is_an_error_and_never_a_pass(game: Game) -> None:
    nothing = game.get_by_text("Nowhere")
    for description in nothing, expect(nothing), game.observed("gems"), game.objects(kind="gem"):
        with pytest.raises(TypeError, match="neither true nor false"):
            assert description

    unset: Any = None
    slips: list[Callable[[], object]] = [
        lambda: expect(game).to_have_screen(unset),
        lambda: expect(game.get_by_id("root").get_by_text(unset).first).to_be_present(),
        lambda: expect(game.get_by_id("root").get_by_name(unset).first).to_be_present(),
        lambda: expect(game.get_by_role(unset, name="Play")).to_be_present(),
        lambda: nothing.fill(unset),
        lambda: game.get_by_role("button").last.first,
    ]
    for slip in slips:
        with pytest.raises(gua.InvalidArgumentError):
            slip()
