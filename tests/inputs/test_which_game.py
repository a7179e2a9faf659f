"""An input that implies a game gets that game, or a message that says why not."""

import json
import re

import pytest

from solitaire import SPIDER, Game, UnreadableError
from solitaire._engine.modes import mode_with_key
from solitaire._inputs import mode_of_entry, mode_of_options
from tests.cases import DATA
from tests.inputs.test_entries import DECK, DIGITS, read
from tests.inputs.test_typed_board import typed

BOARD = typed(Game(deal=7).position)
BARE_BOARD = {key: BOARD[key] for key in ("stock", "columns")}
TWO_SUITS = Game(SPIDER, suits=2, deal=7).deck


def as_lines(piles):
    return "\n".join(" ".join(pile) for pile in piles)


def wrapped(deck, width):
    return as_lines(deck[start : start + width] for start in range(0, len(deck), width))


def columns_and_rows(position):
    columns = [down + up for down, up in zip(position.face_down, position.face_up, strict=True)]
    depth = max(map(len, columns))
    return columns, [[pile[row] for pile in columns if pile[row:]] for row in range(depth)]


def test_suits_alone_mean_spider():
    options = [(None, None, 4), (None, 1, None), (None, None, None), ("spider", None, None)]
    keys = [mode_of_options(*given).key for given in options]
    assert keys == ["spider-4", "vegas-1", "vegas-3", "spider-1"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ((None, 1, 4), "draw and suits are for different games"),
        (("vegas", None, 4), "Vegas takes draw, not suits"),
        (("spider", 1, 4), "Spider takes suits, not draw"),
    ],
)
def test_no_option_is_passed_over(options, message):
    with pytest.raises(UnreadableError, match=message):
        mode_of_options(*options)


@pytest.mark.parametrize(
    ("text", "usual", "expected"),
    [
        ("deal,suits\n7,2\n8,\n9,1 suit", "vegas-3", "spider-2 vegas-3 spider-1"),
        ("Deal;Number of suits\n7;4 suits", "klondike-1", "spider-4"),
        ("deal,game\n7,spider\n8,vegas", "spider-4", "spider-4 vegas-3"),
        ("deal,game,draw,suits\n7,spider,3,2\n8,vegas,1,4", "vegas-3", "spider-2 vegas-1"),
        ("link,game,suits\n#deal=7,spider,2", "vegas-3", "spider-2"),
        ("deal,link\n7,#game=spider&suits=2&deal=7", "vegas-3", "spider-2"),
        ("deal,variant\n7,Klondike", "klondike-1", "klondike-1"),
        ("deck,note\n" + " ".join(TWO_SUITS) + ",x", "vegas-3", "spider-2"),
        (json.dumps(BARE_BOARD | {"game": "vegas"}), "spider-1", "vegas-3"),
        (json.dumps(BOARD | {"format": "1", "draw": 1.0, "pass": "1"}), "vegas-3", "vegas-1"),
    ],
    ids=lambda text: text[:24],
)
def test_the_options_fill_in_only_what_an_entry_leaves_open(text, usual, expected):
    entries = read(text, mode_with_key(usual))
    assert [mode_of_entry(entry).key for entry in entries] == expected.split()


