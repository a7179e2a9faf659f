"""The coach in its Worker, from file://, in the smallest frame."""

from solitaire import Game, hint, review, solve
from solitaire._coach.simple import simple_game
from solitaire._library import par
from solitaire._text.numbers import signed
from tests.browser.player import SMALLEST, piles_of
from tests.cases import fragment, stuck_game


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
    player.play(game.moves)
    player.frame.wait_for_selector("#notice:has-text('No more cards can go home')")
    player.press("End and review")
    player.frame.wait_for_selector(".results:not(:has(.working))")
    results = [
        line.split("\n")[0] for line in player.frame.locator(".results dd").all_inner_texts()
    ]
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
    player.open_menu("Review", "Watch the best line")
    player.frame.wait_for_selector("#notice:has-text('move 3 of')")
    player.press("Pause", "Review", "Close")
    assert player.piles() == piles_of(game.position)


def test_winnable_deals_are_winnable(open_game):
    player = open_game(size=SMALLEST)
    player.open_menu("Settings", "Draw 1", "Winnable deals only")
    player.press("Close")
    for _ in range(6):
        before = player.text(".deal")
        player.press("New game")
        player.frame.wait_for_selector(f".deal:not(:has-text('{before.split()[-1]}'))")
        assert (solve(player.saved_game()).winnable, player.saved_game().draw) == (True, 1)
    assert "Winnable" in player.text("[data-hud]")
