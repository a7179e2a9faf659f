"""The names of piles and moves, and what a screen reader is told after a move."""

from collections.abc import Sequence

from solitaire._engine.family import Move
from solitaire._engine.freecell.moves import COLUMNS, HOME, describe, move_parts
from solitaire._engine.freecell.play import longest_run, score
from solitaire._engine.freecell.position import FreeCellPosition
from solitaire._engine.freecell.rules import FREECELL, WIN_BONUS
from solitaire._engine.rules import Rules
from solitaire._page.families import foundations
from solitaire._page.families.family import HelpSection, Place, Tip, Words
from solitaire._page.families.freecell.gestures import meant_for
from solitaire._page.families.freecell.piles import CELL_PILES, cards_in
from solitaire._page.families.phrases import column_name
from solitaire._text import tr, trn
from solitaire._text.cards import card_name


def _cells(position: FreeCellPosition, moves: int) -> str:
    return tr("Build down in alternating colours. Each of the four free cells holds one card.")


class FreeCellWords(Words[FreeCellPosition]):
    tips = (Tip("freecell-cells", _cells, True),)

    def pile_name(self, pile: str) -> str:
        if pile in CELL_PILES:
            # Translators: The name of a pile.
            return tr("free cell {number}", number=CELL_PILES.index(pile) + 1)
        return column_name(pile) if pile in COLUMNS else foundations.name_of(pile)

    def move_name(self, move: Move) -> str:
        card, target = move_parts(move)
        return foundations.move_home_name(card) if target == HOME else describe(move, card_name)

    def announce(
        self, before: FreeCellPosition, moves: Sequence[Move], now: FreeCellPosition
    ) -> list[str]:
        more = trn("{count} more card home", "{count} more cards home", len(moves) - 1)
        return [self.move_name(moves[0])] + [more] * (len(moves) > 1)

    def reason_to_refuse(self, position: FreeCellPosition, held: Place | None, pile: str) -> str:
        if not held or pile not in COLUMNS:
            return ""
        is_double_tap = pile == held.pile
        for column in (
            [name for name in COLUMNS if cards_in(position, name)] if is_double_tap else [pile]
        ):
            most = longest_run(position, cards_in(position, column))
            if len(meant_for(position, held, column)) > most:
                return trn(
                    "Too few free cells and empty columns: only {count} card can move there.",
                    "Too few free cells and empty columns: only {count} cards can move there.",
                    most,
                )
        return ""

    def breakdown(self, position: FreeCellPosition, seconds: int | None) -> list[tuple[str, int]]:
        home, bonus = FREECELL.per_card_home * position.cards_home, WIN_BONUS * position.won
        return [
            (tr("Cards home"), home),
            (tr("Win bonus"), bonus),
            (tr("Moves"), score(position) - home - bonus),
        ]

    def any_move_may_score(self, rules: Rules) -> bool:
        return False

    def counts(self, position: FreeCellPosition) -> list[str]:
        return []

    def dead_end(self) -> str:
        return tr("This can no longer be won.")

    def blurb(self, rules: Rules) -> str:
        return tr("Every card is face up, so it is all skill. Deal numbers are Microsoft's.")

    # Its help is loaded only when a dialog needs it.

    def help(self) -> list[HelpSection]:
        from solitaire._page.families.freecell.help import sections

        return sections()

    def keys(self) -> list[tuple[str, str]]:
        from solitaire._page.families.freecell.help import keys

        return keys()
