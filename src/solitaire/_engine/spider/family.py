"""Spider, as `Game` plays it."""

from collections.abc import Sequence

from solitaire._engine.cards import KING, Card, cards_in
from solitaire._engine.family import Family
from solitaire._engine.position import columns_as_text
from solitaire._engine.rules import Rules, score_in_words
from solitaire._engine.spider import moves, play
from solitaire._engine.spider.position import WIDTH, SpiderPosition, dealt
from solitaire._engine.spider.rules import (
    CARDS,
    DEFAULT_SUITS,
    OPENING_SCORE,
    PER_RUN,
    SPIDER,
    SUIT_COUNTS,
    checked_suits,
    deck_of,
    pack_of,
)
from solitaire._text import tr, trn
from solitaire._text.cards import label


class SpiderFamily(Family[SpiderPosition]):
    position_type = SpiderPosition
    games = (SPIDER,)
    bands = tuple((cards, cards) for cards in range(0, CARDS + 1, KING))
    option = "suits"
    variants = SUIT_COUNTS
    default_variant = DEFAULT_SUITS

    checked_variant = staticmethod(checked_suits)
    pack_of = staticmethod(pack_of)
    deck_of = staticmethod(deck_of)
    read_move = staticmethod(moves.read_move)
    describe = staticmethod(moves.describe)
    legal_moves = staticmethod(play.legal_moves)
    after = staticmethod(play.after)

    def title(self, rules: Rules, variant: int) -> str:
        # Translators: In the score bar: 20 letters in all.
        return trn("{game}, {count} suit", "{game}, {count} suits", variant, game=tr(rules.title))

    def dealt(self, rules: Rules, variant: int, deck: Sequence[Card]) -> SpiderPosition:
        return dealt(variant, deck)

    def score(self, position: SpiderPosition, seconds: int | None) -> int:
        return play.score(position)

    def least_cards_home(self, score: int, won: bool, moves: int) -> int:
        """Exact, if the number of `moves` is known and they have not used the score up."""
        if won:
            return CARDS
        runs = -((OPENING_SCORE - moves - score) // PER_RUN) if score else 0
        return max(0, runs) * KING

    def snapshot(self, position: SpiderPosition, move_count: int) -> str:
        piles = (position.runs, position.stock) + position.face_down + position.face_up
        return f"{position.moves_made}/" + "/".join(map("".join, piles))

    def from_snapshot(
        self, snapshot: str, rules: Rules, variant: int
    ) -> tuple[SpiderPosition, int]:
        fields = snapshot.split("/")
        piles = [cards_in(text) for text in fields[2:]]
        position = SpiderPosition.checked(
            variant,
            stock=piles[0],
            face_down=piles[1 : 1 + WIDTH],
            face_up=piles[1 + WIDTH :],
            runs=fields[1],
            moves_made=int(fields[0]),
        )
        return position, position.moves_made

    def as_text(self, position: SpiderPosition, score: int) -> str:
        runs = " ".join(label("K" + suit) for suit in position.runs) or "-"
        heading = [
            f"{self.title(SPIDER, position.suits)}: {score_in_words(SPIDER, score)}",
            f"Deals left {position.deals_left}   Home {runs}",
            "",
        ]
        return "\n".join(heading + columns_as_text(position, moves.COLUMNS))


SPIDER_FAMILY = SpiderFamily()
