"""Questions to the solver (core/freecell): a line that wins, and how many cells a deal needs."""

from solitaire._coach.solver import CARD_WORD, PAGE_MEGABYTES, KeepGoing, Solution, Solver, within
from solitaire._coach.task import Task
from solitaire._engine.cards import ALL_CARDS
from solitaire._engine.family import Move
from solitaire._engine.freecell.family import FREECELL_FAMILY
from solitaire._engine.freecell.moves import TARGETS, move_of
from solitaire._engine.freecell.position import CELLS, FreeCellPosition
from solitaire._engine.levels import GRADES

NODES_A_SEARCH = 2_000_000
NODES_FOR_A_DEAL = 100_000


def word_move(word: int) -> Move:
    return move_of(ALL_CARDS[word // 10], TARGETS[word % 10])


SOLVER = Solver(FREECELL_FAMILY, "freecell", 16_384, word_move)


def request_for(
    position: FreeCellPosition, megabytes: int = PAGE_MEGABYTES, cells: int = CELLS
) -> list[int]:
    words = [megabytes, cells] + list(position.foundations)
    for pile in (tuple(filter(None, position.cells)),) + position.face_up:
        words += [len(pile)] + [CARD_WORD[card] for card in pile]
    return words


def search(
    position: FreeCellPosition,
    goal: str,
    megabytes: int = PAGE_MEGABYTES,
    keep_going: KeepGoing | None = None,
    tidied: bool = False,
) -> Task[Solution]:
    """A loss is proven by seeing every position, so it serves either `goal`."""
    return SOLVER.run(position, request_for(position, megabytes), keep_going, tidied)


def can_be_won(
    position: FreeCellPosition, cells: int = CELLS, nodes: int = NODES_A_SEARCH
) -> Task[bool | None]:
    """None if the search cannot tell."""
    request = request_for(position, cells=cells)
    cards, at_most = yield from SOLVER.bounds(request, within(nodes))
    return cards == len(ALL_CARDS) if cards == at_most else None


def is_dead_end(position: FreeCellPosition) -> Task[bool]:
    """However many moves are left, such as one card's going back and forth."""
    _, at_most = yield from SOLVER.bounds(request_for(position), within(NODES_A_SEARCH))
    return at_most == position.cards_home and not position.won


def grade_of(opening: FreeCellPosition, wanted: str = "") -> Task[str]:
    """By the fewest cells that win: up to one is easy, and all four are for an expert."""
    for cells in range(CELLS - 1, 0, -1):
        is_enough = yield from can_be_won(opening, cells, NODES_FOR_A_DEAL)
        if not is_enough:
            return "" if is_enough is None else GRADES[cells]
        if GRADES[cells] == wanted:
            return ""
    return GRADES[0]