@pytest.mark.parametrize(
    ("text", "usual", "message"),
    [
        ("deal,game,draw\n7,spider,2", "vegas-3", "line 2: Spider takes suits, not draw"),
        ("deal,game,suits\n7,vegas,2", "vegas-3", "Vegas takes draw, not suits"),
        ("deal,draw\n7,1", "spider-2", "Spider takes suits, not draw"),
        ("deal,draw,suits\n7,1,2", "vegas-3", "draw and suits are for different games"),
        ("deal;Spiel\n7;Spider", "vegas-3", "'Spider' is in a column that is not read"),
        ("deal,mode\n7,spider-2", "spider-1", "'spider-2' is in a column that is not read"),
        ('{"format": 1, "game": "spider", "draw": 1, "deal": 7}', "spider-1", 'has no "suits"'),
        ('{"format": 1, "suits": 2, "deal": 7}', "vegas-3", 'has no "game"'),
        (json.dumps(BARE_BOARD | {"suits": 2}), "vegas-3", "vegas or klondike, not spider"),
        (json.dumps({"columns": ["AS"] * 10}), "vegas-3", "a list of seven piles"),
        ("deck,game\n" + " ".join(TWO_SUITS) + ",vegas", "vegas-3", "has 104 cards, but"),
        (f"{DECK} {DECK}", "vegas-3", "has 104 cards, but this game takes 52"),
        (f"{DECK}\n{DECK}", "spider-4", "line 1: the deck has 52 cards, but this game takes 104"),
        ('{"tableau piles": [["##", "KD"]], "stock": []}', "vegas-3", "'##' is not a card"),
        (DIGITS, "spider-1", "has 52 cards, but this game takes 104"),
        (wrapped(TWO_SUITS[:-1], 13), "vegas-3", f"the deck lacks {TWO_SUITS[-1]}"),
    ],
    ids=lambda text: text[:24],
)
def test_a_doubt_about_the_game_is_named(text, usual, message):
    with pytest.raises(UnreadableError, match=re.escape(message)):
        read(text, mode_with_key(usual))


def test_a_title_that_names_a_game_is_said_not_to_choose_it():
    mentions = []
    read("My Spider deals\n7", mentions=mentions)
    assert "does not choose the game (see --game)" in mentions[0]


@pytest.mark.parametrize("suits", [1, 2, 4])
@pytest.mark.parametrize("usual", ["vegas-3", "spider-1"])
def test_spiders_deck_names_its_own_mode(suits, usual):
    deck = Game(SPIDER, suits=suits, deal=7).deck
    widths = (104, 52, 13, 10, 1)
    games = read("\n".join(wrapped(deck, width) for width in widths), mode_with_key(usual))
    assert [(game.suits, game.deck) for game in games] == [(suits, deck)] * len(widths)


@pytest.mark.parametrize("suits", [1, 4])
@pytest.mark.parametrize("usual", ["vegas-3", "spider-4"])
def test_spiders_board_is_not_taken_for_a_deck(suits, usual):
    position = Game(SPIDER, suits=suits, deal=7).position
    columns, rows = columns_and_rows(position)
    stock = " ".join(position.stock)
    for piles in map(as_lines, (columns, columns[3:] + columns[:3], rows)):
        for text in (f"{piles}\n{stock}", f"{stock}\n{piles}", f"Stock: {stock}\n{piles}"):
            with pytest.raises(
                UnreadableError, match=r"line 1 to line \d+: this looks like a board"
            ):
                read(text, mode_with_key(usual))


def test_klondikes_rows_are_a_deck_only_with_the_stock_last():
    game = Game(deal=7)
    _, rows = columns_and_rows(game.position)
    assert read(as_lines([*rows, game.position.stock]))[0].deck == game.deck
    with pytest.raises(UnreadableError, match="looks like a board"):
        read(as_lines([game.position.stock, *rows]))


@pytest.mark.parametrize("name", ["solvitaire.json", "spider-solvitaire.json"])
def test_solvitaires_ranks_may_be_numbers(name):
    text = (DATA / "formats" / name).read_text("utf-8")
    numbers = {"a": "1", "j": "11", "q": "12", "k": "13"}
    numbered = re.sub(r'(?i)(?<=")[ajqk](?=[cdhs]")', lambda rank: numbers[rank[0].lower()], text)
    assert '"13' in numbered and read(numbered)[0].deck == read(text)[0].deck


@pytest.mark.parametrize(
    "text",
    [
        "Deal:\n--- Foundations ---------\n[]\t[]\t[]\t[]\n--- Tableau Piles -------\nQH\t##",
        "##\t##\t##\n4H\t9H\t5S",
        "QH\t##\t##",
    ],
)
def test_solvitaires_printed_board_is_refused_for_its_hidden_cards(text):
    with pytest.raises(UnreadableError, match="## hides each face-down card"):
        read(text)
