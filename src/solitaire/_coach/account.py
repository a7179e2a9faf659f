"""Reads a game's outlook from its study, with the decisions, the accuracy and the key moments."""

from solitaire._coach import wording
from solitaire._coach.evaluator import as_points, as_value, points_of
from solitaire._coach.findings import Account, Decision, Moment
from solitaire._coach.judging import Fork, move_of
from solitaire._coach.options import reason_for, stands_alone
from solitaire._coach.study import Leg
from solitaire._coach.task import PAUSE, Task
from solitaire._engine.position import P
from solitaire._engine.rules import Rules

MOST_MOMENTS = 5
_MOST_WITH_INACCURACIES = 3
_SOFTENING = 20  # In points. Without it, one card missed in a dead deal would halve the accuracy.
_DECISIVE = 15  # The least that a card moves the outlook, to be a key moment.


def account_of(
    legs: list[Leg[P]], finds_puzzles: bool = False, has_stopped: bool = True
) -> Task[Account]:
    """Unless it `finds_puzzles`, no decision is marked `clear`, which spares much weighing.

    Unless the player `has_stopped`, the play that is left is no fault, and stays in the outlook.
    """
    rules, outlook = legs[0].played.end.rules, (yield from outlook_of(legs))
    decisions: list[Decision] = []
    greats: list[tuple[int, int, Moment]] = []
    for leg in legs:
        judged = yield from leg.judged()
        for fall in [one for one in judged.falls if one.is_clear]:
            if has_stopped or move_of(leg.played, fall.made):
                decisions.append((yield from _decision(leg, fall, finds_puzzles)))
            else:
                outlook[-1] = fall.high
        if judged.great:
            praise = _praise(leg, judged.great)
            greats.append((judged.great.high - judged.great.low, praise.at, praise))

    graded = [
        Moment(one.at, one.grade, one.before, one.after, wording.decision_text(rules, one))
        for one in decisions
    ]
    others = [max(greats)[2]] if greats else []
    others += _deciding_card(legs, outlook, graded + others)
    moments = sorted(_worst(graded, MOST_MOMENTS - len(others)) + others, key=lambda one: one.at)
    has_moved = len(outlook) > 1
    had_a_say = has_moved and (bool(decisions) or (yield from _had_a_choice(legs)))
    return Account(
        accuracy_of(rules, decisions) if had_a_say else None,
        tuple((at, as_value(rules, points)) for at, points in enumerate(outlook)),
        tuple(moments if has_moved else ()),
        tuple(decisions),
    )


def outlook_of(legs: list[Leg[P]]) -> Task[list[int]]:
    """In points, at the deal and after each move. If the game is over, it ends at the result."""
    outlook: list[int] = []
    for leg in legs:
        judged = yield from leg.judged()
        points, falls = judged.start, {fall.made: fall.low for fall in judged.falls}
        for made in range(len(leg.played.moves)):
            outlook.append(points)
            points = falls.get(made, points)
        if not leg.played.reveal:
            outlook.append(points_of(leg.played.end))
    return outlook


def _decision(leg: Leg[P], fall: Fork[P], finds_puzzles: bool) -> Task[Decision]:
    made, cost = fall.made, fall.high - fall.low
    played, better = move_of(leg.played, made), move_of(fall.better, made)
    grade, (kind, reason) = wording.grade_of(cost), reason_for(leg, fall)
    clear = False
    if finds_puzzles and played and better and grade != "inaccuracy":
        clear = yield from stands_alone(leg, made, fall.better)
    rules, at, line = leg.played.end.rules, leg.first + made + 1, fall.better.moves[made:]
    value, before, after = (as_value(rules, points) for points in (cost, fall.high, fall.low))
    return Decision(at, played, better, value, grade, reason, kind, clear, line, before, after)


def _praise(leg: Leg[P], great: Fork[P]) -> Moment:
    rules, obvious = leg.played.end.rules, great.worse.moves[great.made]
    kept, text = (
        as_value(rules, great.high),
        wording.praise(rules, obvious, as_value(rules, great.low)),
    )
    return Moment(leg.first + great.made + 1, "great", kept, kept, text)


def accuracy_of(rules: Rules, decisions: list[Decision]) -> int:
    """The share of the outlook that was kept, measured from a little under the worst result."""
    kept, floor = 100.0, -rules.stake - _SOFTENING
    for one in decisions:
        kept *= (as_points(rules, one.after) - floor) / (as_points(rules, one.before) - floor)
    return min(round(kept), 99) if decisions else 100


def _worst(graded: list[Moment], most: int) -> list[Moment]:
    ranked = sorted(graded, key=lambda one: (round(one.after - one.before, 2), one.at))
    rest = [one for one in ranked[_MOST_WITH_INACCURACIES:most] if one.verdict != "inaccuracy"]
    return ranked[:_MOST_WITH_INACCURACIES] + rest


def _deciding_card(legs: list[Leg[P]], outlook: list[int], judged: list[Moment]) -> list[Moment]:
    """The card that moved the outlook most, of those whose move has no verdict."""
    rules, moves = legs[0].played.end.rules, len(outlook) - 1
    taken = [min(one.at, moves) for one in judged]  # The outlook's last step takes in a stop.
    swings = [
        (abs(outlook[leg.first] - outlook[leg.first - 1]), number)
        for number, leg in enumerate(legs)
        if number and leg.first not in taken
    ]
    swing, number = max(swings) if swings else (0, 0)
    if swing < _DECISIVE:
        return []
    weighing, at = legs[number].weighing, legs[number].first
    card = weighing.evaluator.card_shown(legs[number - 1].played.end, weighing.start)
    before, after = as_value(rules, outlook[at - 1]), as_value(rules, outlook[at])
    verdict = "lucky" if after > before else "unlucky"
    return [Moment(at, verdict, before, after, wording.card_text(card, after > before))]


def _had_a_choice(legs: list[Leg[P]]) -> Task[bool]:
    for leg in legs:
        for position in leg.positions[: len(leg.played.moves)]:
            if len(leg.weighing.evaluator.choices(position)) > 1:
                return True
            yield PAUSE
    return False
