import os
import time

import pytest

import gua


@pytest.mark.gua(fixed_fps=60, actions=["jump", "move_right"], raw_input=True)
def test_demo(game: gua.Game) -> None:
    game.get_by_role("button", name="Settings").click()
    game.get_by_role("textbox", name="Name").fill(os.environ["GUA_SECRET_NAME"], sensitive=True)
    game.get_by_role("textbox", name="Name").fill("\"Åd\\a\" {x}")
    game.get_by_role("textbox", name="Name").press("End", gua.wire.Modifier.SHIFT)
    game.send_input({"type": "text_input", "text": "!"})
    game.get_by_role("checkbox", name="Fireflies").check()
    gua.expect(game.get_by_id("Settings/Card/Rows/Form/Fireflies")).to_be_checked()
    game.get_by_role("button", name="Back").click()
    game.get_by_role("button", name="Play").click()
    gua.expect(game.get_by_id("Level/Hud/Bar/Player")).to_be_visible()
    gua.expect(game.get_by_id("Level/Hud/Bar/Player")).to_have_text("\"Åd\\a\" {x}!")
    game.play("jump@20", "move_right@70+10")
    gua.expect(game.get_by_id("Level/Hud/Bar/Score")).to_be_visible()
    gua.expect(game.get_by_id("Level/Hud/Bar/Score")).to_have_text("Gems: 1 of 5")
    game.get_by_role("button", name="Bag").click()
    game.get_by_role("listitem", name="Spring boots").select()
    game.get_by_role("button", name="Use").click()
    game.call("play_input", {"steps": [
        {"frame": 0, "input": {"type": "pointer_move", "mode": "absolute", "coordinateSpace": "viewport_pixels", "x": 5.0, "y": 5.0}},
        {"frame": 0, "input": {"type": "key_down", "code": "F7"}, "frames": 1},
        {"frame": 1, "input": {"type": "set_gamepad_axis", "axis": "right_stick_x", "value": 0.1}, "frames": 1},
        {"frame": 1, "input": {"type": "gamepad_button_down", "button": "left_stick", "gamepadIndex": 1}, "frames": 1},
        {"frame": 1, "input": {"type": "pointer_button_down", "button": "back"}, "frames": 1},
        {"frame": 2, "input": {"type": "pointer_wheel", "deltaX": 0.0, "deltaY": 1.0, "wheelUnit": "lines"}},
    ]})
    time.sleep(0.022)
    game.send_input({"type": "set_game_input_action", "actionId": "move_right", "value": True})
    time.sleep(0.068)
    game.send_input({"type": "release_all_game_inputs"})
    game.get_by_role("button", name="Leave").click()
    game.get_by_id("Level/Hud/Leaving/HBoxContainer@0/Button@1").click()
    gua.expect(game.get_by_id("Title/Menu/Play")).to_be_enabled()
