"""A third family, with no stock, hidden card or variant: any top card may go home."""

from collections.abc import Sequence
from dataclasses import dataclass

from solitaire._engine import deals
from solitaire._engine.cards import cards_in, read_card
from solitaire._engine.errors import IllegalMoveError, UnreadableError
from solitaire._engine.family import Family
from solitaire._engine.position import BasePosition, columns_as_text
from solitaire._engine.rules import Rules

COLUMNS = tuple("12345678")
TOY = Rules(
    name="toy",
    title="Toy",
    unit="points",
    goal="win",
    stake=0,
    per_card_home=10,
    is_timed=False,
    one_best_score=False,
    cards_first=False,
)


@dataclass(frozen=True)
class ToyPosition(BasePosition):
    rules = TOY
    variant = 0
    face_down = ((),) * len(COLUMNS)

    face_up: tuple[tuple[str, ...], ...]

    @property
    def cards_home(self) -> int:
        return 52 - sum(map(len, self.face_up))

    @property
    def won(self) -> bool:
        return not any(self.face_up)


class ToyFamily(Family[ToyPosition]):
    position_type = ToyPosition
    games = (TOY,)
    bands = ((0, 51), (52, 52))
    last_deal = 1000

    def random_deal(self, chance: int) -> int:
        return chance % self.last_deal + 1

    def deck_of(self, number: int, variant: int) -> tuple[str, ...]:
        if number > self.last_deal:
            raise UnreadableError("there is no such deal")
        return deals.deck_of(number)

    def dealt(self, rules: Rules, variant: int, deck: Sequence[str]) -> ToyPosition:
        return ToyPosition(tuple(tuple(deck[at :: len(COLUMNS)]) for at in range(len(COLUMNS))))

    def read_move(self, text: object) -> str:
        return read_card(str(text)[:-2]) + "-F"

    def describe(self, move: str) -> str:
        return move[:2] + " home"

    def legal_moves(self, position: ToyPosition) -> list[str]:
        return [pile[-1] + "-F" for pile in position.face_up if pile]

    def after(self, position: ToyPosition, move: str) -> ToyPosition:
        if move not in self.legal_moves(position):
            raise IllegalMoveError("it is covered")
        piles = position.face_up
        return ToyPosition(tuple(pile[:-1] if move[:2] in pile else pile for pile in piles))

    def score(self, position: ToyPosition, seconds: int | None) -> int:
        return TOY.per_card_home * position.cards_home

    def snapshot(self, position: ToyPosition, move_count: int) -> str:
        return "/".join(map("".join, position.face_up))

    def from_snapshot(self, snapshot: str, rules: Rules, variant: int) -> tuple[ToyPosition, int]:
        position = ToyPosition(tuple(tuple(cards_in(pile)) for pile in snapshot.split("/")))
        return position, position.cards_home

    def as_text(self, position: ToyPosition, score: int) -> str:
        return "\n".join(columns_as_text(position, COLUMNS))


TOY_FAMILY = ToyFamily()
