import json
from itertools import islice

import pytest

from benchmarks.freecell import careless_games
from solitaire import FREECELL, FreeCellPosition, Game, IllegalMoveError, SolitaireError
from solitaire._engine.cards import ALL_CARDS
from solitaire._engine.challenges import Challenge
from solitaire._engine.freecell.moves import TARGETS
from solitaire._engine.freecell.play import after, legal_moves, safe_moves
from solitaire._engine.freecell.rules import UNWINNABLE, deal_after, random_deal
from solitaire._engine.game import history_of, resumed
from solitaire._engine.links import challenge_link, link_in, link_to, read_typed, short_code
from solitaire._engine.modes import DEFAULT_MODE
from tests.cases import DATA
from tests.freecell.cases import GAMES, LOST, table

STORED = json.loads((DATA / "stored" / "freecell-1.json").read_text("utf-8"))


def lines_of(position, length):
    moves = legal_moves(position)
    return (
        len(moves) if length == 1 else sum(lines_of(after(position, m), length - 1) for m in moves)
    )


@pytest.mark.parametrize("case", GAMES, ids=lambda case: case["name"])
def test_a_reference_game(case):
    game = Game.from_record(case["record"])
    state = {name: getattr(game, name) for name in ("score", "cards_home", "won", "can_finish")}
    assert state | {"legal": sorted(game.legal_moves)} == case["expect"]
    assert lines_of(game.position, 3) == case["lines_of_3"]
    assert " ".join(game.deck) == case.get("deck", " ".join(game.deck))
    if game.can_finish:
        game.finish()
        assert game.won


def test_deal_numbers_are_microsofts():
    assert " ".join(Game(FREECELL, deal=1).deck[:8]) == "JD 2D 9H JC 5D 7H 7C 5H"
    assert len(set(Game(FREECELL, deal=2**31 - 1).deck)) == 52
    with pytest.raises(SolitaireError, match="from 1 to 2,147,483,647, not 2147483648"):
        Game(FREECELL, deal=2**31)


def test_new_game_can_give_each_of_the_first_million_but_the_eight_lost():
    wanted = sorted(set(range(1, 1_000_001)) - set(UNWINNABLE))
    assert list(map(random_deal, range(len(wanted) + 1))) == [*wanted, 1]
    assert list(map(deal_after, (1, 11981, 1_000_000))) == [2, 11983, 1]


def test_the_moves_that_are_played_are_exactly_those_listed():
    for game in islice(careless_games(5), 25):
        accepted = []
        for move in (f"{card}-{target}" for card in ALL_CARDS for target in TARGETS):
            try:
                after(game.position, move)
                accepted.append(move)
            except IllegalMoveError:
                pass
        assert sorted(accepted) == sorted(game.legal_moves)


def test_an_empty_column_does_not_help_a_run_into_itself():
    columns = ["KD 9H 8S 7H 6S", "TS", "KS", "KH", "KC", "QD"]
    position = table(*columns, cells="2C 2D 2H")
    assert after(position, "9H-2").face_up[1] == ("TS", "9H", "8S", "7H", "6S")
    with pytest.raises(IllegalMoveError, match=r"has 3 cards, but there is room to move only 2$"):
        after(position, "8S-7")


@pytest.mark.parametrize(
    ("home", "safe"),
    [("2H", []), ("2H 2C", []), ("2H 2C AS", []), ("2H 2C 2S", ["3H-F"])],
)
def test_a_card_is_safe_only_once_both_that_fit_on_it_are_home(home, safe):
    assert safe_moves(table("3H", home=home)) == safe


def test_aces_and_twos_are_always_safe_and_go_lowest_first():
    assert safe_moves(table("3H 2H AH", "AS", cells="2S")) == ["AH-F", "AS-F", "2H-F", "2S-F"]


@pytest.mark.parametrize(
    ("piles", "cause"),
    [({"cells": ["AS"]}, "repeats AS"), ({"foundations": [1, 0, 0]}, "four foundations")],
)
def test_a_position_that_cannot_be_is_refused(piles, cause):
    with pytest.raises(SolitaireError, match=cause):
        FreeCellPosition.checked(face_up=Game(FREECELL, deal=1).position.face_up, **piles)


def test_links_and_codes_name_no_variant():
    game = Game(FREECELL, deal=617)
    assert (link_to(game), short_code(game)) == ("#game=freecell&deal=617", "freecell-617")
    assert read_typed("Try freecell-617!", DEFAULT_MODE).game.record() == game.record()
    assert not {"draw", "suits"} & set(game.record())
    with pytest.raises(SolitaireError, match="FreeCell takes no draw"):
        Game(FREECELL, 3, deal=1)


def test_what_was_stored_opens_whole():
    game = resumed(STORED["record"], STORED["history"])
    assert (game.position, history_of(LOST)) == (LOST.position, STORED["history"])
    assert link_in(STORED["challenge"]).challenge.game.moves == LOST.moves
    assert challenge_link(Challenge(LOST, False, "Ann")) == STORED["challenge"]
