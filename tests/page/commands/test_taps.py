import pytest

from solitaire import KLONDIKE, VEGAS, Game
from solitaire._page.play.taps import FINGER_PX
from tests.cases import GAMES, MODES, fragment, random_game, record_named
from tests.page.device import Tab, actions_in

FRESH = record_named("fresh deal")  # Face up: 9C 5C AD 4H 6D 2H 2D.
TALL = record_named("tallest columns", VEGAS, 1)


def tab_where(wanted, modes=MODES):
    """A tab on the first position of the reference games for which `wanted` gives something."""
    for case in GAMES:
        game = Game.from_record(case["record"] | {"moves": ""})
        for played, move in enumerate(case["record"]["moves"].split()):
            if (game.rules, game.draw) in modes and (found := wanted(game)):
                return Tab(fragment(case["record"], played)), found
            game.play(move)
    raise AssertionError("no such position")


def two_in_a_row(game):
    """A column whose top two cards can both go home."""
    for run in game.position.face_up:
        if len(run) > 1 and f"{run[-1]}-F" in game.legal_moves:
            after = game.copy()
            after.play(f"{run[-1]}-F")
            if f"{run[-2]}-F" in after.legal_moves:
                return run[-1], run[-2]
    return None


def can_come_down(game):
    heights = zip(game.position.foundations, "CDHS", strict=True)
    tops = [" A23456789TJQK"[height] + suit for height, suit in heights]
    return next((move for move in game.legal_moves if move[:2] in tops), None)


def home_or_column(game):
    moves = game.legal_moves
    both = [move for move in moves if move[-1].isdigit() and move[:3] + "F" in moves]
    return both[0] if both else None


@pytest.mark.parametrize("mode", MODES, ids=str)
@pytest.mark.slow
def test_every_legal_move_can_be_made_by_two_taps(mode):
    for seed in range(8):
        played = random_game(*mode, seed, 120)
        tab = Tab(fragment(played.record(), 0))
        tab.play(played.moves)
        assert tab.game.moves == played.moves


def test_a_whole_game_tapped_back_to_back_loses_no_tap():
    record = record_named("win")
    tab = Tab(fragment(record, 0), size=(333, 420))
    for target in record["moves"].replace("draw", "stock").replace("-", " ").split():
        tab.tap(target, 40)
    assert " ".join(tab.game.moves) == record["moves"]


@pytest.mark.parametrize(("taps", "sent"), [(1, 0), (2, 1), (3, 1), (4, 1), (7, 1)])
def test_fast_taps_send_home_only_the_card_that_was_seen(taps, sent):
    tab, cards = tab_where(two_in_a_row)
    before, point = len(tab.game.moves), tab.point(cards[0])
    for _ in range(taps):
        tab.send("press", 90, **point)
    assert tab.game.moves[before:] == tuple(f"{card}-F" for card in cards[:sent])


@pytest.mark.parametrize("gap", [90, 200, 340])
def test_a_third_fast_tap_picks_the_next_card_up_and_a_fourth_does_not_send_it(gap):
    tab, cards = tab_where(two_in_a_row)
    point = tab.point(cards[0])
    for _ in range(3):
        tab.send("press", gap, **point)
    assert tab.held == cards[1]
    tab.send("press", gap, **point)
    assert (tab.game.moves[-1], tab.held) == (f"{cards[0]}-F", None)


@pytest.mark.parametrize(("pause", "aim"), [(351, 0), (90, 1)])
def test_a_second_double_tap_counts_after_a_pause_or_on_the_cards_own_strip(pause, aim):
    tab, cards = tab_where(two_in_a_row)
    tab.send("resize", width=333, height=420)
    first, second = tab.point(cards[0]), tab.point(cards[aim])
    assert first["y"] - second["y"] <= FINGER_PX
    for wait, point in [(400, first), (90, first), (pause, second), (90, second)]:
        tab.send("press", wait, **point)
    assert tab.game.moves[-2:] == tuple(f"{card}-F" for card in cards)


@pytest.mark.parametrize(("wait", "moves"), [(350, ("AD-F",)), (351, ())])
def test_a_double_tap_has_350_ms_and_a_later_tap_puts_the_card_back(wait, moves):
    tab = Tab(fragment(FRESH))
    tab.tap("AD")
    assert tab.held == "AD"
    tab.tap("AD", wait)
    assert (tab.game.moves, tab.held) == (moves, None)


def test_a_card_that_fits_both_goes_where_it_is_asked():
    tab, move = tab_where(home_or_column)
    tab.tap(move[:2])
    tab.tap(move[3], 100)
    assert tab.game.moves[-1] == move


