"""Why one stretch is better than another: a plain fact about the tables that they leave."""

from solitaire._coach.evaluator import Stretch
from solitaire._engine.cards import RANK, Card
from solitaire._engine.spider.moves import DRAW
from solitaire._engine.spider.play import after
from solitaire._engine.spider.position import SpiderPosition, continues_run, fits_on
from solitaire._text import tr, trn
from solitaire._text.cards import label


def why_better(
    position: SpiderPosition, better: Stretch[SpiderPosition], played: Stretch[SpiderPosition]
) -> tuple[str, str] | None:
    if not better.moves:
        return None
    turns = better.reveal not in (None, DRAW)
    if not played.moves:
        return "stopped_early", _stopped_early(position, better)
    if better.end.won:
        return "worse_ending", tr(
            "The better move leads to a sure win; after yours the coach finds none."
        )
    if turns and played.moves[0] == DRAW:
        return "dealt_too_soon", tr("You dealt while a hidden card could still be turned over.")
    if turns and played.reveal in (None, DRAW):
        return "missed_uncover", tr("The better line turns a hidden card over; yours turns none.")
    has_dealt = played.moves[0] == DRAW
    found = _better_table(_table_after(better), _table_after(played), has_dealt)
    found = found or _shallower_column(_hidden_under(better), _hidden_under(played))
    return found or (_more_places(_places(better), _places(played)) if turns else None)


def _stopped_early(position: SpiderPosition, better: Stretch[SpiderPosition]) -> str:
    if better.end.won:
        return tr("You stopped, but every card could still go home.")
    if position.stock:
        return trn(
            "You stopped with {count} row still to deal.",
            "You stopped with {count} rows still to deal.",
            position.deals_left,
        )
    return tr("You stopped, but a hidden card could still be turned over.")


def _better_table(
    better: SpiderPosition, played: SpiderPosition, has_dealt: bool
) -> tuple[str, str] | None:
    spaces = better.face_up.count(()) - played.face_up.count(())
    joins, breaks = _joins(better) - _joins(played), _breaks(played) - _breaks(better)
    if len(better.runs) > len(played.runs):
        return "missed_run", tr("The better line completes a run from king to ace.")
    if spaces > 0:
        return "lost_space", trn(
            "The better line leaves {count} more column empty.",
            "The better line leaves {count} more columns empty.",
            spaces,
        )
    if joins > 0 and joins >= breaks:
        return "dealt_too_soon" if has_dealt else "missed_join", trn(
            "The better line puts {count} more card on its own suit.",
            "The better line puts {count} more cards on their own suit.",
            joins,
        )
    if breaks > 0:
        return "dealt_too_soon" if has_dealt else "left_disorder", trn(
            "The better line puts {count} more card in order.",
            "The better line puts {count} more cards in order.",
            breaks,
        )
    return None


def _shallower_column(theirs: int, yours: int) -> tuple[str, str] | None:
    if not 0 < theirs < yours:
        return None
    # Translators: {more} is a number of cards.
    return "deeper_column", trn(
        "The better line turns a card in a column with {count} hidden card; yours has {more}.",
        "The better line turns a card in a column with {count} hidden cards; yours has {more}.",
        theirs,
        more=yours,
    )


def _more_places(theirs: dict[int, Card], yours: dict[int, Card]) -> tuple[str, str] | None:
    if len(theirs) <= len(yours):
        return None
    card = label(theirs[max(rank for rank in theirs if rank not in yours)])
    return "fewer_places", tr("The better line leaves the {card} free to build on.", card=card)


def _places(stretch: Stretch[SpiderPosition]) -> dict[int, Card]:
    """The top cards that another could go on, by rank. One that is just turning is left out."""
    table = _table_after(stretch)
    piles = zip(table.face_up, table.face_down, stretch.end.face_down)
    tops = [pile[-1] for pile, now, before in piles if pile and now == before]
    return {RANK[card]: card for card in tops if RANK[card] > 1}


def _hidden_under(stretch: Stretch[SpiderPosition]) -> int:
    """In the column whose card it turns over; 0 if it turns none."""
    piles = zip(stretch.end.face_down, _table_after(stretch).face_down)
    return max([len(before) for before, now in piles if before != now] + [0])


def _table_after(stretch: Stretch[SpiderPosition]) -> SpiderPosition:
    """A card that is turned over lies alone, so it plays no part in what is counted here."""
    turns = stretch.reveal and stretch.reveal != DRAW
    return after(stretch.end, stretch.moves[-1]) if turns else stretch.end


def _joins(position: SpiderPosition) -> int:
    return sum(
        continues_run(card, base) for pile in position.face_up for base, card in zip(pile, pile[1:])
    )


def _breaks(position: SpiderPosition) -> int:
    return sum(
        not fits_on(card, base) for pile in position.face_up for base, card in zip(pile, pile[1:])
    )
