"""What the Worker and the library ask of any family's coach, and the answers that all share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic

from solitaire._coach.account import account_of
from solitaire._coach.evaluator import Evaluator, as_points, points_of
from solitaire._coach.findings import Account, LastWin, Review, Verdict
from solitaire._coach.hints import Hint
from solitaire._coach.last_win import last_win_of
from solitaire._coach.options import verdict_on_try
from solitaire._coach.replay import positions_of
from solitaire._coach.skill import skill_and_luck
from solitaire._coach.solver import PAGE_MEGABYTES, KeepGoing, Solution, within
from solitaire._coach.story import Ending, cards_word, summary
from solitaire._coach.study import Leg, Study
from solitaire._coach.task import Task, at_once
from solitaire._engine.cards import Card
from solitaire._engine.family import Family, Move
from solitaire._engine.game import Game, mode_of
from solitaire._engine.levels import WINNABLE
from solitaire._engine.modes import Mode
from solitaire._engine.position import P


class Coach(ABC, Generic[P]):
    """A family gives its two players, its evaluator, its solver and its hindsight.

    Hints and the evaluator use only the cards that the player has seen. The solver and all that
    rests on it know every card.
    """

    family: Family[P]
    evaluator: Evaluator[P]
    has_options = False  # Whether a position's other moves differ enough to be worth listing.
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
    def hindsight(self, game: Game, nodes: int) -> Task[Review]:
        """What the deal allowed, with every card known."""

    def hint_over_guesses(
        self, guesses: Sequence[P], unseen: Sequence[Card], is_simple: bool
    ) -> Task[Hint]:
        """For a typed board that lacks cards which a player would have seen."""
        return at_once(self.simple_hint(guesses[0])) if is_simple else self.fair_hint(guesses[0])

    def grade_of(self, opening: P, wanted: str = "") -> Task[str]:
        """One of the family's `grades`. It may give none for a deal that is not as `wanted`."""
        return at_once("")

    def study(self, game: Game) -> Study[P]:
        """A new one, of the game's deal."""
        opening = self.family.dealt(game.rules, mode_of(game).variant, game.deck)
        return Study(self.evaluator, opening)

    def account(
        self, legs: list[Leg[P]], finds_puzzles: bool = False, has_stopped: bool = True
    ) -> Task[Account]:
        """This, `verdict_on_try` and `story` weigh chances. With no hidden card, prove instead."""
        return account_of(legs, finds_puzzles, has_stopped)

    def verdict_on_try(self, leg: Leg[P], move: Move) -> Task[Verdict]:
        return verdict_on_try(leg, move)

    def review(self, game: Game, rounds: Sequence[int]) -> Task[tuple[Review, P]]:
        """All of it at once, and where Hint's game of the deal ends."""
        found, study = (yield from self.hindsight_in_rounds(game, rounds)), self.study(game)
        legs = yield from study.legs(game.moves)
        account = yield from self.account(legs, finds_puzzles=True)
        cards, sentence = yield from self.story(study, legs[-1].played.end, account)
        skill, luck = (yield from skill_and_luck(legs)) or (None, None)
        graded = [decision.at for decision in account.decisions]
        slips = tuple(replace(slip, mistake=slip.at in graded) for slip in found.slips)
        found = replace(found, slips=slips, cards=cards, summary=sentence, skill=skill, luck=luck)
        return replace(found, **account.__dict__), (yield from study.par()).end

    def story(self, study: Study[P], end: P, account: Account) -> Task[tuple[str, str]]:
        """The word for the cards and the summary, for a game that came to this `end`."""
        opening, rules, par = study.opening, end.rules, (yield from study.par()).end
        result, is_unbeatable = as_points(rules, account.outlook[-1][1]), False
        is_over = result == points_of(end)
        if is_over and not end.won and points_of(par) <= result:
            best = yield from self._search_within(opening, rules.goal, self.review_rounds[0])
            is_for_cards = rules.goal == "cards"
            is_unbeatable = (
                best.at_most == end.cards_home if is_for_cards else best.winnable is False
            )
        ending = Ending(rules, result, points_of(par), end.won, par.won, is_unbeatable, is_over)
        cards = cards_word(account, ending, self.evaluator.luck_marks(opening))
        return cards, summary(account, ending, cards)

    def winnable_deal(self, mode: Mode, first: int, level: str = WINNABLE) -> Task[int]:
        """The first that the solver wins and that is of the level, from that one on."""
        number = first
        while not (yield from self.is_of_level(mode, number, level)):
            number = mode.deal_after(number)
        return number

    def is_of_level(self, mode: Mode, number: int, level: str) -> Task[bool]:
        opening = self._opening(mode, number)
        if level != WINNABLE and (yield from self.grade_of(opening, level)) != level:
            return False
        found = yield from self._search_within(opening, "win", self.nodes_for_a_deal)
        return bool(found.winnable)

    def grade_of_deal(self, mode: Mode, number: int) -> Task[str]:
        """Nothing, unless it is proven winnable."""
        if not self.family.grades or not (yield from self.is_of_level(mode, number, WINNABLE)):
            return ""
        return (yield from self.grade_of(self._opening(mode, number)))

    def hindsight_in_rounds(
        self, game: Game, rounds: Sequence[int], report: Callable[[Review], None] | None = None
    ) -> Task[Review]:
        """Searches longer each round until the review is complete. Earlier ones go to `report`."""
        found = yield from self.hindsight(game, rounds[0])
        for nodes in rounds[1:]:
            if found.complete:
                break
            if report:
                report(found)
            found = yield from self.hindsight(game, nodes)
        return found

    def last_win(self, game: Game) -> Task[LastWin]:
        positions = yield from positions_of(self.family, game)
        lines: dict[int | None, tuple[Move, ...]] = {None: ()}

        def can_be_won(made: int) -> Task[bool | None]:
            limit = within(self.nodes_for_a_win)
            found = yield from self.search(positions[made], "win", keep_going=limit, tidied=True)
            lines[made] = found.moves
            return found.winnable

        win = yield from last_win_of(len(positions) - 1, can_be_won)
        return replace(win, line=lines[win.last])

    def _opening(self, mode: Mode, number: int) -> P:
        deck = self.family.deck_of(number, mode.variant)
        return self.family.dealt(mode.rules, mode.variant, deck)

    def _search_within(self, position: P, goal: str, nodes: int) -> Task[Solution]:
        return self.search(position, goal, keep_going=within(nodes))
