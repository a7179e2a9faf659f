"""Values a stretch of Spider: the rating of the best plan after it, in sampled worlds."""

from collections.abc import Sequence
from math import exp

from solitaire._coach.evaluator import WON, Evaluator, Stretch
from solitaire._coach.spider import why_better
from solitaire._coach.spider.calibration import LUCK_MARKS, ODDS
from solitaire._coach.spider.fair import rest_of_plan
from solitaire._coach.spider.wire import move_word, seen_words
from solitaire._coach.task import Task
from solitaire._engine.cards import Card
from solitaire._engine.family import Move
from solitaire._engine.modes import Mode
from solitaire._engine.spider.family import SPIDER_FAMILY
from solitaire._engine.spider.moves import DRAW, move_parts
from solitaire._engine.spider.play import after, best_move_of, lifted_with
from solitaire._engine.spider.position import SpiderPosition, fits_on, top_run

WORLDS = 26  # Twice the ranks, over which the first new card is spread.
_RATING_ONE = 1024  # SCORE_ONE in core/spider/score.h


class SpiderEvaluator(Evaluator[SpiderPosition]):
    family = SPIDER_FAMILY

    why_better = staticmethod(why_better.why_better)

    def shows_a_card(self, position: SpiderPosition, move: Move) -> bool:
        return move == DRAW or after(position, move).face_down != position.face_down

    def is_idle(self, position: SpiderPosition, move: Move) -> bool:
        if move == DRAW:
            return False
        card, source, _ = move_parts(move)
        left = position.face_up[source][: -len(lifted_with(position, card, source))]
        can_return = fits_on(card, left[-1]) if left else not position.face_down[source]
        return can_return and after(position, move).runs == position.runs

    def is_same_choice(self, position: SpiderPosition, one: Move, other: Move) -> bool:
        """One empty column is as good as another."""
        if one == other or DRAW in (one, other):
            return one == other
        first, second = move_parts(one), move_parts(other)
        fills_a_space = not position.face_up[first[2]] and not position.face_up[second[2]]
        return first[:2] == second[:2] and fills_a_space

    def hinted(self, position: SpiderPosition, effort: int | None) -> Task[Stretch[SpiderPosition]]:
        positions = [position]
        moves: tuple[Move, ...] = ()
        while plan := (yield from rest_of_plan(positions, moves, effort)):
            for move in plan:
                moves += (move,)
                following = after(positions[-1], move)
                if move == DRAW or following.face_down != positions[-1].face_down:
                    return Stretch(moves, positions[-1], move)
                positions.append(following)
        return Stretch(moves, positions[-1])

    def results(self, stretch: Stretch[SpiderPosition], batch: int) -> Task[list[int]]:
        """The ratings were fitted to a weaker player than Hint, so they are scaled to its games."""
        slope, shift = ODDS[_key(stretch.end)]
        ratings = yield from ratings_after(stretch)
        return [round(WON / (1 + exp(-slope * rating - shift))) for rating in ratings]

    def luck_marks(self, opening: SpiderPosition) -> Sequence[int]:
        return LUCK_MARKS[_key(opening)]

    def obvious(self, position: SpiderPosition) -> Move | None:
        """Turning a card over at once."""
        for column, pile in enumerate(position.face_up):
            if position.face_down[column] and len(top_run(pile)) == len(pile):
                move = best_move_of(position, pile[0], column)
                if move:
                    return move
        return None

    def card_shown(self, before: SpiderPosition, now: SpiderPosition) -> Card | None:
        return super().card_shown(before, now) if before.stock == now.stock else None


def ratings_after(stretch: Stretch[SpiderPosition]) -> Task[list[float]]:
    """In each world, as log-odds."""
    move = move_word(stretch.reveal or DRAW)
    reply = yield ("spider_outlook", [WORLDS] + seen_words(stretch.end) + [move])
    return [rating / _RATING_ONE for rating in reply]


def _key(position: SpiderPosition) -> str:
    return Mode(position.rules, position.suits).key


SPIDER_EVALUATOR = SpiderEvaluator()
