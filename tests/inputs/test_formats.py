import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire import Game, SolitaireError
from solitaire._engine.modes import DEFAULT_MODE
from solitaire._inputs import read_games
from solitaire._inputs.reader import entries_in
from solitaire._inputs.source import Source, numbered_lines
from tests.cases import DATA, table
from tests.inputs.test_entries import DIGITS, read

DECKS = [" ".join(Game(deal=deal).deck) for deal in (1, 2)]
CLEAN = "\n".join(DECKS) + "\n"
RECORDS = [Game(deal=deal).record() | {"moves": "draw"} for deal in (1, 2)]
SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")


def decks_in(data):
    return [" ".join(game.deck) for game in read(data)]


@pytest.mark.parametrize("row", table("formats/expected.tsv"), ids=lambda row: row["file"])
def test_an_outside_format_is_told_by_its_content(row):
    path = DATA / "formats" / row["file"]
    assert [" ".join(game.deck) for game in read_games(str(path), "vegas", 3)] == [row["deck"]]
    twice = f"My deals\r\n{path.read_text()}\r\n\r\n{path.read_text().lower()}".encode("utf-16")
    assert decks_in(twice) == [row["deck"]] * 2


WAYS = {
    "tens": CLEAN.replace("T", "10"),
    "lower case": CLEAN.lower(),
    "symbols": CLEAN.translate(SYMBOLS),
    "emoji": re.sub("[♣♦♥♠]", "\\g<0>\ufe0f", CLEAN.translate(SYMBOLS)),
    "commas": CLEAN.replace(" ", ", "),
    "semicolons": CLEAN.replace(" ", ";"),
    "tabs": CLEAN.replace(" ", "\t"),
    "no spaces": CLEAN.replace(" ", ""),
    "quoted cells": re.sub(r"(\w\w) ?", r'"\1",', CLEAN),
    "a list": "\n".join(json.dumps(deck.split()) for deck in DECKS),
    "line breaks": re.sub(r"((?:\w\w ){10})", "\\1\n", CLEAN),
    "a card a line": CLEAN.replace(" ", "\n"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.translate(SYMBOLS).encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-be"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "blank lines": "\n\n" + CLEAN.replace("\n", "\n \n,,,\n"),
    "a title": f"Deals as of 2 May, café night\n{CLEAN}".encode("cp1252"),
    "comments": f"# first\n{DECKS[0]}\n# second\n{DECKS[1]}",
    "deal numbers": "deal\n1\n#2\n",
    "json lines": "\n".join(map(json.dumps, RECORDS)),
    "indented json": "\n".join(json.dumps(record, indent=2) for record in RECORDS),
    "a json list": json.dumps(RECORDS),
    "an indented json list": json.dumps(RECORDS, indent=2),
}


@pytest.mark.parametrize("way", WAYS)
def test_an_ordinary_file_reads_like_a_clean_one(way):
    assert decks_in(WAYS[way]) == DECKS


FIRST, LAST = DECKS[1][:2], DECKS[1][-2:]


@pytest.mark.parametrize(
    ("second", "message"),
    [
        (DECKS[1][:-3], f"line 2: the deck lacks {LAST}"),
        (DECKS[1][:-3] + "\n" + DECKS[0], f"line 2 to line 3: the deck lacks {LAST}"),
        (DECKS[1][:-2] + FIRST, f"line 2: the deck repeats {FIRST} and lacks {LAST}"),
        (DECKS[1][:-2] + "\n1X", "line 3: '1X' is not a card"),
        (f"{FIRST}\n{FIRST}\n", f"line 3: the deck repeats {FIRST}"),
        ("stray words", "line 2: 'stray words' is not a record, deck or deal number"),
        ("0", "line 2: a deal number is a whole number from 1"),
        (DIGITS[:-3], "line 2: the deck lacks"),
        (DIGITS[:-1], f"line 2: {DIGITS[-3:-1]} is not a card"),
        ("015" * 52, "line 2: 015 is not a card"),
        ('{"format": 1,\n"game" "vegas"}', "line 3: not valid JSON"),
        ('{"format": 1,', "line 2: the record is never closed"),
        (json.dumps(RECORDS[0] | {"moves": "draw KS-F"}), "line 2: move 2: KS"),
        (
            '{"tableau piles": [["AS"]], "stock": []}',
            "line 2: a deal's columns hold (1, 2, 3, 4, 5, 6, 7) cards, not (1,)",
        ),
        ('{"a":' + "[" * 100_000 + "}", "line 2: not valid JSON: nested too deeply"),
        ("x" * 1_000_001, "line 2: longer than 1,000,000 characters"),
    ],
    ids=lambda text: text[:24],
)
def test_a_fault_is_named_with_its_line(second, message):
    with pytest.raises(SolitaireError, match=re.escape(message)):
        decks_in(f"{DECKS[0]}\n{second}")


@pytest.mark.parametrize("endless", [b"x", b"prose\n", b'{"a":\n', b"AS ", b"\0\0"], ids=str)
def test_endless_input_is_refused_within_a_bounded_read(endless):
    class Endless(io.RawIOBase):
        given = 0

        def readable(self):
            return True

        def readinto(self, buffer):
            size = len(buffer) // len(endless) * len(endless)
            buffer[:size] = endless * (size // len(endless))
            self.given += size
            assert self.given < (4_100_000 if b"\0" in endless else 3_000_000)  # NULs are UTF-32.
            return size

    with pytest.raises(SolitaireError):
        list(entries_in(Source(numbered_lines(io.BufferedReader(Endless())), DEFAULT_MODE, print)))


SAMPLES = [way if isinstance(way, bytes) else way.encode() for way in WAYS.values()]
SAMPLES += [(DATA / "formats" / row["file"]).read_bytes() for row in table("formats/expected.tsv")]


@settings(max_examples=1500)
@given(
    st.sampled_from(SAMPLES),
    st.integers(0, 600),
    st.integers(0, 30),
    st.binary(max_size=6)
    | st.sampled_from([b"\n", b"}", b"{", b'"', b"null", b"[", b"-1", b"1e999"]),
)
def test_a_damaged_file_gives_whole_decks_or_a_clear_error(sample, at, cut, inserted):
    try:
        decks = decks_in(sample[:at] + inserted + sample[at + cut :])
    except SolitaireError as error:
        assert re.match(r"line \d+( to line \d+)?: |the input holds no deal", str(error))
    else:
        assert all(len(set(deck.split())) == 52 for deck in decks)
