"""Whatever looks like an entry is read as it was meant, or is named as a fault."""

import io
import json
import re

import pytest

from solitaire import KLONDIKE, SolitaireError, UnreadableError
from solitaire._engine.challenges import Challenge
from solitaire._engine.daily import daily_deal
from solitaire._engine.game import Game, mode_of, new_game
from solitaire._engine.links import challenge_link
from solitaire._engine.modes import DEFAULT_MODE, Mode, mode_with_key
from solitaire._inputs import count_entries, read_games
from solitaire._inputs.json_values import json_values
from solitaire._inputs.reader import entries_in
from solitaire._inputs.source import Source, numbered_lines
from tests.cases import DATA

DECK = " ".join(Game(deal=7).deck)
DIGITS = "".join(
    f"{'A23456789TJQK'.index(c[0]) + 1:02}{'CDHS'.index(c[1]) + 1}" for c in DECK.split()
)
TALON, *COLUMNS = (DATA / "formats" / "pysol.txt").read_text("utf-8").splitlines()
STOCK = TALON.removeprefix("Talon:")
URL = "https://cards.example/#game=klondike&draw=1&deal=7"


def read(text, mode=DEFAULT_MODE, mentions=None):
    mention = ([] if mentions is None else mentions).append
    file = io.BufferedReader(io.BytesIO(text.encode() if isinstance(text, str) else text))
    return list(entries_in(Source(numbered_lines(file), mode, mention)))


def summary(games):
    return [" ".join([mode_of(game).key, str(game.deal), *game.moves]) for game in games]


