"""The way in to the puzzles, and the word that none is left."""

from solitaire._page.play.puzzle_queue import waiting_puzzles
from solitaire._page.play.state import State
from solitaire._page.saved.puzzles import is_due
from solitaire._page.view.dialogs.widgets import figures
from solitaire._page.view.markup import Node, button, tag
from solitaire._text import tr
from solitaire._text.numbers import number


def puzzles(state: State) -> list[Node]:
    today = state.window.date
    dates = [one["due"] for one in state.puzzles.all().values() if not is_due(one, today)]
    waiting = len(waiting_puzzles(state.puzzles, today, state.deals.next_mode))
    counts = [
        # Translators: This and the next two label numbers of puzzles.
        (tr("Waiting"), number(waiting)),
        (tr("Solved"), number(sum(not date for date in dates))),
        (tr("Back tomorrow"), number(sum(bool(date) for date in dates))),
    ]
    about = tr(
        "In each puzzle one move is clearly best, from the cards that can be seen. Your own "
        "costly moves become puzzles, and one that you miss comes back the next day."
    )
    # Translators: A button.
    start = tag("p.row", button(tr("Start"), "puzzle", ".primary"))
    return [
        tag("p", about),
        figures(counts),
        start if waiting else tag("p.empty", tr("That is all for today.")),
    ]
