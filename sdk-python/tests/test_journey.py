from gua import Game, expect


def test_a_player_sets_up_plays_and_goes_home(game: Game) -> None:
    game.get_by_role("button", name="Settings").click()
    game.get_by_role("textbox", name="Name").fill("Ada")
    game.get_by_role("checkbox", name="Fireflies").check()
    game.get_by_role("button", name="Back").click()

    game.get_by_role("button", name="Play").click()
    expect(game.get_by_text("Ada")).to_be_visible()
    expect(game.get_by_text("Gems: 0 of 5")).to_be_visible()

    game.get_by_role("button", name="Bag").click()
    game.get_by_role("listitem", name="Spring boots").select()
    game.get_by_role("button", name="Use").click()

    game.get_by_role("button", name="Leave").click()
    game.get_by_role("dialog").get_by_role("button", name="Leave").click()
    expect(game.get_by_text("Lanternfall")).to_be_visible()
