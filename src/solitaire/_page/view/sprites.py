"""Numbers the cards for the painter, which moves each numbered element from pile to pile.

A number follows a card as it moves, tells twins apart, and says nothing of a hidden card's face.
"""

from solitaire._engine.position import Pile


class Sprites:
    def __init__(self, deck: Pile) -> None:
        self._piles: dict[str, tuple[Pile, list[int]]] = {}
        self._loose: dict[str, list[int]] = {}
        for number, card in enumerate(deck):
            self._loose.setdefault(card, []).append(number)

    def follow(self, changed: dict[str, Pile], order: tuple[str, ...]) -> None:
        """What has left one of the `changed` piles is what has arrived in another."""
        piles = [pile for pile in order if pile in changed]
        for pile in piles:
            old, numbers = self._piles.get(pile, ((), []))
            staying = _shared_start(old, changed[pile])
            for index in range(staying, len(old)):
                self._loose[old[index]].append(numbers[index])
            self._piles[pile] = (changed[pile], numbers[:staying])
        for pile in piles:
            cards, numbers = self._piles[pile]
            numbers.extend([self._loose[card].pop(0) for card in cards[len(numbers) :]])

    def numbers(self, pile: str) -> list[int]:
        return self._piles[pile][1]


def _shared_start(one: Pile, other: Pile) -> int:
    length = min(len(one), len(other))
    while one[:length] != other[:length]:
        length -= 1
    return length
