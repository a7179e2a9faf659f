/* A line of play as bare steps: a card goes home, or to the columns. Taps, the choice of column,
 * and moves from one twin to the other all follow from these when the line is spelt out. */
#ifndef SOLVER_LINE_H
#define SOLVER_LINE_H

#include "state.h"

/* A step is at most two moves, and each take needs at most a whole round of taps. */
enum { MAX_STEPS = 1024, MAX_SPELT = 2 * MAX_STEPS + TALON_CARDS * (TALON_CARDS + 1) };

typedef struct {
    uint8_t card;
    bool goes_home;
} Step;

typedef struct {
    Cards home, loose; /* at its end, until it is tidied */
    int count;
    Step steps[MAX_STEPS];
} Line;

void line_begin(Line *line, const State *start);

/* Adds the steps to a legal state that differs by cards coming to the columns, and then by
 * cards going home. Returns false if the line is full. */
bool line_extend(Line *line, Cards home, Cards loose);

/* Plays a step. Returns the taps that it needs, or -1 if it is illegal, which spoils `state`. */
int play_step(const Deal *deal, State *state, Step step);

/* Reads the game's own moves. Returns false if they are illegal or too many. */
bool line_read(Line *line, const Board *board, const int32_t *words, int count);

/* Writes the game's own moves, and returns how many. */
int line_spell(const Line *line, const Board *board, int32_t *words);

#endif
