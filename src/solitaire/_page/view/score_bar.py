"""The bar above the cards: the score, the mode, and the counts."""

from solitaire._engine.game import Game, mode_of, move_count
from solitaire._engine.levels import ANY
from solitaire._engine.rules import is_profit, score_text, unit_name
from solitaire._page.families import page_for
from solitaire._page.play.attempt import Attempt
from solitaire._page.view.icons import icon
from solitaire._page.view.levels import level_name
from solitaire._page.view.markup import Node, tag
from solitaire._text import tr, trc, trn
from solitaire._text.dates import day_in_figures
from solitaire._text.numbers import clock_time

_MOST_DIGITS = 6  # A longer deal number was not chosen by a person. The menu shows it.


def score_bar(
    game: Game,
    attempt: Attempt | None,
    hides_score: bool,
    is_puzzle: bool,
    today: str,
    total: int | None,
) -> list[Node]:
    """With no `attempt`, the game is one under review. `total` is today's, if it is shown."""
    mode = mode_of(game)
    # Translators: In the score bar, among others.
    counts = [trn("{count} move", "{count} moves", move_count(game))]
    counts += page_for(mode).words.counts(game.position)
    if attempt and mode.rules.is_timed and not hides_score:
        counts.append(clock_time(game.seconds or 0))
    chooser = tag("button.mode", tag("span", mode.title), type="button", data_do="open:games")
    return [
        tag("p.score", data_score=game.score, hidden=True) if hides_score else _score(game, total),
        tag(
            "p.deal",
            chooser,
            tag("span.badge", trc("badge", "Puzzle"))
            if is_puzzle
            else _label(game, attempt, today),
        ),
        tag("p.counts", *[tag("span", count) for count in counts]),
    ]


def deal_name(deal: int | str | None) -> str:
    # Translators: A deal's number. "A set deck" is a deal that has none.
    return tr("#{deal}", deal=str(deal)) if str(deal).isdigit() else tr("a set deck")


def _score(game: Game, total: int | None) -> Node:
    rules, score = game.rules, game.score
    in_profit = bool(rules.stake) and is_profit(score)
    # Translators: Under a score above 0. 10 letters.
    under = tag("span", tr("in profit") if in_profit else unit_name(rules, score))
    if total is not None:
        figure = tag("data", score_text(rules, total), value=total, data_total=total)
        # Translators: Under the score, before the sum of today's deals. 6 letters.
        under = tag("span.today", trc("total", "today"), " ", figure)
    figure = tag("b", score_text(rules, score), data_score=score)
    return tag("p.score.profit" if in_profit else "p.score", figure, under)


def _label(game: Game, attempt: Attempt | None, today: str) -> Node | None:
    """What kind of deal this is, or else its number."""
    if not attempt:
        return tag("span.badge", trc("badge", "Review"))
    if attempt.practice:
        return tag("span.badge", trc("badge", "Practice"))
    if "rival" in attempt.labels:
        score = score_text(game.rules, attempt.labels["rival"]["score"])
        # Translators: {score} is a friend's, as a bare number.
        return tag("span.badge", trc("badge", "Beat {score}", score=score))
    level = level_name(attempt.level) if attempt.level != ANY else ""
    if attempt.daily:
        is_today = attempt.daily == today
        day = trc("badge", "Daily") if is_today else day_in_figures(attempt.daily)
        if not level:
            return tag("span.badge", icon("daily"), day)
        parts = (tag("i", day + " · "), level) if is_today else (day, tag("i", " · " + level))
        return tag("span.badge", icon("daily"), *parts)
    if level:
        return tag("span.badge", level)
    is_short = game.deal and len(str(game.deal)) <= _MOST_DIGITS
    return tag("span.number", deal_name(game.deal)) if is_short else None
