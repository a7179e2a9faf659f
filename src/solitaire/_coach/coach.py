"""What the Worker and the library ask of any family's coach, and the answers that all share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic

from solitaire._coach.findings import Decision, LastWin, Review, SkillAndLuck, Verdict
from solitaire._coach.hints import Hint, Option
from solitaire._coach.replay import positions_of
from solitaire._coach.solver import PAGE_MEGABYTES, KeepGoing, Solution, within
from solitaire._coach.task import Task, at_once
from solitaire._engine.cards import Card
from solitaire._engine.family import Family, Move
from solitaire._engine.game import Game
from solitaire._engine.modes import Mode
from solitaire._engine.position import P

_MOST_UNDECIDED = 4


class Coach(ABC, Generic[P]):
    """A family gives its two players, its solver and its review.

    Hints, options, grades and skill use only the cards that the player has seen. The solver and
    all that rests on it know every card.
    """

    family: Family[P]
    # Limits on one search, in nodes.
    nodes_for_a_deal: int  # A harder deal is passed over, so that nobody waits.
    nodes_for_a_win = 2_000_000
    review_rounds: tuple[int, ...]  # For a first answer, and then for better ones.

    @abstractmethod
    def simple_hint(self, position: P) -> Hint:
        """In plain Python, for when there is no core. Following it never loops."""

    @abstractmethod
    def fair_hint(self, game: Game | P, effort: int | None = None) -> Task[Hint]:
        """With no `effort`, it is the page's."""

    @abstractmethod
    def fair_game(self, game: Game, effort: int | None = None) -> Task[Game]:
        """A copy of `game`, played to the end by following the hints."""

    @abstractmethod
    def is_dead_end(self, position: P) -> Task[bool]:
        """True only if the cards seen prove that no line shows a new card or brings more home."""

    @abstractmethod
    def search(
        self,
        position: P,
        goal: str,
        megabytes: int = PAGE_MEGABYTES,
        keep_going: KeepGoing | None = None,
        tidied: bool = False,
    ) -> Task[Solution]:
        """The `goal` is the most "cards" home, or a "win"."""

    @abstractmethod
    def review_game(self, game: Game, nodes: int) -> Task[Review]:
        """Hindsight alone: it leaves out decisions, skill and luck."""

    def options(self, position: P, hinted: Move | None) -> Task[tuple[Option, ...]]:
        """The moves worth weighing, with the `hinted` one first."""
        return at_once(())

    def hint_over_guesses(
        self, guesses: Sequence[P], unseen: Sequence[Card], is_simple: bool
    ) -> Task[Hint]:
        """For a typed board that lacks cards which a player would have seen."""
        return at_once(self.simple_hint(guesses[0])) if is_simple else self.fair_hint(guesses[0])

    def grade_game(
        self, game: Game, report: Callable[[Decision], None] | None = None, puzzles: bool = True
    ) -> Task[tuple[Decision, ...]]:
        """The decisions that cost something, in order. Each goes to `report` as it is found."""
        return at_once(())

    def grade_try(self, position: P, move: Move) -> Task[Verdict | None]:
        return at_once(None)

    def skill_and_luck(self, game: Game) -> Task[SkillAndLuck | None]:
        return at_once(None)

    def winnable_deal(self, mode: Mode, first: int) -> Task[int]:
        """The first that the solver wins, from that one on."""
        number = first
        while True:
            deck = self.family.deck_of(number, mode.variant)
            opening = self.family.dealt(mode.rules, mode.variant, deck)
            if (yield from self._is_winnable(opening, self.nodes_for_a_deal)):
                return number
            number = mode.deal_after(number)

    def review_in_rounds(
        self, game: Game, rounds: Sequence[int], report: Callable[[Review], None] | None = None
    ) -> Task[Review]:
        """Searches longer each round until the review is complete. Earlier ones go to `report`."""
        found = yield from self.review_game(game, rounds[0])
        for nodes in rounds[1:]:
            if found.complete:
                break
            if report:
                report(found)
            found = yield from self.review_game(game, nodes)
        return found

    def last_win(self, game: Game) -> Task[LastWin]:
        """A lost game stays lost, so the last position that could be won is found by bisection."""
        positions = yield from positions_of(self.family, game)
        won, lost, made = -1, len(positions), len(positions) - 1
        undecided: list[int] = []
        while True:
            winnable = yield from self._is_winnable(positions[made], self.nodes_for_a_win)
            if winnable is None:
                undecided.append(made)
            elif winnable:
                won = made
            else:
                lost = made
            untried = [count for count in range(won + 1, lost) if count not in undecided]
            if not untried or len(undecided) == _MOST_UNDECIDED:
                break
            made = untried[len(untried) // 2]
        if won == len(positions) - 1:
            return LastWin("yes", won, True)
        is_lost = lost < len(positions)
        verdict = "no" if is_lost else "undecided"
        return LastWin(verdict, None if won < 0 else won, is_lost and lost == won + 1)

    def _is_winnable(self, position: P, nodes: int) -> Task[bool | None]:
        return (yield from self.search(position, "win", keep_going=within(nodes))).winnable
