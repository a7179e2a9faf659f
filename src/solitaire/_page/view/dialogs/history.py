"""Recent deals, across all modes: those that can be resumed, then those that are over."""

from solitaire._engine.game import mode_of, move_count
from solitaire._engine.rules import score_text
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.state import State
from solitaire._page.saved.entries import Entry
from solitaire._page.saved.statistics import CATEGORIES, Category
from solitaire._page.view.markup import Node, button, tag
from solitaire._page.view.score_bar import deal_name
from solitaire._text import tr, trn
from solitaire._text.dates import day_in_figures
from solitaire._text.joining import listed

_LISTED = 30


def history(state: State) -> list[Node]:
    # One that was ended for its review, and not played on, is only listed as played.
    unfinished = [
        one for one in state.deals.unfinished() if not (one.is_over and one.counts_as_it_stands)
    ]
    in_play = state.deals.ids_under_way()
    over = [
        (entry, category)
        for category in CATEGORIES
        for entry in state.statistics.results(category).recent[-_LISTED:]
        if entry.is_over or f"{category.mode.key}:{entry.cards}" not in in_play
    ]
    over.sort(key=lambda deal: (-deal[0].moment, deal[1].name))
    parts = []
    if unfinished:
        rows = [_unfinished_row(attempt) for attempt in unfinished]
        warning = tag("p.quiet", tr("Reviewing one of these ends it, at the score shown."))
        # Translators: A heading: unfinished deals.
        parts.append(tag("div", tag("h3", tr("Put aside")), warning, tag("ol.deals", *rows)))
    if over:
        rows = [_row(entry, category, state.window.date) for entry, category in over[:_LISTED]]
        # Translators: A heading: finished deals.
        parts.append(tag("div", tag("h3", tr("Played")), tag("ol.deals", *rows)))
    if not parts:
        return [tag("p.empty", tr("Deals that you win or leave will be listed here."))]
    counts_once = tr("A deal counts once, so a replay is practice.")
    return parts + [tag("p.quiet", counts_once)]


def _unfinished_row(attempt: Attempt) -> Node:
    game, name = attempt.game, deal_name(attempt.game.deal)
    notes = [trn("{count} move", "{count} moves", move_count(game))]
    notes += [tr("practice")] * attempt.practice
    which = f"{attempt.category.name}:{attempt.id.split(':')[1]}"
    return tag(
        "li",
        tag("b", score_text(game.rules, game.score)),
        _about(mode_of(game).title, name, attempt.winnable, attempt.daily, notes),
        _review_button(which, tr("End and review {deal}", deal=name))
        if game.moves and attempt.is_under_way
        else None,
        button(
            # Translators: A small button, as is "Replay". 10 letters.
            tr("Resume"),
            "resume:" + attempt.id,
            ".primary",
            aria_label=tr("Resume {deal}", deal=name),
        ),
    )


def _row(entry: Entry, category: Category, today: str) -> Node:
    name, which = deal_name(entry.deal), f"{category.name}:{entry.cards}"
    notes = [tr("Today") if entry.date == today else day_in_figures(entry.date)]
    # Translators: Notes on a deal, in a list.
    notes += [tr("won")] * entry.won + [tr("with help")] * entry.aided
    return tag(
        "li",
        tag("b.won" if entry.won else "b", score_text(category.mode.rules, entry.score)),
        _about(category.mode.title, name, category.winnable, entry.notes.get("daily"), notes),
        _review_button(which, tr("Review {deal}", deal=name)) if entry.moves else None,
        # Translators: Play the same deal again.
        button(tr("Replay"), "play-again:" + which, aria_label=tr("Replay {deal}", deal=name)),
    )


def _about(title: str, name: str, winnable: bool, daily: str | None, notes: list[str]) -> Node:
    if daily:
        name = tr("Daily of {date}", date=day_in_figures(daily))
    elif winnable:
        name = tr("{deal}, winnable", deal=name)
    return tag("span", title, tag("small", name), tag("small", listed(notes)))


def _review_button(which: str, label: str) -> Node:
    return button("", "review-past:" + which, ".icon.review", aria_label=label, title=label)
