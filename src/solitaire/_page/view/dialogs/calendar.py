"""The calendar of daily deals. Its options are a mode's key and a month."""

from solitaire._engine.dates import date_from, date_of, day_number, days_in_month, parts_of, weekday
from solitaire._engine.modes import Mode, mode_with_key
from solitaire._engine.rules import Rules, score_in_words, score_text
from solitaire._page.play.shared_text import against_par
from solitaire._page.play.state import State
from solitaire._page.saved.calendar import DAYS_TO_WIN, Day
from solitaire._page.saved.streaks import Visit, streaks
from solitaire._page.view.dialogs.widgets import figures, item, mode_choices
from solitaire._page.view.icons import icon
from solitaire._page.view.markup import Node, aria, button, tag
from solitaire._text import tr, trn
from solitaire._text.dates import day_in_words, month_in_words, week
from solitaire._text.joining import spoken
from solitaire._text.numbers import number

_FIRST_MONTH = "2026-01"


def calendar(state: State, mode_key: str = "", month: str = "") -> list[Node]:
    window = state.window
    mode, month = (
        mode_with_key(mode_key) if mode_key else state.deals.next_mode,
        month or window.date[:7],
    )
    running, longest = streaks(
        state.calendar, Visit(day_number(window.date), window.moment, window.zone)
    )
    # Translators: A day played late has a dashed border.
    legend = tr(
        "▲ above par, ▼ below it. A dashed day was played late, and is no part of a streak."
    )
    # Translators: Under the number of days in a row with a daily deal, which picks the form.
    days_in_a_row = trn("Day streak", "Day streak", running)
    return [
        tag(
            "div.streak",
            figures([(days_in_a_row, number(running)), (tr("Longest"), number(longest))]),
            _today(state, mode),
        ),
        tag(
            "div",
            _month_bar(mode, month, window.date[:7]),
            _goal(state.calendar.days_won(month)),
            _grid(state, mode, month),
        ),
        tag("div.row", *mode_choices(mode, lambda other: f"open:calendar:{other.key}:{month}")),
        tag("div.trophies", *_trophies(state, mode)),
        tag("p.quiet", legend),
    ]


def _today(state: State, mode: Mode) -> Node:
    is_begun = state.calendar.day(mode.key, state.window.date) is not None
    text = tr("Open today's deal") if is_begun else tr("Play today's deal")
    return button(text, "daily:" + mode.key, "" if is_begun else ".primary")


def _goal(days_won: int) -> Node:
    # Translators: The month's goal. {goal} is 10.
    name = tr("Win on {goal} days", goal=DAYS_TO_WIN)
    return tag(
        "p.goal.met" if days_won >= DAYS_TO_WIN else "p.goal",
        icon("trophy"),
        tag("span", name),
        tag("progress", max=DAYS_TO_WIN, value=days_won, aria_label=name),
        tag("b", f"{number(days_won)}/{number(DAYS_TO_WIN)}"),
    )


def _trophies(state: State, mode: Mode) -> list[Node]:
    """The months that met the goal, the latest first."""
    calendar = state.calendar
    met = [month for month in calendar.months() if calendar.days_won(month) >= DAYS_TO_WIN]
    return [
        item("trophy", month_in_words(month), f"open:calendar:{mode.key}:{month}")
        for month in reversed(met)
    ]


def _month_bar(mode: Mode, month: str, this_month: str) -> Node:
    def arrow(style: str, name: str, day: int, enabled: bool) -> Node:
        action = f"open:calendar:{mode.key}:{date_of(day)[:7] if enabled else month}"
        return button(
            "", action, ".icon.to-parent." + style, aria_label=name, aria_disabled=aria(not enabled)
        )

    first = day_number(month + "-01")
    return tag(
        "div.month",
        arrow("earlier", tr("Earlier month"), first - 1, month > _FIRST_MONTH),
        tag("b", month_in_words(month)),
        arrow("later", tr("Later month"), first + 31, month < this_month),
    )


def _grid(state: State, mode: Mode, month: str) -> Node:
    played, (year, month_number, _) = state.calendar.month(month), parts_of(month + "-01")
    cells = [tag("span.weekday", name, aria_hidden="true") for _, name in week()]
    cells += [tag("span")] * ((weekday(day_number(month + "-01")) - week()[0][0]) % 7)
    for day in range(1, days_in_month(year, month_number) + 1):
        date = date_from(year, month_number, day)
        cells.append(_cell(mode, date, played.get(date, {}).get(mode.key), state.window.date))
    return tag("div.days", *cells)


def _cell(mode: Mode, date: str, day: Day | None, today: str) -> Node:
    numeral = str(int(date[8:]))
    if date > today and not day:
        return tag("span.future", numeral)
    result, words = _result(mode.rules, day, date > today)
    style = "button" + ".played" * bool(day) + ".late" * bool(day and not day.get("on_time"))
    return tag(
        style + ".won" * bool(day and day.get("won")),
        tag("span", numeral, aria_hidden="true"),
        tag("b", result, aria_hidden="true"),
        tag("span.unseen-text", spoken(day_in_words(date), *words)),
        type="button",
        data_do=f"daily:{mode.key}:{date}",
        title=spoken(*words),
        aria_current="date" if date == today else None,
    )


def _result(rules: Rules, day: Day | None, is_ahead: bool) -> tuple[str, list[str]]:
    """For the eye, and in words."""
    if not day:
        # Translators: Of a daily deal, as are the next three.
        return "", [tr("Not played")]
    late = [] if day.get("on_time") else [tr("Played early") if is_ahead else tr("Played late")]
    if "score" not in day:
        return "…", [tr("Begun")] + late
    words, mark = [score_in_words(rules, day["score"])], ""
    if "vs_par" in day and (day["vs_par"] or "points_vs_par" in day or not rules.cards_first):
        lead = day["vs_par"] or day.get("points_vs_par", 0)
        words.append(against_par(rules, day))
        mark = "▲" if lead > 0 else "▼" if lead < 0 else "="
    shown = score_text(rules, day["score"]) if rules.stake else "✓" if day["won"] else "✗"
    return mark + shown, words + late
