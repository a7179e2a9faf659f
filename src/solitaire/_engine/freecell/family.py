"""FreeCell, as `Game` plays it."""

from collections.abc import Sequence

from solitaire._engine.cards import ALL_CARDS, Card, cards_in
from solitaire._engine.family import Family, Move
from solitaire._engine.freecell import moves, play, rules
from solitaire._engine.freecell.position import CELLS, FreeCellPosition, dealt
from solitaire._engine.freecell.rules import FREECELL
from solitaire._engine.levels import GRADES
from solitaire._engine.position import column_of, columns_as_text, foundations_as_text
from solitaire._engine.rules import Rules, score_in_words
from solitaire._text.cards import label


class FreeCellFamily(Family[FreeCellPosition]):
    position_type = FreeCellPosition
    games = (FREECELL,)
    bands = ((0, 5), (6, 10), (11, 20), (21, 51), (52, 52))
    last_deal = rules.LAST_DEAL
    grades = GRADES
    deals_only_winnable = True
    hides_cards = False

    random_deal = staticmethod(rules.random_deal)
    deal_after = staticmethod(rules.deal_after)
    read_move = staticmethod(moves.read_move)
    describe = staticmethod(moves.describe)
    legal_moves = staticmethod(play.legal_moves)
    after = staticmethod(play.after)
    finishing_moves = staticmethod(play.finishing_moves)

    def deck_of(self, number: int, variant: int) -> tuple[Card, ...]:
        return rules.deck_of(number)

    def dealt(self, rules: Rules, variant: int, deck: Sequence[Card]) -> FreeCellPosition:
        return dealt(deck)

    def score(self, position: FreeCellPosition, seconds: int | None) -> int:
        return play.score(position)

    def least_cards_home(self, score: int, won: bool, moves: int) -> int:
        return min(score // FREECELL.per_card_home, len(ALL_CARDS))

    def snapshot(self, position: FreeCellPosition, move_count: int) -> str:
        numbers = ",".join(map(str, (position.moves_made,) + position.foundations))
        return "/".join((numbers,) + position.cells + tuple(map("".join, position.face_up)))

    def from_snapshot(
        self, snapshot: str, rules: Rules, variant: int
    ) -> tuple[FreeCellPosition, int]:
        fields = snapshot.split("/")
        numbers = [int(number) for number in fields[0].split(",")]
        position = FreeCellPosition.checked(
            cells=fields[1 : 1 + CELLS],
            foundations=numbers[1:],
            face_up=[cards_in(text) for text in fields[1 + CELLS :]],
            moves_made=numbers[0],
        )
        return position, position.moves_made

    def as_text(self, position: FreeCellPosition, score: int) -> str:
        cells = " ".join(label(card) if card else "-" for card in position.cells)
        heading = [
            f"{self.title(FREECELL, 0)}: {score_in_words(FREECELL, score)}",
            f"Cells {cells}   Home {foundations_as_text(position.foundations)}",
            "",
        ]
        return "\n".join(heading + columns_as_text(position, moves.COLUMNS))

    def in_standard_notation(self, position: FreeCellPosition, move: Move) -> str:
        """From and to: a column's number, a to d for the cells, and h for home.

        A run into an empty column adds v and its length in hexadecimal, as fc-solve writes it.
        """
        (card, target), lifted = moves.move_parts(move), play.lifted_with(position, move[:2])
        column = column_of(position, card)
        source = "abcd"[position.cells.index(card)] if column is None else moves.COLUMNS[column]
        if target not in moves.COLUMNS:
            return source + ("h" if target == moves.HOME else "abcd"[position.cells.index("")])
        is_unclear = len(lifted) > 1 and not position.face_up[moves.COLUMNS.index(target)]
        return source + target + f"v{len(lifted):x}" * is_unclear


FREECELL_FAMILY = FreeCellFamily()
