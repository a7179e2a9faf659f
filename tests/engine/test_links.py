import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire import KLONDIKE, SPIDER, VEGAS, Game, SolitaireError
from solitaire._engine.daily import daily_deal
from solitaire._engine.game import mode_of, new_game
from solitaire._engine.links import (
    daily_link,
    link_fields,
    link_in,
    link_to,
    read_typed,
    short_code,
)
from solitaire._engine.modes import DEFAULT_MODE, MODES, Mode

PLAIN = "#game=klondike&draw=1&deal=1234"
URL = "https://cards.example/play/game.html" + PLAIN
GAME = Game(KLONDIKE, 1, deal=1234)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN[1:],
        PLAIN.upper(),
        URL,
        *(URL + end for end in (".", ")", ").", "!", ",", "…", "&", "%29", "\n")),
        f"<{URL}>",
        f"**{URL}**",
        f"[my deal]({URL})",
        URL.replace("&", "&amp;"),
        URL.replace("&", "&amp;amp;"),
        URL.replace("&", "&#38;"),
        URL.replace("#", "%23").replace("&", "%26").replace("=", "%3d"),
        URL.replace("&", "%2526"),
        URL.replace("#", "?"),
        URL.replace("#", "?game=solitaire&utm_source=chat#"),
        URL + "&lang=de&fbclid=x%FF",
        URL.replace("1234", "#1,234"),
        "file:///C:/My%20Games/game.html" + PLAIN,
    ],
)
def test_a_link_survives_what_people_and_apps_do_to_it(text):
    link = link_in(text)
    assert (link.game.record(), link.daily, link.challenge, link.lost) == (
        GAME.record(),
        None,
        None,
        "",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#lang=de", "it names no deal"),
        ("#deal=12x4", "a deal number is"),
        ("#deal=.5", "a deal number is"),
        ("#deal=7&draw=2", "1 or 3"),
        ("#deal=7&game=chess", "the game must be"),
        ("#deal=7&moves=KS-F", "move 1"),
        ("#daily=2027-02-29", "a date is"),
        ("#deal=7&x=" + "y" * 100_000, "longer than 100,000"),
    ],
    ids=lambda text: text[:24],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(SolitaireError, match=message):
        link_in(text)


def test_the_usual_mode_fills_in_what_a_link_leaves_out():
    usual = Mode(KLONDIKE, 1)
    assert mode_of(link_in("#deal=7").game) == Mode(VEGAS, 3)
    assert mode_of(link_in("#deal=7", usual).game) == usual
    assert mode_of(link_in("#deal=7&game=vegas&draw=3", usual).game) == Mode(VEGAS, 3)


def test_a_link_that_implies_another_game_gets_it_or_names_the_cause():
    assert mode_of(link_in("#deal=7&suits=2").game).key == "spider-2"
    for text, cause in [
        ("#deal=7&game=spider&draw=1", "Spider takes suits, not draw"),
        ("#deal=7&game=vegas&suits=2", "Vegas takes draw, not suits"),
        ("#deal=7&draw=1&suits=2", "are for different games"),
        ("#deck=" + "".join(Game(SPIDER, deal=7).deck), "has 104 cards"),
    ]:
        with pytest.raises(SolitaireError, match=cause):
            link_in(text)


def test_other_keys_can_be_read_from_a_link_with_no_deal():
    assert link_fields("https://cards.example/#Lang=de.")["lang"] == "de"


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.key)
def test_what_is_written_is_read_back(mode):
    date = "2027-03-01"
    daily = new_game(mode, daily_deal(mode, date))
    for text, game, its_date in [
        (link_to(daily), daily, None),
        (link_to(new_game(mode, None, daily.deck)), new_game(mode, None, daily.deck), None),
        (daily_link(daily, date), daily, date),
        (short_code(daily), daily, None),
        (short_code(daily, date), daily, date),
    ]:
        link = read_typed(text, DEFAULT_MODE)
        assert (link.game.record(), link.daily) == (game.record(), its_date)


def test_the_spellings_are_as_documented():
    daily = Game(deal=daily_deal(DEFAULT_MODE, "2027-03-01"))
    assert daily_link(daily, "2027-03-01") == "#daily=2027-03-01&game=vegas&draw=3"
    assert (link_to(GAME), short_code(GAME)) == (PLAIN, "klondike-1-1234")
    assert short_code(Game(deck=GAME.deck)) is None


@pytest.mark.parametrize("date", ["2027-03-01", "2027-03"])
def test_a_date_that_does_not_fit_the_deal_is_dropped_and_said(date):
    link = link_in(f"{PLAIN}&daily={date}")
    assert (link.game.deal, link.daily, "not that date's" in link.lost) == (1234, None, True)


@pytest.mark.parametrize("typed", ["Klondike 1 1234.", " KLONDIKE–1–1,234", "#1 234", URL])
def test_a_code_may_be_typed_loosely(typed):
    usual = Mode(KLONDIKE, 1) if typed.startswith("#") else DEFAULT_MODE
    assert read_typed(typed, usual).game.record() == GAME.record()


@pytest.mark.parametrize("typed", ["Nr. 1234", "1.234", "n° 1 234", "№ 1234", "１２３４"])
def test_a_number_may_be_typed_as_the_page_writes_it(typed):
    assert read_typed(typed, Mode(KLONDIKE, 1)).game.record() == GAME.record()


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([*"#&=%?-. 137é²", "deal", "daily", "vegas", "draw", "2027-03-01"]))
)
def test_any_text_gives_a_game_or_a_clear_error(pieces):
    try:
        link = read_typed("".join(pieces), DEFAULT_MODE)
    except SolitaireError as error:
        assert str(error)
    else:
        assert link.game.deal >= 1
