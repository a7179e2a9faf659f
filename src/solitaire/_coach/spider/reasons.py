"""Why a hinted move is worth making, read from what it and the rest of its plan really do."""

from collections.abc import Sequence

from solitaire._coach import hints
from solitaire._engine.family import Move
from solitaire._engine.spider.moves import DRAW, move_parts
from solitaire._engine.spider.play import after, lifted_with
from solitaire._engine.spider.position import SpiderPosition, continues_run, fits_on, top_run
from solitaire._text import tr, trn
from solitaire._text.cards import label


def reason_for(position: SpiderPosition, plan: Sequence[Move]) -> str:
    """For the first move of `plan`. Nothing is read from a card that the plan will show."""
    if plan[0] == DRAW:
        if any(position.face_down):
            # Translators: In Spider a "deal" is also a row of ten cards from the stock. "It" is the
            # move.
            return tr("No way to a hidden card is in sight: deal the next row.")
        return tr("Nothing better is on the table: deal the next row.")
    positions = [position]
    for move in plan:
        if move != DRAW:
            positions.append(after(positions[-1], move))
    return (
        _gain_now(positions, plan) or _gain_later(positions, plan) or _small_gain(positions, plan)
    )


def _gain_now(positions: list[SpiderPosition], plan: Sequence[Move]) -> str | None:
    before, now = positions[:2]
    card, source, target = move_parts(plan[0])
    if now.runs != before.runs:
        return tr("It completes a run from king to ace.")
    if now.face_down != before.face_down:
        return hints.uncovers()
    if _joins(before, plan[0]):
        base = label(before.face_up[target][-1])
        return tr("It joins the {card} to the {base}, in one suit.", card=label(card), base=base)
    if not now.face_up[source]:
        return tr("It empties column {column}.", column=source + 1)
    stays = all(
        later.face_up[target][: len(now.face_up[target])] == now.face_up[target]
        for later in positions[1:]
    )
    if plan[-1] == DRAW and not before.face_up[target] and stays:
        return tr("Every column needs a card before the next deal.")
    return None


def _gain_later(positions: list[SpiderPosition], plan: Sequence[Move]) -> str | None:
    start = positions[0]
    for more, later in enumerate(positions[1:]):
        if later.runs != start.runs:
            return trn(
                "It leads to a whole run in {count} more move.",
                "It leads to a whole run in {count} more moves.",
                more,
            )
        if later.face_down != start.face_down:
            return trn(
                "It leads to a hidden card in column {column}, in {count} more move.",
                "It leads to a hidden card in column {column}, in {count} more moves.",
                more,
                column=move_parts(plan[more])[1] + 1,
            )
    return None


def _small_gain(positions: list[SpiderPosition], plan: Sequence[Move]) -> str:
    for position, move in zip(positions, plan):
        if move != DRAW and _joins(position, move):
            card, _, target = move_parts(move)
            base = label(position.face_up[target][-1])
            return tr("It prepares to join the {card} to the {base}.", card=label(card), base=base)
    card, source, _ = move_parts(plan[0])
    freed = positions[1].face_up[source][-1]
    if not fits_on(card, freed):
        return tr("It frees the {card} from a card that was out of order.", card=label(freed))
    if plan[-1] == DRAW:
        return tr("It leaves the columns better placed for the next deal.")
    return tr("It frees the {card}.", card=label(freed))


def _joins(position: SpiderPosition, move: Move) -> bool:
    """Whether the move leaves its cards in a longer run than they were in."""
    card, source, target = move_parts(move)
    onto = top_run(position.face_up[target])
    left = len(top_run(position.face_up[source])) - len(lifted_with(position, card, source))
    return len(onto) > left and continues_run(card, onto[-1])
