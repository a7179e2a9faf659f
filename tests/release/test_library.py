"""What a program written for version 1.0 may import and call. Later versions may only add."""

import inspect

import pytest

import solitaire
from solitaire import KLONDIKE, VEGAS, Game, Position, hint, review, solve

REQUIRED = inspect.Parameter.empty
PILES = ("stock", "waste", "foundations", "face_down", "face_up")

# For each call, the defaults of the arguments that may go by position, then of the others.
SIGNATURES = {
    "Game": ({"rules": VEGAS, "draw": None}, {"deal": None, "deck": None}),
    "Game.from_record": ({"record": REQUIRED}, {}),
    "Game.play": ({"self": REQUIRED, "move": REQUIRED}, {}),
    "Game.undo": ({"self": REQUIRED}, {}),
    "Game.finish": ({"self": REQUIRED}, {}),
    "Game.record": ({"self": REQUIRED}, {}),
    "Game.copy": ({"self": REQUIRED}, {}),
    "Position.checked": (
        {"rules": REQUIRED, "draw": REQUIRED},
        dict.fromkeys(PILES, REQUIRED) | {"pass_number": 1},
    ),
    "hint": ({"game": REQUIRED}, {"player": "coach"}),
    "solve": ({"game": REQUIRED}, {"goal": None, "seconds": 60, "megabytes": 256}),
    "review": ({"game": REQUIRED}, {}),
}
NAMES = {
    *("Game", "Position", "Rules", "VEGAS", "KLONDIKE"),
    *("hint", "solve", "review", "Hint", "Solution", "Review", "Slip"),
    *("SolitaireError", "UnreadableError", "IllegalMoveError", "IllegalPositionError"),
}


def test_every_name_is_exported():
    assert {name for name in solitaire.__all__ if hasattr(solitaire, name)} >= NAMES


@pytest.mark.parametrize("name", SIGNATURES)
def test_every_call_takes_the_same_arguments_and_needs_no_more(name):
    by_position, by_keyword = SIGNATURES[name]
    function = solitaire
    for part in name.split("."):
        function = getattr(function, part)
    signature = inspect.signature(function)
    released = by_position | by_keyword
    assert list(signature.bind(*by_position, **by_keyword).arguments)[: len(by_position)] == list(
        by_position
    )
    signature.bind(**{key: None for key, default in released.items() if default is REQUIRED})
    assert {key: signature.parameters[key].default for key in released} == released


def test_with_no_draw_it_is_three():
    assert (Game(deal=7).draw, Game(KLONDIKE, deal=7).draw) == (3, 3)


def test_a_game_has_its_attributes():
    game = Game(KLONDIKE, 1, deal=7)
    game.play("QS-2")
    game.seconds = 4
    assert (game.rules, game.draw, game.deal, game.moves) == (KLONDIKE, 1, 7, ("QS-2",))
    assert (game.score, game.cards_home, game.won) == (5, 0, False)
    assert (game.can_undo, game.can_finish, "draw" in game.legal_moves) == (True, False, True)
    assert (type(game.legal_moves), type(game.deck)) == (list, tuple)
    assert "Klondike, Draw 1" in str(game)
    assert game.copy().record() == {
        "format": 1,
        "game": "klondike",
        "draw": 1,
        "deal": 7,
        "deck": " ".join(game.deck),
        "moves": "QS-2",
        "seconds": 4,
    }


def test_the_rules_have_their_names_and_units():
    assert [(rules.name, rules.unit) for rules in (VEGAS, KLONDIKE)] == [
        ("vegas", "credits"),
        ("klondike", "points"),
    ]
    assert isinstance(VEGAS, solitaire.Rules)


def test_a_position_is_rebuilt_from_its_attributes_and_solved():
    position = Game(deal=1234).position
    piles = {name: getattr(position, name) for name in (*PILES, "pass_number")}
    assert isinstance(position, Position)
    assert Position.checked(position.rules, position.draw, **piles) == position
    assert (position.face_up[0], position.foundations) == (("QH",), (0, 0, 0, 0))
    solution = solve(position)
    assert isinstance(solution, solitaire.Solution)
    assert (solution.winnable, solution.cards, solution.at_most) == (False, 1, 1)
    assert solution.moves[-1] == "AC-F"


@pytest.mark.parametrize("player", ["simple", "coach"])
def test_a_hint_has_a_move_and_a_reason(player):
    game = Game(deal=7)
    advice = hint(game, player=player)
    assert isinstance(advice, solitaire.Hint)
    assert (advice.move in game.legal_moves, type(advice.reason)) == (True, str)
    assert solitaire.Hint("draw", "Why not?").move == "draw"


def test_a_review_and_its_slips_have_their_fields():
    game = Game(deal=7)
    game.play("QC-2")
    found = review(game)
    (slip,) = found.slips
    assert (type(found), type(slip)) == (solitaire.Review, solitaire.Slip)
    assert (found.best, found.at_most, found.reached, found.left) == (52, 52, 0, 6)
    assert (found.complete, len(found.line) > 52, len(found.rest) > 6) == (True, True, True)
    assert (slip.at, slip.played, slip.cards_lost, slip.cards) == (1, "QC-2", 46, 6)
    assert (slip.line[0], type(slip.mistake)) == (slip.better, bool)


def test_each_fault_raises_its_error():
    piles = {name: getattr(Game(deal=7).position, name) for name in PILES}
    for error, fault in [
        (solitaire.UnreadableError, lambda: Game(deal=7).play("nonsense")),
        (solitaire.IllegalMoveError, lambda: Game(deal=7).play("KS-F")),
        (
            solitaire.IllegalPositionError,
            lambda: Position.checked(VEGAS, 3, **piles | {"stock": ()}),
        ),
    ]:
        with pytest.raises(error):
            fault()
        assert issubclass(error, solitaire.SolitaireError)
    assert issubclass(solitaire.SolitaireError, ValueError)


def test_the_names_can_be_listed_and_imported_all_at_once():
    imported = {}
    exec("from solitaire import *", imported)
    assert set(dir(solitaire)) & set(imported) >= NAMES
    assert not hasattr(solitaire, "nonsense")
