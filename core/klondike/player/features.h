/* What the networks are told about a step. */
#ifndef PLAYER_FEATURES_H
#define PLAYER_FEATURES_H

#include "outlook.h"
#include "shape.h"

/* A step, and what is sure to hold after it. */
typedef struct {
    const Known *known;
    Step step;
    Cards card, onto; /* empty if the step has none */
    Cards unseen;
    Layout layout;
    Reach reach;
    Outlooks outlooks;
    Cards depths[3]; /* the runs by the binary digits of how many cards are face down under them */
} Aftermath;

void aftermath_of(Aftermath *after, const Known *known, Step step);
void aftermath_features(const Aftermath *after, int16_t features[FEATURES]);

/* The two together. */
void step_features(const Known *known, Step step, int16_t features[FEATURES]);

#endif
