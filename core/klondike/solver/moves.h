/* The solver's moves are only those that cannot be taken back: a base or a talon card comes loose.
 * So no state repeats along a line, and no line has more than 52 of them.
 *
 * Sending a stacked card home can always be taken back, since it leaves its parent bare. States
 * are therefore kept at a peak, with every such card sent home, and a move brings down again just
 * the cards that it needs. Where two twins carry one child, either can go home but not both, and
 * the state has several peaks. Every arrangement that it can reach lies below one of them. */
#ifndef SOLVER_MOVES_H
#define SOLVER_MOVES_H

#include "state.h"

enum { MAX_PEAKS = 64 };

typedef struct {
    Cards home;
    Cards via; /* what was home just after the twins changed places */
    int from;  /* the peak at which they did */
} Peak;

typedef struct {
    Cards home;  /* just after the move */
    Cards freed; /* the card that moves, and any parents fetched for it from an open talon */
    int16_t merit;
    uint8_t peak;
    bool spares_talon; /* all other talon cards stay as easy to reach as they were */
} Move;

typedef struct {
    Peak peaks[MAX_PEAKS];
    int peak_count;
    Move *first, *end, *limit; /* the caller supplies the space from `first` to `limit` */
    bool overflowed;
    Cards blame; /* for the moves that could not be made (see proof.h) */
} Choices;

/* What is home once every stacked card that can go there has gone. */
Cards climb(Cards home, Cards loose, Cards bases);

/* A move that is at least as good as any other, if there is one. */
bool find_safe_move(const Deal *deal, const State *state, Choices *choices);

/* Lists the peaks and their moves, leaving out talon cards whose places are not `wanted`. */
void list_moves(const Deal *deal, const State *state, uint32_t wanted, Choices *choices);

void play_move(const Deal *deal, State *state, const Move *move);

#endif
