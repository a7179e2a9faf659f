"""Splits a game's result into what its play was worth and what the cards did.

A game is a chain of stretches, each up to the move that shows a new card. A stretch gains what the
quick policy makes after it, less what it makes from the stretch's start, in the same worlds. Skill
is that policy's mean over all deals plus the gains, and luck is the rest. So luck averages zero for
any player who does not peek, however weak the policy is.
"""

from solitaire._coach.findings import SkillAndLuck
from solitaire._coach.klondike.means import POLICY_MEAN
from solitaire._coach.klondike.stretches import (
    Stretch,
    amount_of,
    is_policy_stretch,
    play_out,
    result_of,
    stretch_played,
    value_of,
)
from solitaire._coach.replay import positions_of
from solitaire._coach.task import Task
from solitaire._engine.game import Game, mode_of
from solitaire._engine.klondike.family import KLONDIKE_FAMILY
from solitaire._engine.modes import Mode
from solitaire._text import tr, trn
from solitaire._text.joining import sentences
from solitaire._text.numbers import percent, signed

WORLDS = 256
_BATCH = 0


def skill_and_luck(game: Game, worlds: int = WORLDS) -> Task[SkillAndLuck]:
    rules, moves = game.rules, game.moves
    positions = yield from positions_of(KLONDIKE_FAMILY, game)
    gains = start = 0
    while True:
        stretch = stretch_played(positions, moves, start)
        if not (yield from is_policy_stretch(positions[start], stretch)):
            stretches = [stretch, Stretch((), positions[start])]
            played, policy = yield from play_out(stretches, worlds, _BATCH)
            gains += sum(played) - sum(policy)
        start += len(stretch.moves)
        if not stretch.reveal:
            break
    result = round(value_of(rules, result_of(rules, game.cards_home), 1))
    skill = POLICY_MEAN[mode_of(game).key] + amount_of(rules, gains, worlds)
    sentence = sentence_for(mode_of(game), result, _tidy(skill))
    return SkillAndLuck(result, _tidy(skill), _tidy(result - skill), sentence)


def sentence_for(mode: Mode, result: int, skill: float) -> str:
    """Luck is worded as the result less the rounded skill, so that the figures add up."""
    if mode.rules.goal == "cards":
        return sentences(_result_in_credits(result), _split_of_credits(result, round(skill)))
    outcome = tr("You won.") if result else tr("You did not win.")
    usual = round(100 * POLICY_MEAN[mode.key])
    return sentences(outcome, _split_of_chances(result, round(100 * skill), usual))


def _tidy(amount: float) -> float:
    return round(amount * 10_000) / 10_000


def _result_in_credits(credits: int) -> str:
    if credits < 0:
        return trn("You lost {count} credit.", "You lost {count} credits.", -credits)
    return trn("You won {count} credit.", "You won {count} credits.", credits)


def _split_of_credits(result: int, earned: int) -> str:
    skill, luck = signed(earned), result - earned
    if luck < 0:
        # Translators: In credits: {skill} is such as "+12", and {luck} such as "30". "The cards"
        # are luck.
        return tr(
            "Your play was worth {skill}; the cards cost you {luck}.", skill=skill, luck=-luck
        )
    if luck > 0:
        return tr("Your play was worth {skill}; the cards gave you {luck}.", skill=skill, luck=luck)
    return tr("Your play was worth {skill}; the cards made no difference.", skill=skill)


def _split_of_chances(result: int, skill: int, usual: int) -> str:
    """A skill outside 0 to 1 is no chance, so it is told as a change to the `usual` one."""
    luck = 100 * result - skill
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
    if result:
        return tr(
            "Your play earned a chance of {skill}; the cards gave you the other {luck}.",
            skill=percent(skill),
            luck=percent(luck),
        )
    return tr(
        "Your play earned a chance of {skill} to win; the cards took it away.", skill=percent(skill)
    )
