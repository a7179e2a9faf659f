"""Which puzzles are waiting: the player's own first, then the built-in ones."""

from solitaire._coach.puzzles import Puzzle, read_puzzles
from solitaire._page.families import PAGE_FAMILIES
from solitaire._page.saved.puzzles import Puzzles, is_due, puzzle_name


def built_in_puzzles() -> list[Puzzle]:
    return [puzzle for page in PAGE_FAMILIES for puzzle in read_puzzles(page.aids.puzzles())]


def waiting_puzzles(puzzles: Puzzles, today: str) -> list[tuple[str, Puzzle]]:
    saved = puzzles.all()
    due = [name for name in saved if is_due(saved[name], today)]
    own = [name for name in due if "record" in saved[name]]
    own.sort(key=lambda name: (-saved[name]["moment"], name))
    waiting = [
        (name, Puzzle(saved[name]["record"], saved[name]["played"], saved[name]["better"]))
        for name in own
    ]
    built_in = [(puzzle_name(puzzle.record), puzzle) for puzzle in built_in_puzzles()]
    return waiting + [(name, one) for name, one in built_in if name in due or name not in saved]
