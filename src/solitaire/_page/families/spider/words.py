"""The names of piles and moves, and what a screen reader is told after a move."""

from collections.abc import Sequence

from solitaire._engine.family import Move
from solitaire._engine.rules import Rules
from solitaire._engine.spider.moves import COLUMNS, DRAW, describe
from solitaire._engine.spider.play import score
from solitaire._engine.spider.position import SpiderPosition
from solitaire._engine.spider.rules import OPENING_SCORE, PER_RUN, RUNS
from solitaire._page.families import stock
from solitaire._page.families.family import HelpSection, Place, Words
from solitaire._page.families.phrases import column_name
from solitaire._page.families.spider.piles import RUN_PILES
from solitaire._page.families.spider.tips import TIPS
from solitaire._text import tr, trc, trn
from solitaire._text.cards import card_name
from solitaire._text.joining import listed


def _deals_left(position: SpiderPosition) -> str:
    # Translators: Rows still in Spider's stock. In the score bar: 16 letters.
    return trn("{count} deal left", "{count} deals left", position.deals_left)


class SpiderWords(Words[SpiderPosition]):
    tips = TIPS
    hints_name_columns = True

    refusal = staticmethod(stock.refusal)

    def pile_name(self, pile: str) -> str:
        if pile in RUN_PILES:
            # Translators: The name of a pile.
            return tr("finished run {number}", number=RUN_PILES.index(pile) + 1)
        return column_name(pile) if pile in COLUMNS else tr("stock")

    def button_name(self, position: SpiderPosition, button: str) -> str:
        if not position.stock:
            return tr("stock, used up")
        return trn(
            "deal a row, {count} deal left", "deal a row, {count} deals left", position.deals_left
        )

    def reason_to_refuse(self, position: SpiderPosition, held: Place | None, pile: str) -> str:
        has_a_space = pile == stock.STOCK and position.stock
        return tr("Every column needs a card before you can deal.") if has_a_space else ""

    def move_name(self, move: Move) -> str:
        return describe(move, card_name)

    def announce(
        self, before: SpiderPosition, moves: Sequence[Move], now: SpiderPosition
    ) -> list[str]:
        if moves[0] == DRAW:
            dealt = listed(card_name(card) for card in before.stock[: len(COLUMNS)])
            # Translators: Read aloud: the ten cards just dealt.
            said = [tr("dealt {cards}", cards=dealt), _deals_left(now)]
        else:
            said = [self.move_name(moves[0])]
        for column, pile in enumerate(COLUMNS):
            if len(now.face_down[column]) < len(before.face_down[column]):
                shown = card_name(now.face_up[column][-1])
                said.append(tr("{pile} shows {card}", pile=column_name(pile), card=shown))
        return said

    def milestone(self, before: SpiderPosition, now: SpiderPosition) -> str:
        if len(now.runs) == len(before.runs):
            return ""
        # Translators: {count} more runs are needed.
        return trn(
            "A run is complete. {count} to go.",
            "A run is complete. {count} to go.",
            RUNS - len(now.runs),
        )

    def breakdown(self, position: SpiderPosition, seconds: int | None) -> list[tuple[str, int]]:
        earned = OPENING_SCORE + PER_RUN * len(position.runs)
        return [
            (trc("part of a score", "Start"), OPENING_SCORE),
            (tr("Runs"), PER_RUN * len(position.runs)),
            (tr("Moves"), score(position) - earned),
        ]

    def counts(self, position: SpiderPosition) -> list[str]:
        return [_deals_left(position)]

    def dead_end(self) -> str:
        return tr("No more runs can be finished.")

    def option_name(self) -> str:
        return tr("Suits")

    def variant_name(self, variant: int) -> str:
        return trn("{count} suit", "{count} suits", variant)

    # Its help is loaded only when a dialog needs it.

    def blurb(self, rules: Rules) -> str:
        from solitaire._page.families.spider.help import blurb

        return blurb(rules)

    def help(self) -> list[HelpSection]:
        from solitaire._page.families.spider.help import sections

        return sections()

    def keys(self) -> list[tuple[str, str]]:
        from solitaire._page.families.spider.help import keys

        return keys()
