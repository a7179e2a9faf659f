/* How the fair player chooses: it lists plans, then races them in sampled worlds. */
#ifndef PLAYER_RACE_H
#define PLAYER_RACE_H

#include "trial.h"

/* How a mode's plans are raced. */
typedef struct {
    Players players;
    int rating_worlds; /* how many worlds the judge's own rating of a plan counts for */
    int trust;         /* the handicap for one unit of the policy's doubt, over all worlds */

    /* Forecasts suit the first worlds, where many plans run and noise is the danger. Later the
     * danger is the forecasts' own error, so trials look ever further, up to the game's end. */
    int horizon, worlds_a_card;
} Tactics;

/* The plan expected to end best, judged in at most `effort` worlds. */
Plan race_best(const Tactics *tactics, const Known *known, Cards pullable, int effort);

#endif
