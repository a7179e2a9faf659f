"""The Statistics dialog. Its options are a category's name, and "unaided" or "all"."""

from solitaire._engine.levels import GRADES
from solitaire._engine.rules import Rules, score_text
from solitaire._page.play.backup import MAX_BYTES
from solitaire._page.play.state import State
from solitaire._page.play.window import Window
from solitaire._page.saved.entries import Entry, Totals
from solitaire._page.saved.marks import MOVES, TIME, Marks
from solitaire._page.saved.statistics import Category, category_named
from solitaire._page.view.dialogs.progress import progress
from solitaire._page.view.dialogs.running_total import running_total
from solitaire._page.view.dialogs.widgets import choice, figures, mode_choices, switch
from solitaire._page.view.levels import level_name
from solitaire._page.view.markup import Node, button, tag
from solitaire._text import tr
from solitaire._text.numbers import clock_time, number, percent, signed


def statistics(state: State, name: str = "", which: str = "all") -> list[Node]:
    category = category_named(name) if name else _with_deals(state, state.deals.current.category)
    mode, is_chosen, unaided = category.mode, category.is_chosen, which == "unaided"

    def showing(other: Category, deals: str = which) -> str:
        return f"open:statistics:{other.name}:{deals}"

    if state.transfer.is_shown:
        bar = tag("progress", max=100, value=state.transfer.percent, aria_label=tr("One moment…"))
        return [tag("p.empty", tr("One moment…")), bar]
    results = state.statistics.results(category)
    totals = results.totals(unaided)
    best, marks = results.best_score(totals, unaided), results.best_marks(unaided)
    shown = [figures(_figures(mode.rules, totals, best))] + _personal_bests(marks)
    if not totals.deals:
        shown = [
            tag("p.empty", tr("No deals here yet. A deal counts when you win it or leave it."))
        ]
    # Translators: Two buttons that share a row: 15 letters each.
    kinds = (
        (tr("Random deals"), Category(mode, False)),
        (tr("Levels, dailies"), Category(mode, True)),
    )
    file_box = tag("input", type="file", accept=".json,application/json", data_limit=MAX_BYTES)
    return [
        tag(
            "div.row",
            *mode_choices(mode, lambda other: showing(Category(other, is_chosen))),
            choice(tr("Deals"), [(text, showing(one), one == category) for text, one in kinds]),
        ),
        tag("div", *shown),
        tag("div", *_by_grade(results.entries(unaided))),
        tag("div", *running_total(state, mode.rules)),
        tag(
            "div.progress",
            *progress(category, results.recent, state.unrated.cards_waiting(category.name)),
        )
        if totals.deals
        else tag("div.progress"),
        switch(
            tr("Without Undo or Hint"),
            "",
            showing(category, "all" if unaided else "unaided"),
            unaided,
        ),
        tag(
            "p.row",
            button(tr("Export"), "export"),
            tag("label.button", tr("Import"), file_box),
            button(tr("Reset"), "open:reset"),
        ),
        tag("p.quiet", _where_it_is_kept(state.window)),
    ]


def confirm_reset(state: State) -> list[Node]:
    # Translators: The statistics.
    keep = button(tr("Keep them"), "open:statistics")
    return [
        tag(
            "p",
            tr(
                "This erases the statistics, skill rating, calendar, puzzles, recent deals and "
                "deals put aside, of every game on this device."
            ),
        ),
        tag("p.row", keep, button(tr("Erase"), "reset", ".danger")),
    ]


def _with_deals(state: State, category: Category) -> Category:
    """The mode's other deals, if only those have been played."""
    other, results = Category(category.mode, not category.is_chosen), state.statistics.results
    return other if not results(category).recent and results(other).recent else category


def _where_it_is_kept(window: Window) -> str:
    if window.is_in_foreign_frame:
        return tr(
            "This game is inside another site, so your browser may forget its saves. "
            "Export keeps a copy."
        )
    if window.is_in_safari and window.is_on_ios:
        return tr(
            "Safari erases saves after a week without a visit. To keep them, Export, add the "
            "game to your Home Screen, and Import there."
        )
    if window.is_in_safari:
        return tr("Safari erases saves after a week without a visit. Export keeps a copy.")
    if window.is_on_ios:
        return tr(
            "On an iPhone or iPad, the Home Screen app and the browser keep separate games and "
            "statistics. Export and Import carry them across."
        )
    return tr(
        "Kept on this device only, and browsers do forget. Export saves one file with your "
        "statistics, calendar, puzzles, settings and unfinished deals."
    )


def _figures(rules: Rules, totals: Totals, best: int | None) -> list[tuple[str, str]]:
    deals = max(1, totals.deals)

    def rounded(amount: int) -> int:
        return (2 * amount + deals) // (2 * deals)

    shown = [
        # Translators: This and those below label figures, four to a row. Words of 10 letters.
        (tr("Deals"), number(totals.deals)),
        (tr("Wins ({percent})", percent=percent(rounded(100 * totals.wins))), number(totals.wins)),
        # Translators: Wins in a row.
        (tr("Streak"), number(totals.streak)),
        (tr("Best streak"), number(totals.best_streak)),
        (tr("Best score"), "–" if best is None else score_text(rules, best)),
        (tr("Mean score"), score_text(rules, rounded(totals.total))),
    ]
    if rules.stake:
        shown += [
            # Translators: The share of deals that ended above 0.
            (tr("In profit"), percent(rounded(100 * totals.in_profit))),
            (tr("Total"), signed(totals.total)),
        ]
    return shown


def _personal_bests(marks: Marks) -> list[Node]:
    bests = ((TIME, tr("Best time"), clock_time), (MOVES, tr("Fewest moves"), number))
    shown = [(title, written(-marks[name])) for name, title, written in bests if name in marks]
    return [figures(shown)] if shown else []


def _by_grade(entries: list[Entry]) -> list[Node]:
    shown = []
    for grade in GRADES:
        wins = [entry.won for entry in entries if entry.notes.get("level") == grade]
        shown += [(level_name(grade), f"{number(sum(wins))}/{number(len(wins))}")] * bool(wins)
    return [tag("h3", tr("Recent wins by level")), figures(shown)] if shown else []
