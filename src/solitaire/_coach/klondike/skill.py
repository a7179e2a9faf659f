"""Splits a game's result into what its play was worth and what the cards did.

A game is a chain of stretches, each up to the move that shows a new card. A stretch gains what the
quick policy makes after it, less what it makes from the stretch's start, in the same worlds. Skill
is that policy's mean over all deals plus the gains, and luck is the rest. So luck averages zero for
any player who does not peek, however weak the policy is.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from solitaire._coach.klondike.lines import (
    Line,
    amount_of,
    is_policy_line,
    line_played,
    play_out,
    positions_of,
    result_of,
    value_of,
)
from solitaire._coach.klondike.means import POLICY_MEAN
from solitaire._engine.game import Game, mode_of
from solitaire._engine.modes import Mode
from solitaire._text import tr, trn
from solitaire._text.joining import sentences
from solitaire._text.numbers import percent, signed

if TYPE_CHECKING:
    from solitaire._coach.task import Task

WORLDS = 256
_BATCH = 0


@dataclass(frozen=True)
class Worth:
    """`skill` and `luck` add up to `result`: credits in Vegas, and in Klondike 1 for a win."""

    result: int
    skill: float
    luck: float


def skill_and_luck(game: Game, worlds: int = WORLDS) -> Task[Worth]:
    rules, moves = game.rules, game.moves
    positions = yield from positions_of(game)
    gains = start = 0
    while True:
        stretch = line_played(positions, moves, start)
        if not (yield from is_policy_line(positions[start], stretch)):
            lines = [stretch, Line((), positions[start])]
            played, policy = yield from play_out(lines, worlds, _BATCH)
            gains += sum(played) - sum(policy)
        start += len(stretch.moves)
        if not stretch.reveal:
            break
    result = round(value_of(rules, result_of(rules, game.cards_home), 1))
    skill = POLICY_MEAN[mode_of(game).key] + amount_of(rules, gains, worlds)
    return Worth(result, _tidy(skill), _tidy(result - skill))


def opening_sentence(mode: Mode, worth: Worth) -> str:
    """Luck is worded as the result less the rounded skill, so that the figures add up."""
    if mode.rules.goal == "cards":
        return sentences(_result_in_credits(worth.result), _split_of_credits(worth))
    outcome = tr("You won.") if worth.result else tr("You did not win.")
    return sentences(outcome, _split_of_chances(worth, round(100 * POLICY_MEAN[mode.key])))


def _tidy(amount: float) -> float:
    return round(amount * 10_000) / 10_000


def _result_in_credits(credits: int) -> str:
    if credits < 0:
        return trn("You lost {count} credit.", "You lost {count} credits.", -credits)
    return trn("You won {count} credit.", "You won {count} credits.", credits)


def _split_of_credits(worth: Worth) -> str:
    skill = signed(round(worth.skill))
    luck = worth.result - round(worth.skill)
    if luck < 0:
        # Translators: In credits: {skill} is such as "+12", and {luck} such as "30". "The cards"
        # are luck.
        return tr(
            "Your play was worth {skill}; the cards cost you {luck}.", skill=skill, luck=-luck
        )
    if luck > 0:
        return tr("Your play was worth {skill}; the cards gave you {luck}.", skill=skill, luck=luck)
    return tr("Your play was worth {skill}; the cards made no difference.", skill=skill)


def _split_of_chances(worth: Worth, usual: int) -> str:
    """A skill outside 0 to 1 is no chance, so it is told as a change to the `usual` one."""
    skill = round(100 * worth.skill)
    luck = 100 * worth.result - skill
    if skill <= 0:
        # Translators: Here and below, each value is such as "43%". "The cards" are luck.
        return tr(
            "To the usual {usual} chance to win the cards added {luck}; your play cost you {play}.",
            usual=percent(usual),
            luck=percent(luck),
            play=percent(usual - skill),
        )
    if skill >= 100:
        return tr(
            "To the usual {usual} chance to win your play added {play}; the cards cost you {luck}.",
            usual=percent(usual),
            luck=percent(-luck),
            play=percent(skill - usual),
        )
    if worth.result:
        return tr(
            "Your play earned a chance of {skill}; the cards gave you the other {luck}.",
            skill=percent(skill),
            luck=percent(luck),
        )
    return tr(
        "Your play earned a chance of {skill} to win; the cards took it away.", skill=percent(skill)
    )
