/* Samples ways that the unseen cards may lie. */
#ifndef PLAYER_WORLDS_H
#define PLAYER_WORLDS_H

#include "known.h"

/* Deals worlds from a random Latin square: each is as likely as any other, yet over one square
 * every unseen card lies once in every place, which takes out some of the luck. */
typedef struct {
    uint64_t random;
    uint8_t cards[52], offsets[52];
    int size, dealt;
} Dealer;

Dealer dealer_for(const Known *known, uint64_t seed);

/* `known` must have the unseen cards that the dealer was made for. */
void deal_world(Dealer *dealer, const Known *known, World *world);

#endif
