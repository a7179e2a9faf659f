"""How the Worker answers each kind of request, from JSON to JSON."""

from collections.abc import Callable
from typing import Any, TypeAlias

from solitaire._coach.account import outlook_of
from solitaire._coach.evaluator import as_value, points_of
from solitaire._coach.families import coach_for
from solitaire._coach.findings import Account, Review
from solitaire._coach.options import options_at_end
from solitaire._coach.par import leads_over
from solitaire._coach.replay import MOVES_BETWEEN_PAUSES
from solitaire._coach.skill import skill_and_luck
from solitaire._coach.story import harmful_moves
from solitaire._coach.study import Leg, Study
from solitaire._coach.task import PAUSE, Task
from solitaire._coach.wording import CARDS
from solitaire._engine.families import family_of
from solitaire._engine.game import Game, play_as_one
from solitaire._engine.modes import mode_with_key
from solitaire._engine.position import BasePosition
from solitaire._worker.studies import Studies

Report: TypeAlias = Callable[[Any], None]  # Sends the page an answer so far.
Answer: TypeAlias = Callable[[Any, Report, Studies], Task[Any]]

_LEGS_BETWEEN_REPORTS = 6


def _replayed(question: Any) -> Task[Game]:
    """In slices, since garbage is collected only between them. No answer undoes a move."""
    record = question["record"]
    game, moves = Game.from_record(dict(record, moves="")), record["moves"].split()
    for first in range(0, len(moves), MOVES_BETWEEN_PAUSES):
        if first:
            yield PAUSE
        play_as_one(game, moves[first : first + MOVES_BETWEEN_PAUSES])
    return game


def _legs(question: Any, studies: Studies) -> Task[list[Leg[BasePosition]]]:
    return studies.of(question["record"]).legs(question["record"]["moves"].split())


def _hint(question: Any, report: Report, studies: Studies) -> Task[Any]:
    """Given the move that was `hinted`, it answers with the options instead."""
    if "hinted" in question:
        legs = yield from _legs(question, studies)
        return _plain((yield from options_at_end(legs[-1], question["hinted"])))
    game = yield from _replayed(question)
    hint = yield from coach_for(game.rules).fair_hint(game)
    return {"move": hint.move, "reason": hint.reason}


def _try(question: Any, report: Report, studies: Studies) -> Task[Any]:
    leg = (yield from _legs(question, studies))[-1]
    verdict = yield from coach_for(leg.played.end.rules).verdict_on_try(leg, question["move"])
    return verdict.__dict__


def _last_win(question: Any, report: Report, studies: Studies) -> Task[Any]:
    game = yield from _replayed(question)
    return (yield from coach_for(game.rules).last_win(game)).__dict__


def _dead_end(question: Any, report: Report, studies: Studies) -> Task[bool]:
    mode = mode_with_key(question["mode"])
    position = mode.family.from_snapshot(question["snapshot"], mode.rules, mode.variant)[0]
    return coach_for(mode.rules).is_dead_end(position)


def _winnable(question: Any, report: Report, studies: Studies) -> Task[int]:
    mode = mode_with_key(question["mode"])
    return coach_for(mode.rules).winnable_deal(mode, question["seed"], question["level"])


def _grade(question: Any, report: Report, studies: Studies) -> Task[str]:
    mode = mode_with_key(question["mode"])
    return coach_for(mode.rules).grade_of_deal(mode, question["deal"])


def _ahead(question: Any, report: Report, studies: Studies) -> Task[None]:
    """Does the review's work while the player thinks. The page is told nothing of it."""
    for leg in (yield from _legs(question, studies)):
        if leg.played.moves:
            yield from leg.judged()
        else:
            yield from leg.weighing.hinted(leg.played.end, ())
    yield from studies.of(question["record"]).par()


