"""Naming a deal to the game or to a friend: a number or code, a link, and a result to beat."""

from solitaire._engine.challenges import MAX_NAME_CHARACTERS
from solitaire._page.play.shared_text import is_public, result_lines, way_to_deal
from solitaire._page.play.state import State
from solitaire._page.saved.settings import NAME
from solitaire._page.view.dialogs.widgets import item
from solitaire._page.view.markup import Node, button, tag
from solitaire._text import tr


def deal_number(state: State) -> list[Node]:
    mode = state.deals.next_mode
    what = tr("A number from 1 to {last}, or a friend's code or link", last=mode.family.last_deal)
    box = tag("input", id="typed", autocomplete="off", autocapitalize="none", autofocus=True)
    how = tr("A number is dealt as {mode}, and always gives the same cards.", mode=mode.title)
    return [
        _label(what),
        tag("p.row", box, button(tr("Play"), "play-number", ".primary")),
        tag("p.quiet", how),
    ]


def link(state: State) -> list[Node]:
    address = state.window.address
    if is_public(address):
        what = tr("Anyone who opens this gets the same cards")
    else:
        what = tr(
            "This copy of the game has no public address. A friend can type this code "
            "under By number."
        )
    way = way_to_deal(address, state.shown_game, state.shown_daily)
    box = tag("input", id="typed", readonly=True, value=way, data_copied=True)
    # Translators: A verb: put the link on the clipboard.
    parts = [_label(what), tag("p.row", box, button(tr("Copy"), "copy-link", ".primary"))]
    if state.shown_game.moves:
        is_under_way = state.deals.current.is_under_way and not state.review.line
        ends = tr("Ends the deal") if is_under_way else ""
        parts.append(tag("div.list", item("share", tr("Challenge a friend"), "open-share", ends)))
    return parts


def share(state: State) -> list[Node]:
    subject, story = state.review.subject, state.review.story
    if not subject:
        return []
    par, name = story.get("par"), state.settings.value(NAME)
    lines = result_lines(subject, par)
    box = tag(
        "input", id="typed", maxlength=MAX_NAME_CHARACTERS, value=name, autocomplete="nickname"
    )
    about = tr(
        "Your friend sees only your score, plays the same deal, and then "
        "sees both games side by side."
    )
    parts = [
        tag("div.postcard", tag("b", lines[0]), *[tag("p", line) for line in lines[1:]]),
        _label(tr("Your name, if you like")),
        tag("p.row", box, button(tr("Share"), "share", ".primary")),
        tag("p.quiet", about),
    ]
    if state.review.shared_text:
        parts.append(
            tag(
                "textarea",
                state.review.shared_text,
                readonly=True,
                rows=5,
                aria_label=tr("What is shared"),
                data_copied=True,
            )
        )
    return parts


def _label(text: str) -> Node:
    return tag("label", text, **{"for": "typed"})
