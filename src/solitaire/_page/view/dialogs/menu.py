"""The menu: four things to do with this deal, and four places to go."""

from solitaire._engine.game import mode_of
from solitaire._page.play.state import State
from solitaire._page.view.dialogs.widgets import item
from solitaire._page.view.markup import Node, tag
from solitaire._page.view.score_bar import deal_name
from solitaire._text import tr


def menu(state: State) -> list[Node]:
    shortcuts = tag(
        "div.shortcuts",
        # Translators: This and the next three are small tiles. Words of at most 11 letters.
        item("settings", tr("Settings"), "open:settings"),
        item("statistics", tr("Statistics"), "open:statistics"),
        item("history", tr("Recent deals"), "open:history"),
        item("help", tr("How to play"), "open:help"),
    )
    in_a_puzzle = state.review.line and not state.review.subject
    return [shortcuts] + ([] if in_a_puzzle else [_this_deal(state)])


def _this_deal(state: State) -> Node:
    attempt, game = state.deals.current, state.shown_game
    under_way = attempt.is_under_way and not state.review.line
    # Translators: A note beside "Restart this deal".
    warning = tr("Then it is practice") if under_way else ""
    items = []
    if game.moves and under_way:
        items.append(item("review", tr("End and review"), "review", tr("Your score stands")))
    elif game.moves or state.review.line:
        items.append(item("review", tr("Review"), "review"))
    items.append(item("restart", tr("Restart this deal"), "restart", warning))
    if not state.review.line and not game.won:
        is_help = not attempt.has_secrets and not attempt.is_over  # Or else its dialog warns.
        price = tr("Counts as a hint") if is_help else ""
        items.append(item("flag", tr("Can I still win?"), "can-i-win", price))
    items.append(item("share", tr("Share"), "open:link"))
    which = tag("small", tr("{mode}, {deal}", mode=mode_of(game).title, deal=deal_name(game.deal)))
    return tag("div", tag("h3", tr("This deal"), which), tag("div.list", *items))
