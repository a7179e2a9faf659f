"""Hindsight: the moves after which less could be made of the deal, with every card known."""

from typing import Any

from solitaire._engine.game import Game, mode_of
from solitaire._page.view.dialogs.chart import Chart
from solitaire._page.view.dialogs.review import costs
from solitaire._page.view.dialogs.review.summary import worth
from solitaire._page.view.dialogs.widgets import finding
from solitaire._page.view.markup import Node, tag
from solitaire._text import tr, trn
from solitaire._text.joining import sentences


def hindsight(game: Game, found: Any, is_searching: bool) -> Node:
    rows = [_slip(game, slip) for slip in found["slips"]]
    if found["left"]:
        title = _title(game, None, found["left"], found["reached"])
        more = trn(
            "{count} more card could still have gone home.",
            "{count} more cards could still have gone home.",
            found["left"],
        )
        # Translators: A label: cards were left unplayed.
        rows.append(finding("left", tr("Left"), title, more, f"show-slip:{len(game.moves) + 1}"))
    chart = _chart(game, found) if rows else None
    if is_searching:
        rows.append(tag("p.quiet.working", tr("This is a hard deal. The search goes on…")))
    elif not found["complete"]:
        rows.append(tag("p.quiet", tr("The search was cut short, so only proven drops are shown.")))
    elif not rows:
        rows.append(tag("p.clean", tr("Nothing lost: no line of play brings more cards home.")))
    heading = tag("h3", tr("Hindsight, with every card known"))
    return tag("div.hindsight", heading, chart, tag("div.findings", *rows))


def last_win(game: Game, found: Any, is_searching: bool) -> Node | None:
    """For a game in which wins are found but losses can seldom be proven."""
    rows, played = [], found["last_win"]
    if found["best"] == len(game.deck) and found["line"]:
        moves = trn("It takes {count} move.", "It takes {count} moves.", len(found["line"]))
        rows.append(finding("left", "", tr("Watch a winning line"), moves, "show-game:best"))
    if played is not None and played and not game.won:
        title = tr("The last win found is after move {number}", number=played)
        see = tr("See that position, and how it could have been won.")
        rows.append(finding("left", "", title, see, "show-last-win"))
    if is_searching:
        rows.append(tag("p.quiet.working", tr("The search for a later win goes on…")))
    heading = tag("h3", tr("Hindsight, with every card known"))
    return tag("div.hindsight", heading, tag("div.findings", *rows)) if rows else None


def _slip(game: Game, slip: Any) -> Node:
    describe = mode_of(game).family.describe
    title = _title(game, slip["at"], slip["cards_lost"], slip["cards"])
    chosen = tr("You chose: {move}.", move=describe(slip["played"]))
    action = f"show-slip:{slip['at']}"
    if slip["mistake"]:
        why = tr("The cards you had seen were enough to do better.")
        return finding("mistake", tr("Mistake"), title, sentences(chosen, why), action)
    better = tr("As the cards lay, this was better: {move}.", move=describe(slip["better"]))
    # Translators: A label: the move was worse only with the hidden cards known.
    return finding("unlucky", tr("Hindsight"), title, sentences(chosen, better), action)


def _title(game: Game, number: int | None, cards: int, remaining: int) -> str:
    if game.rules.goal == "cards":
        return costs.in_credits(number, cards * game.rules.per_card_home)
    lost_the_win = cards + remaining == len(game.deck)
    return costs.the_win(number) if lost_the_win else costs.in_cards(number, cards)


def _chart(game: Game, found: Any) -> Node:
    rules, moves, best, reached = game.rules, len(game.moves), found["best"], found["reached"]
    end = moves + max(1, moves // 20) * bool(found["left"])
    drops = [
        (slip["at"], slip["cards_lost"], slip["cards"], "mistake" if slip["mistake"] else "unlucky")
        for slip in found["slips"]
    ]
    if found["left"]:
        drops.append((end, found["left"], reached, "left"))
    chart, points, marks = Chart(end, 0, max(best, 1)), [(0, best)], []
    for at, lost, after, style in drops:
        points += [(at, after + lost), (at, after)]
        x, y = chart.at(at, after)
        circles = (tag("circle.reach", cx=x, cy=y, r=20), tag("circle", cx=x, cy=y, r=5))
        marks.append(tag("g.drop." + style, *circles, data_do=f"show-slip:{min(at, moves + 1)}"))

    in_credits = rules.goal == "cards"
    levels = [0, best] + [reached] * (best // 7 < reached < best - best // 7)
    parts = [
        chart.level(n, worth(rules, n, len(game.deck)) if in_credits else str(n)) for n in levels
    ]
    parts += [chart.line("series", points + [(end, reached)])] + marks
    description = tr(
        "Cards still reachable: {first} at first, {last} after the last move",
        first=best,
        last=reached + found["left"],
    )
    # Translators: This and "Cards still reachable" stand under a chart. 28 letters.
    caption = tr("Best still reachable") if in_credits else tr("Cards still reachable")
    # Translators: The end of a chart's axis.
    return chart.svg(description, caption, tr("move {number}", number=moves), parts)
