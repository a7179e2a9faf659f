"""Was it you, or the cards? A word for the cards, and the sentence that follows from it.

Unlike the account, this knows how Hint's game of the deal went, and what the deal allowed.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from solitaire._coach.evaluator import as_points
from solitaire._coach.findings import Account, Review
from solitaire._coach.wording import CARDS, value_text
from solitaire._engine.game import Game
from solitaire._engine.rules import Rules
from solitaire._text import tr, trn

_CRUEL, _UNKIND, _AVERAGE, _KIND, _VERY_KIND = range(5)
_SOUND = 85  # The least accuracy of good play.


@dataclass(frozen=True)
class Ending:
    """The player's `result` and `par`'s, in points."""

    rules: Rules
    result: int
    par: int
    won: bool
    par_won: bool
    is_unbeatable: bool  # It is no win, and it is proven that no play does better.
    is_over: bool  # Otherwise the `result` is the outlook where the game was broken off.


def cards_word(account: Account, ending: Ending, marks: Sequence[int]) -> str:
    """What the cards offered is the result with all that was given away put back.

    The `marks` rank that among Hint's results. It can be more than a win, so some marks are too.
    """

    def rank(points: int) -> int:
        return sum(points >= mark for mark in marks)

    given_away = sum(as_points(ending.rules, one.cost) for one in account.decisions)
    offered, better_game = rank(ending.result + given_away), rank(max(ending.result, ending.par))
    if ending.is_unbeatable:
        return CARDS[better_game if ending.rules.goal == "cards" else _CRUEL]
    least = min(better_game, _AVERAGE)  # The cards are not blamed for what Hint overcame,
    has_paid = better_game >= _KIND or ending.won or ending.par_won
    most = _VERY_KIND if has_paid else _AVERAGE  # nor praised if neither game came to much.
    return CARDS[max(least, min(offered, most))]


def harmful_moves(game: Game, hindsight: Review) -> list[int] | None:
    """The numbers of all that lost something as the cards lay; None if that is not proven."""
    if not hindsight.finds_slips or not hindsight.complete:
        return None
    within_reach = [(slip.at, slip.cards + slip.cards_lost) for slip in hindsight.slips]
    if hindsight.left:
        within_reach.append((len(game.moves) + 1, hindsight.reached + hindsight.left))
    least = 1 if game.rules.goal == "cards" else len(game.deck)  # Or else only the win counts.
    return [at for at, cards in within_reach if cards >= least]


def is_harmless(at: int, harmful: Sequence[int] | None, lead_over_par: int) -> bool:
    """Behind par, a move may have led to the loss though the solver could still have mended it."""
    return harmful is not None and at not in harmful and lead_over_par >= 0


def summary(account: Account, ending: Ending, cards: str) -> str:
    if len(account.outlook) == 1:
        return tr("No move was made.")
    if not ending.is_over:
        return tr("Your play is judged up to where you asked whether you could still win.")
    if account.accuracy is None:
        return tr("The cards left you no real choice.")
    has_blunder = any(one.grade == "blunder" for one in account.decisions)
    if account.accuracy >= _SOUND and not has_blunder:
        return _after_good_play(ending, CARDS.index(cards))
    return _after_poor_play(account, ending, CARDS.index(cards))


def _after_good_play(ending: Ending, cards: int) -> str:
    if ending.won:
        return tr("Well played: you earned this win.")
    if ending.is_unbeatable and ending.rules.goal == "cards":
        return tr("Well played: nobody could have made more of these cards.")
    if ending.is_unbeatable:
        return tr("Well played, but nobody could have won with these cards.")
    if ending.result < ending.par:
        return tr("Well played, though another way happens to end better.")
    if cards < _AVERAGE:
        return tr("Well played, but the cards were against you.")
    if cards > _AVERAGE:
        return tr("Well played: most deals end worse than this.")
    return tr("Well played, but this deal did not come out.")


def _after_poor_play(account: Account, ending: Ending, cards: int) -> str:
    moves = [one for one in account.decisions if one.played]
    stop = sum(one.cost for one in account.decisions if not one.played)
    if ending.is_unbeatable:
        return tr("You gave up some chances, but as the cards lay, it made no difference.")
    if stop >= sum(one.cost for one in moves):
        left = value_text(ending.rules, account.decisions[-1].before)
        if ending.rules.goal == "cards":
            # Translators: {value} is a score, such as "+41".
            return tr("You stopped early, when you could expect about {value}.", value=left)
        # Translators: {value} is such as "43%".
        return tr("You stopped early, when your chance to win was still {value}.", value=left)
    return _blame(ending, cards, len(moves))


def _blame(ending: Ending, cards: int, count: int) -> str:
    """Par is "careful play", since a new player knows Hint only as a button."""
    if ending.won:
        # Translators: Here and below, a "poor move" is any of the three grades of bad move.
        return trn(
            "You won with some luck, after {count} poor move.",
            "You won with some luck, after {count} poor moves.",
            count,
        )
    if ending.result > ending.par:
        return trn(
            "You made {count} poor move, but luck spared you a worse result.",
            "You made {count} poor moves, but luck spared you a worse result.",
            count,
        )
    if ending.result == ending.par and ending.rules.goal == "cards":
        return trn(
            "You made {count} poor move, but careful play ends no better here.",
            "You made {count} poor moves, but careful play ends no better here.",
            count,
        )
    if ending.result == ending.par:
        return trn(
            "You made {count} poor move, but careful play loses this deal too.",
            "You made {count} poor moves, but careful play loses this deal too.",
            count,
        )
    if cards >= _KIND:
        return trn(
            "Kind cards, but {count} poor move gave too much away.",
            "Kind cards, but {count} poor moves gave too much away.",
            count,
        )
    return trn(
        "{count} poor move cost you: careful play does better here.",
        "{count} poor moves cost you: careful play does better here.",
        count,
    )