@pytest.mark.parametrize(
    ("text", "deals"),
    [
        ("1,234", [1234]),
        ("1.234\n1\u202f234\n１２３４\nn° 1 234\n1234,00", [1234] * 5),
        (
            '12,345,678\n"101,102,103"\n#101,102\nDeal 101 102',
            [12345678, 101102103, 101102, 101102],
        ),
        ("7 # hard\n8 // easy\n9\t#too easy", [7, 8, 9]),
        ("Deal 7\ndeal #8\nDEAL: 9\nDeal no. 10\ndeal=11", [7, 8, 9, 10, 11]),
        ("#7,\n8;\n9.0", [7, 8, 9]),
        ("# 7\n// 8\n#hard ones\n9", [9]),
        ("Deals: 101,102,103", [101, 102, 103]),
        ("[101,102,\n103]", [101, 102, 103]),
        ("deal,score\n7,208\n8,-52", [7, 8]),
        ("```\nnote,deal\n#best,7\n# gone,8\nx,1234.00\n```", [7, 1234]),
        ("# deal,score\n7,208", [7]),
        ("deal;note\n7E+00;x\n1,234E+03;y\n7.24705087948E+11;z", [7, 1234, 724705087948]),
        ('"Deal, first";deal\n3;7', [7]),
        ('"Notes (game, deal)";deal;game\nx;7;vegas', [7]),
        ("deal,Score (won; lost)\n7,208", [7]),
        ('Score, in all;"Deal"\n208;7', [7]),
        ('{"format": 1, "game": "vegas",\n# why\n"draw": 3, "deal": 7} # hard\n8', [7, 8]),
        (f"# {TALON}\n7", [7]),
        ("Deal number\n7\n1,234", [7, 1234]),
        ('score;Deal #\n208;"1,234"\n3;\'8\n3;="9"\n3;#10', [1234, 8, 9, 10]),
        ("\tdeal\tnote\n0\t7\n\t8\tno index", [7, 8]),
        ('deal,note\n7,"two\n9 lines"\n8,', [7, 8]),
        ("| deal | won |\n|---|---|\n| 7 | yes |", [7]),
        (f"deal,score\n7,208\n{URL}\nscore,deal\n208,8", [7, 7, 8]),
    ],
)
def test_numbers_are_read_as_they_were_meant(text, deals):
    mentions = []
    assert ([game.deal for game in read(text, mentions=mentions)], mentions) == (deals, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("101,102,103", "line 1: '101,102,103' is several numbers, or one with separators"),
        ("1 234", "is several numbers, or one with separators"),
        ("id,score\n7,208", "line 2: '7,208' is several numbers, or one with separators"),
        ("deal score\n7 208", "line 2: '7 208' is several numbers"),
        ("vegs-3-7", "line 1: 'vegs-3-7' is not"),
        ("7,8,9", "is several numbers"),
        (" ".join(map(str, range(100, 130))), "is several numbers, or one with separators"),
        ("Deals: 1,234, 5,678", "without thousands separators"),
        ("12x4", "line 1: '12x4' is not a record, deck or deal number"),
        ("1.23", "line 1: '1.23' is not"),
        ("-7", "line 1: '-7' is not"),
        ("Deal 7 is hard", "line 1: 'Deal 7 is hard' is not"),
        ("5\n#10 easy", "line 2: '#10 easy' is not a record, deck or deal number; put # and a"),
        ("Game: 5", "line 1: 'Game: 5' looks like another program's number"),
        ("Seed #5", "not one of our deal numbers"),
        (f"Deal 7. {Game(deal=7)}", "is a board drawn for people; add --json"),
        (str(Game(KLONDIKE, deck=DECK)), "add --json"),
        (
            "\n".join([*COLUMNS, STOCK]),
            "line 1 to line 8: this looks like a board, a column a line",
        ),
        (re.sub("[<>]", "", "\n".join([*COLUMNS, STOCK])), "looks like a board"),
        (re.sub("[<>]", "", "\n".join([STOCK, *COLUMNS])), "looks like a board"),
        ("My deck starts with QH 7S 2D 3C and I forget the rest of it", "line 1: 'My deck"),
        ("https://cards.example/#dael=7", "line 1: 'https"),
        ("#deal=7x", "line 1: a deal number is"),
        ("#deal=7&lang=de #deal=8", "each link on a line of its own"),
        ("deal,game\n1,234,vegas", "line 2: the row has 3 cells, but the header names 2"),
        ("deal,game\n,vegas", 'line 2: the record has neither a "deal" nor a "deck"'),
        ("deal,game\n#REF!,vegas", "line 2: a deal number is"),
        ("#N/A", "line 1: '#N/A' is not"),
        ("deal,draw\n7,2", "line 2: the draw must be"),
        ("deal,note\n8.88595E+11,x", "a spreadsheet has rounded the deal number"),
        ('deal,note\n7,"never closed', "line 2 to line 3: the row cannot be read"),
        ("daily\n3/1/2027", "'3/1/2027' is ambiguous; write 2027-01-03 or 2027-03-01"),
        ("daily\n30.02.2027", "a date is a year, month and day"),
        ("daily\n01.03.27", "a date is a year, month and day"),
        ("deal;seconds\n7;1.234", "'1.234' seconds is ambiguous"),
        ("deal;seconds\n7;12,345", "'12,345' seconds is ambiguous"),
        ("deal;seconds\n7;1:75", '"seconds" must be a number'),
        ("deal,Deal\n7,8", "two columns for deal"),
        ('{"deal": 7, "Deal": 8}', "two values for 'deal'"),
    ],
    ids=lambda text: text[:24],
)
def test_what_could_be_misread_is_named(text, message):
    with pytest.raises(SolitaireError, match=re.escape(message)):
        read(f"{text}\n99")


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_spreadsheet_is_read_by_its_header(delimiter):
    rows = [
        "Draw,Note,GAME,Deal,moves",
        "1,x,Klondike,7,draw draw",
        ",,,,",
        "Draw 3,,vegas,8,",
        ",,,9",
    ]
    games = read("\r\n".join(rows).replace(",", delimiter), Mode(KLONDIKE, 1))
    assert summary(games) == ["klondike-1 7 draw draw", "vegas-3 8", "klondike-1 9"]


def test_a_spreadsheet_may_hold_decks_links_dailies_and_spider():
    rows = f"deck,link,daily,game,suits\n{DECK}\n,{URL}\n,,2027-03-01\n,,2026-12-25,spider,2"
    daily = daily_deal(DEFAULT_MODE, "2027-03-01")
    expected = ["vegas-3 None", "klondike-1 7", f"vegas-3 {daily}", "spider-2 888594855420"]
    assert summary(read(rows)) == expected


@pytest.mark.parametrize(
    "cell", ["1295.5", "1295,512", "1\xa0295", "1.295E+03", "21:35", "0:21:35.5"]
)
def test_seconds_are_read_as_a_number_or_a_clock(cell):
    record = json.dumps(Game(deal=7).record() | {"seconds": cell})
    assert [game.seconds for game in read(f"deal;seconds\n7;{cell}\n{record}")] == [1295, 1295]


@pytest.mark.parametrize(
    ("date", "cells"),
    [
        ("2027-03-01", "1 Mar 2027|01.03.2027|1. 3. 2027|1-Mar-27|2027年3月1日|20270301"),
        ("2027-03-01", 'Mon 2027-03-01|2027-03-01 00:00:00|"Monday, March 1st, 2027"'),
        ("2027-03-25", "25/3/2027|3/25/2027|25-03-2027"),
        ("2027-03-03", "3/3/2027"),
    ],
)
def test_a_daily_is_read_in_any_spelling_with_one_meaning(date, cells):
    rows = cells.split("|")
    deals = [game.deal for game in read("\n".join(["daily", *rows]))]
    assert deals == [daily_deal(DEFAULT_MODE, date)] * len(rows)


