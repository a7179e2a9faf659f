/* The players of core/klondike/weights. */
#ifndef PLAYER_FITTED_H
#define PLAYER_FITTED_H

#include "race.h"

const Network *fitted_networks(void);

/* For the position's mode. At effort 0 the quick policy plays alone. */
Tactics fitted_tactics(const Known *known, int effort);

#endif
