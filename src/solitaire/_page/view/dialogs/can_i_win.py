"""Can I still win?"""

from solitaire._engine.game import move_count
from solitaire._page.play.state import State
from solitaire._page.view.markup import Node, button, tag
from solitaire._text import tr, trn


def can_i_win(state: State) -> list[Node]:
    if state.requests.is_open("last-win"):
        return [tag("p.empty.working", tr("Looking at every card…"))]
    if "last-win" not in state.review.answers:
        warning = tr(
            "The answer looks at the hidden cards. So your score for this deal is fixed as it "
            "stands, and any more play on it is practice."
        )
        choices = (
            button(tr("Keep playing"), "close"),
            button(tr("Tell me"), "find-out", ".primary"),
        )
        return [tag("p", warning), tag("p.row", *choices)]
    answer, play_on = state.review.answers["last-win"], button(tr("Keep playing"), "close")
    if not answer:
        return [tag("p.empty", tr("The solver could not run, so there is no answer."))]
    if answer["verdict"] == "yes":
        return [
            tag("p.opening", tr("Yes. There is a way to win from here.")),
            tag("p.row", play_on),
        ]
    is_lost, last = answer["verdict"] == "no", answer["last"]
    if last is None and answer["complete"]:
        verdict = tr("This deal could not be won from the start.")
    else:
        verdict = tr("No, not from here.") if is_lost else tr("The solver cannot tell from here.")
    if last is None:
        return [
            tag("p.opening", verdict),
            tag("p.row", play_on, button(tr("New game"), "deal-now", ".primary")),
        ]
    ago = move_count(state.game) - last
    when = trn(
        "It could still be won {count} move ago.", "It could still be won {count} moves ago.", ago
    )
    go_back = button(tr("Go back there"), "go-back", ".primary")
    return [tag("p.opening", verdict), tag("p", when), tag("p.row", play_on, go_back)]
