import json
import re
from itertools import islice

import pytest

from benchmarks.freecell import careless_games
from solitaire import FREECELL, Game, hint, review, solve
from solitaire._coach.driver import run_task
from solitaire._coach.freecell import plans, search
from solitaire._coach.freecell import review as reviewing
from solitaire._coach.freecell.coach import FREECELL_COACH
from solitaire._coach.puzzles import read_puzzles
from solitaire._coach.simple import simple_game
from solitaire._coach.task import at_once
from solitaire._engine.cards import read_card
from solitaire._engine.freecell.play import after
from solitaire._native.core import Core, run
from solitaire._page.families.freecell.aids import FreeCellAids
from solitaire._worker.worker import Worker
from tests.freecell.cases import GAMES, LOSSES, LOST, played
from tests.micropython.interpreter import in_micropython
from tests.spider.test_on_micropython import TASKS


def key_of(position):
    return position.foundations, *sorted(position.face_up)


def follow_hints(game):
    """Each hint, with the position that it was given in."""
    game, given = game.copy(), []
    while (advice := hint(game)).move:
        given.append((game.position, advice))
        game.play(advice.move)
    return game, given


def test_following_hint_wins_by_one_plan_with_no_position_repeated():
    for start in islice((one for one in careless_games(4) if solve(one).winnable), 4):
        game, given = follow_hints(start)
        assert game.won and len({key_of(position) for position, _ in given}) == len(given)
        assert game.moves == run(FREECELL_COACH.fair_game(start)).moves


def test_what_a_hint_promises_comes_true_in_so_many_moves():
    game, given = follow_hints(Game(FREECELL, deal=5))
    assert game.moves == solve(Game(FREECELL, deal=5)).moves
    positions, kinds = [position for position, _ in given] + [game.position], set()
    for at, (position, advice) in enumerate(given):
        count, kind, card = re.fullmatch(
            r"(?:(\d+) moves|It|The \S+) (free|empt|can go home)\w*(?: the (\S+)| a column)?\.",
            advice.reason,
        ).groups()
        before, then = positions[at + int(count or 1) - 1 :][:2]
        kinds.add(kind)
        if kind == "free":
            tops = [[pile[-1] for pile in one.face_up if pile] for one in (before, then)]
            assert [read_card(card) in row for row in tops] == [False, True]
        elif kind == "empt":
            assert then.face_up.count(()) > position.face_up.count(())
        else:
            assert advice.move.endswith("-F")
    assert len(kinds) == 3


def test_hint_says_when_the_game_is_lost_and_how_long_ago():
    advice = hint(LOST)
    assert (advice.move, advice.reason) == (
        None,
        "This can no longer be won. It could still be won 6 moves ago.",
    )
    assert hint(LOST.position).reason == "This can no longer be won."
    assert hint(Game(FREECELL, deal=11982)).reason == "This deal could not be won from the start."


def test_the_simple_player_never_loops():
    for deal in range(1, 21):
        game = simple_game(Game(FREECELL, deal=deal))
        keys = [
            key_of(played(game, game.moves[:count]).position) for count in range(len(game.moves))
        ]
        assert len(set(keys)) == len(keys) > 0


@pytest.mark.parametrize("case", LOSSES, ids=lambda case: case["record"]["deal"])
def test_the_review_names_the_losing_move_and_one_that_wins(case):
    game, at = Game.from_record(case["record"]), case["lost_at"]
    found = review(game)
    assert [(one.at, one.verdict, one.before, one.after) for one in found.moments] == [
        (at, "blunder", 1, 0)
    ]
    assert [value for _, value in found.outlook] == [1] * at + [0] * (len(game.moves) + 1 - at)
    (loss,) = found.decisions
    assert played(game, game.moves[: at - 1] + loss.line).won and loss.line[0] == loss.better
    assert (found.summary, found.complete) == (f"Move {at} lost the game.", True)


def test_a_win_is_set_beside_the_shortest_found():
    game = Game.from_record(next(case["record"] for case in GAMES if case["name"] == "win"))
    found = review(game)
    assert (found.accuracy, found.moments, played(game, found.line).won) == (100, (), True)
    assert found.summary == f"You won in 109 moves. The shortest win found takes {len(found.line)}."
    assert "found no shorter win" in review(played(game, found.line)).summary


def test_stopping_is_no_blunder():
    found = review(played(LOST, LOST.moves[:5]))
    assert [(one.at, one.verdict) for one in found.moments] == [(6, "mistake")]
    assert (found.left, found.outlook[-2:]) == (52, ((4, 1), (5, 0)))


def test_the_review_says_what_one_of_the_eight_is():
    for moves in ("", "KC-C"):
        found = review(played(Game(FREECELL, deal=11982), moves))
        assert "one of only eight" in found.summary
        assert (found.accuracy, found.moments, found.cards) == (None, (), "cruel")


def test_a_search_that_is_undecided_says_so_and_blames_no_move(monkeypatch):
    def can_be_won(position):
        return at_once(None) if position.moves_made > 9 else search.can_be_won(position)

    for module in (plans, reviewing):
        monkeypatch.setattr(module, "can_be_won", can_be_won)
    found = review(LOST)
    assert (found.moments, found.accuracy, found.complete) == ((), None, False)
    assert [value for _, value in found.outlook] == [1] * 9 + [0.5] * 8 + [0]
    assert "could not decide" in found.summary and "cannot tell" in hint(LOST).reason


def test_in_each_built_in_puzzle_the_tempting_move_loses_and_the_answer_wins():
    puzzles = read_puzzles(FreeCellAids().puzzles())
    for puzzle in puzzles:
        position = Game.from_record(puzzle.record).position
        tries = [solve(after(position, move)).winnable for move in (puzzle.played, puzzle.better)]
        assert tries == [False, True]
    assert len(puzzles) == 10


def test_in_the_worker_a_hint_waits_for_one_search_and_not_for_a_whole_request():
    core = Core()
    for steps_before in range(1, 9):
        worker = Worker(lambda name, words: json.dumps(core.call(name, json.loads(words))))
        spare = {"mode": "freecell", "level": "expert", "seed": 610}
        worker.take(json.dumps({"kind": "spare-deal", "ticket": 1, "question": spare}))
        assert not any(worker.step() for _ in range(steps_before))
        record = Game(FREECELL, deal=900 + steps_before).record()
        worker.take(json.dumps({"kind": "hint", "ticket": 2, "question": {"record": record}}))
        messages = []
        while worker.is_busy():
            messages += map(json.loads, filter(None, [worker.step()]))
        assert [(one["kind"], "fault" in one) for one in messages] == [
            ("hint", False),
            ("spare-deal", False),
        ]
        assert messages[1]["answer"] == 617


@pytest.mark.slow
def test_the_pages_interpreter_asks_the_core_the_same_and_finds_the_same():
    for name, game, extra in (
        ("fair_hint", Game(FREECELL, deal=2**31 - 1), []),
        ("hindsight", LOST, [9000]),
    ):
        calls, core = [], Core()

        def call(export, words, calls=calls, core=core):
            calls.append([export, list(words), core.call(export, words)])
            return calls[-1][2]

        plans._plans.clear()
        result = run_task(getattr(FREECELL_COACH, name)(game, *extra), call)
        job = json.dumps([name, game.record(), extra, calls])
        assert in_micropython(TASKS, [job]) == [json.loads(json.dumps(vars(result)))]
