"""The toy on the page."""

from collections.abc import Sequence
from typing import ClassVar

from solitaire._engine.cards import ALL_CARDS
from solitaire._engine.position import Pile
from solitaire._engine.rules import Rules
from solitaire._page.families import family
from solitaire._page.families.family import HelpSection, Place
from solitaire._page.layout.shape import Shape
from tests.recipe.toy_engine import COLUMNS, TOY_FAMILY, ToyPosition


class Piles(family.Piles[ToyPosition]):
    shape = Shape(COLUMNS, ("FC",) + ("",) * 7, "", 0, 7)

    def contents(self, position: ToyPosition, pile: str) -> tuple[Pile, Pile]:
        if pile in COLUMNS:
            return (), position.face_up[COLUMNS.index(pile)]
        return (), tuple(card for card in ALL_CARDS if card not in sum(position.face_up, ()))

    def liftable(self, position: ToyPosition, pile: str) -> int:
        return int(pile in COLUMNS and any(self.contents(position, pile)))

    def kind(self, pile: str) -> str:
        return pile[0]

    def sign(self, position: ToyPosition, pile: str) -> str:
        return ""

    def source(self, position: ToyPosition, move: str) -> Place:
        at = next(at for at, pile in enumerate(position.face_up) if move[:2] in pile)
        return Place(COLUMNS[at], len(position.face_up[at]) - 1)

    def target(self, position: ToyPosition, move: str) -> str:
        return "FC"

    def arrivals(self, before: ToyPosition, moves: Sequence[str], now: ToyPosition) -> list[str]:
        return []


class Gestures(family.Gestures[ToyPosition]):
    pile_keys: ClassVar = {column: column for column in COLUMNS}
    homes = ("FC",)

    def moves_from(self, position: ToyPosition, place: Place) -> list[str]:
        return [self.double_tap(position, place)]

    def move_to(self, position: ToyPosition, place: Place, pile: str) -> str | None:
        return self.double_tap(position, place) if pile == "FC" else None

    def double_tap(self, position: ToyPosition, place: Place) -> str:
        return position.face_up[COLUMNS.index(place.pile or "")][-1] + "-F"

    def one_tap(self, position: ToyPosition, place: Place, again: bool) -> str:
        return self.double_tap(position, place)


class Words(family.Words[ToyPosition]):
    move_name = staticmethod(TOY_FAMILY.describe)

    def pile_name(self, pile: str) -> str:
        return pile

    def announce(self, before: ToyPosition, moves: Sequence[str], now: ToyPosition) -> list[str]:
        return [self.move_name(move) for move in moves]

    def counts(self, position: ToyPosition) -> list[str]:
        return []

    def dead_end(self) -> str:
        return "Stuck."

    def breakdown(self, position: ToyPosition, seconds: int | None) -> list[tuple[str, int]]:
        return [("Cards", TOY_FAMILY.score(position, seconds))]

    def blurb(self, rules: Rules) -> str:
        return "Anything goes."

    def help(self) -> list[HelpSection]:
        return [HelpSection("The rules", "p", ["Anything goes."])]

    def keys(self) -> list[tuple[str, str]]:
        return []


class Aids(family.Aids[ToyPosition]):
    def unseen(self, position: ToyPosition) -> int:
        return 0

    def may_be_stuck(self, position: ToyPosition) -> bool:
        return True


TOY_PAGE = family.PageFamily(TOY_FAMILY, Piles(), Gestures(), Words(), Aids())
