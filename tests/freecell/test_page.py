import pytest

from benchmarks.freecell import own_moves
from solitaire import FREECELL, Game, solve
from solitaire._engine.links import link_to
from solitaire._page.families.family import Place
from solitaire._page.families.freecell import FREECELL_PAGE
from tests.freecell.cases import LOST, played, table, tallest_game
from tests.page.device import Tab, actions_in

GESTURES, WORDS = FREECELL_PAGE.gestures, FREECELL_PAGE.words
FULL = ["KS", "KH", "KC", "QD"]  # Columns that take nothing below.


def lost_tab():
    """After the losing move, and the ace that follows it home."""
    tab = Tab(link_to(LOST))
    tab.play(own_moves(played(LOST, LOST.moves[:12])))
    return tab


def ask_for_a_hint(tab):
    tab.do("hint")
    tab.work()
    return tab.state.notices.hinted


def test_safe_cards_go_home_by_default_and_one_undo_takes_all_back():
    tab = Tab(link_to(LOST))
    tab.play(LOST.moves[:5])
    assert tab.game.moves == LOST.moves[:7] == tab.reloaded().game.moves
    tab.do("undo")
    tab.send("tick", 5000)
    assert tab.game.moves == LOST.moves[:4]


def test_that_has_a_switch_of_its_own_which_leaves_the_other_games_as_they_were():
    tab = Tab(link_to(LOST))
    tab.do("open:settings")
    tab.press("Send safe cards home")
    tab.do("close")
    tab.play(LOST.moves[:5])
    assert (tab.game.moves, tab.state.settings.value("auto-home")) == (LOST.moves[:5], None)


@pytest.mark.parametrize(
    ("columns", "cells", "move"),
    [
        (["AH", "2S"], "", "AH-F"),
        (["9H", "", "TS"], "", "9H-3"),
        (["9H"], "", "9H-C"),
        (["9H"], "2C 2D 2H 2S", None),
    ],
)
def test_a_double_tap_goes_home_else_builds_else_takes_a_cell(columns, cells, move):
    assert GESTURES.double_tap(table(*columns, cells=cells), Place("1", 0)) == move


def test_an_empty_column_takes_as_much_as_fits_and_a_card_refuses_with_the_number():
    position, run = table("9H 8S 7H 6S 5H", "TS", *FULL, cells="2C 2D 2H"), Place("1", 0)
    assert GESTURES.move_to(position, run, "7") == "6S-7"
    assert GESTURES.move_to(position, run, "2") is None
    for pile in ("2", "1"):  # A refused double tap is shown on its own pile.
        assert "only 4 cards can move there" in WORDS.reason_to_refuse(position, run, pile)
    assert WORDS.reason_to_refuse(position, run, "3") == ""
    assert GESTURES.move_to(position, run, "C4") == "5H-C"


def test_one_tap_builds_at_once_and_every_other_place_can_still_be_reached():
    position = table("9H", "TS", "QH", "TC 9D", "8C", "KS", "KH")
    assert GESTURES.one_tap(position, Place("1", 0), False) == "9H-2"
    assert GESTURES.one_tap(position, Place("2", 0), False) == "TS-C"
    assert [GESTURES.one_tap(position, Place("4", 1), again) for again in (False, True)] == [
        None,
        "9D-2",
    ]
    assert GESTURES.one_tap(position, Place("5", 0), False) is None


def test_a_right_click_on_a_buried_card_moves_no_other():
    tab = Tab("#game=freecell&deal=617")
    for card, moves in (("AD", ()), ("KS", ("KS-C",))):
        tab.send("right-click", **tab.point(card))
        assert tab.game.moves == moves


def test_a_hint_that_is_on_its_way_outlasts_a_look_at_the_menu():
    tab = Tab("#game=freecell&deal=1")
    tab.do("hint", "open:menu", "close")
    tab.work()
    assert tab.state.notices.hinted in tab.game.legal_moves


def test_in_a_key_moment_b_is_the_second_cell():
    tab = Tab("#game=freecell&deal=1")
    tab.play("6S-C 9C-C")
    tab.do("review")
    tab.work()
    assert "Level Hard" in tab.text("dialog")
    tab.do("moment:0")
    tab.keys("b")
    assert tab.held == "9C"


def test_a_run_that_is_too_long_says_so_when_it_is_dropped():
    game = tallest_game()
    tab = Tab(f"{link_to(game)}&moves={','.join(game.moves)}")
    base = next(
        at
        for at, pile in enumerate(game.position.face_up, 1)
        if pile[-1] in ("TC", "TD", "JC", "JD", "9C", "9D", "8C", "8D")
    )
    tab.do("switch:drag")
    tab.tap("KS")
    tab.send("drag")
    tab.send("release", travel=200, corner=tab.piles[str(base)]["box"][:2])
    assert "only 5 cards can move there" in tab.text("notice")