def test_the_whole_strip_of_a_column_is_a_target():
    tab = Tab(fragment(FRESH))
    left, top, _, height = tab.piles["2"]["box"]
    tab.tap("4H")
    tab.send("press", x=left - 1, y=top + height - 1)
    assert tab.game.moves == ("4H-2",)


def test_the_card_of_the_run_that_fits_moves_when_the_picked_one_does_not():
    for picked in ("KH", "AH"):
        tab = Tab(fragment(TALL))
        tab.play(f"{picked}-5")
        assert tab.game.moves[-1] == "8S-5"


def test_an_illegal_target_moves_nothing_shows_it_and_is_picked_up_instead():
    tab = Tab(fragment(FRESH))
    tab.tap("9C")
    assert tab.tap("6D")["refused"] == "5"
    assert (tab.game.moves, tab.held) == ((), "6D")
    tab.send("press", x=1, y=1)
    assert tab.held is None


def test_with_one_tap_moves_an_illegal_target_still_moves_nothing():
    tab = Tab(fragment(FRESH))
    tab.do("switch:one-tap")
    tab.play("9C AD")
    assert (tab.game.moves, tab.held) == ((), "AD")


@pytest.mark.parametrize("one_tap", [False, True])
@pytest.mark.parametrize("taps", [1, 2])
def test_a_refused_move_never_takes_a_foundations_card(one_tap, taps):
    def stranded_card_and_way_down(game):
        tops = [run[-1] for run in game.position.face_up if run]
        stranded = [card for card in tops if card not in " ".join(game.legal_moves)]
        return stranded and can_come_down(game) and (stranded[0], can_come_down(game))

    tab, (card, way_down) = tab_where(stranded_card_and_way_down)
    before, foundation = tab.game.moves, "F" + way_down[1]
    if one_tap:
        tab.do("switch:one-tap")
    tab.tap(card)
    assert tab.tap(foundation)["refused"] == foundation
    if taps == 2:
        tab.tap(foundation, 100)
    assert (tab.game.moves, tab.held) == (before, None)


@pytest.mark.parametrize("between", ["stock", "undo", "new-game"])
def test_a_stale_pick_moves_nothing(between):
    def waste_fits(game):
        top = "".join(game.position.waste[-1:])
        fits = [move for move in game.legal_moves if move[:2] == top and move[-1] != "F"]
        return game.position.stock and fits and fits[0]

    tab, move = tab_where(waste_fits)
    tab.tap(move[:2])
    tab.tap("stock") if between == "stock" else tab.do(between)
    assert tab.held is None
    before = tab.game.moves
    tab.tap(move[3])
    assert tab.game.moves == before


@pytest.mark.parametrize(
    ("draw", "taps", "passes"), [(3, 26, "pass 3 of 3"), (1, 24, "pass 1 of 1")]
)
def test_the_stock_runs_out_and_looks_spent_not_lost(draw, taps, passes):
    tab = Tab(fragment(FRESH | {"draw": draw}))
    for _ in range(40):
        tab.tap("stock", 50)
    tab.work()
    assert (len(tab.game.moves), tab.piles["stock"]["slot"][0]) == (taps, "spent")
    assert passes in tab.text("hud")
    assert tab.text("notice") == ""


def fan(tab):
    return [card[3] for card in tab.piles["waste"]["cards"] if card[5]]


def test_going_round_shows_the_same_groups_and_every_card():
    tab, _ = tab_where(
        lambda game: len(game.position.stock) % 3 == 2 and not game.position.waste, [(KLONDIKE, 3)]
    )
    stock, rounds = tab.game.position.stock, [[], []]
    for groups in rounds:
        while tab.game.position.stock:
            tab.tap("stock")
            groups.append(fan(tab))
        tab.tap("stock")
    assert rounds[0] == rounds[1]
    assert {card for group in rounds[0] for card in group} == set(stock)


def test_undo_across_a_turn_over_hides_the_card_and_returns_the_fan():
    tab = Tab(fragment(FRESH))
    tab.play("draw " * 8)
    last_fan = fan(tab)
    tab.play("draw draw")
    first_fan = fan(tab)
    tab.do("undo", "undo")
    assert (fan(tab), "pass 1 of 3" in tab.text("hud")) == (last_fan, True)
    tab.play("draw draw")
    assert (fan(tab), "pass 2 of 3" in tab.text("hud")) == (first_fan, True)
    tab.do("undo")
    tab.send("press", pile="waste", index=2)
    assert (fan(tab), tab.held) == ([], None)


def test_the_waste_always_shows_its_top_three():
    record = record_named("win")
    tab = Tab(fragment(record, 0))
    for move in record["moves"].split():
        tab.play(move)
        assert tuple(fan(tab)) == tab.game.position.waste[-3:]


