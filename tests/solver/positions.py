"""Seeded positions that are small enough for brute force."""

import random

from solitaire import Game, Position
from solitaire._coach.wire import position_words
from solitaire._engine.cards import ALL_CARDS, RANK, SUIT, fits_on
from solitaire._engine.rules import pass_limit
from tests.cases import MODES, table

DEALS = table("deals.tsv")


def small_deck_position(seed):
    """A position of only the top three to seven ranks, and how many ranks are left out.

    Those are home, where the oracle leaves them. The foundations are uneven and some cards are
    stacked already, so that pull-downs and parted runs often matter.
    """
    chance = random.Random(seed)
    rules, draw = MODES[seed % len(MODES)]
    left_out = 13 - chance.randint(3, 7)
    foundations = [min(13, left_out + chance.choice((0, 0, 0, 1, 2, 3, 4))) for _ in range(4)]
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
        cards.sort(key=lambda card: -RANK[card] + chance.uniform(0, 7))
    used = range(7 - chance.choice((2, 3, 4, 5, 6, 7, 7, 7, 7)), 7)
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


def late_position(seed):
    """A whole deck played at random, with no rank left out, until little is left to choose."""
    chance = random.Random(seed)
    game = Game(*MODES[seed % len(MODES)], deal=seed + 1)
    for _ in range(chance.randint(30, 120)):
        if not (legal := game.legal_moves):
            break
        waste = game.position.waste[-1:]
        takes = [move for move in legal if move[:2] in waste or move.endswith("-F")]
        game.play(chance.choice(takes if takes and chance.random() < 0.8 else legal))
    return game.position, 0


def brute_force(native, position, left_out, most_positions):
    """The most cards home and whether a card can turn up, or nothing if it is too large."""
    return native.call("brute_force", [most_positions, left_out, *position_words(position)])
