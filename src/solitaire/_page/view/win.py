"""The sheet that a win puts on the table."""

from solitaire._engine.game import mode_of, move_count
from solitaire._engine.rules import score_text, unit_name
from solitaire._page.families import page_for
from solitaire._page.play.attempt import Attempt
from solitaire._page.view.markup import Node, button, tag
from solitaire._text import tr, trn
from solitaire._text.numbers import clock_time, signed


def win(attempt: Attempt) -> list[Node]:
    game = attempt.game
    rows = [
        tag("tr", tag("th", name, scope="row"), tag("td", signed(amount)))
        for name, amount in page_for(mode_of(game)).words.breakdown(game.position, game.seconds)
    ]
    total = tag("b", score_text(game.rules, game.score))
    return [
        tag(
            "header",
            tag("h2", tr("You won")),
            tag("p.total", total, " " + unit_name(game.rules, game.score)),
            tag("p.quiet", _effort(attempt)),
        ),
        tag("table", tag("tbody", *rows)),
        tag(
            "p.row",
            # Translators: With a friend's game. Three buttons share a row: 12 letters each.
            button(tr("Compare") if "rival" in attempt.labels else tr("Review"), "review"),
            button(tr("Share"), "open-share"),
            button(tr("Next deal"), "new-game", ".primary"),
        ),
    ]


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