def test_no_moves_can_farm_the_score():
    for mode in MODES:
        tab, move = tab_where(can_come_down, [mode])
        before = tab.game.score
        tab.play(f"{move} {move[:2]}-F " * 20)
        assert (tab.game.score, tab.game.moves[-2]) == (before, move)


def test_a_waste_card_scores_the_same_home_directly_or_by_a_column():
    def from_waste(game):
        move = home_or_column(game)
        return move and move[:2] in game.position.waste and move

    direct, move = tab_where(from_waste, [(KLONDIKE, 3), (KLONDIKE, 1)])
    by_column = direct.reloaded()
    direct.play(f"{move[:2]}-F")
    by_column.play(f"{move} {move[:2]}-F")
    assert direct.game.score == by_column.game.score


def test_finish_is_offered_exactly_when_it_reaches_52():
    for case in GAMES:
        if "Finish" in case["name"]:
            tab = Tab(fragment(case["record"]))
            assert ("finish" in actions_in(tab.screen["controls"])) == case["expect"]["can_finish"]
            tab.do("finish")
            assert tab.game.won == case["expect"]["can_finish"]


def test_no_card_comes_down_after_a_win():
    tab = Tab(fragment(record_named("win")))
    tab.play("KS-1")
    assert tab.game.won


def test_redo_repeats_what_was_undone_until_another_move_is_made():
    tab = Tab(fragment(record_named("Finish with cards in the stock")))
    tab.do("finish", "undo", "undo")
    tab = tab.reloaded()
    tab.do("redo", "redo")
    assert tab.game.won
    tab.do("undo")
    tab.play(tab.game.legal_moves[0])
    before = tab.game.moves
    tab.do("redo")
    assert tab.game.moves == before


def test_one_tap_moves_go_at_once_unless_there_is_a_choice():
    tab = Tab(fragment(FRESH))
    tab.do("switch:one-tap")
    tab.tap("AD")
    tab.tap("4H")
    assert tab.game.moves == ("AD-F", "4H-2")

    tab, move = tab_where(lambda game: (both := home_or_column(game)) and both[0] in "789" and both)
    tab.do("switch:one-tap")
    tab.tap(move[:2])
    assert tab.held == move[:2]
    tab.tap(move[:2], 5000)
    assert tab.game.moves[-1] == move[:2] + "-F"


@pytest.mark.parametrize(("draw", "taken"), [(1, True), (3, False)])
def test_safe_cards_go_home_by_themselves_but_never_from_a_draw_3_waste(draw, taken):
    tab = Tab(fragment(FRESH | {"draw": draw}))
    tab.do("switch:auto-home")
    tab.tap("stock")
    assert tab.game.moves == ("draw", "AD-F", "2D-F")
    tab.do("undo")
    assert tab.game.moves == ()
    tab.play("draw " * (12 // draw))
    assert ("AC-F" in tab.game.moves, "AC" in tab.game.position.waste) == (taken, not taken)


def test_a_long_press_spreads_a_tight_column_until_a_tap_elsewhere():
    tab = Tab(fragment(TALL), size=(333, 420))

    def step():
        return tab.piles["7"]["cards"][-1][2] - tab.piles["7"]["cards"][-2][2]

    tight = step()
    tab.send("hold", **tab.point("9S"))
    assert step() >= 1.7 * tight
    tab.send("release", travel=0, corner=None)
    assert step() >= 1.7 * tight
    tab.send("press", x=1, y=1)
    assert step() == tight
    tab.keys("7", "c")
    assert step() >= 1.7 * tight


def test_the_move_limit_is_announced():
    tab = Tab("#game=klondike&draw=1&deal=1&moves=" + "draw," * 9999)
    tab.play("draw draw")
    assert len(tab.game.moves) == 10_000
    assert "10,000 moves" in tab.text("notice")
    tab.do("undo")
    assert tab.text("notice") == ""


def test_a_long_look_at_a_tight_column_leaves_no_card_in_the_hand():
    tab = Tab(fragment(record_named("tallest columns", draw=1)), size=(333, 420))
    card = tab.game.position.face_up[6][3]
    point = tab.point(card)
    tab.send("press", **point)
    assert tab.held == card
    tab.send("hold", **point)
    assert (tab.state.hand.spread, tab.held) == ("7", None)


def test_a_card_flying_over_the_point_is_not_taken_for_the_one_that_lies_there():
    tab = Tab(fragment(FRESH))
    tab.send("press", pile="1", index=0, **tab.point("4H"))
    assert tab.held == "4H"
