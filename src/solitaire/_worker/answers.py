"""How the Worker answers each kind of request, from JSON to JSON."""

from collections.abc import Callable
from typing import Any, TypeAlias

from solitaire._coach.families import coach_for
from solitaire._coach.findings import Review
from solitaire._coach.par import leads_over
from solitaire._coach.replay import MOVES_BETWEEN_PAUSES
from solitaire._coach.task import PAUSE, Task
from solitaire._engine.game import Game
from solitaire._engine.modes import mode_with_key

Report: TypeAlias = Callable[[Any], None]  # Sends the page an answer so far.
Answer: TypeAlias = Callable[[Any, Report], Task[Any]]


def _replayed(question: Any) -> Task[Game]:
    """In slices, since garbage is collected only between them."""
    record = question["record"]
    game = Game.from_record(dict(record, moves=""))
    for number, move in enumerate(record["moves"].split(), 1):
        game.play(move)
        if number % MOVES_BETWEEN_PAUSES == 0:
            yield PAUSE
    return game


def _hint(question: Any, report: Report) -> Task[Any]:
    """Given the move that was `hinted`, it answers with the options instead."""
    game = yield from _replayed(question)
    coach = coach_for(game.rules)
    if "hinted" in question:
        return _plain((yield from coach.options(game.position, question["hinted"])))
    hint = yield from coach.fair_hint(game)
    return {"move": hint.move, "reason": hint.reason}


def _try(question: Any, report: Report) -> Task[Any]:
    game = yield from _replayed(question)
    verdict = yield from coach_for(game.rules).grade_try(game.position, question["move"])
    return verdict and verdict.__dict__


def _last_win(question: Any, report: Report) -> Task[Any]:
    game = yield from _replayed(question)
    return (yield from coach_for(game.rules).last_win(game)).__dict__


def _dead_end(question: Any, report: Report) -> Task[bool]:
    mode = mode_with_key(question["mode"])
    position = mode.family.from_snapshot(question["snapshot"], mode.rules, mode.variant)[0]
    return coach_for(mode.rules).is_dead_end(position)


def _winnable(question: Any, report: Report) -> Task[int]:
    mode = mode_with_key(question["mode"])
    return coach_for(mode.rules).winnable_deal(mode, question["seed"])


def _skill(question: Any, report: Report) -> Task[Any]:
    game = yield from _replayed(question)
    found = yield from coach_for(game.rules).skill_and_luck(game)
    return found and {"skill": found.skill, "sentence": found.sentence}


def _grades(question: Any, report: Report) -> Task[Any]:
    found: list[Any] = []

    def report_all(decision: Any) -> None:
        found.append(decision)
        report(_plain(found))

    game = yield from _replayed(question)
    return _plain((yield from coach_for(game.rules).grade_game(game, report_all, puzzles=False)))


def _review(question: Any, report: Report) -> Task[Any]:
    game = yield from _replayed(question)
    coach = coach_for(game.rules)
    return _plain_review((yield from coach.review_game(game, coach.review_rounds[0])))


def _longer_review(question: Any, report: Report) -> Task[Any]:
    game = yield from _replayed(question)
    coach = coach_for(game.rules)
    rounds = coach.review_in_rounds(
        game, coach.review_rounds[1:], lambda so_far: report(_plain_review(so_far))
    )
    return _plain_review((yield from rounds))


def _par(question: Any, report: Report) -> Task[Any]:
    deal = Game.from_record(dict(question["record"], moves=""))
    played = yield from coach_for(deal.rules).fair_game(deal)
    return {"cards": played.cards_home, "score": played.score, "moves": played.moves}


def _rating(question: Any, report: Report) -> Task[Any]:
    game = yield from _replayed(question)
    answer: dict[str, Any] = {"leads": leads_over((yield from _par(question, report)), game)}
    coach = coach_for(game.rules)
    found = None if question["par_only"] else (yield from coach.skill_and_luck(game))
    if found:
        answer.update(skill=found.skill, decisions=_plain((yield from coach.grade_game(game))))
    return answer


def _plain(items: Any) -> list[Any]:
    return [item.__dict__ for item in items]


def _plain_review(review: Review) -> Any:
    return dict(review.__dict__, slips=_plain(review.slips))


# The most urgent first, each with whether it uses the solver, which holds one search at a time.
KINDS: tuple[tuple[str, Answer, bool], ...] = (
    ("hint", _hint, False),
    ("try", _try, False),
    ("deal", _winnable, True),
    ("last-win", _last_win, True),
    ("dead-end", _dead_end, True),
    ("skill", _skill, False),
    ("rival-skill", _skill, False),
    ("review", _review, True),
    ("par", _par, False),
    ("grades", _grades, False),
    ("longer-review", _longer_review, True),
    ("spare-deal", _winnable, True),
    ("rating", _rating, False),
)
