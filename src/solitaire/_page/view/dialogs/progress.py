"""Am I getting better? Accuracy and skill over time, and what costs the most."""

from collections.abc import Callable

from solitaire._coach.wording import accuracy_name, value_text
from solitaire._engine.modes import Mode
from solitaire._engine.rules import Rules
from solitaire._page.families import page_for
from solitaire._page.saved.entries import Entry
from solitaire._page.saved.ratings import (
    ENOUGH_DEALS,
    costliest_kinds,
    is_ratable,
    noted,
    rating_of,
)
from solitaire._page.saved.statistics import Category
from solitaire._page.view.dialogs.chart import Chart
from solitaire._page.view.dialogs.widgets import figures
from solitaire._page.view.markup import Node, button, tag
from solitaire._text import tr, trn
from solitaire._text.joining import sentences
from solitaire._text.numbers import decimal, number, percent

_WINDOW = 20  # Each point of a chart is the mean of at most so many deals.
_KINDS_SHOWN = 3


def progress(category: Category, entries: list[Entry], waiting: list[str]) -> list[Node]:
    ratable = [entry for entry in entries if is_ratable(entry) and "costs" not in entry.notes]
    coming = len([entry for entry in ratable if entry.moves and entry.cards in waiting])
    parts = _accuracy(category.mode, noted(entries, "accuracy"), coming) + _not_rated(
        coming, len(ratable) - coming
    )
    sections = [tag("div.skill", tag("h3", tr("Your accuracy")), *parts)]
    costliest = costliest_kinds(noted(entries, "costs"))[:_KINDS_SHOWN]
    kinds = [_kind(category.mode, cost, kind) for cost, kind in costliest]
    if kinds:
        practise = tag("p.row", button(tr("Practise with puzzles"), "open:puzzles"))
        sections.append(
            tag("div", tag("h3", tr("What costs you most")), tag("ol.kinds", *kinds), practise)
        )
    if page_for(category.mode).aids.yardsticks(category.mode.key):
        parts = _skill_so_far(category, noted(entries, "skill"), coming)
        sections += [tag("div.skill", tag("h3", tr("Your skill")), *parts)] if parts else []
    return sections


def _accuracy(mode: Mode, entries: list[Entry], coming: int) -> list[Node]:
    accuracies = [entry.notes["accuracy"] for entry in entries]
    if not accuracies:
        about = tr("A deal is rated unless you used Hint, or took back a move that showed a card.")
        about = about if mode.family.hides_cards else tr("A deal is rated unless you used Hint.")
        return [] if coming else [tag("p.quiet", about)]
    latest = accuracies[-_WINDOW:]
    mean = round(sum(latest) / len(latest))
    shown = [
        (
            trn("Mean of {count} deal", "Mean of {count} deals", len(latest)),
            f"{number(mean)} {accuracy_name(mean)}",
        ),
        # Translators: The best accuracy.
        (tr("Best"), number(max(accuracies))),
    ]
    chart = _chart(tr("Your accuracy"), accuracies, [100], lambda value: number(round(value)))
    return [figures(shown)] + [chart] * (len(accuracies) > 1)


def _not_rated(coming: int, missed: int) -> list[Node]:
    rating = trn("Still rating {count} deal…", "Still rating {count} deals…", coming)
    left_out = trn(
        "{count} deal has no rating, and is left out.",
        "{count} deals have no rating, and are left out.",
        missed,
    )
    return [tag("p.quiet.working", rating)] * bool(coming) + [tag("p.quiet", left_out)] * bool(
        missed
    )


def _skill_so_far(category: Category, entries: list[Entry], coming: int) -> list[Node]:
    dailies = noted(entries, "daily")
    usual = [entry for entry in entries if "daily" not in entry.notes]
    if len(usual) >= ENOUGH_DEALS:
        parts = _skill(category, usual)
    else:
        parts = [] if coming else [_too_few(len(usual))]
    if len(dailies) >= ENOUGH_DEALS:
        # Translators: {skill} is such as "+12 ± 5".
        apart = trn(
            "Dailies are chosen, so they are rated apart: {skill} over {count} deal.",
            "Dailies are chosen, so they are rated apart: {skill} over {count} deals.",
            len(dailies),
            skill=_with_error(category.mode.rules, dailies),
        )
        parts.append(tag("p.quiet", apart))
    return parts


def _too_few(deals: int) -> Node:
    # Translators: {enough} is 10.
    text = trn(
        "Too few deals to tell: {count} is rated, and it takes {enough}.",
        "Too few deals to tell: {count} are rated, and it takes {enough}.",
        deals,
        enough=ENOUGH_DEALS,
    )
    return tag("p.quiet", text)


def _skill(category: Category, entries: list[Entry]) -> list[Node]:
    rules, rating = category.mode.rules, rating_of(entries)
    simple, coach = page_for(category.mode).aids.yardsticks(category.mode.key)
    shown = [(tr("You"), _with_error(rules, entries))]
    if not category.is_chosen:  # The yardsticks were measured on shuffled deals.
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
    if unclear and not category.is_chosen:
        # Translators: The two are the simple player and the coach.
        meaning = sentences(meaning, tr("It is too early to say which of the two you are nearer."))
    skills = [entry.notes["skill"] for entry in entries]
    levels = [] if category.is_chosen else [simple, coach]
    return [
        figures(shown),
        _chart(tr("Your skill"), skills, levels, lambda value: value_text(rules, value)),
        tag("p", against_par),
        tag("p.quiet", meaning),
    ]


def _with_error(rules: Rules, entries: list[Entry]) -> str:
    """Two standard errors, which hold the true mean about 9 times in 10, as skill is skewed."""
    rating = rating_of(entries)
    margin = round(2 * rating.error * (1 if rules.goal == "cards" else 100))
    return f"{value_text(rules, rating.skill)} ± {margin}"


def _chart(
    name: str, values: list[float], levels: list[float], text: Callable[[float], str]
) -> Node:
    window = max(1, min(_WINDOW, len(values) // 3))
    means = [sum(values[end - window : end]) / window for end in range(window, len(values) + 1)]
    points = [round(1000 * value) for value in means]
    low, high = min(means + levels), max(means + levels)
    chart, gap = Chart(len(points) - 1, round(1000 * low), round(1000 * high)), (high - low) / 7
    marked: list[float] = []
    for level in levels + [low, high]:
        if all(abs(level - other) > gap for other in marked):
            marked.append(level)
    parts = [chart.level(round(1000 * level), text(level)) for level in marked]
    parts.append(chart.line("series", enumerate(points)))
    description = tr(
        "{name}, from {first} to {last}", name=name, first=text(means[0]), last=text(means[-1])
    )
    caption = trn("{count} deal ago", "{count} deals ago", len(points) - 1)
    return chart.svg(description, caption, tr("now"), parts)


def _kind(mode: Mode, cost: float, kind: str) -> Node:
    name, advice = page_for(mode).aids.mistake(kind)
    if mode.rules.goal == "cards":
        # Translators: The mean cost. {credits} always has a fraction, as in "2.5".
        each = tr("{credits} credits a deal", credits=decimal(cost))
    else:
        each = tr("{percent} a deal", percent=percent(decimal(100 * cost)))
    return tag("li", tag("span", each), tag("b", name), tag("small", advice))
