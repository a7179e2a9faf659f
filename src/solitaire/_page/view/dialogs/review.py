"""The Review dialog: the result beside par and the best possible, and the moves that cost it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.cards import ALL_CARDS
from solitaire._engine.modes import FAMILIES
from solitaire._engine.rules import Rules, amount_in_words
from solitaire._page.play.state import State
from solitaire._page.view.dialogs.chart import Chart
from solitaire._page.view.markup import button, tag
from solitaire._text import deferred, tr, trn
from solitaire._text.numbers import signed

if TYPE_CHECKING:
    from typing import Any

    from solitaire._page.view.markup import Node

_VERDICTS = {
    "mistake": deferred("Mistake"),
    "unlucky": deferred("Unlucky"),
    "left": deferred("Left"),
}
_AVOIDABLE = deferred("The cards you had seen were enough to do better.")
_HINDSIGHT = {
    "cards": deferred("That is hindsight: on the cards seen, neither was clearly better."),
    "win": deferred("That is hindsight: on the cards seen, neither was clearly likelier to win."),
}


def review(state: State) -> list[Node]:
    game, answers = state.analysis.game, state.analysis.answers
    if not game:
        return []
    rules, found, par = game.rules, answers.get("review"), answers.get("par")
    own = _result(tr("You"), _worth(rules, game.cards_home), game.cards_home, game.cards_home)
    if not state.requests.has_worker and not found:
        sorry = tr("This browser cannot run the solver, so there is no par or review.")
        return [tag("dl.figures.results", own), tag("p.empty", sorry)]
    results = tag(
        "dl.figures.results",
        own,
        _searched(tr("Par"), rules, par and (par["cards"], par["cards"])),
        _searched(tr("Best possible"), rules, found and (found["best"], found["at_most"])),
    )
    meaning = tr("Par is what Hint makes without peeking. The best possible knows every card.")
    body = [results, tag("p.quiet.meaning", meaning)]
    if not found:
        return body + [tag("p.empty.working", tr("Working through the deal…"))]
    body += [_chart(rules, len(game.moves), found), tag("div.findings", *_findings(rules, found))]
    if found["line"]:
        body.append(tag("p.row", button(tr("Watch the best line"), "line-show:best", ".primary")))
    return body


def _worth(rules: Rules, cards: int) -> str:
    if rules.goal == "cards":
        return signed(rules.per_card_home * cards - rules.stake)
    return tr("Win") if cards == len(ALL_CARDS) else tr("No win")


def _searched(name: str, rules: Rules, cards: tuple[int, int] | None) -> Node:
    if not cards:
        return tag("div.working", tag("dt", name), tag("dd", "…"))
    least, most = _worth(rules, cards[0]), _worth(rules, cards[1])
    bounds = (
        tr("{least} to {most}", least=least, most=most) if rules.goal == "cards" else tr("Unknown")
    )
    return _result(name, least if least == most else bounds, cards[0], cards[1])


def _result(name: str, worth: str, least: int, most: int) -> Node:
    cards = (
        trn("{count} card", "{count} cards", least)
        if least == most
        else trn("{least} to {count} card", "{least} to {count} cards", most, least=least)
    )
    return tag("div", tag("dt", name), tag("dd", worth, tag("small", cards)))


def _chart(rules: Rules, moves: int, found: Any) -> Node:
    end = moves + max(1, moves // 20) * bool(found["left"])
    chart = Chart(end, 0, max(found["best"], 1))
    points, marks = [(0, found["best"])], []
    level = found["reached"] + found["left"]
    drops = [
        (
            slip["at"],
            slip["cards"] + slip["cards_lost"],
            slip["cards"],
            str(number),
            slip["mistake"],
        )
        for number, slip in enumerate(found["slips"])
    ]
    if found["left"]:
        drops.append((end, level, found["reached"], "left", None))
    for at, before, after, finding, mistake in drops:
        points += [(at, before), (at, after)]
        x, y = chart.at(at, after)
        style = "left" if mistake is None else "mistake" if mistake else "unlucky"
        circles = (tag("circle.reach", cx=x, cy=y, r=20), tag("circle", cx=x, cy=y, r=5))
        marks.append(tag("g.drop." + style, *circles, data_do="line-show:" + finding))
    points.append((end, found["reached"]))

    def text(cards: int) -> str:
        return _worth(rules, cards) if rules.goal == "cards" else str(cards)

    levels = [0, found["best"]]
    if found["best"] // 7 < found["reached"] < found["best"] - found["best"] // 7:
        levels.append(found["reached"])
    parts = [chart.level(cards, text(cards)) for cards in levels]
    description = tr(
        "Cards still reachable: {first} at first, {last} after the last move",
        first=found["best"],
        last=level,
    )
    parts += [chart.line("series", points)] + marks
    caption = tr("Best still reachable") if rules.goal == "cards" else tr("Cards still reachable")
    return chart.svg(description, caption, tr("move {number}", number=moves), parts)


def _findings(rules: Rules, found: Any) -> list[Node]:
    def cost(cards: int, remaining: int) -> str:
        if rules.goal == "cards":
            return amount_in_words(rules, cards * rules.per_card_home)
        lost_the_win = cards + remaining == len(ALL_CARDS)
        return tr("the win") if lost_the_win else trn("{count} card", "{count} cards", cards)

    rows, describe = [], FAMILIES[rules.family].describe
    for number, slip in enumerate(found["slips"]):
        why = tr(_AVOIDABLE if slip["mistake"] else _HINDSIGHT[rules.goal])
        title = tr(
            "Move {number} cost {cost}",
            number=slip["at"],
            cost=cost(slip["cards_lost"], slip["cards"]),
        )
        moves = tr(
            "You chose: {played}. Better: {better}.",
            played=describe(slip["played"]),
            better=describe(slip["better"]),
        )
        rows.append(
            _finding(
                "mistake" if slip["mistake"] else "unlucky", title, f"{moves} {why}", str(number)
            )
        )
    if found["left"]:
        more = trn(
            "{count} more card could still have gone home.",
            "{count} more cards could still have gone home.",
            found["left"],
        )
        title = tr("Stopping cost {cost}", cost=cost(found["left"], found["reached"]))
        rows.append(_finding("left", title, more, "left"))
    if not found["complete"]:
        rows.append(tag("p.quiet", tr("The search was cut short, so only proven drops are shown.")))
    return rows or [tag("p.empty", tr("Nothing lost: no line of play brings more cards home."))]


def _finding(verdict: str, title: str, detail: str, finding: str) -> Node:
    return tag(
        "button",
        tag("span.verdict." + verdict, tr(_VERDICTS[verdict])),
        tag("b", title),
        tag("small", detail),
        type="button",
        data_do="line-show:" + finding,
    )
