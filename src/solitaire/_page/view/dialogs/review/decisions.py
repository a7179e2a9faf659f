"""The moves that cost something, judged from the seen cards. Each can be tried again first."""

from typing import Any

from solitaire._coach.wording import cost_text, grade_name
from solitaire._engine.game import Game, mode_of
from solitaire._page.view.dialogs.review import costs
from solitaire._page.view.dialogs.widgets import finding
from solitaire._page.view.markup import Node, button, tag
from solitaire._text import tr
from solitaire._text.joining import sentences


def decisions(game: Game, graded: list[Any], shown: set[int], is_working: bool) -> Node:
    rows = [_row(game, one, one["at"] in shown or not one["better"]) for one in graded]
    if is_working:
        rows.append(tag("p.quiet.working", tr("Grading your moves…")))
    elif not graded:
        rows.append(
            tag(
                "p.clean", tr("No mistakes. On the cards you had seen, nothing was clearly better.")
            )
        )
    if any(one["better"] and one["at"] not in shown for one in graded):
        rows.append(button(tr("Show the better moves"), "show-answers", ".plain"))
    return tag("div.decisions", tag("h3", tr("Your decisions")), tag("div.findings", *rows))


def _row(game: Game, decision: Any, is_shown: bool) -> Node:
    describe, cost = mode_of(game).family.describe, decision["cost"]
    played, better = decision["played"], decision["better"]
    number = decision["at"] if played else None
    if game.rules.goal == "cards":
        title = costs.in_credits(number, int(cost))
    else:
        title = costs.in_chance(number, cost_text(game.rules, cost))
    said = [tr("You chose: {move}.", move=describe(played))] if played else []
    if not is_shown:
        said.append(tr("Tap to find the better move."))
    else:
        said.append(tr("Better: {move}.", move=describe(better)) if better else tr("Better: stop."))
        said.append(decision["reason"])
    grade = decision["grade"]
    return finding(
        grade, grade_name(grade), title, sentences(*said), f"try-decision:{decision['at']}"
    )