@pytest.mark.parametrize("sends_home", [True, False])
def test_hint_searches_once_and_its_plan_outlasts_a_reload_and_undo(sends_home):
    tab = Tab("#game=freecell&deal=3")
    if not sends_home:
        tab.do("switch:usual-auto-home")
    tab.play([ask_for_a_hint(tab)])
    tab = tab.reloaded()
    tab.do("undo")
    while not tab.game.won:
        tab.do("hint")
        assert "plan" not in [request["kind"] for request in tab.requests]
        tab.play([tab.state.notices.hinted])
    assert tab.game.moves == solve(Game(FREECELL, deal=3)).moves
    assert (tab.totals("freecell").wins, tab.totals("freecell", unaided=True).wins) == (1, 0)


def test_after_undo_hint_does_not_repeat_the_players_own_detour():
    tab = Tab("#game=freecell&deal=3")
    tab.play([tab.game.legal_moves[-1]])
    ask_for_a_hint(tab)
    tab.do("undo")
    assert ask_for_a_hint(tab) == solve(tab.game).moves[0] != tab.game.legal_moves[-1]


def test_going_back_from_a_lost_game_costs_no_more_than_a_hint():
    tab = lost_tab()
    assert ask_for_a_hint(tab) is None
    assert tab.text("notice") == "This can no longer be won. Go back to a winnable move"
    tab.press("Go back to a winnable move")
    tab.work()
    assert (tab.game.moves, tab.attempt.status) == (LOST.moves[:11], "playing")
    assert tab.text("notice") == "This can be won, and Hint knows how."
    while not tab.game.won:
        tab.play([ask_for_a_hint(tab)])
    assert tab.reports[-1]["won"] and tab.attempt.aided


def test_can_i_still_win_answers_at_once_and_fixes_nothing():
    tab = lost_tab()
    tab.do("can-i-win")
    tab.work()
    assert "It could still be won 2 moves ago." in tab.text("dialog")
    assert (tab.attempt.status, tab.attempt.aided) == ("playing", True)


def test_one_of_the_eight_has_no_way_back():
    tab = Tab("#game=freecell&deal=11982")
    ask_for_a_hint(tab)
    assert tab.text("notice") == "This deal could not be won from the start."


def test_with_no_worker_the_simple_hint_answers():
    tab = Tab("#game=freecell&deal=1")
    tab.send("no_worker")
    assert ask_for_a_hint(tab) in tab.game.legal_moves


def test_the_walk_takes_any_move_that_keeps_the_win():
    tab = lost_tab()
    tab.do("review")
    tab.work()
    assert "Move 12 lost the game." in tab.text("dialog")
    tab.do("moment:0")
    before = played(LOST, LOST.moves[:11])
    said = {}
    for move in before.legal_moves:
        tab.state.review.solved_steps.clear()
        tab.do("moment:0")
        tab.play([move])
        tab.work()
        said[move] = tab.text("notice")
    for move, text in said.items():
        wins = solve(played(LOST, (*before.moves, move))).winnable
        assert wins != any(words in text for words in ("loses", "that you made")), move
    assert any("keeps the win" in text for text in said.values())


def test_a_lost_game_becomes_a_puzzle_even_after_a_hint():
    tab = lost_tab()
    ask_for_a_hint(tab)
    tab.do("new-game")
    tab.send("tick", 5000)
    tab.work()
    tab.do("puzzle")
    assert (tab.state.shown_game.moves, tab.state.review.quiz.played) == (LOST.moves[:11], "KC-C")
    assert "From your game" in tab.text("notice")
    assert "accuracy" not in tab.state.statistics.entry_of(LOST).notes


def test_a_backup_carries_a_game_in_progress():
    tab, other = lost_tab(), Tab(seed="other")
    tab.do("new-game")
    other.import_(tab.export())
    other.do("open:games", "set-mode:freecell")
    other.do(*[action for action in actions_in(other.screen["dialog"]) if "resume" in action])
    assert other.game.moves == (*LOST.moves[:12], "AH-F")


@pytest.mark.parametrize("size", [(390, 664), (1280, 720)], ids=["a top row", "flanks"])
@pytest.mark.parametrize("hand", [[], ["switch:left-handed"]], ids=["right", "left"])
def test_the_arrow_keys_reach_every_pile(size, hand):
    tab, reached = Tab("#game=freecell&deal=1", size=size), set()
    tab.do("close", *hand)
    assert bool(tab.state.layout.flank) == (size[0] > 1000)
    for key in (["arrowright"] * 10 + ["arrowdown"] * 5) * 2 + [
        "arrowleft",
        *["arrowdown"] * 4,
    ] * 10:
        tab.keys(key)
        reached.add(tab.screen["cursor"][0])
    assert reached == set(FREECELL_PAGE.piles.shape.piles)


def test_keys_name_the_cells_and_each_move_is_read_aloud():
    tab = Tab("#game=freecell&deal=1")
    tab.keys("1", "c")
    assert tab.screen["say"] == "6 of spades to a free cell"
    tab.keys("a")
    assert (tab.held, tab.piles["C1"]["name"]) == ("6S", "free cell 1, 1 card")
