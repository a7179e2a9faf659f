"""Which puzzles are waiting, and in what order."""

from solitaire._coach.puzzles import Puzzle, read_puzzles
from solitaire._engine.modes import Mode
from solitaire._page.families import PAGE_FAMILIES
from solitaire._page.saved.puzzles import Puzzles, Saved, is_due, puzzle_name

_ANSWERS_REMEMBERED = 2


def all_puzzles(saved: Saved) -> list[tuple[str, Puzzle]]:
    """By name: the player's own, the latest first, and then the built-in ones."""
    names = [name for name in saved if "record" in saved[name]]
    names.sort(key=lambda name: (-saved[name]["moment"], name))
    own = [
        (
            name,
            Puzzle(
                one["record"],
                one["played"],
                one["better"],
                one.get("kind", ""),
                one.get("date", ""),
            ),
        )
        for name, one in [(name, saved[name]) for name in names]
    ]
    built_in = [one for page in PAGE_FAMILIES for one in read_puzzles(page.aids.puzzles())]
    return own + [(puzzle_name(one.record), one) for one in built_in]


def waiting_puzzles(puzzles: Puzzles, today: str, mode: Mode) -> list[tuple[str, Puzzle]]:
    """This mode's come first, and then those whose answer is not that of the last two."""
    saved = puzzles.all()
    every = all_puzzles(saved)
    answered = [
        (saved[name]["moment"], one.better)
        for name, one in every
        if name in saved and not is_due(saved[name], today)
    ]
    stale = [better for _, better in sorted(answered)[-_ANSWERS_REMEMBERED:]]
    waiting = []
    for place, (name, one) in enumerate(every):
        is_of_mode = name.startswith(mode.key + ":")
        if is_due(saved[name], today) if name in saved else is_of_mode:
            waiting.append((not is_of_mode, one.better in stale, place))
    return [every[place] for _, _, place in sorted(waiting)]
