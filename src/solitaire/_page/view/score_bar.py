"""The bar above the cards: the score, the deal, and the counts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.game import Game, mode_of, move_count
from solitaire._engine.rules import is_profit, unit_name
from solitaire._page.families import family_of
from solitaire._page.play.attempt import Attempt
from solitaire._page.view.markup import tag
from solitaire._text import tr, trn
from solitaire._text.numbers import clock_time

if TYPE_CHECKING:
    from solitaire._page.view.markup import Node


def score_bar(game: Game, attempt: Attempt | None) -> list[Node]:
    """With no `attempt`, the game is one under review."""
    mode, score = mode_of(game), game.score
    in_profit = bool(mode.rules.stake) and is_profit(score)
    counts = [trn("{count} move", "{count} moves", move_count(game))]
    counts += family_of(mode).words.counts(game.position)
    if attempt and mode.rules.speed_bonus:
        counts.append(clock_time(game.seconds or 0))
    return [
        tag(
            "p.score.profit" if in_profit else "p.score",
            tag("b", str(score), data_score=score),
            tag("span", tr("in profit") if in_profit else unit_name(mode.rules, score)),
        ),
        tag("p.deal", tag("span", mode.title), tag("span", deal_name(game.deal))),
        tag("p.counts", *[tag("span", count) for count in counts]),
        tag("p.badge", _badge(attempt)),
    ]


def deal_name(deal: int | str | None) -> str:
    return tr("#{deal}", deal=str(deal)) if str(deal).isdigit() else tr("a set deck")


def _badge(attempt: Attempt | None) -> str:
    if not attempt:
        return tr("Review")
    if attempt.practice:
        return tr("Practice")
    return tr("Daily") if attempt.daily else tr("Winnable") if attempt.winnable else ""
