import re

import pytest

from builder import catalogues
from solitaire import SPIDER, VEGAS, Game
from solitaire._coach.simple import simple_game
from solitaire._engine.challenges import Challenge
from solitaire._engine.links import challenge_link
from solitaire._page.play.shared_text import is_public
from solitaire._text.catalogues import Catalogues, install, installed
from tests.page.commands.test_spider import record_named
from tests.page.device import Tab, actions_in
from tests.page.saved.test_statistics import enter

GAME = simple_game(Game(VEGAS, 1, deal=7))


def shared(tab, name):
    tab.do("open-share")
    tab.work()
    return tab.do("share", typed=name)["share"]


def sender(address="https://cards.example/"):
    tab = Tab("#draw=1&deal=7", seed="ann")
    tab.state.window.set_surroundings(address, False, None)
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
    assert re.search(r"Accuracy \d+ \d+", bob.text("dialog"))
    assert "You parted at move 6. Yours: stop." in bob.text("dialog")

    ann.do("next-deal")
    for _ in range(12):
        ann.do("set-mode:vegas-1", "deal-now")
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


def sent_by(tab):
    """Without waiting for par."""
    return tab.do("open-share", "share")["share"]


def reply(moves, game=GAME):
    theirs = Game.from_record(game.record() | {"moves": " ".join(moves)})
    return challenge_link(Challenge(theirs, False, "Bob"))[1:]


@pytest.fixture
def every_language():
    before = installed()
    install(Catalogues(catalogues.names(), catalogues.compiled().__getitem__))
    yield installed().names
    install(before)
    Tab()  # Speaks English again.


def test_a_whole_message_can_be_pasted_in_any_language(every_language):
    for language in every_language:
        ann = Tab("#game=klondike&draw=1&deal=7&lang=" + language, address="file:///game.html")
        ann.play("draw")
        lines = sent_by(ann).split("\n")
        for pasted, has_rival in ((lines, True), ([*lines, "Ann"], True), (lines[:-1], False)):
            bob = Tab(seed="bob")
            bob.do("play-number", typed=" ".join(pasted))
            assert (bob.game.record()["game"], bob.game.draw, bob.game.deal) == ("klondike", 1, 7)
            assert ("rival" in bob.attempt.labels, bob.state.notices.warning) == (has_rival, "")


def test_a_good_code_ends_the_warning_about_a_bad_one():
    tab = Tab()
    tab.do("play-number", typed=reply(GAME.moves)[:-3])
    assert "cut short" in tab.text("notice")
    tab.do("play-number", typed="vegas-1-8")
    assert "cut short" not in tab.text("notice")


@pytest.mark.parametrize("way", ["review", "review-past:vegas-1:{cards}"])
def test_a_reply_is_still_compared_after_a_reload(way):
    ann = sender()
    sent_by(ann)
    ann.send("link", fragment=reply(GAME.moves[:3]))
    ann = ann.reloaded()
    ann.do(way.format(cards=ann.attempt.id.split(":")[1]))
    assert "You come out ahead You Bob" in ann.text("dialog")


@pytest.mark.parametrize(
    ("was_sent", "later", "part", "said"),
    [
        (True, 200, "dialog", "You come out ahead"),
        (False, 12, "dialog", "You come out ahead"),
        (False, 200, "notice", f"Bob: −52 credits. You: {GAME.score:+} credits.".replace("-", "−")),
    ],
)
def test_a_challenge_that_comes_late_is_compared(was_sent, later, part, said):
    ann = sender()
    sent_by(ann) if was_sent else ann.do("review")
    ann.do("next-deal")
    enter(ann, [3] * later, first=1000, mode="vegas-1")
    ann.send("link", fragment=reply([]))
    assert said in ann.text(part)


def test_both_friends_compare_the_games_that_were_sent():
    ann = Tab("#draw=1&deal=7", seed="ann")
    ann.play("draw")
    ann.do("restart")
    ann.play(GAME.moves)
    bob = Tab(sent_by(ann).partition("#")[2], seed="bob")
    bob.play(GAME.moves[: len(GAME.moves) // 2])
    assert -52 < bob.game.score < GAME.score
    ann.send("link", fragment=sent_by(bob).partition("#")[2])
    bob.do("review")
    assert "You come out ahead" in ann.text("dialog")
    assert "Your friend comes out ahead" in bob.text("dialog")


def test_in_spider_runs_come_first_and_games_with_none_are_level():
    won = Game.from_record(record_named("win", 1))
    first_run = Game(SPIDER, deck=won.deck)
    while not first_run.cards_home:
        first_run.play(won.moves[len(first_run.moves)])
    for own, theirs, outcome in [
        (won.moves[:12], won.moves[:2], "A dead heat"),
        (won.moves[:2], first_run.moves, "Bob comes out ahead"),
    ]:
        tab = Tab(reply(theirs, won))
        tab.play(own)
        tab.do("review")
        assert outcome in tab.text("dialog")


@pytest.mark.parametrize("query", ["fbclid=IwAR", "utm_source=a&gclid=b&lang=de", "igshid=1"])
def test_a_shared_link_passes_on_no_tracking(query):
    tab = sender(f"https://cards.example/?page=cards&{query}")
    assert tab.do("copy-link")["copy"].startswith("https://cards.example/?page=cards#")


def test_an_answer_is_compared_with_the_game_that_it_answers():
    ann = Tab("#draw=1&deal=7", seed="ann")
    ann.play("draw")
    bob = Tab(sent_by(ann).partition("#")[2], seed="bob")
    ann.do("restart")
    ann.play(GAME.moves)
    sent_by(ann)
    bob.play(GAME.moves[: len(GAME.moves) // 2])
    ann.send("link", fragment=sent_by(bob).partition("#")[2])
    assert "Your friend comes out ahead" in ann.text("dialog")
