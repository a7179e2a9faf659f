"""Moving cards in the deal in progress: moves, Undo, Redo and Finish."""

from collections.abc import Sequence

from solitaire._engine.family import Move
from solitaire._engine.game import finishing_moves_of, move_count
from solitaire._engine.position import BasePosition
from solitaire._engine.records import MAX_MOVES
from solitaire._engine.rules import score_in_words
from solitaire._page.play.requests import ABOUT_THE_POSITION
from solitaire._page.play.state import State
from solitaire._page.saved import settings
from solitaire._text import tr


def play(state: State, move: Move) -> None:
    if state.review.is_asking:
        from solitaire._page.commands.quizzes import try_move  # Loaded already, for the question.

        try_move(state, move)
        return
    moves, board = [move], state.board
    if state.settings.is_on(state.auto_home_switch):
        moves += board.family.gestures.safe_moves(board.position, move)
    play_as_one_step(state, moves)


def finish(state: State) -> None:
    play_as_one_step(state, finishing_moves_of(state.game))


def play_as_one_step(state: State, moves: Sequence[Move]) -> None:
    moves, before = moves[: MAX_MOVES - move_count(state.game)], state.game.position
    if moves:
        state.deals.current.play(moves)
        _after_moves(state, before, moves)


def undo(state: State) -> None:
    if not state.game.can_undo:
        take_back(state)
        return
    state.deals.current.undo()
    _sound(state, "card")
    forget_position(state)
    # Translators: Read aloud after Undo.
    state.effects.say(tr("Undone."))
    _say_score(state)
    state.chores.add(state.deals.save)


def redo(state: State) -> None:
    if state.deals.current.redo_steps:
        before = state.game.position
        _after_moves(state, before, state.deals.current.redo())


def take_back(state: State) -> None:
    if state.deals.previous:
        state.deals.take_back()
        forget_position(state)
        state.notices.tell(tr("Back to the deal that you left."))


def forget_position(state: State) -> None:
    """Whatever was picked, advised or asked about belongs to the old position."""
    state.hand.put_back()
    state.notices.forget_position()
    state.requests.cancel(*ABOUT_THE_POSITION)


def _sound(state: State, name: str) -> None:
    if state.settings.is_on(settings.SOUND):
        state.effects.add("sound", name)


def _after_moves(state: State, before: BasePosition, moves: Sequence[Move]) -> None:
    forget_position(state)
    game, effects, words = state.game, state.effects, state.board.family.words
    for sentence in words.announce(before, moves, game.position):
        effects.say(sentence)
    arrivals = state.board.family.piles.arrivals(before, moves, game.position)
    if arrivals:
        effects.add("in_turn", arrivals)
    moves_a_card = state.board.family.piles.target(before, moves[0]) is not None
    _sound(state, "win" if game.won else "card" if moves_a_card else "draw")
    if before.cards_home != game.cards_home or (
        moves_a_card and words.any_move_may_score(game.rules)
    ):
        _say_score(state)
    if game.won:
        effects.say(tr("You won"))
        effects.add("celebrate")
        state.deals.save()  # The win's sheet shows what this counts.
        return
    if not state.hides_score and (milestone := words.milestone(before, game.position)):
        state.notices.tell(milestone)
    state.chores.add(state.deals.save)


def _say_score(state: State) -> None:
    if not state.hides_score:
        state.effects.say(score_in_words(state.game.rules, state.game.score))
