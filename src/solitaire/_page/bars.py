"""What surrounds the cards: the score bar, the buttons, notices and the sheet of a win."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.game import move_count
from solitaire._engine.klondike.rules import mode_title
from solitaire._engine.klondike.scoring import breakdown
from solitaire._engine.records import MAX_MOVES
from solitaire._engine.rules import is_profit, score_text
from solitaire._page.coaching import DEAD_END
from solitaire._page.dealer import as_banked
from solitaire._page.markup import aria, button, tag
from solitaire._page.speech import counted, pass_text
from solitaire._page.table import Table
from solitaire._text.numbers import signed

if TYPE_CHECKING:
    from solitaire._page.markup import Node


def hud(table: Table) -> list[Node]:
    game, sitting = table.shown_game, table.sitting
    rules, score = game.rules, game.score
    in_profit = bool(rules.stake) and is_profit(score)
    name = "a set deck" if game.deal is None else f"#{game.deal}"
    if table.study:
        badge = "Review"
    elif sitting.practice:
        badge = "Practice"
    else:
        badge = "Daily" if sitting.daily else "Winnable" if sitting.winnable else ""
    timed = rules.speed_bonus and not table.study
    counts = (
        counted(move_count(game), "move"),
        f"{len(game.position.stock)} in stock",
        clock_text(game.seconds or 0) if timed else pass_text(game.position),
    )
    return [
        tag(
            "p.score.profit" if in_profit else "p.score",
            tag("b", str(score), data_score=score),
            tag("span", "in profit" if in_profit else rules.unit),
        ),
        tag("p.deal", tag("span", mode_title(rules, game.draw)), tag("span", name)),
        tag("p.counts", *[tag("span", count) for count in counts if count]),
        tag("p.badge", badge),
    ]


def clock_text(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return (f"{hours}:{minutes:02}" if hours else str(minutes)) + f":{seconds % 60:02}"


def control(text: str, action: str, icon: str, enabled: bool = True, **attributes: object) -> Node:
    """Dimmed rather than disabled, so that a button under the keyboard's focus keeps it."""
    return button(text, action, "." + icon, aria_disabled=aria(not enabled), **attributes)


def controls(table: Table) -> list[Node]:
    if table.study:
        return table.study.controls()
    game = table.game
    if game.can_finish:
        middle = control("Finish", "finish", "finish.lit")
    elif table.stuck:
        middle = control("Review", "review", "review.lit")
    else:
        middle = tag("span")  # Keeps the other buttons still, and New game away from Undo.
    thinking = aria(table.errands.is_open("hint"))
    return [
        control("Undo", "undo", "undo", game.can_undo or bool(table.dealer.previous)),
        control("Redo", "redo", "redo", bool(table.sitting.redo_steps)),
        control("Hint", "hint", "hint", not game.won, aria_busy=thinking),
        middle,
        control("New game", "new-game", "new"),
    ]


def notices(table: Table) -> list[Node]:
    shown = [tag("p.warning", table.warning)] if table.warning else []
    previous = table.dealer.previous
    if table.study:
        shown.append(tag("p", table.study.caption()))
    elif move_count(table.game) == MAX_MOVES:
        shown.append(tag("p", f"A game holds {MAX_MOVES:,} moves at most. Undo, or deal again."))
    elif table.stuck:
        shown.append(tag("p", DEAD_END))
    elif table.message:
        shown.append(tag("p", table.message))
    elif previous:
        rules, score = previous.game.rules, as_banked(previous.game).score
        name = "Last deal" if previous.banked and previous.banked["score"] == score else "Practice"
        text = tag("span", f"{name}: {score_text(rules, score)} {rules.unit}")
        choices = (button("Take back", "take-back"), button("Review", "review-previous"))
        shown.append(tag("p.choices", text, *choices))
    return shown


def win(table: Table) -> list[Node]:
    game = table.game
    if table.study or not game.won:
        return []
    rows = [
        tag("tr", tag("th", name, scope="row"), tag("td", signed(amount)))
        for name, amount in breakdown(game.position, game.seconds)
    ]
    effort = f"{counted(move_count(game), 'move')} in {clock_text(game.seconds or 0)}"
    return [
        tag(
            "header",
            tag("h2", "You won"),
            tag("p.total", tag("b", score_text(game.rules, game.score)), " " + game.rules.unit),
            tag("p.quiet", effort + (", as practice" if table.sitting.practice else "")),
        ),
        tag("table", tag("tbody", *rows)),
        tag("p.row", button("Review", "review"), button("Next deal", "new-game", ".primary")),
    ]
