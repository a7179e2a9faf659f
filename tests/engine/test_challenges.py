import json
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire import KLONDIKE, Game, SolitaireError
from solitaire._coach.simple import simple_game
from solitaire._engine import challenges
from solitaire._engine.challenges import Challenge, cleaned_name
from solitaire._engine.daily import daily_deal
from solitaire._engine.game import new_game
from solitaire._engine.links import challenge_link, link_in
from solitaire._engine.modes import DEFAULT_MODE, MODES
from tests.cases import DATA

SAMPLES = json.loads((DATA / "stored" / "challenges-1.json").read_text("utf-8"))
SENT = SAMPLES[0]["link"]
DEAL, CODE = SENT.split("&challenge=")


def facts(challenge):
    return challenge.game.record(), challenge.aided, challenge.name


def sealed(body):
    """A link with a sound checksum over any body at all."""
    return f"{DEAL}&challenge=1{challenges._checksum(link_in(DEAL).game, body)}{body}"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["name"])
def test_a_link_of_version_1_is_still_the_same_game(sample):
    link = link_in(sample["link"])
    assert facts(link.challenge) == (sample["record"], sample["aided"], sample["name"])
    assert (link.game.moves, link.daily, link.lost) == ((), sample["daily"], "")


@settings(max_examples=60)
@given(
    st.sampled_from(MODES),
    st.integers(1, 10**12 - 1),
    st.none() | st.integers(0, 10**9),
    st.booleans(),
    st.text(max_size=25),
)
def test_any_game_goes_there_and_back(mode, deal, seconds, aided, name):
    game, chance = new_game(mode, deal), random.Random(deal)
    while len(game.moves) < deal % 90 and game.legal_moves:
        game.play(chance.choice(game.legal_moves))
    game.seconds = seconds
    text = challenge_link(Challenge(game, aided, name))
    assert re.fullmatch(r"#[A-Za-z0-9=&]+", text)
    assert facts(link_in(text).challenge) == (game.record(), aided, cleaned_name(name))


def test_a_daily_or_a_bare_deck_can_be_a_challenge():
    game = simple_game(Game(deal=daily_deal(DEFAULT_MODE, "2027-03-01")))
    link = link_in(challenge_link(Challenge(game, False, ""), "2027-03-01"))
    assert (link.daily, link.challenge.game.moves) == ("2027-03-01", game.moves)
    game = simple_game(Game(deck=game.deck))
    assert facts(link_in(challenge_link(Challenge(game, True, "A"))).challenge)[0] == game.record()


def test_a_won_game_fits_in_a_short_link():
    played = (simple_game(Game(KLONDIKE, 1, deal=10**11 + deal)) for deal in range(12))
    links = [challenge_link(Challenge(game, False, "Alexandra")) for game in played if game.won]
    assert len(links) > 2
    assert max(map(len, links)) < 200


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<b>Zoë</b> & 100%", "<b>Zoë</b> & 100%"),
        (" two\n\tlines\x00", "two lines"),
        ("\u202eturned\ud800", "turned"),
        ("x" * 500, "x" * 20),
    ],
    ids=range(4),
)
def test_a_name_is_one_short_line_of_text(typed, kept):
    assert link_in(challenge_link(Challenge(Game(deal=7), False, typed))).challenge.name == kept


def test_every_cut_or_changed_letter_still_opens_the_deal_and_says_what_is_lost():
    for at, letter in enumerate(CODE):
        changed = CODE[:at] + ("x" if letter != "x" else "y") + CODE[at + 1 :]
        for code in (CODE[:at], changed, CODE[:at] + CODE[at + 1 :]):
            link = link_in(f"{DEAL}&challenge={code}")
            assert (link.game.deal, link.challenge) == (SAMPLES[0]["record"]["deal"], None)
            assert "name, score and moves are lost" in link.lost


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("deal=7", "deal=8", "cut short or changed"),
        ("draw=3", "draw=1", "cut short or changed"),
        ("challenge=1", "challenge=2", "newer version"),
    ],
)
def test_a_code_holds_only_for_its_own_deal_and_version(old, new, cause):
    link = link_in(SENT.replace(old, new))
    assert (link.challenge, cause in link.lost) == (None, True)


def test_the_limit_on_moves_holds_both_ways(monkeypatch):
    game = Game(KLONDIKE, deal=7)
    for _ in range(1000):
        game.play("draw")
    assert len(link_in(challenge_link(Challenge(game, False, ""))).challenge.game.moves) == 1000
    game.play("draw")
    with pytest.raises(SolitaireError, match="at most 1,000 moves"):
        challenge_link(Challenge(game, False, ""))
    with monkeypatch.context() as later_version:
        later_version.setattr(challenges, "MAX_CHALLENGE_MOVES", 2000)
        text = challenge_link(Challenge(game, False, ""))
    assert "at most 1,000 moves" in link_in(text).lost


@settings(max_examples=300)
@given(st.integers(0, len(CODE)), st.integers(0, 8), st.text(challenges._DIGITS, max_size=8))
def test_a_forged_code_is_a_legal_game_or_is_lost(at, cut, inserted):
    body = CODE[6:]
    link = link_in(sealed(body[:at] + inserted + body[at + cut :]))
    assert bool(link.challenge) != bool(link.lost)
    if link.challenge:
        game, name = link.challenge.game, link.challenge.name
        assert (Game.from_record(game.record()).score, cleaned_name(name)) == (game.score, name)


@settings(max_examples=300)
@given(st.integers(0, len(SENT)), st.integers(0, 8), st.text(max_size=4))
def test_a_mangled_link_never_gives_another_challenge(at, cut, inserted):
    try:
        link = link_in(SENT[:at] + inserted + SENT[at + cut :])
    except SolitaireError:
        assert at <= len(DEAL)
    else:
        assert link.challenge is None or facts(link.challenge) == facts(link_in(SENT).challenge)
