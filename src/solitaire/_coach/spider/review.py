"""Could the deal be won, can it still be, and until when could it? This looks at the hidden cards.

A win is proven by its line. A loss can seldom be proven, so most answers name only the last
position from which a win was *found*. Searches are limited by nodes, so they agree everywhere.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._coach.klondike.prospects import Prospect
from solitaire._coach.klondike.review import Review, in_rounds
from solitaire._coach.klondike.search import Solution
from solitaire._coach.spider.replay import positions_of
from solitaire._coach.spider.search import search_within
from solitaire._engine.family import Move
from solitaire._engine.game import Game
from solitaire._engine.spider.rules import CARDS
from solitaire._text import tr, trn

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from solitaire._coach.task import Task

NODES_A_SEARCH = 200_000
ROUNDS = (20_000, NODES_A_SEARCH)  # Nodes a search, for a first answer and then a better one.


def can_still_win(game: Game, nodes: int = NODES_A_SEARCH) -> Task[Prospect]:
    return _prospect((yield from _searches(game, nodes)))


def review_in_rounds(
    game: Game, report: Callable[[Review], None] | None = None, rounds: Sequence[int] = ROUNDS
) -> Task[Review]:
    return in_rounds(review_game, game, report, rounds)


def review_game(game: Game, nodes: int = NODES_A_SEARCH) -> Task[Review]:
    moves = game.moves
    found = yield from _searches(game, nodes)
    if 0 not in found:
        found[0] = yield from search_within((yield from positions_of(game))[0], nodes, True)
    end, prospect = found[len(moves)], _prospect(found)
    # Of the lines that bring most home, the shortest. A later one follows the game's moves.
    lines = [(-found[made].cards, made + len(found[made].moves), made) for made in found]
    made = min(lines)[2]
    last_line: tuple[Move, ...] = () if prospect.last is None else found[prospect.last].moves
    return Review(
        best=found[made].cards,
        at_most=found[0].at_most,
        reached=game.cards_home,
        slips=(),
        left=end.cards - game.cards_home,
        complete=prospect.complete,
        line=moves[:made] + found[made].moves,
        rest=end.moves,
        summary=_summary(game, prospect),
        last_win=prospect.last,
        last_win_line=last_line,
    )


def _searches(game: Game, nodes: int) -> Task[dict[int, Solution]]:
    """Bisects for the last win. Gives what each search found, by the moves made before it."""
    positions = yield from positions_of(game)
    found: dict[int, Solution] = {}
    won, lost, made = -1, len(positions), len(positions) - 1
    while lost - won > 1:
        found[made] = yield from search_within(positions[made], nodes, True)
        if found[made].winnable:
            won = made
        else:
            lost = made
        made = (won + lost) // 2
    return found


def _prospect(found: dict[int, Solution]) -> Prospect:
    wins = [made for made in found if found[made].winnable]
    last = max(wins) if wins else None
    if last == max(found):
        return Prospect("yes", last, True)
    is_lost = any(solution.at_most < CARDS for solution in found.values())
    complete = found[0 if last is None else last + 1].at_most < CARDS
    return Prospect("no" if is_lost else "undecided", last, complete)


def _summary(game: Game, prospect: Prospect) -> str:
    last = prospect.last
    if game.won:
        return trn("You won in {count} move.", "You won in {count} moves.", len(game.moves))
    if prospect.verdict == "yes":
        return tr("This game could still be won.")
    if last is None and prospect.complete:
        return tr("This deal cannot be won.")
    if last is None:
        return tr("No win was found for this deal, but there may be one.")
    if prospect.complete:
        # Translators: {move} is a number.
        return tr("The game could be won until move {move}, which lost it.", move=last + 1)
    # Translators: {move} is a number.
    return tr("A win was found from just before move {move}, but none after it.", move=last + 1)
