"""The menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.deals import daily_number
from solitaire._engine.game import mode_of
from solitaire._engine.rules import score_text
from solitaire._page.play.state import State
from solitaire._page.saved.entries import fingerprint_of
from solitaire._page.saved.statistics import Category
from solitaire._page.view.markup import tag
from solitaire._text import tr

if TYPE_CHECKING:
    from solitaire._page.view.markup import Node


def menu(state: State) -> list[Node]:
    attempt = state.deals.current
    at_stake = attempt.touched and not attempt.practice and not attempt.game.won
    this_deal = [
        _item(tr("Restart this deal"), tr("Then it is practice") if at_stake else "", "restart"),
        _item(tr("Copy a link"), "", "copy-link"),
    ]
    if attempt.game.moves and at_stake:
        this_deal.append(_item(tr("End and review"), tr("Your score stands"), "review"))
    elif attempt.game.moves:
        this_deal.append(_item(tr("Review"), "", "review"))
    return [
        tag(
            "div.tiles",
            _item(tr("Settings"), state.settings.mode.title, "open:settings"),
            _item(tr("Statistics"), "", "open:statistics"),
            _item(tr("How to play"), "", "open:help"),
            _item(tr("Keys"), "", "open:keys"),
        ),
        _group(
            tr("Another deal"),
            _item(tr("Daily deal"), _daily_result(state), "daily"),
            _item(tr("Recent deals"), "", "open:history"),
            _item(tr("Play a deal number"), "", "open:number"),
        ),
        _group(tr("This deal: {mode}", mode=mode_of(attempt.game).title), *this_deal),
    ]


def _daily_result(state: State) -> str:
    date, mode = state.window.date, state.settings.mode
    cards = fingerprint_of(mode, str(daily_number(date)))
    entry = state.statistics.results(Category(mode, False)).entry_for(cards)
    return tr("Played: {score}", score=score_text(mode.rules, entry.score)) if entry else date


def _group(title: str, *items: Node) -> Node:
    return tag("div", tag("h3", title), tag("div.tiles", *items))


def _item(text: str, detail: str, action: str) -> Node:
    detail_line = tag("small", detail) if detail else None
    return tag("button", tag("b", text), detail_line, type="button", data_do=action)
