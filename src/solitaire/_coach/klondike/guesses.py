"""A hint for a board with unseen cards in its waste, or in a stock that has been gone through.

The fair player remembers all such cards, so it cannot be told that some are unknown. It is asked
about several guesses at them instead, and of its answers, the one that is best over all is given.
"""

from collections.abc import Sequence

from solitaire._coach.evaluator import as_value
from solitaire._coach.hints import Hint, Option, nothing_useful
from solitaire._coach.klondike.evaluator import KLONDIKE_EVALUATOR
from solitaire._coach.klondike.fair import fair_hint
from solitaire._coach.klondike.simple import simple_hint
from solitaire._coach.options import MOST_OPTIONS, rivals_of
from solitaire._coach.study import Leg, Study
from solitaire._coach.task import Task
from solitaire._engine.cards import Card
from solitaire._engine.family import Move
from solitaire._engine.klondike.moves import DRAW
from solitaire._engine.klondike.play import can_draw
from solitaire._engine.klondike.position import Position
from solitaire._text import tr
from solitaire._text.cards import label

_EFFORT = 96


def hint_over_guesses(
    guesses: Sequence[Position], unseen: Sequence[Card], is_simple: bool
) -> Task[Hint]:
    """The `guesses` differ only in where the `unseen` cards lie."""
    if is_simple:
        return _commonest_simple_hint(guesses, unseen)
    hints = []
    for guess in guesses:
        hints.append((yield from fair_hint(guess, _EFFORT)))
    hinted = [hint.move for hint in hints if hint.move]
    if not hinted and not can_draw(guesses[0]):
        return nothing_useful()
    hinted = sorted(set(hinted), key=lambda move: (-hinted.count(move), move)) or [DRAW]
    legs = []
    for guess in guesses:
        legs += yield from Study(KLONDIKE_EVALUATOR, guess).legs(())
    moves = hinted[:1] + rivals_of(legs[0], guesses[0], hinted[0])
    moves += [move for move in hinted if move not in moves]
    options = []
    for move in moves:
        options.append(Option(move, (yield from _mean_value(legs, move))))
    options.sort(key=lambda option: (-option.value, moves.index(option.move)))
    best = next(option for option in options if option.move in hinted)
    move, rivals = best.move, [option for option in options if option is not best]
    reasons = [hint.reason for hint in hints if hint.move == move]
    return Hint(move, _reason_without(reasons, unseen), tuple([best] + rivals)[:MOST_OPTIONS])


def _mean_value(legs: Sequence[Leg[Position]], move: Move) -> Task[float]:
    """A quick look in each guess, which adds up to more worlds than a single board gets."""
    total = 0.0
    for leg in legs:
        stretch = yield from leg.weighing.tried(leg.played.end, (), move, True)
        results = yield from leg.weighing.results(stretch, 1)
        total += KLONDIKE_EVALUATOR.expected(stretch, results)
    return as_value(legs[0].played.end.rules, round(total / len(legs)))


def _commonest_simple_hint(guesses: Sequence[Position], unseen: Sequence[Card]) -> Hint:
    hints = [simple_hint(guess) for guess in guesses]
    moves = [hint.move for hint in hints if hint.move]
    if not moves:
        return hints[0]
    move = max(moves, key=moves.count)
    return Hint(move, _reason_without([hint.reason for hint in hints if hint.move == move], unseen))


def _reason_without(reasons: Sequence[str], unseen: Sequence[Card]) -> str:
    """The reason that every guess gives, unless it names a card that was only guessed."""
    if len(set(reasons)) == 1 and not any(label(card) in reasons[0] for card in unseen):
        return reasons[0]
    return tr("It looks best, given that some cards of the stock are unknown.")
