"""The other moves at a position: the options of a hint, a try for a better one, and puzzles."""

from solitaire._coach import wording
from solitaire._coach.evaluator import Stretch, as_value
from solitaire._coach.findings import Verdict
from solitaire._coach.hints import Option
from solitaire._coach.judging import Fork, are_alike, move_of
from solitaire._coach.study import Leg
from solitaire._coach.task import Task
from solitaire._engine.family import Move
from solitaire._engine.position import P
from solitaire._text import tr

MOST_OPTIONS = 4


def options_at_end(leg: Leg[P], hinted: Move | None) -> Task[tuple[Option, ...]]:
    """The `hinted` move, and then the best of the others, each with the outlook after it."""
    if hinted is None:
        return ()
    weighing, position, made = leg.weighing, leg.played.end, leg.played.moves
    rivals = rivals_of(leg, position, hinted)
    if len(rivals) >= MOST_OPTIONS:
        looks = []
        for move in rivals:
            results = yield from weighing.results(
                (yield from weighing.tried(position, made, move, True)), 1
            )
            looks.append((-sum(results) / len(results), move))
        rivals = [move for _, move in sorted(looks)[: MOST_OPTIONS - 1]]
    options = []
    for move in [hinted] + rivals:
        points = yield from weighing.value((yield from weighing.tried(position, made, move)))
        options.append(Option(move, as_value(position.rules, points)))
    return tuple(options[:1] + sorted(options[1:], key=lambda one: (-one.value, one.move)))


def rivals_of(leg: Leg[P], position: P, move: Move) -> list[Move]:
    choices = leg.weighing.evaluator.choices(position)
    return [other for other in choices if not are_alike(leg.weighing, position, move, other)]


def verdict_on_try(leg: Leg[P], move: Move) -> Task[Verdict]:
    """For a move at the end of the leg. Raises `IllegalMoveError` for one that the rules forbid."""
    weighing, position, made = leg.weighing, leg.played.end, len(leg.played.moves)
    tried = yield from weighing.tried(position, leg.played.moves, move)
    hinted = yield from weighing.hinted(position, leg.played.moves)
    if are_alike(weighing, position, move, move_of(hinted, made)):
        return Verdict("best", tr("That is the best move."))
    is_worse = yield from weighing.beats(hinted, tried)
    is_a_detour = is_worse or len(tried.moves) > len(hinted.moves)
    if is_a_detour and weighing.evaluator.is_idle(position, move):
        return Verdict("waits", tr("That costs nothing, but the real choice is still to come."))
    if not is_worse:
        return Verdict("good", tr("That is about as good as the best move."))
    rules, high, low = (
        position.rules,
        (yield from weighing.value(hinted)),
        (yield from weighing.value(tried)),
    )
    grade, (_, reason) = (
        wording.grade_of(high - low),
        reason_for(leg, Fork(made, hinted, tried, high, low)),
    )
    sentence = wording.fall_text(rules, grade, as_value(rules, high), as_value(rules, low))
    return Verdict("worse", sentence, reason)


def stands_alone(leg: Leg[P], made: int, better: Stretch[P]) -> Task[bool]:
    """Whether every other real choice has a cost, so that the position makes a puzzle."""
    weighing, position, best = leg.weighing, leg.positions[made], better.moves[made]
    if weighing.evaluator.is_idle(position, best):
        return False
    for move in rivals_of(leg, position, best):
        if not weighing.evaluator.is_idle(position, move):
            rival = yield from weighing.tried(position, better.moves[:made], move)
            if not (yield from weighing.beats(better, rival)):
                return False
    return True


def reason_for(leg: Leg[P], fork: Fork[P]) -> tuple[str, str]:
    """Its kind, and its words."""
    position, better, worse = leg.positions[fork.made], fork.better, fork.worse
    found = leg.weighing.evaluator.why_better(
        position, better.without_first(fork.made), worse.without_first(fork.made)
    )
    return found or ("odds", tr("No simple rule says why, but that move ends better on average."))
