"""How to play, and the list of keys. Every figure is taken from the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.cards import ALL_CARDS
from solitaire._engine.klondike.rules import KLONDIKE, VEGAS, pass_limit, score_percent
from solitaire._engine.klondike.scoring import break_even_cards, credits_for
from solitaire._page.dialogs.widgets import figures
from solitaire._page.keys import KEYS
from solitaire._page.markup import tag
from solitaire._page.table import Table
from solitaire._text.numbers import signed

if TYPE_CHECKING:
    from solitaire._page.markup import Node

_RULES = (
    "Get all the cards home: each suit builds up from ace to king on its foundation.",
    "In the columns, build down and alternate red and black. Any face-up card moves with the "
    "cards on it, and only a king starts an empty column.",
    "Tap the stock to turn cards onto the waste, whose top card can be played. A card that is "
    "home may come back down.",
)
_TAPS = (
    "Tap a card, then tap where it goes. Double-tap a card to send it home.",
    "Press and hold a crowded column to see all of it.",
    "Finish appears when the rest is certain. Undo also takes back New game.",
)
_ADVICE = (
    "Turn hidden cards over before you tidy anything.",
    "Send aces and twos home straight away. Think twice from seven upward: the card may be the "
    "only place for one that sits on hidden cards.",
    "In Draw 3, every card that you take shifts the ones behind it. Use the first pass to look, "
    "then take the cards that bring the right ones to the top.",
    "Vegas Draw 1 shows each card once, so do all that you can with it before drawing again.",
    "If the deal is drying up, ask whether one more card home is worth the run that it breaks.",
    "Try things. Undo is free, even for the stock.",
)


def how_to_play(table: Table) -> list[Node]:
    even, pack = break_even_cards(VEGAS), len(ALL_CARDS)
    landmarks = [(f"{n} cards", signed(credits_for(VEGAS, n))) for n in (0, even, pack // 2, pack)]
    vegas = (
        f"Each deal costs {VEGAS.stake} credits, and each card home pays {VEGAS.per_card_home}, so "
        f"{even} cards break even. You get {pass_limit(VEGAS, 3)} passes through the stock in "
        f"Draw 3, and {pass_limit(VEGAS, 1)} in Draw 1. Credits are only a score: they are not "
        "money, and nothing can be bought or won."
    )
    klondike = (
        f"Go through the stock as often as you like. Score {KLONDIKE.per_card_home} points for "
        f"each card home, {KLONDIKE.per_waste_card} for each played off the waste and "
        f"{KLONDIKE.per_card_turned} for each turned over. A win adds {KLONDIKE.win_bonus:,}, and "
        f"one more for each second under {KLONDIKE.speed_bonus}. Draw 3 multiplies it all by "
        f"{score_percent(KLONDIKE, 3) / 100:g}."
    )
    coach = (
        "Hint knows only the cards that you have seen. After a deal, Review shows par, which is "
        "what following Hint would have made, the best possible with every card known, and the "
        "moves that cost you."
    )
    return [
        _section("The rules", _list("ul", _RULES)),
        _section("Moving cards", _list("ul", _TAPS)),
        _section("Vegas", tag("p", vegas), figures(landmarks)),
        _section("Klondike", tag("p", klondike)),
        _section("Advice", _list("ol", _ADVICE)),
        _section("The coach", tag("p", coach)),
    ]


def keys(table: Table) -> list[Node]:
    rows = [tag("tr", tag("th", tag("kbd", key), scope="row"), tag("td", use)) for key, use in KEYS]
    return [tag("table", tag("tbody", *rows))]


def _section(title: str, *parts: Node) -> Node:
    return tag("div", tag("h3", title), *parts)


def _list(kind: str, items: tuple[str, ...]) -> Node:
    return tag(kind, *[tag("li", item) for item in items])
