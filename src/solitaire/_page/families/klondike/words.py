"""The names of piles and moves, and what a screen reader is told after a move."""

from collections.abc import Sequence

from solitaire._engine.family import Move
from solitaire._engine.klondike.moves import DRAW, moved_card
from solitaire._engine.klondike.play import can_draw
from solitaire._engine.klondike.position import Position
from solitaire._engine.klondike.rules import KLONDIKE, pass_limit
from solitaire._engine.klondike.scoring import break_even_cards, breakdown
from solitaire._engine.rules import Rules
from solitaire._page.families import foundations, stock
from solitaire._page.families.family import HelpSection, Words
from solitaire._page.families.klondike.piles import (
    COLUMN_PILES,
    WASTE,
    contents,
    pile_of,
    target_pile,
)
from solitaire._page.families.klondike.tips import TIPS
from solitaire._page.families.phrases import column_name
from solitaire._text import deferred, tr, trn
from solitaire._text.cards import card_name, label
from solitaire._text.joining import listed

_PILE_NAMES = {
    # Translators: The piles' names, read aloud as {pile}. They cannot be inflected.
    stock.STOCK: deferred("stock"),
    WASTE: deferred("waste"),
}


def _pile_name(pile: str) -> str:
    if pile in foundations.FOUNDATIONS:
        return foundations.name_of(pile)
    return column_name(pile) if pile in COLUMN_PILES else tr(_PILE_NAMES[pile])


def _uncovered(before: Position, move: Move, now: Position) -> list[str]:
    pile = pile_of(before, moved_card(move))
    hidden, shown = contents(now, pile)
    if pile != WASTE and len(hidden) == len(contents(before, pile)[0]):
        return []
    if not shown:
        # Translators: Read aloud: the pile is now empty.
        return [tr("{pile} shows nothing", pile=_pile_name(pile))]
    return [tr("{pile} shows {card}", pile=_pile_name(pile), card=card_name(shown[-1]))]


def _passes(position: Position) -> list[str]:
    limit = pass_limit(position.rules, position.draw)
    # Translators: In the score bar. 12 letters: "{now}/{limit}" will do.
    return [tr("pass {now} of {limit}", now=position.pass_number, limit=limit)] if limit else []


class KlondikeWords(Words[Position]):
    tips = TIPS
    household_games = (KLONDIKE,)

    pile_name = staticmethod(_pile_name)
    refusal = staticmethod(stock.refusal)
    breakdown = staticmethod(breakdown)

    def button_name(self, position: Position, button: str) -> str:
        if position.stock:
            return trn(
                "draw from the stock, {count} card left",
                "draw from the stock, {count} cards left",
                len(position.stock),
            )
        return tr("turn the waste over") if can_draw(position) else tr("stock, used up")

    def move_name(self, move: Move) -> str:
        if move == DRAW:
            return tr("tap the stock")
        card, pile = card_name(moved_card(move)), target_pile(move)
        if pile in COLUMN_PILES:
            return tr("{card} to column {column}", card=card, column=pile)
        return foundations.move_home_name(moved_card(move))

    def short_move_name(self, position: Position, move: Move) -> str:
        if move == DRAW:
            # Translators: This and the next three name a move on a small button. 12 letters.
            return tr("Draw")
        card, pile = label(moved_card(move)), target_pile(move)
        if pile not in COLUMN_PILES:
            return tr("{card} home", card=card)
        run = contents(position, pile)[1]
        return (
            tr("{card} on {base}", card=card, base=label(run[-1]))
            if run
            else tr("{card} to a space", card=card)
        )

    def announce(self, before: Position, moves: Sequence[Move], now: Position) -> list[str]:
        if moves[0] != DRAW:
            said = [self.move_name(moves[0])] + _uncovered(before, moves[0], now)
        elif before.stock:
            turned = listed(card_name(card) for card in before.stock[: before.draw])
            left = trn("{count} left in the stock", "{count} left in the stock", len(now.stock))
            # Translators: Read aloud: the cards just drawn from the stock.
            said = [tr("turned {cards}", cards=turned), left]
        else:
            said = [tr("waste turned over")] + _passes(now)
        if len(moves) > 1:
            more = sum(move != DRAW for move in moves[1:])
            said.append(trn("{count} more card home", "{count} more cards home", more))
        return said

    def milestone(self, before: Position, now: Position) -> str:
        even = break_even_cards(now.rules)
        if not before.cards_home < even <= now.cards_home:
            return ""
        return trn(
            "Break-even: {count} card home repays the stake.",
            "Break-even: {count} cards home repay the stake.",
            even,
        )

    def counts(self, position: Position) -> list[str]:
        # Translators: In the score bar. 12 letters.
        left = trn("{count} in stock", "{count} in stock", len(position.stock))
        return [left] + _passes(position)

    def dead_end(self) -> str:
        return tr("No more cards can go home.")

    def option_name(self) -> str:
        return tr("Cards per draw")

    def variant_name(self, variant: int) -> str:
        # Translators: A variant, on a small button: 1 or 3 cards are turned at a time.
        return tr("Draw {draw}", draw=variant)

    # Its help is loaded only when a dialog needs it.

    def blurb(self, rules: Rules) -> str:
        from solitaire._page.families.klondike.help import blurb

        return blurb(rules)

    def help(self) -> list[HelpSection]:
        from solitaire._page.families.klondike.help import sections

        return sections()

    def keys(self) -> list[tuple[str, str]]:
        from solitaire._page.families.klondike.help import keys

        return keys()
