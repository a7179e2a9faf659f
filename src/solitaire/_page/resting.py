"""The cards that the next visit will show first, for web/early-table.js to keep."""

from dataclasses import replace
from typing import Any

from solitaire._page.play.hand import Hand
from solitaire._page.play.kept import keys_to_reopen
from solitaire._page.play.open_review import OpenReview
from solitaire._page.play.state import State
from solitaire._page.saved import language, settings
from solitaire._page.saved.storage import PREFIX
from solitaire._page.view.board import BoardScene, marks_for
from solitaire._page.view.frame import frame


def resting_table(state: State) -> dict[str, Any] | None:
    """The deal with no card in hand and no review. Nothing, if a visit would find another."""
    deals, storage = state.deals, state.storage
    if storage.is_failing or storage.leaves_any_alone or not deals.is_found_by_a_reload:
        return None
    at_rest = replace(state, review=OpenReview())
    board, layout, painter = at_rest.board, at_rest.layout, BoardScene(state.game.deck)
    piles = painter.changes(board, layout, marks_for(board, Hand(), None), None, state.language.tag)
    keys = keys_to_reopen(deals.current.id) + [settings.KEY, language.LINKED]
    return {
        "scene": {"frame": frame(at_rest, layout), "piles": piles},
        "keys": [PREFIX + key.name for key in keys],
        "suits_a_new_tab": deals.ids()[:1] == [deals.current.id] and not state.language.is_linked,
    }
