"""The menu."""

from solitaire._engine.game import mode_of
from solitaire._engine.rules import score_text
from solitaire._page.play.state import State
from solitaire._page.view.icons import icon
from solitaire._page.view.markup import Node, tag
from solitaire._page.view.score_bar import deal_name
from solitaire._text import tr


def menu(state: State) -> list[Node]:
    shortcuts = tag(
        "div.shortcuts",
        # Translators: This and the next three are small tiles. Words of at most 11 letters.
        _item("settings", tr("Settings"), "open:settings"),
        _item("statistics", tr("Statistics"), "open:statistics"),
        _item("help", tr("How to play"), "open:help"),
        _item("keys", tr("Keys"), "open:keys"),
    )
    in_a_puzzle = state.review.line and not state.review.subject
    return [shortcuts] + ([] if in_a_puzzle else [_this_deal(state)]) + [_another_deal(state)]


def _another_deal(state: State) -> Node:
    return _group(
        tag("h3", tr("Another deal")),
        _item("daily", tr("Daily deal"), "daily", _daily_result(state)),
        _item("calendar", tr("Calendar and streak"), "calendar"),
        _item("puzzle", tr("Puzzles"), "open:puzzles"),
        _item("games", tr("Choose a game"), "open:games"),
        _item("history", tr("Recent deals"), "open:history"),
        _item("number", tr("Play a deal number"), "open:number"),
    )


def _this_deal(state: State) -> Node:
    attempt, game = state.deals.current, state.shown_game
    under_way = attempt.is_under_way and not state.review.line
    # Translators: A note beside "Restart this deal".
    warning = tr("Then it is practice") if under_way else ""
    items = []
    if game.moves and under_way:
        items.append(_item("review", tr("End and review"), "review", tr("Your score stands")))
    elif game.moves or state.review.line:
        items.append(_item("review", tr("Review"), "review"))
    if game.moves:
        ends = tr("Ends the deal") if under_way else ""
        items.append(_item("share", tr("Challenge a friend"), "open-share", ends))
    items.append(_item("restart", tr("Restart this deal"), "restart", warning))
    if not state.review.line and not game.won:
        items.append(_item("flag", tr("Can I still win?"), "can-i-win"))
    items.append(_item("link", tr("Copy a link"), "copy-link"))
    which = tag("small", tr("{mode}, {deal}", mode=mode_of(game).title, deal=deal_name(game.deal)))
    return _group(tag("h3", tr("This deal"), which), *items)


def _daily_result(state: State) -> str:
    date, mode = state.window.date, state.deals.next_mode
    day = state.calendar.day(mode.key, date) or {}
    return (
        # Translators: A note beside "Daily deal". {score} is a bare number.
        tr("Played: {score}", score=score_text(mode.rules, day["score"])) if "score" in day else ""
    )


def _group(heading: Node, *items: Node) -> Node:
    return tag("div", heading, tag("div.list", *items))


def _item(icon_name: str, text: str, action: str, detail: str = "") -> Node:
    """In a list, items stand two to a row, but one with a `detail` has a row to itself."""
    note = tag("small", detail) if detail else None
    return tag("button", icon(icon_name), tag("b", text), note, type="button", data_do=action)
