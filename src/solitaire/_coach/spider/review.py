"""Could the deal be won, can it still be, and until when could it? This looks at the hidden cards.

A win is proven by its line. A loss can seldom be proven, so most answers name only the last
position from which a win was *found*.
"""

from solitaire._coach.findings import LastWin, Review
from solitaire._coach.replay import positions_of
from solitaire._coach.solver import Solution, within
from solitaire._coach.spider.search import search
from solitaire._coach.task import Task
from solitaire._engine.family import Move
from solitaire._engine.game import Game
from solitaire._engine.spider.family import SPIDER_FAMILY
from solitaire._engine.spider.position import SpiderPosition
from solitaire._engine.spider.rules import CARDS
from solitaire._text import tr, trn

NODES_A_SEARCH = 200_000


def last_win(game: Game, nodes: int = NODES_A_SEARCH) -> Task[LastWin]:
    positions = yield from positions_of(SPIDER_FAMILY, game)
    return _last_win_in((yield from _searches(positions, nodes)))


def review_game(game: Game, nodes: int) -> Task[Review]:
    moves = game.moves
    positions = yield from positions_of(SPIDER_FAMILY, game)
    found = yield from _searches(positions, nodes)
    if 0 not in found:
        found[0] = yield from _search(positions[0], nodes)
    end, win = found[len(moves)], _last_win_in(found)
    # Of the lines that bring most home, the shortest. A later one follows the game's moves.
    lines = [(-found[made].cards, made + len(found[made].moves), made) for made in found]
    made = min(lines)[2]
    last_line: tuple[Move, ...] = () if win.last is None else found[win.last].moves
    return Review(
        best=found[made].cards,
        at_most=found[0].at_most,
        reached=game.cards_home,
        slips=(),
        left=end.cards - game.cards_home,
        complete=win.complete,
        line=moves[:made] + found[made].moves,
        rest=end.moves,
        summary=_summary(game, win),
        finds_slips=False,
        last_win=win.last,
        last_win_line=last_line,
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
    if last == max(found):
        return LastWin("yes", last, True)
    is_lost = any(solution.at_most < CARDS for solution in found.values())
    complete = found[0 if last is None else last + 1].at_most < CARDS
    return LastWin("no" if is_lost else "undecided", last, complete)


def _summary(game: Game, win: LastWin) -> str:
    last = win.last
    if game.won:
        return trn("You won in {count} move.", "You won in {count} moves.", len(game.moves))
    if win.verdict == "yes":
        return tr("This game could still be won.")
    if last is None and win.complete:
        return tr("This deal cannot be won.")
    if last is None:
        return tr("No win was found for this deal, but there may be one.")
    if win.complete:
        # Translators: {move} is a number.
        return tr("The game could be won until move {move}, which lost it.", move=last + 1)
    # Translators: {move} is a number.
    return tr("A win was found from just before move {move}, but none after it.", move=last + 1)
