"""Recent deals, across all modes: those that can be resumed, then those that are over."""

from solitaire._engine.game import mode_of, move_count
from solitaire._engine.levels import ANY, GRADES
from solitaire._engine.modes import GAMES
from solitaire._engine.rules import score_text
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.running_total import total_on
from solitaire._page.play.state import State
from solitaire._page.saved.entries import Entry
from solitaire._page.saved.settings import TOTAL
from solitaire._page.saved.statistics import CATEGORIES, Category
from solitaire._page.view.levels import level_name
from solitaire._page.view.markup import Node, button, tag
from solitaire._page.view.score_bar import deal_name
from solitaire._text import tr, trn
from solitaire._text.dates import day_in_figures
from solitaire._text.joining import listed
from solitaire._text.numbers import signed

_LISTED = 30  # And all of today's, so that they add up to its total.


def history(state: State) -> list[Node]:
    today, current = state.window.date, state.deals.current
    counted = [
        (entry, category)
        for category in CATEGORIES
        for age, entry in enumerate(reversed(state.statistics.results(category).recent))
        if age < _LISTED or entry.date == today
    ]
    entries = {_id_of(*deal): deal[0] for deal in counted}
    # The deal on the table counts already if another tab or device has left it.
    unfinished = [current] if current.is_under_way and current.id in entries else []
    # One that was ended for its review, and not played on, is only listed as played.
    unfinished += [
        one for one in state.deals.unfinished() if not (one.is_over and one.counts_as_it_stands)
    ]
    put_aside = {one.id: entries.get(one.id) for one in unfinished if one.is_under_way}
    over = [deal for deal in counted if deal[0].is_over or _id_of(*deal) not in put_aside]
    over.sort(key=lambda deal: (-deal[0].moment, deal[1].name))
    listed_over = [deal for at, deal in enumerate(over) if at < _LISTED or deal[0].date == today]
    parts = _totals(state) if state.settings.is_on(TOTAL) else []
    if unfinished:
        rows = [_unfinished_row(one, put_aside.get(one.id), today) for one in unfinished]
        warning = tag("p.quiet", tr("Reviewing one of these ends it, at the score shown."))
        # Translators: A heading: unfinished deals.
        parts.append(tag("div", tag("h3", tr("Put aside")), warning, tag("ol.deals", *rows)))
    if over:
        rows = [_row(entry, category, today) for entry, category in listed_over]
        # Translators: A heading: finished deals.
        parts.append(tag("div", tag("h3", tr("Played")), tag("ol.deals", *rows)))
    if not parts:
        return [tag("p.empty", tr("Deals that you win or leave will be listed here."))]
    counts_once = tr("A deal counts once, so a replay is practice.")
    return parts + [tag("p.quiet", counts_once)]


def _totals(state: State) -> list[Node]:
    totals = [(rules, total_on(state.statistics, rules, state.window.date)) for rules in GAMES]
    return [
        # Translators: The sum of today's deals. {game} is Vegas.
        tag("p.day-total", tr("{game} today", game=tr(rules.title)), tag("b", signed(total)))
        for rules, total in totals
        if total is not None
    ]


def _id_of(entry: Entry, category: Category) -> str:
    return f"{category.mode.key}:{entry.cards}"


def _unfinished_row(attempt: Attempt, entry: Entry | None, today: str) -> Node:
    """`entry` is what it counts for meanwhile."""
    game, name = attempt.game, deal_name(attempt.game.deal)
    notes = [tr("Today")] if entry and entry.date == today else []
    notes += [trn("{count} move", "{count} moves", move_count(game))]
    notes += [tr("practice")] * attempt.practice
    which = f"{attempt.category.name}:{attempt.id.split(':')[1]}"
    return tag(
        "li",
        tag("b", score_text(game.rules, entry.score if entry else game.score)),
        _about(mode_of(game).title, name, attempt.level, attempt.daily, notes),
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
    level = category.level_of(entry)
    # Translators: Notes on a deal, in a list.
    notes += [tr("won")] * entry.won + [tr("with help")] * entry.aided
    return tag(
        "li",
        tag("b.won" if entry.won else "b", score_text(category.mode.rules, entry.score)),
        _about(category.mode.title, name, level, entry.notes.get("daily"), notes),
        _review_button(which, tr("Review {deal}", deal=name)) if entry.moves else None,
        # Translators: Play the same deal again.
        button(tr("Replay"), "play-again:" + which, aria_label=tr("Replay {deal}", deal=name)),
    )


def _about(title: str, name: str, level: str, daily: str | None, notes: list[str]) -> Node:
    if daily:
        name = tr("Daily of {date}", date=day_in_figures(daily))
    if level in GRADES or (level != ANY and not daily):
        name = listed([level_name(level), name])
    return tag("span", title, tag("small", name), tag("small", listed(notes)))


def _review_button(which: str, label: str) -> Node:
    return button("", "review-past:" + which, ".icon.review", aria_label=label, title=label)
