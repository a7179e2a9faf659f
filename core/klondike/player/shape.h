/* The shape of the networks. Raise FEATURES_VERSION with any change here, and the build stops until
 * the weights are fitted afresh. `fitting` reads this file: keep to `NAME = number,`. */
#ifndef PLAYER_SHAPE_H
#define PLAYER_SHAPE_H

enum {
    NEURONS = 32,
    FEATURES = 168,

    /* Whole-number weights stand for fractions: so many make 1. */
    INPUT_SCALE = 32,
    OUTPUT_SCALE = 16,
    SCORES_AN_ODDS = 8, /* a value network's score that multiplies the odds by e */

    /* The groups of features.c, in their order. */
    FEATURES_VERSION = 1,
    STEP_FEATURES = 18,
    STAGE_FEATURES = 8,
    RELATIVE_FEATURES = 30,
    OUTLOOK_FEATURES = 6, /* for each of three outlooks */
    WAY_HOME_FEATURES = 10,
    SUPPLY_FEATURES = 42,
    LAYOUT_FEATURES = 18,
    HIDDEN_FEATURES = 13,
    LATER_FEATURES = 11,
};

_Static_assert(FEATURES == STEP_FEATURES + STAGE_FEATURES + RELATIVE_FEATURES +
                               3 * OUTLOOK_FEATURES + WAY_HOME_FEATURES + SUPPLY_FEATURES +
                               LAYOUT_FEATURES + HIDDEN_FEATURES + LATER_FEATURES,
               "the groups make up the features");

#endif
