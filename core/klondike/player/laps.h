/* Saves laps of the stock in Draw 1 with unlimited passes.
 *
 * There the race counts taps as free, so its best plan may tap past a card and come round for it
 * a lap later. A person would take it on the way. */
#ifndef PLAYER_LAPS_H
#define PLAYER_LAPS_H

#include "plans.h"

/* The plan's first step, or one that takes a useful card which that step would tap past. */
Step step_on_the_way(const Known *known, const Plan *plan);

#endif
