"""The Review dialog: the result beside par and the best possible, and the moves that cost it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.cards import ALL_CARDS
from solitaire._engine.klondike.moves import describe
from solitaire._engine.klondike.scoring import credits_for
from solitaire._engine.rules import Rules
from solitaire._page.dialogs.widgets import Chart
from solitaire._page.markup import button, tag
from solitaire._page.speech import counted
from solitaire._page.table import Table
from solitaire._text.numbers import signed

if TYPE_CHECKING:
    from typing import Any

    from solitaire._page.markup import Node

_VERDICTS = {True: "Mistake", False: "Unlucky"}
_AVOIDABLE = "The cards you had seen were enough to do better."
_HINDSIGHT = {
    "cards": "That is hindsight: on the cards seen, neither was clearly better.",
    "win": "That is hindsight: on the cards seen, neither was clearly likelier to win.",
}


def review(table: Table) -> list[Node]:
    reviewing = table.reviewing
    if not reviewing:
        return []
    game, answers = reviewing.game, reviewing.answers
    rules, found, par = game.rules, answers.get("review"), answers.get("par")
    own = _result("You", _worth(rules, game.cards_home), game.cards_home, game.cards_home)
    if not table.errands.possible and not found:
        sorry = "This browser cannot run the solver, so there is no par or review."
        return [tag("dl.figures.results", own), tag("p.empty", sorry)]
    results = tag(
        "dl.figures.results",
        own,
        _searched("Par", rules, par and (par["cards"], par["cards"])),
        _searched("Best possible", rules, found and (found["best"], found["at_most"])),
    )
    meaning = "Par is what Hint makes without peeking. The best possible knows every card."
    body = [results, tag("p.quiet.meaning", meaning)]
    if not found:
        return body + [tag("p.empty.working", "Working through the deal…")]
    body += [_chart(rules, len(game.moves), found), tag("div.findings", *_findings(rules, found))]
    if found["line"]:
        body.append(tag("p.row", button("Watch the best line", "study:show:best", ".primary")))
    return body


def _worth(rules: Rules, cards: int) -> str:
    if rules.goal == "cards":
        return signed(credits_for(rules, cards))
    return "Win" if cards == len(ALL_CARDS) else "No win"


def _searched(name: str, rules: Rules, cards: tuple[int, int] | None) -> Node:
    if not cards:
        return tag("div.working", tag("dt", name), tag("dd", "…"))
    least, most = _worth(rules, cards[0]), _worth(rules, cards[1])
    bounds = f"{least} to {most}" if rules.goal == "cards" else "Unknown"
    return _result(name, least if least == most else bounds, cards[0], cards[1])


def _result(name: str, worth: str, least: int, most: int) -> Node:
    cards = counted(least, "card") if least == most else f"{least} to {most} cards"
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
        style = "left" if mistake is None else _VERDICTS[mistake].lower()
        circles = (tag("circle.reach", cx=x, cy=y, r=20), tag("circle", cx=x, cy=y, r=5))
        marks.append(tag("g.drop." + style, *circles, data_do="study:show:" + finding))
    points.append((end, found["reached"]))

    def text(cards: int) -> str:
        return _worth(rules, cards) if rules.goal == "cards" else str(cards)

    levels = [0, found["best"]]
    if found["best"] // 7 < found["reached"] < found["best"] - found["best"] // 7:
        levels.append(found["reached"])
    parts = [chart.level(cards, text(cards)) for cards in levels]
    description = f"Cards still reachable: {found['best']} at first, {level} after the last move"
    parts += [chart.line("series", points)] + marks
    caption = "Best still reachable" if rules.goal == "cards" else "Cards still reachable"
    return chart.svg(description, caption, f"move {moves:,}", parts)


def _findings(rules: Rules, found: Any) -> list[Node]:
    def cost(cards: int, remaining: int) -> str:
        if rules.goal == "cards":
            return f"{cards * rules.per_card_home} {rules.unit}"
        return "the win" if cards + remaining == len(ALL_CARDS) else counted(cards, "card")

    rows = []
    for number, slip in enumerate(found["slips"]):
        verdict = _VERDICTS[slip["mistake"]]
        why = _AVOIDABLE if slip["mistake"] else _HINDSIGHT[rules.goal]
        title = f"Move {slip['at']} cost {cost(slip['cards_lost'], slip['cards'])}"
        moves = f"You chose: {describe(slip['played'])}. Better: {describe(slip['better'])}."
        rows.append(_finding(verdict, title, f"{moves} {why}", str(number)))
    if found["left"]:
        more = f"{counted(found['left'], 'more card')} could still have gone home."
        title = f"Stopping cost {cost(found['left'], found['reached'])}"
        rows.append(_finding("Left", title, more, "left"))
    if not found["complete"]:
        rows.append(tag("p.quiet", "The search was cut short, so only proven drops are shown."))
    return rows or [tag("p.empty", "Nothing lost: no line of play brings more cards home.")]


def _finding(verdict: str, title: str, detail: str, finding: str) -> Node:
    return tag(
        "button",
        tag("span.verdict." + verdict.lower(), verdict),
        tag("b", title),
        tag("small", detail),
        type="button",
        data_do="study:show:" + finding,
    )
