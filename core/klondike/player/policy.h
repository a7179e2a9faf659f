/* The quick policy, which plays out sampled worlds. It takes the step that scores best, and
 * searches only where that would end the game before another card is shown. */
#ifndef PLAYER_POLICY_H
#define PLAYER_POLICY_H

#include "network.h"

/* Clears the memory of choices that speeds up playing out, so that no result depends on it. */
void policy_forget(void);

/* Plays on until a step would show a card, and returns that step; or STOP at the game's end. */
Step policy_advance(const Network *networks, Known *known);

/* Plays a step and on, until `horizon` face-down cards have turned. Returns the step that would
 * turn another; or STOP at the game's end. */
Step policy_play(const Network *networks, Known *known, Step step, const World *world, int horizon);

/* Plays a step and then the rest of the game, and returns the result. */
int policy_play_out(const Network *networks, Known known, Step step, const World *world);

#endif
