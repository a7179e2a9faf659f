"""Putting a puzzle on the table. The deal in progress waits underneath."""

from solitaire._coach.puzzles import Puzzle
from solitaire._engine.errors import SolitaireError
from solitaire._engine.game import Game, mode_of
from solitaire._page.commands import dealing, quizzes
from solitaire._page.play.line import Line
from solitaire._page.play.open_review import Quiz
from solitaire._page.play.puzzle_queue import all_puzzles, waiting_puzzles
from solitaire._page.play.state import State
from solitaire._page.saved.puzzles import puzzle_name


def next_puzzle(state: State) -> None:
    quizzes.show_answer(state)  # One that is skipped comes back later.
    _set_first(state, waiting_puzzles(state.puzzles, state.window.date, state.deals.next_mode))


def practise_lesson(state: State) -> None:
    """A puzzle of its kind, a fresh one if possible; or else the mistake itself, once more."""
    subject, lesson = state.review.subject, state.review.lesson
    if not subject or not lesson:
        return
    game, mode = subject.game, mode_of(subject.game)
    own = [
        Puzzle(_record_before(game, one["at"]), one["played"], one["better"], lesson.kind)
        for one in state.review.story["decisions"]
        if one["kind"] == lesson.kind and one["better"]
    ]
    games, seen = (
        [rules.name for rules in mode.family.games],
        [puzzle_name(one.record) for one in own],
    )
    every = waiting_puzzles(state.puzzles, state.window.date, mode) + all_puzzles(
        state.puzzles.all()
    )
    alike = [
        (name, one)
        for name, one in every
        if one.kind == lesson.kind and one.record.get("game") in games and name not in seen
    ]
    _set_first(state, alike + [("", one) for one in own])  # With no name, no answer is stored.


def _record_before(game: Game, at: int) -> dict[str, object]:
    return dict(game.record(), moves=" ".join(game.moves[: at - 1]))


def _set_first(state: State, puzzles: list[tuple[str, Puzzle]]) -> None:
    dealing.show_the_table(state)
    for name, puzzle in puzzles:
        try:
            game = Game.from_record(puzzle.record)
        except SolitaireError:
            continue  # It came from a backup file that had been edited.
        if {puzzle.better, puzzle.played or puzzle.better} <= set(game.legal_moves):
            made = len(game.moves)
            state.review.show(Line("better", game, game.moves, made, made))
            quizzes.ask(state, Quiz(puzzle.played, puzzle.better, name, puzzle.date))
            return
    state.dialog.open("puzzles")
