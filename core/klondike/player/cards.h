/* Sets of cards as 64-bit words: bit 4 * (rank - 1) + suit, with the suits in the order CDHS. */
#ifndef PLAYER_CARDS_H
#define PLAYER_CARDS_H

#include <stdint.h>

typedef uint64_t Cards;

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

#define DECK ((Cards)0xFFFFFFFFFFFFF)
#define CLUBS ((Cards)0x1111111111111)
#define ACES ((Cards)0xF)
#define LOW_CARDS ((Cards)0xFFF) /* aces to threes */
#define KINGS (ACES << 48)

static inline Cards only(int card) { return (Cards)1 << card; }
static inline int count(Cards cards) { return __builtin_popcountll(cards); }
static inline int lowest(Cards cards) { return __builtin_ctzll(cards); }
static inline int highest(Cards cards) { return 63 - __builtin_clzll(cards); }

/* The other card of the same rank and colour. */
static inline int twin(int card) { return card ^ 3; }

static inline Cards twins(Cards cards) {
    return (cards & CLUBS) << 3 | (cards >> 3 & CLUBS) | (cards << 1 & CLUBS << 2) |
           (cards >> 1 & CLUBS << 1);
}

/* Both cards of the other colour, for each rank and colour in the set. */
static inline Cards opposites(Cards cards) {
    Cards black = (cards | cards >> 3) & CLUBS;
    Cards red = (cards >> 1 | cards >> 2) & CLUBS;
    return black * 0x6 | red * 0x9;
}

/* The cards that can lie on one of these in a column. */
static inline Cards children(Cards cards) { return opposites(cards) >> 4; }

/* The cards that one of these can lie on in a column. */
static inline Cards parents(Cards cards) { return opposites(cards) << 4 & DECK; }

/* The card that each foundation needs next. */
static inline Cards due(Cards home) { return (home << 4 | ACES) & ~home & DECK; }

/* How many cards of this card's suit are home. */
static inline int height(Cards home, int card) { return count(home & CLUBS << card % 4); }

#endif
