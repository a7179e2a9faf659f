"""Could the deal be won, can it still be, and until when could it? This looks at the hidden cards.

A win is proven by its line. A loss can seldom be proven, so most answers name only the last
position from which a win was *found*.
"""

from solitaire._coach.findings import LastWin, Review
from solitaire._coach.replay import positions_of
from solitaire._coach.solver import Solution, within
from solitaire._coach.spider.search import search
from solitaire._coach.task import Task
from solitaire._engine.game import Game
from solitaire._engine.spider.family import SPIDER_FAMILY
from solitaire._engine.spider.position import SpiderPosition
from solitaire._engine.spider.rules import CARDS

NODES_A_SEARCH = 200_000


def last_win(game: Game, nodes: int = NODES_A_SEARCH) -> Task[LastWin]:
    positions = yield from positions_of(SPIDER_FAMILY, game)
    return _last_win_in((yield from _searches(positions, nodes)))


def hindsight(game: Game, nodes: int) -> Task[Review]:
    moves = game.moves
    positions = yield from positions_of(SPIDER_FAMILY, game)
    found = yield from _searches(positions, nodes)
    if 0 not in found:
        found[0] = yield from _search(positions[0], nodes)
    end, win = found[len(moves)], _last_win_in(found)
    # Of the lines that bring most home, the shortest. A later one follows the game's moves.
    lines = [(-found[made].cards, made + len(found[made].moves), made) for made in found]
    made = min(lines)[2]
    return Review(
        best=found[made].cards,
        at_most=found[0].at_most,
        reached=game.cards_home,
        slips=(),
        left=end.cards - game.cards_home,
        complete=win.complete,
        line=moves[:made] + found[made].moves,
        rest=end.moves,
        finds_slips=False,
        last_win=win.last,
        last_win_line=win.line,
    )


def _search(position: SpiderPosition, nodes: int) -> Task[Solution]:
    return search(position, "win", keep_going=within(nodes), tidied=True)


def _searches(positions: list[SpiderPosition], nodes: int) -> Task[dict[int, Solution]]:
    """Bisects for the last win. Gives what each search found, by the moves made before it."""
    found: dict[int, Solution] = {}
    won, lost, made = -1, len(positions), len(positions) - 1
    while lost - won > 1:
        found[made] = yield from _search(positions[made], nodes)
        if found[made].winnable:
            won = made
        else:
            lost = made
        made = (won + lost) // 2
    return found


def _last_win_in(found: dict[int, Solution]) -> LastWin:
    wins = [made for made in found if found[made].winnable]
    last = max(wins) if wins else None
    line = () if last is None else found[last].moves
    if last == max(found):
        return LastWin("yes", last, True, line)
    is_lost = any(solution.at_most < CARDS for solution in found.values())
    complete = found[0 if last is None else last + 1].at_most < CARDS
    return LastWin("no" if is_lost else "undecided", last, complete, line)
