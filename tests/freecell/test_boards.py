import json
import textwrap

import pytest

from benchmarks.freecell import board_text
from solitaire import FREECELL, KLONDIKE, Game, SolitaireError, solve
from solitaire._engine.freecell.family import FREECELL_FAMILY
from solitaire._engine.freecell.play import after
from solitaire._engine.modes import checked_mode
from tests.cases import DATA
from tests.freecell.cases import LOST, table
from tests.inputs.test_entries import read
from tests.spider.test_commands import printed, results

MODE, DEAL = checked_mode(FREECELL), Game(FREECELL, deal=617)
FRESH, PART_PLAYED, PICTURE = (
    (DATA / "formats" / f"freecell-{name}.txt").read_text()
    for name in ("columns", "part-played", "picture")
)
ROWS = "\n".join(" ".join(DEAL.deck[at : at + 8]) for at in range(0, 52, 8))
GAPPED = table("KS QH", "", "9D", "", "5C", cells="JD 4S", home="3H 2C")
SPELLINGS = {
    "as it is": lambda text: text,
    "lower case": str.lower,
    "tens": lambda text: text.replace("TD", "10D").replace("TC", "10C"),
    "from Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "indented": lambda text: "  " + text.replace("\n", "\n\t"),
    "in a post": lambda text: f"Can this be won?\n```\n{text}```\n",
    "commas": lambda text: text.replace("S ", "S, "),
}


def cards_of(entry):
    return entry.position.cells, entry.position.foundations, entry.position.face_up


@pytest.mark.parametrize("spelt", SPELLINGS.values(), ids=SPELLINGS)
def test_a_board_reads_however_it_is_pasted_and_needs_no_option(spelt):
    for text in (FRESH, board_text(DEAL.position)):
        assert [one.record()["deck"] for one in read(spelt(text))] == [DEAL.record()["deck"]]
        assert read(spelt(text))[0].rules is FREECELL
    assert cards_of(*read(spelt(PART_PLAYED)))[:2] == (("KH", "KS", "4D", ""), (3, 0, 1, 2))
    assert read(spelt(board_text(GAPPED)))[0].position == GAPPED


def test_fc_solves_picture_is_the_same_board():
    assert cards_of(*read(PICTURE)) == cards_of(*read(PART_PLAYED))


def test_pysols_short_headings_with_blank_lines_for_empty_columns():
    columns = "\n".join(" ".join(pile) for pile in GAPPED.face_up)
    assert read(f"Founds: H-3 C-2\nFC: JD 4S - -\n{columns}\n")[0].position == GAPPED
    assert read(f"FC: - JD - 4S\nFounds: 3H 2C\n{columns}")[0].position.cells == (
        "",
        "JD",
        "",
        "4S",
    )


def test_boards_follow_one_another():
    entries = read(FRESH + PART_PLAYED + board_text(GAPPED) + FRESH + "Game #617\n", MODE)
    assert [one.position.cards_home for one in entries] == [0, 6, 5, 0, 0]


def test_rows_of_eight_are_a_deck_of_the_game_that_is_named():
    mentions = []
    assert read(ROWS, MODE)[0].position == DEAL.position
    assert read(ROWS, mentions=mentions)[0].rules.name == "vegas"
    assert mentions == ["read as a deck of vegas; for FreeCell, add --game"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FRESH.replace("9S", "9X"), "'9X' is not a card"),
        (FRESH.replace("9S", "9C"), "line 1 to line 8: the position repeats 9C and lacks 9S"),
        (FRESH.replace("9S ", ""), "lacks 9S"),
        (FRESH.replace("9S ", "") + FRESH, "lacks 9S"),
        (PART_PLAYED.replace("9S", "1S"), "line 1 to line 5: '1S' is not a card"),
        (PART_PLAYED.replace("H-A", "H-2"), "repeats 2H"),
        (PART_PLAYED.replace("H-A", "H-14"), "'H-14' is not a foundation"),
        (PART_PLAYED.replace("4D", "4D - -"), "four cells, not 5"),
        (PART_PLAYED.replace(": 4H", ""), "lacks 4H"),
        (PICTURE.replace("JS", "  "), "lacks JS"),
        (PICTURE.replace("--  ", ""), "lacks"),
        (str(DEAL), "a board drawn for people"),
    ],
)
def test_a_bad_board_is_refused_by_its_card_or_line(text, cause):
    with pytest.raises(SolitaireError, match=cause):
        read(text)


def test_standard_notation():
    position, written = table("KD 9H 8S", "TS", "AC", cells="2C"), []
    for move in ("9H-2", "KD-C", "AC-F", "2C-F", "KD-3", "9H-1"):
        written.append(FREECELL_FAMILY.in_standard_notation(position, move))
        position = after(position, move)
    assert written == ["12", "1b", "3h", "ah", "b3", "21v2"]


@pytest.mark.slow
def test_the_commands(tmp_path):
    (board := tmp_path / "board.txt").write_text(FRESH + PART_PLAYED)
    fresh, part_played = results("solve", str(board), "--standard", "--jobs", "1")
    assert fresh["moves"] == " ".join(solve(DEAL).moves) and part_played["winnable"]
    assert len(fresh["standard"].split()) == len(fresh["moves"].split())
    assert "Move 12. Blunder: from 100% to 0%." in printed("review", json.dumps(LOST.record()))
    games = results("simulate", "--deals", "2", "--game", "freecell", "--jobs", "1")
    assert [Game.from_record(record).won for record in games] == [True, True]


def test_a_won_board_is_one_board():
    (won,) = read("Foundations: H-K C-K D-K S-K\nFreecells:\n" + ":\n" * 8)
    assert won.position.won


def test_the_other_games_wrapped_decks_and_titles_read_as_they_did():
    for deal in range(1, 101):
        game = Game(KLONDIKE, deal=deal)
        text = textwrap.fill(" ".join(game.deck).replace("T", "10"), 20)
        assert read(text, checked_mode(KLONDIKE))[0].position == game.position
    assert len(read("Vegas: 5 points a card\nFoundations: my study\nFreeCell: a list\n7")) == 1
