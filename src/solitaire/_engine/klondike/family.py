"""Vegas and Klondike, as `Game` plays them."""

from solitaire._engine import deals
from solitaire._engine.cards import Card, cards_in
from solitaire._engine.family import Family
from solitaire._engine.klondike import finish, moves, play, scoring
from solitaire._engine.klondike.position import Position, dealt
from solitaire._engine.klondike.rules import (
    DEFAULT_DRAW,
    DRAWS,
    KLONDIKE,
    VEGAS,
    checked_draw,
    pass_limit,
)
from solitaire._engine.levels import GRADES
from solitaire._engine.position import columns_as_text, foundations_as_text
from solitaire._engine.rules import Rules, score_text
from solitaire._text import tr
from solitaire._text.cards import label


class KlondikeFamily(Family[Position]):
    position_type = Position
    games = (VEGAS, KLONDIKE)
    # Vegas breaks even between the second and the third.
    bands = ((0, 5), (6, 10), (11, 15), (16, 20), (21, 30), (31, 51), (52, 52))
    option = "draw"
    variants = DRAWS
    default_variant = DEFAULT_DRAW
    grades = GRADES

    checked_variant = staticmethod(checked_draw)
    dealt = staticmethod(dealt)
    read_move = staticmethod(moves.read_move)
    describe = staticmethod(moves.describe)
    legal_moves = staticmethod(play.legal_moves)
    after = staticmethod(play.after)
    finishing_moves = staticmethod(finish.finishing_moves)
    score = staticmethod(scoring.score)

    def title(self, rules: Rules, variant: int) -> str:
        # Translators: {draw} is 1 or 3: the cards turned at a time. In the score bar: 20 letters in
        # all.
        return tr("{game}, Draw {draw}", game=tr(rules.title), draw=variant)

    def deck_of(self, number: int, variant: int) -> tuple[Card, ...]:
        return deals.deck_of(number)

    def snapshot(self, position: Position, move_count: int) -> str:
        numbers = map(str, (move_count, position.pass_number) + position.foundations)
        piles = (position.stock, position.waste) + position.face_down + position.face_up
        return ",".join(numbers) + "/" + "/".join(map("".join, piles))

    def from_snapshot(self, snapshot: str, rules: Rules, variant: int) -> tuple[Position, int]:
        fields = snapshot.split("/")
        numbers = [int(number) for number in fields[0].split(",")]
        piles = [cards_in(text) for text in fields[1:]]
        position = Position.checked(
            rules,
            variant,
            stock=piles[0],
            waste=piles[1],
            foundations=numbers[2:],
            face_down=piles[2:9],
            face_up=piles[9:],
            pass_number=numbers[1],
        )
        return position, numbers[0]

    def as_text(self, position: Position, score: int) -> str:
        rules, draw = position.rules, position.draw
        limit = pass_limit(rules, draw)
        passes = f"pass {position.pass_number}" + (f" of {limit}" if limit else "")
        waste = " ".join(label(card) for card in position.waste[-draw:]) or "-"
        homes = foundations_as_text(position.foundations)
        heading = [
            f"{self.title(rules, draw)}: {score_text(rules, score)} {rules.unit}, {passes}",
            f"Stock {len(position.stock)}   Waste {waste}   Home {homes}",
            "",
        ]
        return "\n".join(heading + columns_as_text(position, moves.COLUMNS))


KLONDIKE_FAMILY = KlondikeFamily()
