"""The caption and the buttons while a review or a puzzle has the table."""

from solitaire._engine.game import mode_of
from solitaire._page.play.line import Line
from solitaire._page.play.open_review import OpenReview
from solitaire._page.play.state import State
from solitaire._page.saved.entries import deal_id
from solitaire._page.view.buttons import control
from solitaire._page.view.markup import Node, aria, button, tag
from solitaire._text import deferred, tr, trc, trn

_STEPS = {
    "own": deferred("Your game, move {step} of {steps}: {move}."),
    "par": deferred("Par's game, move {step} of {steps}: {move}."),
    "best": deferred("Solver's line, move {step} of {steps}: {move}."),
    "better": deferred("Better line, move {step} of {steps}: {move}."),
    # Translators: A friend's.
    "rival": deferred("Their game, move {step} of {steps}: {move}."),
}


def line_notice(review: OpenReview, line: Line) -> Node:
    if review.is_asking or not review.subject or line.game.won or line.is_playing:
        return tag("p", _caption(review, line))
    # Translators: A small button: take the cards over from here.
    return tag("p.choices", tag("span", _caption(review, line)), button(tr("Play on"), "play-on"))


def line_controls(state: State, line: Line) -> list[Node]:
    review, more = state.review, bool(line.next_move)
    if review.is_asking:
        thinking = aria(state.requests.is_open("try"))
        # Translators: Show the answer.
        steps = [control(trc("control", "Show"), "show-answer", "hint", aria_busy=thinking)]
    elif not review.subject:
        steps = [control(trc("control", "Show"), "show-answer", "hint", False)]
    else:
        steps = [
            # Translators: One move back.
            control(trc("control", "Back"), "line-back", "undo", line.can_go_back),
            # Translators: One move on.
            control(trc("control", "Next"), "line-forward", "redo", more),
            control(trc("control", "Pause"), "line-pause", "pause")
            if line.is_playing
            # Translators: Play the moves one after another.
            else control(trc("control", "Watch"), "line-watch", "watch", more),
        ]
    if not review.subject:
        onward = control(
            trc("control", "Next puzzle"), "puzzle", "redo" if review.is_asking else "redo.lit"
        )
        # Translators: Back to the player's own deal.
        return steps + [onward, control(trc("control", "My deal"), "next-deal", "new")]
    if state.has_side_panel:
        back = control(trc("control", "Close"), "end-review", "close")
    else:
        back = control(trc("control", "Review"), "review", "review")
    return steps + [back, control(next_deal_name(state), "next-deal", "new")]


def next_deal_name(state: State) -> str:
    subject, attempt = state.review.subject, state.deals.current
    is_another = subject and deal_id(subject.game) != deal_id(attempt.game)
    return (
        trc("control", "My deal") if is_another and attempt.touched else trc("control", "Next deal")
    )


def _caption(review: OpenReview, line: Line) -> str:
    if review.remark and line.played == line.first:
        return review.remark
    if not line.next_move:
        return trn(
            "The line ends here, with {count} card home.",
            "The line ends here, with {count} cards home.",
            line.game.cards_home,
        )
    move = mode_of(line.game).family.describe(line.next_move)
    step, steps = line.played - line.first + 1, len(line.moves) - line.first
    return tr(_STEPS[line.whose], step=step, steps=steps, move=move)