def _story(question: Any, report: Report, studies: Studies) -> Task[Any]:
    """Where it takes time, the outlook is reported as it grows, and then all that needs no par."""
    study, legs = studies.of(question["record"]), (yield from _legs(question, studies))
    end = legs[-1].played.end
    for count, leg in enumerate(legs[:-1], 1):
        if count % _LEGS_BETWEEN_REPORTS == 0 and not leg.is_judged:
            so_far = yield from outlook_of(legs[:count])
            report({"outlook": [as_value(end.rules, points) for points in so_far]})
    account = yield from coach_for(end.rules).account(legs, has_stopped=question["has_stopped"])
    story = dict(_plain_account(account), reveals=[leg.first for leg in legs[1:]])
    if not study.has_par:
        report(story)
    coach = coach_for(end.rules)
    cards, summary = yield from coach.story(study, end, account)
    if not coach.family.hides_cards and cards != CARDS[0]:  # With no luck, the level says more.
        story["level"] = yield from coach.grade_of(study.opening)
    return dict(story, cards=cards, summary=summary, par=(yield from _par(study)))


def _rival(question: Any, report: Report, studies: Studies) -> Task[Any]:
    legs = yield from _legs(question, Studies())  # Apart from the player's own game of the deal.
    account = yield from coach_for(legs[0].played.end.rules).account(legs)
    return {"accuracy": account.accuracy}


def _hindsight(question: Any, report: Report, studies: Studies) -> Task[Any]:
    game = yield from _replayed(question)
    coach = coach_for(game.rules)
    return _plain_hindsight(game, (yield from coach.hindsight(game, coach.review_rounds[0])))


def _longer_hindsight(question: Any, report: Report, studies: Studies) -> Task[Any]:
    game = yield from _replayed(question)
    coach = coach_for(game.rules)
    rounds = coach.hindsight_in_rounds(
        game, coach.review_rounds[1:], lambda so_far: report(_plain_hindsight(game, so_far))
    )
    return _plain_hindsight(game, (yield from rounds))


def _par(study: Study[BasePosition]) -> Task[Any]:
    par = yield from study.par()
    score = family_of(par.end.rules).score(par.end, None)
    return {"cards": par.end.cards_home, "score": score, "moves": par.moves}


def _rating(question: Any, report: Report, studies: Studies) -> Task[Any]:
    game, study = (yield from _replayed(question)), studies.of(question["record"])
    answer = {"leads": leads_over((yield from _par(study)), game)}
    if question["par_only"]:
        return answer
    legs = yield from study.legs(game.moves)
    account = yield from coach_for(game.rules).account(legs, True, question["has_stopped"])
    is_over = account.outlook[-1][1] == as_value(game.rules, points_of(game.position))
    split = (yield from skill_and_luck(legs)) if is_over else None
    rated = {"accuracy": account.accuracy, "skill": split and split[0]}
    return dict(answer, decisions=_plain(account.decisions), **rated)


def _plain(items: Any) -> list[Any]:
    return [item.__dict__ for item in items]


def _plain_account(account: Account) -> dict[str, Any]:
    lists = {"moments": _plain(account.moments), "decisions": _plain(account.decisions)}
    return dict(lists, accuracy=account.accuracy, outlook=[value for _, value in account.outlook])


def _plain_hindsight(game: Game, found: Review) -> Any:
    answer = {name: getattr(found, name) for name in ("best", "at_most", "line", "complete")}
    return dict(answer, harmful=harmful_moves(game, found))


# The most urgent first.
KINDS: tuple[tuple[str, Answer], ...] = (
    ("hint", _hint),
    ("plan", _last_win),
    ("try", _try),
    ("deal", _winnable),
    ("last-win", _last_win),
    ("way-back", _last_win),
    ("dead-end", _dead_end),
    ("grade", _grade),
    ("story", _story),
    ("hindsight", _hindsight),
    ("rival", _rival),
    ("longer-hindsight", _longer_hindsight),
    ("hint-ahead", _hint),
    ("spare-deal", _winnable),
    ("ahead", _ahead),
    ("rating", _rating),
)
