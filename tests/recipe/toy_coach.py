"""The toy's coach. Every deal is won, so it needs no core."""

from functools import reduce

from solitaire._coach import hints
from solitaire._coach.coach import Coach
from solitaire._coach.evaluator import Evaluator, Stretch
from solitaire._coach.findings import Review
from solitaire._coach.solver import Solution
from solitaire._coach.task import Task, at_once
from solitaire._engine.game import Game, restarted
from tests.recipe.toy_engine import TOY_FAMILY, ToyPosition


def _win(position: ToyPosition) -> tuple[str, ...]:
    return tuple(card + "-F" for pile in position.face_up for card in reversed(pile))


class ToyEvaluator(Evaluator[ToyPosition]):
    family = TOY_FAMILY

    def shows_a_card(self, position: ToyPosition, move: str) -> bool:
        return False

    def is_idle(self, position: ToyPosition, move: str) -> bool:
        return False

    def hinted(self, position: ToyPosition, effort: int | None) -> Task[Stretch[ToyPosition]]:
        return at_once(Stretch(_win(position), reduce(self.family.after, _win(position), position)))

    def results(self, stretch: Stretch[ToyPosition], batch: int) -> Task[list[int]]:
        return at_once([100])

    def luck_marks(self, opening: ToyPosition) -> list[int]:
        return [0, 50, 150, 200]


class ToyCoach(Coach[ToyPosition]):
    family = TOY_FAMILY
    evaluator = ToyEvaluator()
    nodes_for_a_deal = 1
    review_rounds = (1, 2)

    def simple_hint(self, position: ToyPosition) -> hints.Hint:
        return hints.won() if position.won else hints.Hint(_win(position)[0], "It is free.")

    def fair_hint(self, game: Game | ToyPosition, effort: int | None = None) -> Task[hints.Hint]:
        position = self.family.own(game.position) if isinstance(game, Game) else game
        return at_once(self.simple_hint(position))

    def fair_game(self, game: Game, effort: int | None = None) -> Task[Game]:
        game = game.copy()
        for move in _win(self.family.own(game.position)):
            game.play(move)
        return at_once(game)

    def is_dead_end(self, position: ToyPosition) -> Task[bool]:
        return at_once(False)

    def search(self, position: ToyPosition, *how: object, **named: object) -> Task[Solution]:
        return at_once(Solution(52, 52, _win(position), True))

    def hindsight(self, game: Game, nodes: int) -> Task[Review]:
        line, rest = (_win(self.family.own(one.position)) for one in (restarted(game), game))
        return at_once(Review(52, 52, game.cards_home, (), len(rest), True, line, rest))


TOY_COACH = ToyCoach()
