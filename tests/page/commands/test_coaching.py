import pytest

from solitaire import VEGAS, Game, hint, solve
from solitaire._coach.simple import simple_game
from tests.cases import MODES, fragment, record_named
from tests.page.device import Tab, actions_in
from tests.page.shared_core import SharedCore

FRESH = record_named("fresh deal")


def marked(tab, style):
    return [card[3] for pile in tab.piles.values() for card in pile["cards"] if style in card[4]]


def test_the_hint_is_the_librarys_and_marks_the_card_and_its_target():
    tab = Tab("#deal=1234")
    while True:
        tab.do("hint")
        tab.work()
        advice = hint(tab.game)
        assert (tab.state.notices.hinted, tab.text("notice")) == (advice.move, advice.reason)
        if advice.move[-1].isdigit():
            break
        tab.play(advice.move)
    base = tab.game.position.face_up[int(advice.move[-1]) - 1][-1]
    assert (marked(tab, "hinted")[0], marked(tab, "target")) == (advice.move[:2], [base])


@pytest.mark.parametrize("link", ["#deal=7", "#game=klondike&deal=7", "#game=spider&deal=7"])
def test_a_hint_after_a_pause_needs_no_more_thought(link, monkeypatch):
    tab, exports, call = Tab(link), [], SharedCore.call
    monkeypatch.setattr(
        SharedCore,
        "call",
        lambda core, name, words: exports.append(name) or call(core, name, words),
    )
    for _ in range(3):
        tab.play(tab.game.legal_moves[-1])
        tab.requests[:] = [request for request in tab.requests if request["kind"] != "ahead"]
        events = len(tab.log)
        tab.work(ahead=True)
        assert len(tab.log) == events
        thought = len(exports)
        tab.do("hint")
        tab.work()
        assert (tab.state.notices.hinted, len(exports)) == (hint(tab.game).move, thought)
    assert exports


def test_an_answer_for_a_position_that_has_changed_is_dropped():
    tab = Tab(fragment(FRESH))
    (request,) = tab.do("hint")["requests"]
    assert {"kind": "hint"} in tab.tap("stock")["requests"]
    tab.send(
        "answer", kind="hint", ticket=request["ticket"], answer={"move": "AD-F", "reason": "."}
    )
    assert (tab.state.notices.hinted, tab.text("notice")) == (None, "")


def test_with_no_worker_the_simple_hint_answers_and_the_rest_says_why_not():
    tab = Tab(fragment(FRESH))
    tab.do("hint")
    tab.send("no_worker")
    assert tab.text("notice") == hint(tab.game, player="simple").reason
    tab.do("review")
    assert "could not run" in tab.text("dialog")
    tab.use_up_starters()
    tab.do("set-level:winnable", "deal-now")
    assert ("may not be winnable" in tab.text("notice"), tab.attempt.level) == (True, "any")


@pytest.mark.parametrize("mode", MODES, ids=str)
@pytest.mark.slow
def test_a_dead_end_is_declared_only_when_it_is_true(mode):
    declared = 0
    for deal in range(1, 13):
        tab = Tab(fragment(Game(*mode, deal=deal).record()))
        for move in simple_game(tab.game).moves:
            tab.play(move)
            tab.work()
            if "No more cards can go home." in tab.text("notice"):
                assert solve(tab.game, goal="cards").at_most == tab.game.cards_home
                assert {"undo", "review", "new-game"} <= set(actions_in(tab.screen["controls"]))
                declared += 1
                break
    assert declared


def is_plain(position, move):
    """A stock tap, a card home, a card off the waste, or a move that turns a card over."""
    blockers = [
        run[0] for run, down in zip(position.face_up, position.face_down, strict=True) if down
    ]
    return move[-1] in "wF" or move[:2] in (*position.waste, *blockers)


@pytest.mark.slow
def test_no_dead_end_while_the_only_progress_is_a_pull_down_or_part_of_a_run():
    kinds = set()
    for deal in range(1, 400):
        game = Game(VEGAS, 1, deal=deal)
        while plain := [move for move in game.legal_moves if is_plain(game.position, move)]:
            game.play(plain[-1])
        if line := solve(game).moves:
            kinds.add(any(line[0][:2] in run for run in game.position.face_up))
            tab = Tab(fragment(game.record()))
            tab.work()
            assert "No more cards can go home." not in tab.text("notice")
    assert kinds == {True, False}


@pytest.mark.parametrize("mode", MODES, ids=str)
def test_winnable_deals_come_without_a_wait_and_are_counted_apart(mode):
    tab, name = Tab(), f"{mode[0].name}-{mode[1]}"
    tab.use_up_starters()
    tab.do(f"set-mode:{name}", "set-level:winnable", "close")
    tab.work()
    tab = tab.reloaded()
    for _ in range(3):
        tab.do("new-game")
        assert ((tab.game.rules, tab.game.draw), solve(tab.game).winnable) == (mode, True)
        tab.play("draw")
    last = tab.game
    tab.do("new-game")
    tab.work()
    assert (tab.game is last, solve(tab.game).winnable) == (False, True)
    assert (tab.totals(name).deals, tab.totals(name + "-winnable").deals) == (0, 3)
