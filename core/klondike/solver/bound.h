/* An upper bound on the cards that can go home, from a relaxed game with no choices to make.
 *
 * Nothing gained in it is lost again: a card that has been face up stays a parent even when it is
 * home, and a card that moves from now on takes up no room. Only the cards that are stacked
 * already keep their parents, until they go home. By induction on the moves of a real line,
 * whatever that line turns up, takes or sends home, the relaxed game does too. */
#ifndef SOLVER_BOUND_H
#define SOLVER_BOUND_H

#include "proof.h"
#include "state.h"

/* Returns true, with the proof, if fewer than `target` cards can go home. */
bool falls_short(const Deal *deal, const State *state, int target, Proof *proof);

#endif
