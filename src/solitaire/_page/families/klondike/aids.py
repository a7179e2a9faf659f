"""The simple hint, and the Draw 3 memory aid."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.game import Game
from solitaire._engine.klondike.position import Position, stock_is_seen
from solitaire._engine.klondike.talon import surfacing
from solitaire._page.families.family import Aids
from solitaire._text import tr

if TYPE_CHECKING:
    from solitaire._coach.advice import Hint
    from solitaire._page.families.family import MemoryAid


def _simple_hint(game: Game) -> Hint:
    from solitaire._coach.klondike.simple import simple_hint  # Needed only if there is no Worker.

    return simple_hint(game.position)


def _memory_aid(position: Position) -> MemoryAid:
    """The stock cards seen so far, grouped as the next pass would turn them.

    On the last pass there is no next one, so it shows what is left of this one.
    """
    has_next_pass = position.turnovers_left != 0
    talon = position.waste + position.stock if has_next_pass else position.stock
    seen = talon if stock_is_seen(position) else position.waste
    on_top = surfacing(position, has_next_pass)
    cards = [(card if card in seen else None, card in on_top) for card in talon]
    groups = [cards[at : at + position.draw] for at in range(0, len(cards), position.draw)]
    # Translators: This and "This pass" label a row of small cards. 12 letters.
    title = tr("Next pass") if has_next_pass else tr("This pass")
    return title, groups


def _unseen(position: Position) -> int:
    return sum(map(len, position.face_down)) + (
        0 if stock_is_seen(position) else len(position.stock)
    )


AIDS = Aids(
    simple_hint=_simple_hint,
    is_graded=True,
    unseen=_unseen,
    may_be_stuck=stock_is_seen,
    memory_aid=_memory_aid,
    memory_aid_variants=(3,),
)
