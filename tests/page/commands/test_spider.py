"""Spider through the page's own commands. Its rules are tested in tests/spider."""

import json

import pytest

from solitaire import Game, hint
from tests.cases import DATA
from tests.page.device import Tab, actions_in

CASES = [json.loads(line) for line in (DATA / "spider-games.jsonl").read_text("utf-8").splitlines()]


def record_named(name, suits):
    return next(c["record"] for c in CASES if (c["name"], c["record"]["suits"]) == (name, suits))


def link(record, moves=None):
    played = ",".join(record["moves"].split()[:moves])
    deck = record["deck"].replace(" ", "")
    return f"#game=spider&suits={record['suits']}&deck={deck}&moves={played}"


def play_by_keys(tab, moves):
    for move in moves:
        if move == "draw":
            tab.keys("d")
            continue
        piles = tab.state.board.family.piles
        source, target = (
            piles.source(tab.game.position, move),
            piles.target(tab.game.position, move),
        )
        above = len(tab.piles[source.pile]["cards"]) - 1 - source.index
        tab.keys(source.pile[-1], *(["arrowup"] * above + ["enter"] if above else []), target[-1])


def faces(tab):
    return {name: [card[3] for card in pile["cards"]] for name, pile in tab.piles.items()}


@pytest.mark.parametrize(("play", "suits"), [(Tab.play, 2), (play_by_keys, 1)])
def test_a_whole_game_is_won_and_counted_for_its_number_of_suits(play, suits):
    record = record_named("win", suits)
    tab = Tab(link(record, 0), size=(333, 420))
    play(tab, record["moves"].split())
    score = Game.from_record(record).score
    assert (" ".join(tab.game.moves), tab.reports[0]["score"]) == (record["moves"], score)
    assert f"Start +500 Runs +800 Moves −{1300 - score}" in tab.text("win")
    assert [tab.totals(f"spider-{n}").wins for n in (1, 2, 4)] == [n == suits for n in (1, 2, 4)]
    assert len({card[0] for pile in tab.piles.values() for card in pile["cards"]}) == 104


@pytest.mark.parametrize("name", ["a deal completes a suit", "a suit leaves and turns a card"])
def test_a_run_leaves_card_by_card_and_undo_after_a_reload_brings_all_back(name):
    record = record_named(name, 2)
    tab = Tab(link(record, -1))
    before = faces(tab)
    tab.play(record["moves"].split()[-1:])
    assert sum(pile.startswith("run") for pile in tab.screen["in_turn"]) == 13
    assert "A run is complete" in tab.text("notice")
    tab = tab.reloaded()
    tab.do("undo")
    assert faces(tab) == before


def test_a_deal_onto_an_empty_column_is_refused_with_the_reason():
    tab = Tab(link(record_named("an empty column stops the deal", 1)))
    moves = tab.game.moves
    assert tab.tap("stock")["refused"] == "stock"
    assert (tab.game.moves, tab.text("notice")) == (
        moves,
        "Every column needs a card before you can deal.",
    )


def test_the_number_of_suits_applies_from_the_next_deal():
    tab = Tab()
    tab.do("open:games")
    tab.press("Spider")
    assert "set-mode:spider-4" in actions_in(tab.screen["dialog"])
    tab.do("set-mode:spider-2", "deal-now", "set-mode:spider-4", "close")
    tab.tap("stock")
    tab = tab.reloaded()
    tab.do("undo", "redo")
    assert tab.screen["frame"]["mode"] == {"game": "spider", "suits": 2}
    tab.do("new-game")
    assert tab.screen["frame"]["mode"] == {"game": "spider", "suits": 4}
    tab.do("set-mode:vegas-3", "deal-now")
    assert len(tab.screen["pile_order"]) == 13


@pytest.mark.parametrize("player", ["coach", "simple"])
def test_the_hint_is_the_librarys_with_a_worker_or_without(player):
    tab = Tab("#game=spider&suits=2&deal=7")
    tab.do("hint")
    tab.work() if player == "coach" else tab.send("no_worker")
    advice = hint(tab.game, player=player)
    assert (tab.state.notices.hinted, tab.text("notice")) == (advice.move, advice.reason)


def test_a_review_has_par_and_a_winning_line_and_nothing_empty():
    tab = Tab("#game=spider&suits=1&deal=7")
    tab.play("draw draw")
    tab.do("review")
    tab.work()
    assert "Chance to win" in tab.text("dialog") and "…" not in tab.text("dialog")
    tab.do("unfold")
    assert "Par Win" in tab.text("dialog") and "Solver Win" in tab.text("dialog")
    scene = tab.do("show-game:best")
    while tab.state.review.line.is_playing:
        scene = tab.send("tick", scene["tick_in"])
    assert tab.state.shown_game.won


def test_a_daily_challenge_in_spider():
    ann = Tab(seed="ann", date="2027-03-01")
    ann.do("set-mode:spider-1", "daily")
    ann.tap("stock")
    ann.do("open-share")
    bob = Tab(ann.do("share", typed="Ann")["share"].partition("#")[2], date="2027-03-01")
    assert (bob.game.deck, bob.attempt.daily, "Beat 499" in bob.text("hud")) == (
        ann.game.deck,
        "2027-03-01",
        True,
    )
