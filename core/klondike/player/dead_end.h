/* A short search for a way round a dead end. Until a card is shown nothing is left to chance, so
 * trying other steps is only thinking ahead, and no peek. */
#ifndef PLAYER_DEAD_END_H
#define PLAYER_DEAD_END_H

#include "known.h"

/* Looks from `start` for a way to show a card, or else for a better end than `*end`. Leaves `*end`
 * where the way leads, and returns the step that shows the card, or STOP. */
Step avoid_dead_end(const Known *start, Known *end);

#endif
