import json
import random
from collections import Counter

import pytest

from solitaire import VEGAS, Game, IllegalMoveError, IllegalPositionError, UnreadableError
from solitaire._engine.game import history_of, mode_of, resumed
from solitaire._engine.links import link_in, link_to
from solitaire._engine.spider.play import after, best_move_of, legal_moves
from solitaire._engine.spider.position import SpiderPosition
from solitaire._engine.spider.rules import SPIDER, SUIT_COUNTS, pack_of
from tests.cases import DATA
from tests.spider.cases import GAMES, game_named, random_game, table_of

STORED = json.loads((DATA / "stored" / "spider-1.json").read_text("utf-8"))


def name_of(case):
    return f"{case['name']}, {case['record']['suits']}"


def lines_from(position, depth):
    moves = legal_moves(position)
    return (
        len(moves) if depth == 1 else sum(lines_from(after(position, m), depth - 1) for m in moves)
    )


@pytest.mark.parametrize("case", GAMES, ids=name_of)
def test_a_reference_game_holds(case):
    game = Game.from_record(case["record"])
    state = {name: getattr(game, name) for name in ("score", "cards_home", "won", "can_finish")}
    assert state | {"legal": sorted(game.legal_moves)} == case["expect"]


@pytest.mark.slow
def test_the_counts_of_three_move_lines_hold():
    counts = [lines_from(Game.from_record(case["record"]).position, 3) for case in GAMES]
    assert counts == [case["lines_of_3"] for case in GAMES]


def test_the_stored_decks_and_snapshots_keep_their_meaning():
    for suits, deck in STORED["decks of deal 1234"].items():
        assert " ".join(Game(SPIDER, suits=int(suits), deal=1234).deck) == deck
    game = resumed(STORED["record"], STORED["history"])
    assert game.position == Game.from_record(STORED["record"]).position


@pytest.mark.parametrize("suits", SUIT_COUNTS)
def test_a_game_keeps_its_cards_and_undoes_exactly(suits):
    for game in (game_named("a suit leaves and turns a card", suits), random_game(suits, suits)):
        replayed = Game(SPIDER, suits=suits, deck=game.deck)
        states = []
        for move in game.moves:
            states.append((replayed.position, replayed.score, replayed.moves))
            replayed.play(move)
            now = replayed.position
            cards = [rank + suit for suit in now.runs for rank in "A23456789TJQK"]
            cards += sum(now.face_down + now.face_up, now.stock)
            assert Counter(cards) == Counter(pack_of(suits))
        while states:
            replayed.undo()
            assert (replayed.position, replayed.score, replayed.moves) == states.pop()


@pytest.mark.parametrize("seed", range(6))
def test_records_links_and_saves_give_the_same_game(seed):
    game = random_game(SUIT_COUNTS[seed % 3], seed)
    record = json.loads(json.dumps(game.record()))
    assert "draw" not in record
    link = link_to(game) + "&moves=" + ",".join(game.moves)
    assert link.startswith(f"#game=spider&suits={game.suits}&deal=")
    for copy in (Game.from_record(record), link_in(link).game, resumed(record, history_of(game))):
        assert (copy.position, copy.record()) == (game.position, record)


@pytest.mark.parametrize("seed", range(3))
def test_just_the_listed_moves_can_be_played(seed):
    position = game_named("an empty column stops the deal", SUIT_COUNTS[seed]).position
    playable = set()
    for source, pile in enumerate(position.face_up, 1):
        for card in {*pile, random.Random(seed).choice(position.stock)}:
            for move in (f"{card}@{source}-{target}" for target in range(1, 11)):
                try:
                    after(position, move)
                except IllegalMoveError:
                    continue
                playable.add(move)
    assert playable == set(legal_moves(position))


def test_a_run_that_a_deal_completes_leaves_with_it():
    game = game_named("a deal completes a suit", moves=-1)
    before = game.cards_home
    game.play("draw")
    assert game.cards_home == before + 13


def test_undo_brings_back_a_run_and_hides_the_card_that_it_turned():
    game = game_named("a suit leaves and turns a card")
    before = game_named("a suit leaves and turns a card", moves=-1)
    assert game.position.face_down != before.position.face_down
    game.undo()
    assert (game.position, game.score) == (before.position, before.score)


def test_an_empty_column_stops_a_deal_only_while_it_could_be_filled():
    with pytest.raises(IllegalMoveError, match="every column needs a card"):
        game_named("an empty column stops the deal").play("draw")
    few = table_of(1, "KS QS JS", runs="SSSSSSS")
    assert all(after(few, "draw").face_up)


@pytest.mark.parametrize(
    ("columns", "best"),
    [
        ("?? 7S | | 8H | 8S | 9S 8S", "7S@1-5"),
        ("?? 7S | | 9H 8H | 8H", "7S@1-4"),
        ("?? 7S | KS | | 2S", "7S@1-3"),
        ("7S | KS | | 2S", None),
        ("7S 6H | 8S | 2S", None),
    ],
)
def test_a_double_tap_prefers_the_same_suit_then_any_card_then_a_space(columns, best):
    piles = [column.split() for column in columns.split("|")]
    face_down = tuple(("KH",) * pile.count("??") for pile in piles)
    face_up = tuple(tuple(card for card in pile if card != "??") for pile in piles)
    assert best_move_of(SpiderPosition(2, (), face_down, face_up, (), 0), "7S", 0) == best


def test_each_number_of_suits_is_a_mode_of_its_own_and_a_game_keeps_it():
    games = [Game(SPIDER, suits=suits, deal=1) for suits in SUIT_COUNTS]
    assert [mode_of(game).key for game in games] == ["spider-1", "spider-2", "spider-4"]
    assert Game(SPIDER, deal=1).record() == games[0].record()
    with pytest.raises(AttributeError):
        games[0].suits = 2
    with pytest.raises(UnreadableError, match="the deck repeats"):
        Game(SPIDER, suits=4, deck=games[1].deck)


@pytest.mark.parametrize(
    ("rules", "options", "fault"),
    [
        (SPIDER, {"draw": 3}, "Spider takes suits, not draw"),
        (VEGAS, {"suits": 2}, "Vegas takes draw, not suits"),
        (SPIDER, {"suits": 3}, "the suits must be 1, 2 or 4, not 3"),
        (SPIDER, {"suits": True}, "the suits must be 1, 2 or 4, not True"),
    ],
)
def test_a_wrong_option_is_named(rules, options, fault):
    with pytest.raises(UnreadableError, match=fault):
        Game(rules, deal=1, **options)


@pytest.mark.parametrize("move", ["9S-4", "9S@0-1", "9S@4-11", "9S@4", "9X@4-5", "9S@4-F", "", 7])
def test_a_misspelt_move_is_refused(move):
    with pytest.raises(UnreadableError):
        Game(SPIDER, deal=1).play(move)


def test_a_move_may_be_typed_loosely():
    game = game_named("fresh deal", 1)
    game.play("j♠@4-8")
    game.play("Draw")
    assert game.moves == ("JS@4-8", "draw")


@pytest.mark.parametrize(
    ("columns", "runs", "fault"),
    [
        ("KS QS", "SSSSSSS", "rows of ten"),
        ("?? ?? ??", "SSSSSSS", "top card of column 1 is face down"),
        ("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS", "SSSSSSS", "would have left"),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS", "SSSSSSS", "out of order"),
    ],
)
def test_an_impossible_position_is_refused(columns, runs, fault):
    with pytest.raises(IllegalPositionError, match=fault):
        table_of(1, columns, runs)
