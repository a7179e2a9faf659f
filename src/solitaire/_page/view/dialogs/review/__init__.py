"""The review: skill and luck, then par and the best possible, the graded moves, and hindsight."""

from solitaire._page.play.state import State
from solitaire._page.view.dialogs.review.decisions import decisions
from solitaire._page.view.dialogs.review.hindsight import hindsight, last_win
from solitaire._page.view.dialogs.review.rivals import rivals
from solitaire._page.view.dialogs.review.summary import opening, results
from solitaire._page.view.markup import Node, button, tag
from solitaire._page.view.review_bar import next_deal_name
from solitaire._text import tr


def review(state: State) -> list[Node]:
    review, is_open = state.review, state.requests.is_open
    subject, answers = review.subject, review.answers
    if not subject:
        return []
    game, found = subject.game, answers.get("review")
    parts = [
        opening(answers.get("skill"), is_open("skill")),
        rivals(subject, answers) if subject.rival else None,
        results(game, answers, review.line.whose if review.line else None),
    ]
    if is_open("grades") or answers.get("grades") is not None:
        graded = answers.get("grades") or []
        parts.append(decisions(game, graded, review.shown_answers, is_open("grades")))
    if found and found["summary"]:
        parts.insert(0, tag("p.opening", found["summary"]))
    if found and not found["finds_slips"]:
        parts.append(last_win(game, found, is_open("longer-review")))
    elif found:
        parts.append(hindsight(game, found, is_open("longer-review")))
    elif is_open("review"):
        parts.append(tag("p.empty.working", tr("Working through the deal…")))
    else:
        parts.append(tag("p.empty", tr("The solver could not run, so there is no review.")))
    onward = (
        button(tr("Share"), "open-share"),
        button(next_deal_name(state), "next-deal", ".primary"),
    )
    return [part for part in parts if part] + [tag("p.row.onward", *onward)]