def test_a_spider_deck_has_twins():
    mode = mode_with_key("spider-2")
    deck = new_game(mode, 7).deck
    (game,) = read(" ".join(deck[:54]) + "\n" + " ".join(deck[54:]), mode)
    assert game.deck == deck


def test_each_skipped_title_is_mentioned():
    mentions = []
    assert summary(read("Deals for May\n\nDaily deal\n7\n8", mentions=mentions))[0] == "vegas-3 7"
    assert mentions == [
        "line 1: skipped as a title: 'Deals for May'",
        "line 3: skipped as a title: 'Daily deal'",
    ]


def test_a_link_is_an_entry_and_a_challenge_is_its_senders_game():
    sent = Game(deal=8)
    sent.play("draw")
    challenge, mentions = challenge_link(Challenge(sent, False, "")), []
    lines = [
        f"Try this: ({URL}).",
        "#deal=9&moves=draw # mine",
        "klondike-1-5",
        challenge,
        challenge[:-1],
    ]
    games = read("\n".join(lines), mentions=mentions)
    expected = ["klondike-1 7", "vegas-3 9 draw", "klondike-1 5", "vegas-3 8 draw", "vegas-3 8"]
    assert summary(games) == expected
    assert [mention[:24] for mention in mentions] == ["line 5: The deal is open"]


def test_a_records_keys_are_read_in_any_case():
    record = {"Format": 1, "GAME": "vegas", "Draw": 1, "Deal": 7, "Moves": "draw"}
    assert summary(read(json.dumps(record))) == ["vegas-1 7 draw"]


def test_the_limit_is_for_one_record_and_not_for_its_line():
    record = {"format": 1, "game": "vegas", "draw": 3, "note": 'a, "}] \\' * 1000}
    text = json.dumps([record | {"deal": deal} for deal in range(1, 221)])
    assert len(text) > 2_000_000
    assert [game.deal for game in read(text + "\n5")] == [*range(1, 221), 5]
    with pytest.raises(UnreadableError, match="line 1: the record is longer than 1,000,000"):
        read(json.dumps([record | {"deal": 1, "more": [0] * 340_000}]))


@pytest.mark.parametrize(
    "text",
    [DECK, DECK.replace(" ", ""), DIGITS, f"Deal: {DIGITS}", f"Deal: {DECK}", "#deal=7", "#7"],
    ids=lambda text: text[:12],
)
def test_an_entry_is_read_as_the_argument_too(text):
    for games in (read(text), read_games(text, "vegas", None)):
        assert [" ".join(game.deck) for game in games] == [DECK]


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("7.txt", "cannot read 7.txt"),
        ("deal", "cannot read deal"),
        ("x" * 5000, "cannot read x"),
        ("0", "a deal number is"),
        ("101,102,103", "'101,102,103' is several numbers"),
        (DECK[:-3], "the deck lacks"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_argument_is_named_without_a_line(argument, message):
    with pytest.raises(UnreadableError, match="^" + message):
        list(read_games(argument, "vegas", None))


def test_a_long_list_of_numbers_is_not_cut_within_one():
    deals = [1, *range(10**11, 10**11 + 80_000)]
    lines = numbered_lines(io.BufferedReader(io.BytesIO(json.dumps(deals).encode())))
    source = Source(lines, DEFAULT_MODE, print)
    assert list(json_values(next(iter(source)), source)) == deals


@pytest.mark.parametrize(
    "entry",
    ["7", DECK, "deal;note\n7;x", '[\n{"format": 1, "game": "vegas",\n"draw": 3, "deal": 7},'],
    ids=lambda text: text[:12],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_entry_is_read_without_waiting_for_more(entry, encoding):
    class Pipe(io.RawIOBase):
        waiting = f"{entry}\n".encode(encoding)

        def readable(self):
            return True

        def readinto(self, buffer):
            assert self.waiting, "this read would block"
            given, self.waiting = self.waiting, b""
            buffer[: len(given)] = given
            return len(given)

    source = Source(numbered_lines(io.BufferedReader(Pipe())), DEFAULT_MODE, print)
    assert " ".join(next(entries_in(source)).deck) == DECK


def test_counting_a_file_mentions_nothing(tmp_path, capsys):
    (tmp_path / "deals.txt").write_text("Mine\n7\n8\n")
    assert count_entries(str(tmp_path / "deals.txt"), DEFAULT_MODE) == 2
    assert (count_entries(URL * 100, DEFAULT_MODE), capsys.readouterr().err) == (None, "")
