import re

import pytest

from solitaire import VEGAS, Game
from solitaire._coach.simple import simple_game
from solitaire._page.play.shared_text import is_public
from tests.page.device import Tab, actions_in

GAME = simple_game(Game(VEGAS, 1, deal=7))


def shared(tab, name):
    tab.do("open-share")
    tab.work()
    return tab.do("share", typed=name)["share"]


def sender(address="https://cards.example/"):
    tab = Tab("#draw=1&deal=7", seed="ann")
    tab.state.window.set_surroundings(address, False, False)
    tab.play(GAME.moves)
    return tab


@pytest.mark.slow
def test_a_challenge_there_and_back():
    ann = sender()
    text = shared(ann, "<b>Ann</b>")
    lines = text.split("\n")
    assert lines[:2] == [
        "Solitaire, deal 7",
        f"Vegas, Draw 1: {GAME.score:+} credits".replace("-", "−"),
    ]
    assert (lines[2].endswith(" par"), lines[3]) == (True, "No Undo, no Hint")
    assert not re.search("[♣♦♥♠]|draw,", text)

    bob = Tab(text.partition("#")[2], seed="bob")
    assert (bob.game.deal, bob.game.moves, bob.attempt.practice) == (7, (), False)
    assert bob.text("notice").startswith("<b>Ann</b> made ")
    bob = bob.reloaded()
    assert "Beat" in bob.text("hud")
    bob.play(GAME.moves[:5])
    bob.do("new-game", "review-previous")
    bob.work()
    assert "<b>Ann</b> comes out ahead" in bob.text("dialog")
    assert re.search(r"Skill [−+\d]+ [−+\d]+", bob.text("dialog"))
    assert "You parted at move 6. Yours: stop." in bob.text("dialog")

    ann.do("next-deal")
    for _ in range(12):
        ann.do("deal-mode:vegas-1")
        ann.play("draw")
    ann.send("link", fragment=shared(bob, "Bob").partition("#")[2])
    assert "You come out ahead You Bob" in ann.text("dialog")
    assert "show-game:rival:5" in actions_in(ann.screen["dialog"])
    assert (ann.totals("vegas-1").deals, bob.totals("vegas-1").deals) == (12, 1)


def test_a_damaged_challenge_opens_its_deal_and_says_what_was_lost():
    tab = Tab(shared(sender(), "Ann").partition("#")[2][:-4], seed="bob")
    assert (tab.game.deal, "score and moves are lost" in tab.text("notice")) == (7, True)


def test_from_a_file_it_shares_what_a_friend_can_type_or_paste():
    text = shared(sender("file:///home/ann/solitaire.html"), "")
    assert "home/ann" not in text
    for typed, has_rival in zip(
        [line.split()[-1] for line in text.split("\n")[-2:]], (False, True), strict=True
    ):
        tab = Tab(seed="bob")
        tab.do("play-number", typed=typed)
        assert (tab.game.deal, tab.game.draw, "rival" in tab.attempt.labels) == (7, 1, has_rival)


@pytest.mark.parametrize(
    "host", ["127.0.0.1:8052", "localhost", "[::1]:80", "192.168.1.9", "172.20.0.1", "mac.local"]
)
def test_a_local_address_is_no_use_to_a_friend(host):
    assert sender(f"http://{host}/").do("copy-link")["copy"] == "vegas-1-7"
    assert is_public("https://10.example.org/") and is_public("http://172.32.0.1:8052/")
