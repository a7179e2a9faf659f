"""The coach in its Worker, from file://, in the smallest frame."""

from solitaire import Game, hint, review, solve
from solitaire._coach.simple import simple_game
from solitaire._library import par
from solitaire._text.numbers import signed
from tests.browser.player import DESKTOP, SEEDED_SHUFFLES, SMALLEST, piles_of
from tests.cases import fragment, stuck_game
from tests.page.commands.test_reviewing import graded_game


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


def test_a_stuck_deal_leads_to_its_result_its_review_and_practice(open_game):
    game = stuck_game()
    found = review(game)
    player = open_game(fragment(game.record(), 0), SMALLEST)
    player.skip_through(game.moves)
    player.frame.wait_for_selector("#notice:has-text('No more cards can go home')")
    player.press("End and review")
    player.frame.wait_for_selector(".review:has(.hindsight):not(:has(.working))")
    assert player.text(".opening") == found.summary
    results = player.frame.locator(".results b").all_inner_texts()
    assert results == [signed(game.score), signed(par(game).score), signed(5 * found.best - 52)]
    assert player.frame.locator(".drop").count() == len(found.slips)

    slip = found.slips[0]
    player.frame.locator(".drop circle").nth(1).dispatch_event("click")
    before = Game.from_record(game.record() | {"moves": " ".join(game.moves[: slip.at - 1])})
    assert player.piles() == piles_of(before.position)
    player.press("Play on")
    player.play(slip.line)
    assert (player.score, "Practice" in player.text("[data-hud]")) == (5 * found.best - 52, True)
    assert [report["score"] for report in player.reports] == [game.score]


def test_the_best_line_can_be_watched(open_game):
    game = simple_game(Game(deal=7))
    player = open_game(fragment(game.record()), SMALLEST)
    player.open_menu("Review")
    player.wait_for_answers()
    player.choose("Best possible")
    for move in (1, 2, 3):
        player.let_time_pass(1000)
        player.frame.wait_for_selector(f"#notice:has-text('move {move} of')")
    player.press("Pause", "Review", "Close")
    assert player.piles() == piles_of(game.position)


def test_winnable_deals_are_winnable(open_game):
    player = open_game(size=SMALLEST, script=SEEDED_SHUFFLES)
    player.open_menu("Settings", "Draw 1", "Winnable deals only")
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
    player.frame.locator("#side [data-do^=try-decision]").first.click()
    side = player.frame.locator("#side").bounding_box()
    last_column = player.frame.locator("[data-pile='7']").bounding_box()
    assert last_column["x"] + last_column["width"] <= side["x"]
    assert player.text("#numbers").split() == list("1234567")
    player.play(found.decisions[0].better)
    player.wait_for_answers()
    assert "That is the best move" in player.text("#notice")
    assert found.decisions[0].reason in player.text("#side")
