/* Which move to try first. The order changes how long a search takes, never its answer. */
#ifndef SOLVER_ORDER_H
#define SOLVER_ORDER_H

#include "moves.h"

/* Sorts the most promising moves to the front, a little differently for each `variation`. */
void order_moves(const Deal *deal, const State *state, Choices *choices, uint32_t variation);

#endif
