"""The review. Its first screen tells the story, and all else is folded away under More."""

from solitaire._page.play.state import State
from solitaire._page.view.dialogs.review.details import details
from solitaire._page.view.dialogs.review.rivals import rivals
from solitaire._page.view.dialogs.review.story import story
from solitaire._page.view.markup import Node, aria, button, tag
from solitaire._page.view.review_bar import next_deal_name
from solitaire._text import tr


def review(state: State) -> list[Node]:
    review, subject = state.review, state.review.subject
    if not subject:
        return []
    if review.is_unfolded:
        parts = details(state, subject)
    elif review.story or state.requests.is_open("story"):
        parts = [rivals(subject, review), story(state, subject)]
    else:
        parts = [
            rivals(subject, review),
            tag("p.empty", tr("The solver could not run, so there is no review.")),
        ]
    return [part for part in parts if part] + [_buttons(state)]


def _buttons(state: State) -> Node:
    """One is large: the walk, and once that is done or if there is none, the next deal."""
    review, count = state.review, len(state.review.moments)
    # Translators: "More" is a small button that unfolds the review's details; "Less" folds them.
    fold = tr("More") if not review.is_unfolded else tr("Less")
    more = button(fold, "unfold", ".plain.fold", aria_expanded=aria(review.is_unfolded))
    onward = button(next_deal_name(state), "next-deal", ".plain")
    if review.is_unfolded:
        return tag("div.onward", more, button(tr("Share"), "open-share", ".plain"), onward)
    if "moments" not in review.story and state.requests.is_open("story"):
        # It has the focus already, and keeps it when it becomes the real button.
        waiting = tr("Working through the deal…")
        large = button(waiting, "", ".large.working", aria_disabled="true", autofocus=True)
    elif count and not review.has_walked:
        # Translators: The review's large button. 26 letters.
        large = button(tr("See the key moments"), "moment:0", ".large.primary", autofocus=True)
    else:
        large = button(next_deal_name(state), "next-deal", ".large.primary", autofocus=True)
        # Translators: A small button: go through them again. 20 letters.
        again = button(tr("Key moments"), "moment:0", ".plain")
        onward = again if count else button(tr("Share"), "open-share", ".plain")
    return tag("div.onward", more, large, onward)
