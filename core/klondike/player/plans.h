/* The ways on from a position, up to the next new card. */
#ifndef PLAYER_PLANS_H
#define PLAYER_PLANS_H

#include "policy.h"

enum { MOST_PLANS = 128, MOST_NODES = 1024 };

/* A sequence of steps that ends as soon as one shows a card, or with the game. Until then nothing
 * is left to chance, so a plan is the same in every world. */
typedef struct {
    Step first, last; /* `last` is STEP_STOP if the game ends */
    Known known;      /* before `last` */
    int doubt;        /* how far its steps' scores fall short of the best on offer, in sum */
} Plan;

/* Lists up to `most` plans with different outcomes, least doubted first; returns how many. If
 * nothing can be shown or gained within `most_nodes` positions, the one plan is to stop at once.
 * Of the cards that are or will be home, plans bring down only the `pullable` ones. */
int plans_list(const Network *networks, const Known *known, Cards pullable, Plan *plans, int most,
               int most_nodes);

#endif
