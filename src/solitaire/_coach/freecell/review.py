"""The review. The chance to win is all or nothing, so at most one move can have lost the game."""

from solitaire._coach import wording
from solitaire._coach.account import accuracy_of
from solitaire._coach.findings import Account, Decision, Moment, Review, Verdict
from solitaire._coach.freecell.plans import last_win_in, plan_from
from solitaire._coach.freecell.search import can_be_won, search
from solitaire._coach.replay import positions_of
from solitaire._coach.solver import within
from solitaire._coach.study import Leg, Study
from solitaire._coach.task import Task
from solitaire._engine.family import Move
from solitaire._engine.freecell.family import FREECELL_FAMILY
from solitaire._engine.freecell.moves import CELL, COLUMNS, HOME, move_parts
from solitaire._engine.freecell.play import after, safe_moves
from solitaire._engine.freecell.position import FreeCellPosition, dealt
from solitaire._engine.freecell.rules import FREECELL, UNWINNABLE, deck_of
from solitaire._engine.game import Game
from solitaire._text import tr, trn
from solitaire._text.cards import label

_UNDECIDED = 0.5  # Stands for the chance where the search has proven nothing.


def account(
    legs: list[Leg[FreeCellPosition]], finds_puzzles: bool = False, has_stopped: bool = True
) -> Task[Account]:
    """A puzzle takes no more work to find, and no question breaks a game off."""
    positions, moves = legs[0].positions, legs[0].played.moves
    if positions[-1].won:
        return Account(100, tuple((at, 1.0) for at in range(len(positions))), (), ())
    win = yield from last_win_in(positions)
    last = -1 if win.last is None else win.last
    lost = last + 1 if win.complete else (yield from _first_lost(positions, last))
    # Like any outlook it ends at the result, so a stop falls in its last step.
    chances = [1.0 if at <= last else _UNDECIDED if at < lost else 0.0 for at in range(len(moves))]
    outlook = tuple(enumerate(chances + [0.0]))
    if last < 0 or not win.complete or not moves:
        return Account(None, outlook, (), ())
    played = moves[last] if moves[last:] else None
    kind, reason = _fault(positions[last], played)
    grade, is_a_puzzle = (
        ("blunder", not safe_moves(positions[last])) if played else ("mistake", False)
    )
    at, better = last + 1, win.line[0]
    loss = Decision(at, played, better, 1.0, grade, reason, kind, is_a_puzzle, win.line, 1.0, 0.0)
    moment = Moment(at, grade, 1.0, 0.0, wording.decision_text(FREECELL, loss))
    return Account(accuracy_of(FREECELL, [loss]), outlook, (moment,), (loss,))


def verdict_on_try(leg: Leg[FreeCellPosition], move: Move) -> Task[Verdict]:
    position, is_idle = leg.played.end, leg.weighing.evaluator.is_idle
    keeps_the_win = yield from can_be_won(after(position, move))
    if keeps_the_win is None:
        return Verdict("waits", tr("The solver cannot tell from here."))
    if not keeps_the_win:
        return Verdict("worse", tr("That move loses."), _fault(position, move)[1])
    plan = yield from plan_from(position)
    if is_idle(position, move) and not (plan and is_idle(position, plan[0])):
        return Verdict("waits", tr("That costs nothing, but the real choice is still to come."))
    return Verdict("best", wording.keeps_the_win())


def story(
    study: Study[FreeCellPosition], end: FreeCellPosition, account: Account
) -> Task[tuple[str, str]]:
    """There is no luck, so the cards are to blame only if they cannot be won."""
    if (yield from can_be_won(study.opening)) is False:
        return "cruel", _unwinnable(study.opening)
    cards = "average"
    if end.won:
        return cards, _beside_the_plan(end.moves_made, len((yield from plan_from(study.opening))))
    if not end.moves_made:
        return cards, tr("No move was made.")
    if not account.decisions:
        return cards, tr("The solver could not decide whether a move lost this game.")
    if not account.decisions[0].played:
        return cards, tr("You stopped, but every card could still go home.")
    # Translators: {number} is the move's place in the game.
    return cards, tr("Move {number} lost the game.", number=account.decisions[0].at)


def hindsight(game: Game, nodes: int) -> Task[Review]:
    positions = yield from positions_of(FREECELL_FAMILY, game)
    win = yield from last_win_in(positions)
    start = yield from search(positions[0], "win", keep_going=within(nodes), tidied=True)
    end = yield from search(positions[-1], "win", keep_going=within(nodes), tidied=True)
    lines = [(-start.cards, len(start.moves), start.moves)]
    lines.append((-end.cards, len(game.moves + end.moves), game.moves + end.moves))
    return Review(
        best=max(start.cards, end.cards),
        at_most=start.at_most,
        reached=game.cards_home,
        slips=(),
        left=end.cards - game.cards_home,
        complete=win.complete,
        line=min(lines)[2],
        rest=end.moves,
        finds_slips=False,
        last_win=win.last,
        last_win_line=win.line,
    )


def _first_lost(positions: list[FreeCellPosition], last_won: int) -> Task[int]:
    """Of those that are proven so, going back from the end."""
    lost = len(positions)
    while lost - 1 > last_won and (yield from can_be_won(positions[lost - 1])) is False:
        lost -= 1
    return lost


def _fault(position: FreeCellPosition, played: Move | None) -> tuple[str, str]:
    """Its kind, and its words."""
    if not played:
        return "stopped_early", tr("You stopped, but every card could still go home.")
    card, target = move_parts(played)
    if target == HOME:
        # Translators: This and the next three say what the losing move did.
        return "home_too_soon", tr(
            "If the {card} goes home now, the game is lost.", card=label(card)
        )
    if target == CELL:
        return "filled_cell", tr(
            "If the {card} fills a cell now, the game is lost.", card=label(card)
        )
    pile = position.face_up[COLUMNS.index(target)]
    if not pile:
        return "lost_space", tr(
            "If the {card} fills the empty column now, the game is lost.", card=label(card)
        )
    return "took_place", tr(
        "If the {card} goes on the {base} now, the game is lost.",
        card=label(card),
        base=label(pile[-1]),
    )


def _unwinnable(opening: FreeCellPosition) -> str:
    if any(opening == dealt(deck_of(number)) for number in UNWINNABLE):
        return tr("Nobody can win this deal. It is one of only eight in the first million.")
    return tr("This deal could not be won from the start.")


def _beside_the_plan(moves: int, planned: int) -> str:
    if not 0 < planned < moves:
        return trn(
            "You won in {count} move, and the solver found no shorter win.",
            "You won in {count} moves, and the solver found no shorter win.",
            moves,
        )
    # Translators: {fewest} is a number of moves.
    return trn(
        "You won in {count} move. The shortest win found takes {fewest}.",
        "You won in {count} moves. The shortest win found takes {fewest}.",
        moves,
        fewest=planned,
    )
