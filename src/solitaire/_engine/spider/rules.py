"""The game as data, its packs, and its numbered deals."""

from solitaire._engine.cards import RANKS, Card
from solitaire._engine.deals import checked_deal, is_whole_number, shuffled
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.rules import Rules
from solitaire._text import deferred, tr

SPIDER = Rules(
    name="spider",
    title=deferred("Spider"),
    unit="points",
    goal="win",
    stake=0,
    per_card_home=0,  # Only whole runs pay.
    is_timed=False,
    one_best_score=False,
    cards_first=True,
)

SUIT_COUNTS = (1, 2, 4)
DEFAULT_SUITS = 1
RUNS = 8
CARDS = RUNS * len(RANKS)

OPENING_SCORE = 500
PER_RUN = 100

_SUITS_IN_PLAY = {1: "S", 2: "HS", 4: "CDHS"}


def checked_suits(suits: object) -> int:
    if not isinstance(suits, int) or not is_whole_number(suits) or suits not in SUIT_COUNTS:
        # Translators: "suits" is the key in a link.
        raise UnreadableError(tr("the suits must be 1, 2 or 4, not {given}", given=quoted(suits)))
    return suits


def pack_of(suits: int) -> list[Card]:
    """Eight runs from ace to king, taking the suits in turn."""
    return [rank + suit for suit in _SUITS_IN_PLAY[suits] * (RUNS // suits) for rank in RANKS]


def deck_of(number: int, suits: int) -> tuple[Card, ...]:
    return shuffled(pack_of(suits), f"spider {suits} deal {checked_deal(number)}")
