import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire import KLONDIKE, VEGAS, Game, IllegalMoveError, UnreadableError
from solitaire._engine.cards import ALL_CARDS
from solitaire._engine.game import UNDO_LIMIT
from solitaire._engine.klondike.play import after, legal_moves
from solitaire._engine.klondike.scoring import breakdown
from solitaire._engine.records import MAX_MOVES
from solitaire._page.families.klondike.piles import KlondikePiles, contents
from tests.cases import GAMES, MODES, random_game, record_named

games = st.builds(
    lambda mode, seed, moves: random_game(*mode, seed, moves),
    st.sampled_from(MODES),
    st.integers(0, 10**9),
    st.integers(0, 200),
)
EVERY_MOVE = ["draw"] + [f"{card}-{target}" for card in ALL_CARDS for target in "1234567F"]


def state(game):
    return game.position, game.moves, game.score


@given(games)
def test_there_are_always_52_distinct_cards(game):
    cards = [
        card
        for pile in KlondikePiles.shape.piles
        for part in contents(game.position, pile)
        for card in part
    ]
    assert sorted(cards) == sorted(ALL_CARDS)


@given(games)
def test_undo_restores_every_earlier_state_exactly(played):
    game, states = Game(played.rules, played.draw, deal=played.deal), []
    for move in played.moves:
        states.append(state(game))
        game.play(move)
    while states:
        game.undo()
        assert state(game) == states.pop()
    assert not game.can_undo


@given(games)
def test_a_record_replays_to_the_same_game(game):
    assert state(Game.from_record(json.loads(json.dumps(game.record())))) == state(game)


@given(games)
def test_play_takes_the_legal_moves_and_is_unchanged_by_any_other(game):
    before, accepted = state(game), []
    for move in EVERY_MOVE:
        try:
            game.play(move)
        except IllegalMoveError:
            pass
        else:
            accepted.append(move)
            game.undo()
        assert state(game) == before
    assert sorted(accepted) == sorted(game.legal_moves)


def test_history_holds_the_latest_400_snapshots():
    game = Game(KLONDIKE, 1, deal=1)
    for _ in range(450):
        game.play("draw")
    while game.can_undo:
        game.undo()
    assert (UNDO_LIMIT, len(game.moves)) == (400, 50)
    with pytest.raises(IllegalMoveError, match="nothing to undo"):
        game.undo()


def test_one_undo_takes_back_all_of_finish():
    game = Game.from_record(record_named("Finish with cards in the stock"))
    before = state(game)
    game.finish()
    assert game.won
    game.undo()
    assert state(game) == before


def test_finish_is_refused_when_it_is_not_certain():
    with pytest.raises(IllegalMoveError, match="cannot be finished"):
        Game.from_record(record_named("open board, no Finish", VEGAS, 1)).finish()


def test_a_game_stops_at_the_move_limit():
    record = {"format": 1, "game": "klondike", "draw": 3, "deal": 1, "moves": "draw " * MAX_MOVES}
    game = Game.from_record(record)
    assert game.legal_moves == []
    with pytest.raises(IllegalMoveError, match="at most 10,000 moves"):
        game.play("draw")
    with pytest.raises(UnreadableError, match="at most 10,000 moves"):
        Game.from_record(record | {"moves": record["moves"] + "draw"})


@pytest.mark.parametrize("move", ["", "7H", "7H-8", "7X-1", "7H-3-4", "drawn", None, 7, "7H-"])
def test_an_unreadable_move_is_not_an_illegal_one(move):
    with pytest.raises(UnreadableError):
        Game(deal=1).play(move)


