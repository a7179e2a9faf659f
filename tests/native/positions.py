"""Seeded positions that are small enough for brute force."""

import functools
import itertools
import random
from dataclasses import replace

from solitaire import VEGAS, Game, Position
from solitaire._coach.driver import ask
from solitaire._coach.klondike.search import search
from solitaire._coach.klondike.wire import position_words
from solitaire._engine.cards import ALL_CARDS, KING, RANK, SUIT, fits_on
from solitaire._engine.klondike.play import after
from solitaire._engine.klondike.rules import pass_limit
from tests.cases import MODES, table

DEALS = table("deals.tsv")


def small_deck_position(seed):
    """A position of only the top three to eight ranks, and how many ranks are left out.

    Those are home, where the oracle leaves them. The foundations are uneven and some cards are
    stacked already, so that pull-downs and parted runs often matter.
    """
    chance = random.Random(seed)
    rules, draw = MODES[seed % len(MODES)]
    left_out = 13 - chance.randint(3, 8)
    foundations = [min(13, left_out + chance.choice((0, 0, 0, 0, 1, 2, 3, 4))) for _ in range(4)]
    cards = [card for card in ALL_CARDS if RANK[card] > foundations[SUIT[card]]]
    chance.shuffle(cards)
    talon = [cards.pop() for _ in range(chance.randint(0, len(cards) * 3 // 5))]
    face_down, face_up = _columns(chance, cards)
    turned = chance.choice((0, chance.randint(0, len(talon))))
    position = Position.checked(
        rules,
        draw,
        stock=talon[turned:] + cards,
        waste=talon[:turned],
        foundations=foundations,
        face_down=face_down,
        face_up=face_up,
        pass_number=chance.randint(1, pass_limit(rules, draw) or 2),
    )
    return position, left_out


def _columns(chance, cards):
    """Deals from `cards`, often with low cards deep down and no column free, to make it hard."""
    if chance.random() < 0.7:
        cards.sort(key=lambda card: -RANK[card] + chance.uniform(0, 7) + 9 * (RANK[card] == KING))
    used = range(7 - chance.choice((4, 6, 7, 7, 7, 7, 7, 7)), 7)
    face_down, face_up = [[] for _ in range(7)], [[] for _ in range(7)]
    for column in used:
        if cards:
            face_up[column].append(cards.pop(0))
    for card in list(cards):
        parents = [run for run in face_up if run and fits_on(card, run[-1])]
        roomy = [column for column in used if len(face_down[column]) < column]
        if parents and chance.random() < 0.3:
            chance.choice(parents).append(card)
        elif roomy:
            face_down[chance.choice(roomy)].insert(0, card)
        else:
            continue
        cards.remove(card)
    return face_down, face_up


def lost_positions(native, first_seed):
    """Small-deck positions that the solver cannot win, with its solution and the ranks left out.

    A win needs no oracle, as the engine has replayed it. Few small positions are lost, so each
    one found starts a walk among its neighbours, many of which are only just lost.
    """
    for seed in itertools.count(first_seed, len(MODES)):
        chance = random.Random(seed)
        position, left_out = small_deck_position(seed)
        candidate = position
        for step in range(20):
            solution = native.run(search(candidate, "cards"))
            if not solution.winnable:
                yield (position := candidate), solution, left_out
            elif step == 0:
                break
            candidate = _neighbour(chance, position)


def _neighbour(chance, position):
    """The position with two cards swapped, neither of them in a run."""
    lone = [run for run in position.face_up if len(run) == 1]
    piles = (position.stock, position.waste, *position.face_down, *lone)
    cards = [card for pile in piles for card in pile]
    pair = chance.sample(cards, min(2, len(cards)))
    other = dict(zip(pair, reversed(pair), strict=True))

    def swapped(pile):
        return tuple(other.get(card, card) for card in pile)

    return replace(
        position,
        stock=swapped(position.stock),
        waste=swapped(position.waste),
        face_down=tuple(map(swapped, position.face_down)),
        face_up=tuple(map(swapped, position.face_up)),
    )


def late_position(seed):
    """A whole deck played at random, until little is left to choose."""
    chance = random.Random(seed)
    game = Game(*MODES[seed % len(MODES)], deal=seed + 1)
    for _ in range(chance.randint(30, 120)):
        if not (legal := game.legal_moves):
            break
        waste = game.position.waste[-1:]
        takes = [move for move in legal if move[:2] in waste or move.endswith("-F")]
        game.play(chance.choice(takes if takes and chance.random() < 0.8 else legal))
    return game.position


def brute_force(native, position, left_out, most_positions, peeks=True):
    """The most cards home and whether a card can turn up, or nothing if it is too large."""
    request = [most_positions, left_out, int(peeks), *position_words(position)]
    return ask(native.call, "brute_force", request)


def end_of(position, moves):
    return functools.reduce(after, moves, position)


def reference_answer(row, rules, draw):
    """A row of the reference table as the most cards home in Vegas, or a Klondike verdict."""
    if rules is VEGAS:
        return int(row[f"vegas_draw{draw}_cards"])
    return row[f"klondike_draw{draw}"] == "win"


def proven_answer(solution, rules):
    """What to compare with `reference_answer`; None if it is not proven."""
    if rules is VEGAS:
        return solution.cards if solution.cards == solution.at_most else None
    return solution.winnable
