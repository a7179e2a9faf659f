"""The simple hint. Spider has no memory aid, since no card that was seen is hidden again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.game import Game
from solitaire._page.families.family import Aids

if TYPE_CHECKING:
    from solitaire._coach.advice import Hint


def _simple_hint(game: Game) -> Hint:
    from solitaire._coach.spider.simple import simple_hint  # Needed only if there is no Worker.

    return simple_hint(game.position)


AIDS = Aids(
    is_graded=False,
    unseen=lambda position: sum(map(len, position.face_down)) + len(position.stock),
    simple_hint=_simple_hint,
    may_be_stuck=lambda position: not position.stock,
    memory_aid=lambda position: ("", []),
    memory_aid_variants=(),
)