def test_moves_are_read_in_any_spelling_and_kept_in_one():
    game = Game.from_record(record_named("fresh deal"))
    for move in ("ad-f", "DRAW", "4♥-2"):
        game.play(move)
    assert game.moves == ("AD-F", "draw", "4H-2")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format 1, not 2"),
        ({"format": True}, "format 1, not True"),
        ({"game": "yukon"}, "vegas, klondike, spider or freecell"),
        ({"draw": True}, "1 or 3"),
        ({"draw": 3.5}, "1 or 3"),
        ({"draw": float("inf")}, "1 or 3"),
        ({"deal": None, "deck": " ".join(ALL_CARDS * 2)}, "has 104 cards, but this game takes 52"),
        ({"deal": 0}, "from 1 to 999,999,999,999"),
        ({"deal": 10**12}, "from 1 to 999,999,999,999"),
        ({"deal": None}, "neither"),
        ({"deck": " ".join(ALL_CARDS)}, "not that of deal 5"),
        ({"deal": None, "deck": "AC " + " ".join(ALL_CARDS[:-1])}, "repeats AC and lacks KS"),
        ({"moves": ["draw"]}, "must be a string"),
        ({"moves": "draw oops"}, "move 2: 'oops' is not a move"),
        ({"seconds": -1}, "seconds"),
        ({"seconds": float("nan")}, "seconds"),
        ({"seconds": True}, "seconds"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(change, cause):
    with pytest.raises(UnreadableError, match=cause):
        Game.from_record({"format": 1, "game": "vegas", "draw": 3, "deal": 5} | change)


@pytest.mark.parametrize(
    "change",
    [
        {"format": "1", "game": " Spider ", "suits": "2", "deal": "1234", "seconds": "95"},
        {"format": 1.0, "suits": 2.0, "deal": 1234.0, "seconds": 95.5},
        {"suits": "2,00", "deal": "Nr. 1.234"},
    ],
)
def test_a_records_values_are_read_as_other_programs_write_them(change):
    clean = {"format": 1, "game": "spider", "suits": 2, "deal": 1234, "seconds": 95}
    read, expected = (Game.from_record(record).record() for record in (clean | change, clean))
    assert repr(read) == repr(expected)  # 2.0 == 2.


def test_without_seconds_there_is_no_speed_bonus():
    record = record_named("win", KLONDIKE, 1) | {"seconds": 100, "unknown": "is ignored"}
    timed = Game.from_record(record).score
    del record["seconds"]
    assert (timed, Game.from_record(record).score) == (2765, 2265)


def test_the_breakdown_has_the_amounts_that_the_rules_give():
    klondike = Game.from_record(record_named("win", KLONDIKE, 3))
    assert breakdown(klondike.position, 100) == [
        ("Cards home", 52 * 20),
        ("Cards played off the waste", 24 * 5),
        ("Cards turned over", 21 * 5),
        ("Win", 1000),
        ("Speed bonus", 500),
        ("Draw 3 × 1.4", 1106),
    ]
    vegas = Game.from_record(record_named("win"))
    assert breakdown(vegas.position, 100) == [("Stake", -52), ("Cards home", 52 * 5)]


def can_finish_by_brute_force(game):
    """Tries every order of foundation plays and stock taps."""
    stack, seen = [game.position], set()
    while stack:
        position = stack.pop()
        key = (position.foundations, len(position.waste), position.turnovers_left)
        if position.won:
            return True
        if key not in seen:
            seen.add(key)
            moves = [move for move in legal_moves(position) if move[-1] in "wF"]
            stack += [after(position, move) for move in moves]
    return False


def test_finish_agrees_with_brute_force_on_open_boards():
    chance, verdicts = random.Random(1), []
    for case in GAMES:
        game = Game.from_record(case["record"])
        if not any(game.position.face_down):
            for _ in range(12):
                if not game.won and game.legal_moves:
                    assert game.can_finish == can_finish_by_brute_force(game)
                    verdicts.append(game.can_finish)
                    game.play(chance.choice(game.legal_moves))
    assert min(verdicts.count(True), verdicts.count(False)) > 30


def test_a_records_keys_are_read_in_any_case():
    record = {"Format": 1, "GAME": "vegas", "Draw": 3, "Deal": 7, "Moves": "draw"}
    assert Game.from_record(record).moves == ("draw",)
