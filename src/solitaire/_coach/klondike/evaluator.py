"""Values a stretch of Vegas or Klondike: the quick policy plays it out in sampled worlds."""

from collections.abc import Sequence

from solitaire._coach.evaluator import WON, Evaluator, Stretch, as_value
from solitaire._coach.klondike import choices, simple, why_better
from solitaire._coach.klondike.calibration import LUCK_MARKS, WIN_WEIGHT
from solitaire._coach.klondike.fair import FairPlayer, hint_effort
from solitaire._coach.klondike.means import POLICY_MEAN
from solitaire._coach.klondike.search import ALL_HOME
from solitaire._coach.klondike.wire import move_word, seen_words
from solitaire._coach.task import PAUSE, Task
from solitaire._engine.cards import Card
from solitaire._engine.errors import IllegalMoveError
from solitaire._engine.family import Move
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.klondike.moves import DRAW, moved_card, target_column
from solitaire._engine.klondike.play import after, can_draw
from solitaire._engine.klondike.position import Position
from solitaire._engine.modes import Mode
from solitaire._engine.position import column_of
from solitaire._engine.rules import Rules, credits_for

WORLDS = (128, 128, 256, 512, 512)  # In each batch.


class KlondikeEvaluator(Evaluator[Position]):
    family = KLONDIKE_FAMILY
    batches, rough_batches = len(WORLDS), 2

    shows_a_card = staticmethod(choices.shows_a_card)
    is_idle = staticmethod(choices.is_idle)
    is_same_choice = staticmethod(choices.is_same_choice)
    why_better = staticmethod(why_better.why_better)

    def hinted(self, position: Position, effort: int | None) -> Task[Stretch[Position]]:
        effort = hint_effort(position.rules, position.draw) if effort is None else effort
        player = FairPlayer(position, effort)
        moves: tuple[Move, ...] = ()
        while step := (yield from player.next_moves())[0]:
            moves += (step[0],)
            if choices.shows_a_card(position, step[0]):
                return Stretch(moves, position, step[0])
            position = after(position, step[0])
            player.note(step[0], position)
            yield PAUSE
        return Stretch(moves, position)

    def results(self, stretch: Stretch[Position], batch: int) -> Task[list[int]]:
        return play_out(stretch, batch, WORLDS[batch])

    def expected(self, stretch: Stretch[Position], results: Sequence[int]) -> float:
        """Hint wins more often than the quick policy, so each win counts for more than one."""
        return weighted_mean(stretch.end.rules, results, WIN_WEIGHT[_key(stretch.end)])

    def luck_marks(self, opening: Position) -> Sequence[int]:
        return LUCK_MARKS[_key(opening)]

    def ending(self, stretch: Stretch[Position]) -> object:
        """It does not matter which column a run is in, nor which place the last card takes."""
        end, move = stretch.end, stretch.reveal or DRAW
        columns = tuple(sorted(zip(map(len, end.face_down), end.face_up)))
        last = move if move == DRAW or target_column(move) is None else moved_card(move)
        return last, columns, end.waste, end.foundations, end.pass_number

    def choices(self, position: Position) -> list[Move]:
        found = super().choices(position)
        return found + [DRAW] if can_draw(position) and DRAW not in found else found

    def obvious(self, position: Position) -> Move | None:
        hint = simple.first_idea(position)
        return hint.move if hint and hint.move and not self.is_idle(position, hint.move) else None

    def postponed(self, stretch: Stretch[Position], plan: Stretch[Position]) -> Position:
        """The quick policy does not plan, so it would not find those moves for itself."""
        position, reveal = stretch.end, stretch.moves[-1]
        uncovered = None if reveal == DRAW else column_of(position, moved_card(reveal))
        end, shown_first = position, after(position, reveal)
        for move in plan.moves[:-1] if plan.reveal else plan.moves:
            if move != DRAW and uncovered is not None and target_column(move) == uncovered:
                break  # Whether that is legal would depend on the card shown.
            try:
                position, shown_first = after(position, move), after(shown_first, move)
                if self.shows_a_card(position, reveal) and after(position, reveal) == shown_first:
                    end = position
            except IllegalMoveError:
                break
        return end

    def card_shown(self, before: Position, now: Position) -> Card | None:
        if now.face_down != before.face_down:
            return super().card_shown(before, now)
        return now.waste[-1] if now.draw == 1 else None

    def mean_result(self, opening: Position) -> float:
        return POLICY_MEAN[_key(opening)] / as_value(opening.rules, 1)

    def own_results(self, start: Position, played: Stretch[Position]) -> Task[list[int]]:
        policy = Stretch((), start)
        if played.reveal:
            reply = yield ("klondike_stretches_meet", _words(played) + _words(policy))
            if reply[0]:
                return []
        results: list[int] = []
        for batch in range(self.rough_batches):
            results += yield from self.results(policy, batch)
        return results


def play_out(stretch: Stretch[Position], batch: int, worlds: int) -> Task[list[int]]:
    """With no reveal, the quick policy plays on from the stretch's end."""
    reply = yield ("klondike_play_outs", [batch, worlds] + _words(stretch))
    points = [_points(stretch.end.rules, cards) for cards in range(ALL_HOME + 1)]
    return [points[cards] for cards in reply]


def weighted_mean(rules: Rules, results: Sequence[int], win_weight: float) -> float:
    win = _points(rules, ALL_HOME)
    extra = (win_weight - 1) * results.count(win)
    return (sum(results) + extra * win) / (len(results) + extra)


def _points(rules: Rules, cards_home: int) -> int:
    return (
        credits_for(rules, cards_home) if rules.goal == "cards" else WON * (cards_home == ALL_HOME)
    )


def _key(position: Position) -> str:
    return Mode(position.rules, position.draw).key


def _words(stretch: Stretch[Position]) -> list[int]:
    return seen_words(stretch.end) + ([1, move_word(stretch.reveal)] if stretch.reveal else [0])


KLONDIKE_EVALUATOR = KlondikeEvaluator()
