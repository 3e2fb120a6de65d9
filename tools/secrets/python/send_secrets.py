"""Sends the secrets in the environment, prints each failure as pytest would, and fails at last."""

import os
from collections.abc import Callable

import pytest

import gua

PASSWORD, VALUE, TYPED, SAID, NUMBER = (
    os.environ[f"GUA_SECRET_{key}"] for key in ("PASSWORD", "VALUE", "TYPED", "SAID", "NUMBER")
)
BRIEFLY = 0.05


def say(game: gua.Game, action: str, value: object, key: str) -> None:
    __tracebackhide__ = True
    game.send_input(
        {"type": "set_game_input_action", "actionId": action, "value": value, "secretKey": key}
    )


def spell_into_a_popup(game: gua.Game) -> None:
    game.get_by_id("toggle").click()
    game.play("key:J")
    game.play("key:F2", "key:Q@3", "key:X@6", "key:Enter@9")
    game.get_by_id("toggle").click()


@pytest.mark.gua(headless=False)
@pytest.mark.filterwarnings("ignore::gua.RecordingWarning")
def test_that_fails(game: gua.Game) -> None:
    game.timeout = 60
    with game.record() as recorder:
        spell_into_a_popup(game)
        game.get_by_id("password").fill(PASSWORD)
        game.call(
            "act",
            {
                "locator": {"id": "note"},
                "action": {"type": "set_value", "value": VALUE},
                "secretKey": "value",
            },
        )
        game.get_by_id("chat").focus()
        game.send_input({"type": "text_input", "text": TYPED, "secretKey": "typed"})
        say(game, "say", SAID, "said")
        say(game, "dial", float(NUMBER), "number")
        game.get_by_id("plain").fill(os.environ["CONTROL"])
        recorder.save("python.json")

    absent = game.get_by_id("absent")
    mistakes: list[Callable[[], object]] = [
        game.get_by_id("fail").click,
        game.get_by_name("heard", match="contains").click,
        lambda: absent.fill(VALUE, sensitive=True, timeout=BRIEFLY),
        lambda: gua.expect(game.get_by_id("note"), timeout=BRIEFLY).to_have_value(VALUE),
        lambda: gua.expect(game.observed("heard"), timeout=BRIEFLY).to_contain(SAID),
        lambda: gua.expect(game.observed("own"), timeout=BRIEFLY).to_equal(""),
        lambda: say(game, "absent", SAID, "said"),
        lambda: game.commands.set_value({"nodeId": "absent", "value": VALUE, "sensitive": True}),
        lambda: game.replay("absent.json", secrets={"password": PASSWORD}),
    ]
    for mistake in mistakes:
        with pytest.raises((gua.GuaError, AssertionError)) as raised:
            mistake()
        print(raised.getrepr(funcargs=True))
    game.screenshot("raw.png")
    absent.fill(PASSWORD, timeout=BRIEFLY)
