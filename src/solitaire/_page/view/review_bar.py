"""The bars and the caption while a review or a puzzle has the table."""

from solitaire._coach.wording import outlook_name, value_text, verdict_name
from solitaire._engine.game import Game, mode_of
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
    is_at_a_moment = review.step is not None and line.played == line.first
    if is_at_a_moment or not review.subject or line.game.won or line.is_playing:
        return tag("p", _caption(review, line))
    # Translators: A small button: take the cards over from here.
    return tag("p.choices", tag("span", _caption(review, line)), button(tr("Play on"), "play-on"))


def line_controls(state: State, line: Line) -> list[Node]:
    review, more = state.review, bool(line.next_move)
    if review.step is not None:
        return _walk_controls(state, review.step)
    if not review.subject:
        steps = [_show_button(state)]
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
    return steps + [_way_out(state), control(next_deal_name(state), "next-deal", "new")]


def _walk_controls(state: State, step: int) -> list[Node]:
    """The two lines can be watched once the better move is known."""
    review, decision = state.review, state.review.decision
    is_last = step + 1 == len(review.moments)
    # Translators: To the next key moment, or after the last, back to the review.
    onward = trc("control", "Done") if is_last else trc("control", "Next")
    middle = [
        _show_button(state, ".lit.step.double") if review.is_asking else tag("span.step.double")
    ]
    if decision and not review.is_asking:
        has_own, has_better = bool(decision["played"]), bool(decision["better"])
        middle = [
            # Translators: This and the next play a line of moves: yours, and the better one.
            control(trc("control", "Yours"), "watch:own", "watch.step.own", has_own),
            control(trc("control", "Better"), "watch:better", "watch.step.better", has_better),
        ]
    back = control(trc("control", "Back"), "previous-moment", "previous.step", step > 0)
    next_one = control(onward, "next-moment", "next.step" + ".lit" * (not review.is_asking))
    return [_way_out(state, ".step"), back] + middle + [next_one]


def _show_button(state: State, style: str = "") -> Node:
    is_asking, thinking = state.review.is_asking, aria(state.requests.is_open("try"))
    # Translators: Show the answer.
    text = trc("control", "Show")
    return control(text, "show-answer", "hint" + style, is_asking, aria_busy=thinking)


def _way_out(state: State, style: str = "") -> Node:
    if state.has_side_panel:
        return control(trc("control", "Close"), "end-review", "close" + style)
    return control(trc("control", "Review"), "review", "review" + style)


def moment_bar(review: OpenReview, game: Game) -> list[Node]:
    """In place of the score bar."""
    moment, rules = review.moment, game.rules
    before, after = (value_text(rules, moment[side]) for side in ("before", "after"))
    # Translators: Which key moment this is: "1 of 3".
    count = tr("{step} of {steps}", step=(review.step or 0) + 1, steps=len(review.moments))
    change = before if moment["verdict"] == "great" else f"{before} → {after}"
    verdict = tag("b." + moment["verdict"], verdict_name(moment["verdict"]))
    return [
        tag("p.moment", verdict, tag("span", count), data_score=game.score),
        tag("p.change", outlook_name(rules), " ", tag("b", change)),
    ]


def next_deal_name(state: State) -> str:
    subject, attempt = state.review.subject, state.deals.current
    is_another = subject and deal_id(subject.game) != deal_id(attempt.game)
    return (
        trc("control", "My deal") if is_another and attempt.touched else trc("control", "Next deal")
    )


def _caption(review: OpenReview, line: Line) -> str:
    if line.played == line.first and (review.remark or review.step is not None):
        return review.remark or "…"
    if not line.next_move:
        return trn(
            "The line ends here, with {count} card home.",
            "The line ends here, with {count} cards home.",
            line.game.cards_home,
        )
    move = mode_of(line.game).family.describe(line.next_move)
    step, steps = line.played - line.first + 1, len(line.moves) - line.first
    return tr(_STEPS[line.whose], step=step, steps=steps, move=move)
