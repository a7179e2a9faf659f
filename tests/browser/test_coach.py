"""The coach in its Worker, from file://, in the smallest frame."""

from solitaire import Game, hint, solve
from solitaire._coach.simple import simple_game
from tests.browser.player import DESKTOP, SEEDED_SHUFFLES, SMALLEST, piles_of
from tests.cases import fragment
from tests.page.commands.test_reviewing import graded_game

SCROLLS = """() => {
    const { scrollHeight, clientHeight } = document.querySelector(".body.review");
    return scrollHeight > clientHeight;
}"""


def shown_hint(player):
    player.press("Hint")
    player.frame.wait_for_selector(".hinted")
    return player.text("#notice")


def test_hints_are_those_of_the_library(open_game):
    game, player = Game(deal=7), open_game("#deal=7", SMALLEST)
    for _ in range(15):
        advice = hint(game)
        assert shown_hint(player) == advice.reason
        source = (
            "[data-pile=stock] *" if advice.move == "draw" else f"[data-card='{advice.move[:2]}']"
        )
        assert player.frame.locator(source + ".hinted").count() == 1
        assert player.frame.locator(".target").count() == (advice.move != "draw")
        game.play(advice.move)
        player.play(advice.move)


def test_with_no_worker_the_simple_hint_remains(open_game):
    player = open_game("#deal=7", script="window.Worker = undefined")
    assert shown_hint(player) == hint(Game(deal=7), player="simple").reason


def test_a_stuck_deal_leads_to_its_review_whose_moments_are_walked_by_touch(open_game):
    game, found = graded_game()
    player = open_game(fragment(game.record(), 0), SMALLEST)
    player.skip_through(game.moves)
    player.frame.wait_for_selector("#notice:has-text('No more cards can go home')")
    player.press("End and review")
    player.frame.wait_for_selector(".body.review:not(:has(.working))")
    assert player.text(".opening") == found.summary
    assert player.frame.locator(".dot").count() == len(found.moments)
    assert player.frame.evaluate(SCROLLS) is False

    decision = found.decisions[-1]
    player.frame.locator(".dot").last.tap()
    before = Game.from_record(game.record() | {"moves": " ".join(game.moves[: decision.at - 1])})
    assert player.piles() == piles_of(before.position)
    assert player.frame.locator("#arrows g").count() == 1
    player.play(decision.better)
    assert decision.reason in player.text("#notice")
    assert player.frame.locator("#arrows g").count() == 2
    player.press("Done")
    assert "3 times in this deal" in player.text(".lesson")
    assert player.frame.evaluate(SCROLLS) is False
    assert [report["score"] for report in player.reports] == [game.score]


def test_the_walk_needs_only_a_keyboard(open_game):
    game, found = graded_game()
    player = open_game(fragment(game.record()), SMALLEST, has_touch=False)
    player.open_menu("Review")
    player.wait_for_answers()
    player.page.keyboard.press("Enter")
    assert "1 of 4" in player.text("[data-hud]")
    assert found.decisions[0].better == "draw"
    player.page.keyboard.press("d")
    assert "That is the best move" in player.text("#speech")
    for _ in found.moments:
        player.page.keyboard.press("n")
    assert player.frame.evaluate("document.activeElement.textContent") == "Next deal"


def test_the_best_line_can_be_watched(open_game):
    game = simple_game(Game(deal=7))
    player = open_game(fragment(game.record()), SMALLEST)
    player.open_menu("Review")
    player.wait_for_answers()
    player.choose("More", "Best possible")
    for move in (1, 2, 3):
        player.let_time_pass(1000)
        player.frame.wait_for_selector(f"#notice:has-text('move {move} of')")
    player.press("Pause", "Review", "Close")
    assert player.piles() == piles_of(game.position)


def test_winnable_deals_are_winnable(open_game):
    player = open_game(size=SMALLEST, script=SEEDED_SHUFFLES)
    player.open_chooser("Draw 1", "Winnable")
    player.press("Close")
    for _ in range(6):
        before = player.saved_game().deal
        player.press("New game")
        player.wait_for_answers()
        assert player.saved_game().deal != before
        assert (solve(player.saved_game()).winnable, player.saved_game().draw) == (True, 1)
    assert "Winnable" in player.text("[data-hud]")


def test_on_a_desktop_the_better_move_is_tried_on_the_board_beside_the_review(open_game):
    game, found = graded_game()
    player = open_game(fragment(game.record()), DESKTOP, has_touch=False)
    player.open_menu("Review")
    player.wait_for_answers()
    player.frame.locator("#side .large").click()
    side = player.frame.locator("#side").bounding_box()
    last_column = player.frame.locator("[data-pile='7']").bounding_box()
    assert last_column["x"] + last_column["width"] <= side["x"]
    assert player.text("#numbers").split() == list("1234567")
    player.play(found.decisions[0].better)
    player.wait_for_answers()
    assert "That is the best move" in player.text("#notice")
    assert found.decisions[0].reason in player.text("#notice")
