/* What the search learns about a state that falls short of its target.
 *
 * Call a card weightless if, once loose, it needs no parent or space and takes up none, and may
 * come down from its foundation anywhere. Weightless cards only make the game easier. A proof
 * blames each card whose weight ever stood in its way, so it holds even with all the others
 * weightless. That is what lets the search jump back (see `back_up` in search.c). */
#ifndef SOLVER_PROOF_H
#define SOLVER_PROOF_H

#include "cardset.h"

typedef struct {
    int at_most; /* cards home */
    Cards blame;
} Proof;

/* A proof for a choice between two ways on. */
static inline Proof either(Proof a, Proof b) {
    return (Proof){a.at_most > b.at_most ? a.at_most : b.at_most, a.blame | b.blame};
}

#endif
