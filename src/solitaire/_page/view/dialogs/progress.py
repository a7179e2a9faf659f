"""Am I getting better? Mean skill with its uncertainty, over time, and what costs the most."""

from solitaire._coach.wording import value_text
from solitaire._engine.modes import Mode
from solitaire._engine.rules import Rules
from solitaire._page.families import page_for
from solitaire._page.saved.entries import Entry
from solitaire._page.saved.ratings import (
    ENOUGH_DEALS,
    costliest_kinds,
    is_ratable,
    rated,
    rating_of,
)
from solitaire._page.saved.statistics import Category
from solitaire._page.view.dialogs.chart import Chart
from solitaire._page.view.dialogs.widgets import figures
from solitaire._page.view.markup import Node, button, tag
from solitaire._text import tr, trn
from solitaire._text.joining import sentences
from solitaire._text.numbers import decimal, percent

_WINDOW = 20  # Each point of the chart is the mean of so many deals.
_KINDS_SHOWN = 3


def progress(category: Category, entries: list[Entry], waiting: list[str]) -> list[Node]:
    rules, all_rated = category.mode.rules, rated(entries)
    dailies = [entry for entry in all_rated if "daily" in entry.notes]
    usual = [entry for entry in all_rated if "daily" not in entry.notes]
    parts = _skill(category, usual) if len(usual) >= ENOUGH_DEALS else [_too_few(len(usual))]
    if len(dailies) >= ENOUGH_DEALS:
        # Translators: {skill} is such as "+12 ± 5".
        apart = trn(
            "Dailies are chosen, so they are rated apart: {skill} over {count} deal.",
            "Dailies are chosen, so they are rated apart: {skill} over {count} deals.",
            len(dailies),
            skill=_with_error(rules, dailies),
        )
        parts.append(tag("p.quiet", apart))
    ratable = [entry for entry in entries if is_ratable(category.mode, entry)]
    missed = [one for one in ratable if not (one.moves and one.cards in waiting)]
    count = len(missed) - len(rated(missed))
    if count:
        left_out = trn(
            "{count} deal could not be rated in time, and is left out.",
            "{count} deals could not be rated in time, and are left out.",
            count,
        )
        parts.append(tag("p.quiet", left_out))
    sections = [tag("div.skill", tag("h3", tr("Your skill")), *parts)]
    costliest = costliest_kinds(all_rated)[:_KINDS_SHOWN]
    kinds = [_kind(category.mode, cost, kind) for cost, kind in costliest]
    if kinds:
        practise = tag("p.row", button(tr("Practise with puzzles"), "open:puzzles"))
        sections.append(
            tag("div", tag("h3", tr("What costs you most")), tag("ol.kinds", *kinds), practise)
        )
    return sections


def _too_few(deals: int) -> Node:
    # Translators: {enough} is 10.
    text = trn(
        "Too few deals to tell: {count} is rated, and it takes {enough}. A deal is rated unless "
        "you used Hint, or took back a move that showed a card.",
        "Too few deals to tell: {count} are rated, and it takes {enough}. A deal is rated unless "
        "you used Hint, or took back a move that showed a card.",
        deals,
        enough=ENOUGH_DEALS,
    )
    return tag("p.quiet", text)


def _skill(category: Category, entries: list[Entry]) -> list[Node]:
    rules, rating = category.mode.rules, rating_of(entries)
    simple, coach = page_for(category.mode).aids.yardsticks(category.mode.key)
    shown = [(tr("You"), _with_error(rules, entries))]
    if not category.winnable:  # The yardsticks were measured on shuffled deals.
        shown += [
            (tr("Simple player"), value_text(rules, simple)),
            (tr("Coach"), value_text(rules, coach)),
        ]
    # Translators: {above} and {level} are numbers of deals.
    against_par = trn(
        "Of {count} rated deal, you beat par in {above} and matched it in {level}.",
        "Of {count} rated deals, you beat par in {above} and matched it in {level}.",
        rating.deals,
        above=rating.above_par,
        level=rating.level_with_par,
    )
    meaning = tr(
        "Skill is your result with the luck taken out. The ± is how far off it may yet be."
    )
    unclear = (
        abs(rating.skill - simple) < 2 * rating.error
        and abs(rating.skill - coach) < 2 * rating.error
    )
    if unclear and not category.winnable:
        # Translators: The two are the simple player and the coach.
        meaning = sentences(meaning, tr("It is too early to say which of the two you are nearer."))
    levels = [] if category.winnable else [simple, coach]
    return [
        figures(shown),
        _chart(rules, entries, levels),
        tag("p", against_par),
        tag("p.quiet", meaning),
    ]


def _with_error(rules: Rules, entries: list[Entry]) -> str:
    """Two standard errors, which hold the true mean 19 times in 20."""
    rating = rating_of(entries)
    margin = round(2 * rating.error * (1 if rules.goal == "cards" else 100))
    return f"{value_text(rules, rating.skill)} ± {margin}"


def _chart(rules: Rules, entries: list[Entry], levels: list[float]) -> Node:
    skills, window = [entry.notes["skill"] for entry in entries], min(_WINDOW, len(entries) // 2)
    means = [sum(skills[end - window : end]) / window for end in range(window, len(skills) + 1)]
    points = [round(1000 * value) for value in means]
    low, high = min(means + levels), max(means + levels)
    chart, gap = Chart(len(points) - 1, round(1000 * low), round(1000 * high)), (high - low) / 7
    marked: list[float] = []
    for level in levels + [low, high]:
        if all(abs(level - other) > gap for other in marked):
            marked.append(level)
    parts = [chart.level(round(1000 * level), value_text(rules, level)) for level in marked]
    description = tr(
        "Your skill over time, from {first} to {last}",
        first=value_text(rules, means[0]),
        last=value_text(rules, means[-1]),
    )
    caption = trn("Mean of {count} deal", "Mean of {count} deals", window)
    return chart.svg(
        description, caption, tr("now"), parts + [chart.line("series", enumerate(points))]
    )


def _kind(mode: Mode, cost: float, kind: str) -> Node:
    name, advice = page_for(mode).aids.mistake(kind)
    if mode.rules.goal == "cards":
        # Translators: The mean cost. {credits} always has a fraction, as in "2.5".
        each = tr("{credits} credits a deal", credits=decimal(cost))
    else:
        each = tr("{percent} a deal", percent=percent(decimal(100 * cost)))
    return tag("li", tag("span", each), tag("b", name), tag("small", advice))
