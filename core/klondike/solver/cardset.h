/* Sets of cards, one bit each, so that a rule is applied to the whole deck at once.
 *
 * A card's bit is 4 * (rank - 1) + suit, with suits in the order clubs, spades, diamonds, hearts.
 * That puts twins, the two cards of one rank and colour, side by side. */
#ifndef SOLVER_CARDSET_H
#define SOLVER_CARDSET_H

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Cards;

enum { DECK = 52 };

#define ALL_CARDS ((Cards)0xFFFFFFFFFFFFF)
#define ACES ((Cards)0x000000000000F)
#define KINGS ((Cards)0xF000000000000)
#define CLUBS ((Cards)0x1111111111111)
#define BLACKS ((Cards)0x3333333333333)
#define FIRST_TWINS ((Cards)0x5555555555555)

static inline Cards only(int card) { return (Cards)1 << card; }
static inline int count_of(Cards set) { return __builtin_popcountll(set); }
static inline int lowest(Cards set) { return __builtin_ctzll(set); }
static inline int highest(Cards set) { return 63 - __builtin_clzll(set); }
static inline Cards first_of(Cards set) { return set & -set; }
static inline Cards all_but_lowest(Cards set) { return set & (set - 1); }

static inline Cards twins_of(Cards set) {
    return (set & FIRST_TWINS) << 1 | (set >> 1 & FIRST_TWINS);
}

static inline Cards with_twins(Cards set) { return set | twins_of(set); }

static inline Cards other_colour(Cards set) { return (set & BLACKS) << 2 | (set >> 2 & BLACKS); }

/* A card lies on a parent and carries a child. These name one of the two for each card. */
static inline Cards parents_of(Cards set) { return other_colour(set << 4); }
static inline Cards children_of(Cards set) { return other_colour(set >> 4); }

static inline Cards suit_from(int card) { return CLUBS << card & ALL_CARDS; }

static inline Cards next_home(Cards home) { return (home << 4 | ACES) & ~home & ALL_CARDS; }

/* The pairs of twins, by their first bit, that have more cards in `a` than in `b`. */
static inline Cards pairs_with_more(Cards a, Cards b) {
    Cards one_against_none = (a | a >> 1) & ~(b | b >> 1);
    Cards two_against_fewer = a & a >> 1 & ~(b & b >> 1);
    return (one_against_none | two_against_fewer) & FIRST_TWINS;
}

/* Both twins of each pair that has a card in `face_up` with none of `stacked` on it. */
static inline Cards with_room(Cards face_up, Cards stacked) {
    return 3 * pairs_with_more(face_up, parents_of(stacked));
}

/* Both twins of each pair that has too few cards in `face_up` to carry `stacked`. */
static inline Cards overloaded(Cards face_up, Cards stacked) {
    return 3 * pairs_with_more(parents_of(stacked), face_up);
}

#endif
