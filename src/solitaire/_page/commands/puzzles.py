"""Putting the next puzzle on the table. The deal in progress waits underneath."""

from solitaire._engine.errors import SolitaireError
from solitaire._engine.game import Game
from solitaire._page.commands import dealing, quizzes
from solitaire._page.play.line import Line
from solitaire._page.play.open_review import Quiz
from solitaire._page.play.puzzle_queue import waiting_puzzles
from solitaire._page.play.state import State


def next_puzzle(state: State) -> None:
    quizzes.show_answer(state)  # One that is skipped comes back later.
    dealing.show_the_table(state)
    for name, puzzle in waiting_puzzles(state.puzzles, state.window.date):
        try:
            game = Game.from_record(puzzle.record)
        except SolitaireError:
            continue  # It came from a backup file that had been edited.
        played = len(game.moves)
        if {puzzle.better, puzzle.played} <= set(game.legal_moves):
            line = Line("better", game, game.moves + (puzzle.better,), played, played)
            quizzes.ask(state, Quiz(puzzle.played, puzzle.better, played + 1, name), line)
            return
    state.dialog.open("puzzles")
