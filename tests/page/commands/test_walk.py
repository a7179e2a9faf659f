"""The walk through a review's key moments, and the lesson at its end."""

import pytest

from solitaire import SPIDER, Game
from solitaire._coach.simple import simple_game
from solitaire._engine.links import link_to
from solitaire._page.saved.statistics import category_named
from solitaire._text.numbers import signed
from tests.page.commands.test_reviewing import marked, reviewed
from tests.page.device import Tab, actions_in
from tests.page.saved.test_statistics import enter

pytestmark = pytest.mark.slow


def arrows(tab):
    """Each arrow's style, and the pile that it points at."""
    found = {}
    for _, attributes, *shapes in tab.screen["arrows"][0][2:] if tab.screen["arrows"] else ():
        x, y = map(int, shapes[-1][1]["points"].split()[3].split(","))
        found[attributes["class"]] = tab.state.layout.pile_at(x, y)
    return found


def pile_of(move):
    return "stock" if move == "draw" else move.partition("-")[2]


def test_each_moment_shows_its_table_its_figures_and_its_arrows():
    tab, game, found = reviewed()
    decisions = {one.at: one for one in found.decisions}
    tab.do("moment:0")
    for step, moment in enumerate(found.moments, 1):
        figures = f"{signed(round(moment.before))} → {signed(round(moment.after))}"
        assert f"{step} of {len(found.moments)} Likely score   {figures}" in tab.text("hud")
        if decision := decisions.get(moment.at):
            assert tab.state.shown_game.moves == game.moves[: moment.at - 1]
            assert (arrows(tab), marked(tab)) == ({"own": pile_of(decision.played)}, [])
            assert decision.reason not in tab.text("notice")
            tab.do("show-answer")
            assert arrows(tab)["better"] == pile_of(decision.better)
            assert decision.reason in tab.text("notice")
        else:
            assert (arrows(tab), marked(tab), tab.text("notice")) == ({}, ["7D"], moment.text)
        tab.do("next-moment")
    assert (arrows(tab), tab.state.dialog.name) == ({}, "review")


def test_a_try_is_rated_without_being_played_and_the_better_move_ends_it():
    tab, _, found = reviewed()
    decision = found.decisions[0]
    tab.do("moment:0")
    tab.play(decision.played)
    assert tab.text("notice") == "That is the move that you made. Try another."
    tab.play(decision.better)
    assert "best move" in tab.text("notice") and decision.reason in tab.text("notice")
    assert (len(tab.state.shown_game.moves), tab.game.moves) == (decision.at - 1, ())
    tab.do("next-moment", "previous-moment")
    assert decision.reason in tab.text("notice")


@pytest.mark.parametrize("whose", ["own", "better"])
def test_both_lines_can_be_watched_up_to_the_next_new_card_and_played_on(whose):
    tab, _, found = reviewed()
    decision = found.decisions[-1]
    tab.do(f"moment:{len(found.moments) - 1}", "watch:" + whose)
    assert not tab.state.review.line.is_playing
    scene = tab.do("show-answer", "watch:" + whose)
    while tab.state.review.line.is_playing:
        scene = tab.send("tick", scene["tick_in"])
    watched = tab.state.shown_game.moves[decision.at - 1 :]
    assert watched == (decision.line if whose == "better" else ("6H-4", "5H-1", "4C-1"))
    tab.do("play-on")
    assert (tab.game.moves[decision.at - 1 :], "Practice" in tab.text("hud")) == (watched, True)


def test_a_verdict_that_comes_late_is_dropped():
    tab = Tab(link_to(game := simple_game(Game(SPIDER, suits=2, deal=4))))
    tab.play(game.moves)
    tab.do("review")
    tab.work()
    review = tab.state.review
    step = next(step for step, one in enumerate(review.moments) if one["verdict"] == "blunder")
    tab.do(f"moment:{step}")
    known = review.decision["played"], review.decision["better"]
    tab.play(next(move for move in tab.state.shown_game.legal_moves if move not in known))
    asked = tab.requests[-1]
    tab.do("next-moment")
    caption, verdict = tab.text("notice"), {"outcome": "best", "sentence": "!"}
    tab.send("answer", kind="try", ticket=asked["ticket"], answer=verdict)
    assert (asked["kind"], tab.text("notice")) == ("try", caption)


def test_keys_go_through_it_and_each_step_is_read_aloud():
    tab, _, found = reviewed()
    said = tab.do("moment:0")["say"]
    assert said.startswith("1 of 4. Mistake: from +") and "You chose: K♣ to column 6." in said
    tab.keys("h")
    assert found.decisions[0].reason in tab.log[-1][1]["say"]
    steps = []
    for key in ("arrowright", "n", "b", "arrowleft", "b"):
        tab.keys(key)
        steps.append(tab.state.review.step)
    assert steps == [1, 2, 1, 0, 0]
    tab.keys("escape")
    assert found.summary in tab.text("dialog")


def test_the_walk_ends_with_a_lesson_and_a_puzzle_of_that_kind():
    tab, _, found = reviewed()
    assert "Using up a place" not in tab.text("dialog")
    tab.do("moment:0", *["next-moment"] * len(found.moments))
    lesson = "Using up a place Practise This cost you 3 times in this deal. Before filling a place"
    assert lesson in tab.text("dialog") and "next-deal" in actions_in(tab.screen["dialog"])
    assert tab.text("dialog").endswith("More Next deal Key moments")
    tab.do("practise", "show-answer")
    tab.work()
    assert "takes the only place" in tab.text("notice") and tab.state.shown_game.deal != 11


@pytest.mark.parametrize(("kind", "said"), [("stopped_early", True), ("smaller_pile", False)])
def test_one_mistake_makes_a_lesson_only_if_recent_deals_had_it_too(kind, said):
    tab, category = Tab("#deal=7"), category_named("vegas-3")
    enter(tab, [3] * 4)
    for number, entry in enumerate(tab.state.statistics.results(category).recent):
        costs = {kind: 6} if number else {}
        tab.state.statistics.annotate(category, entry.cards, {"costs": costs})
    tab.play("2C-3")
    tab.do("review", "unfold")
    tab.work()
    assert ("This cost you in 4 of your last 5 deals." in tab.text("dialog")) == said
    if said:
        tab.do("practise")
        assert (tab.state.review.is_asking, tab.state.shown_game.moves) == (True, ("2C-3",))
        tab.do("show-answer")
        assert tab.state.puzzles.all() == {}
