import pytest

from solitaire import KLONDIKE, VEGAS, Game, SolitaireError, hint
from solitaire._engine.cards import card_of
from solitaire._engine.klondike.position import stock_is_seen
from solitaire._inputs import read_board
from solitaire._text.cards import label
from tests.cases import MODES, random_game


def typed(position, face_down=lambda card: "??"):
    shown = stock_is_seen(position) or face_down("AS") != "??"
    homes = [card_of(height, suit) for suit, height in enumerate(position.foundations) if height]
    columns = zip(position.face_down, position.face_up, strict=True)
    return {
        "format": 1,
        "game": position.rules.name,
        "draw": position.draw,
        "pass": position.pass_number,
        "home": " ".join(homes),
        "waste": " ".join(position.waste),
        "stock": " ".join(card if shown else "??" for card in position.stock),
        "columns": [" ".join([*map(face_down, hidden), *run]) for hidden, run in columns],
    }


@pytest.mark.parametrize("mode", MODES, ids=str)
def test_a_board_gets_the_hint_of_the_position_that_it_shows(mode):
    for moves in (0, 35):
        position = random_game(*mode, seed=4, moves=moves).position
        assert hint(typed(position), options=False) == hint(position, options=False)


@pytest.mark.parametrize("mode", MODES, ids=str)
def test_a_board_with_every_card_named_is_exact(mode):
    for seed in range(20):
        fresh, later = (random_game(*mode, seed, moves).position for moves in (0, 30))
        assert read_board(typed(fresh, str)).exact() == fresh
        assert read_board(typed(later, "<{}>".format)).exact() == later
    with pytest.raises(SolitaireError, match=r"needs every card, but the board has 45 marked \?\?"):
        read_board(typed(fresh)).exact()


def test_without_marks_a_columns_longest_run_is_face_up():
    game = Game(KLONDIKE, 1, deal=7)
    game.play("QS-2")
    read = read_board(typed(game.position, str)).exact()
    assert (read.face_up[1], read.face_down[1]) == (("KD", "QS"), game.position.face_down[1])


def test_an_ordinary_board_reads_like_a_clean_one():
    clean = typed(Game(deal=7).position)
    loose = {
        "Stock": ["?"] * 24,
        "COLUMNS": [pile.lower().replace(" ", ", ").replace("h", "♥") for pile in clean["columns"]],
    }
    assert read_board(loose) == read_board(clean)


@pytest.mark.parametrize("player", ["simple", "coach"])
def test_unseen_cards_in_the_waste_or_on_a_later_pass_are_never_named(player):
    game = Game(VEGAS, 3, deal=1234)
    for _ in range(11):
        game.play("draw")
    position = game.position
    gaps = {"waste": "?? " * 5 + position.waste[-1], "stock": "?? " * len(position.stock)}
    found = hint(typed(position) | gaps, player=player)
    assert found.move in game.legal_moves
    assert not any(label(card) in found.reason for card in position.stock + position.waste[:-1])
    assert [option.move for option in found.options[:1]] == [found.move] * (player == "coach")


def test_a_board_is_guessed_at_only_where_a_seen_card_is_left_out():
    game = Game(VEGAS, 3, deal=1234)
    game.play("draw")
    assert read_board(typed(game.position)).guesses == ()
    top = game.position.waste[-1]
    guesses = read_board(typed(game.position) | {"waste": f"?? ?? {top}"}).guesses
    assert len(set(guesses)) == 16
    assert {(guess.face_up, guess.waste[-1]) for guess in guesses} == {(game.position.face_up, top)}


def with_column(number, text):
    columns = typed(Game(deal=7).position)["columns"]
    return {"columns": [text if at == number else pile for at, pile in enumerate(columns, 1)]}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (with_column(1, "KD"), "has KD more than once"),
        (with_column(1, "1X"), "'1X' is not a card"),
        (with_column(3, "?? ??") | {"home": "AD"}, "the top card of column 3 is face down"),
        (with_column(2, "AC KD"), "KD cannot lie on AC in column 2"),
        (with_column(1, "?? QH") | {"stock": "?? " * 23}, "column 1 has more face-down cards"),
        (with_column(3, "???? 2C"), "'????' is not a card"),
        ({"stock": "?? " * 23}, "has 51 cards, not 52"),
        ({"stock": "?? " * 9999}, "has 10027 cards, not 52"),
        ({"stock": "?? " * 23, "waste": "??"}, "top card of the waste"),
        ({"stock": 24}, "'24' is not a card"),
        ({"home": "AC 2C"}, "only the top card of each suit"),
        ({"home": "??"}, "must be named"),
        ({"home": "KH"}, "has 3H more than once, counting those home"),
        ({"columns": ["QH"]}, "a list of seven piles"),
        ({"columns": "QH"}, "a list of seven piles"),
        ({"pass": 4}, "no pass 4"),
        ({"pass": "one"}, '"pass" must be a whole number'),
        ({"draw": 2}, "1 or 3"),
        ({"game": "poker"}, "the game must be"),
        ({"format": 2}, "boards of format 1"),
    ],
)
def test_an_impossible_board_is_refused_with_its_cause(change, message):
    with pytest.raises(SolitaireError) as refused:
        hint(typed(Game(deal=7).position) | change)
    assert message in str(refused.value)
