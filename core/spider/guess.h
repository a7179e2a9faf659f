/* Worlds: guesses at the order in which the unseen cards will show. */
#ifndef SPIDER_GUESS_H
#define SPIDER_GUESS_H

#include "spider/planner.h"

/* Each world is as likely as any other. Yet over each round of them the first card, which matters
 * most, is of every rank about as often as it should be. That takes out much of the luck. */
enum { ROUND_OF_WORLDS = RUN_CARDS };
void guess_cards(const Seen *seen, uint64_t seed, int world, Face cards[PACK_CARDS]);

/* Plays some moves, with the next of `cards` for each that they show. */
void guess_play(Seen *seen, const Shift *shifts, int length, const Face *cards);

/* The rating of the best plan after that. */
int guess_rating(const Planner *planner, Seen seen, const Shift *shifts, int length,
                 const Face *cards);

#endif
