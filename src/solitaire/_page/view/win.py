"""The sheet that a win puts on the table."""

from solitaire._engine.game import mode_of, move_count
from solitaire._engine.rules import score_text, unit_name
from solitaire._page.families import page_for
from solitaire._page.play.attempt import Attempt
from solitaire._page.play.memo import memoized
from solitaire._page.play.state import State
from solitaire._page.saved.calendar import DAYS_TO_WIN
from solitaire._page.saved.entries import fingerprint
from solitaire._page.saved.marks import ACCURACY, MOVES, TIME, marks_of
from solitaire._page.saved.statistics import Statistics
from solitaire._page.view.markup import Node, button, tag
from solitaire._text import deferred, tr, trn
from solitaire._text.numbers import clock_time, signed

# Translators: These five are badges on the sheet of a win. Hard and Expert are levels.
_FIRSTS = (("hard", deferred("First Hard win")), ("expert", deferred("First Expert win")))
_BESTS = (
    (TIME, deferred("Best time")),
    (MOVES, deferred("Fewest moves")),
    (ACCURACY, deferred("Best accuracy")),
)


def win(state: State) -> list[Node]:
    attempt, game, statistics = state.deals.current, state.game, state.statistics
    feats = _feats(statistics, statistics.revision, state.language.tag, attempt)
    if attempt.daily and not attempt.practice:
        won = state.calendar.days_won(attempt.daily[:7])
        # Translators: After a daily is won. Both are numbers of days, such as 7/10.
        feats = feats + [tr("Month's goal: {won}/{goal}", won=won, goal=DAYS_TO_WIN)]
    rows = [
        tag("tr", tag("th", name, scope="row"), tag("td", signed(amount)))
        for name, amount in page_for(mode_of(game)).words.breakdown(game.position, game.seconds)
    ]
    total = tag("b", score_text(game.rules, game.score))
    return [
        tag(
            "details",
            tag(
                "summary",
                tag("h2", tr("You won")),
                tag("span.total", total, " " + unit_name(game.rules, game.score)),
                tag("span.quiet", _effort(attempt)),
            ),
            tag("table", tag("tbody", *rows)),
        ),
        tag("p.feats", *[tag("b", feat) for feat in feats]),
        tag(
            "p.row",
            # Translators: With a friend's game. Three buttons share a row: 12 letters each.
            button(tr("Compare") if "rival" in attempt.labels else tr("Review"), "review"),
            button(tr("Share"), "open-share"),
            button(tr("Next deal"), "new-game", ".primary"),
        ),
    ]


@memoized
def _feats(statistics: Statistics, revision: int, language: str, attempt: Attempt) -> list[str]:
    """What was special about the win, among the deals that it is counted with."""
    results = statistics.results(attempt.category)
    entry = results.entry_for(fingerprint(attempt.game.deck))
    if not entry or not entry.won or attempt.practice:
        return []
    marks, others = marks_of(entry), results.best_marks(False, without=entry)
    feats = [tr(text) for grade, text in _FIRSTS if grade in marks and grade not in others]
    beaten = [name for name in marks if marks[name] > others.get(name, marks[name])]
    feats += [tr(text) for name, text in _BESTS if name in beaten]
    streak = results.streak()
    if streak > 1 and entry is results.recent[-1]:
        feats.append(trn("{count} win in a row", "{count} wins in a row", streak))
    return feats


def _effort(attempt: Attempt) -> str:
    moves, time = move_count(attempt.game), clock_time(attempt.game.seconds or 0)
    if attempt.practice:
        # Translators: {time} is such as "4:05".
        return trn(
            "{count} move in {time}, as practice",
            "{count} moves in {time}, as practice",
            moves,
            time=time,
        )
    return trn("{count} move in {time}", "{count} moves in {time}", moves, time=time)
