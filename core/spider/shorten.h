/* Takes the detours out of a line, so that a person can follow it. */
#ifndef SPIDER_SHORTEN_H
#define SPIDER_SHORTEN_H

#include "spider/layout.h"

/* Rewrites legal moves as no more of them with the same end, and returns how many there are. */
int shorten_line(const Layout *start, const Stock *stock, Shift *shifts, int length);

/* The same for a fair player's plan, which also never moves a whole column to an empty one. */
int shorten_plan(const Layout *seen, Shift *shifts, int length);

/* If a plan ends by turning a card, puts off till after that each move which can wait, whatever the
 * card: it may show something better. Returns how many moves are left up to the turn. */
int shorten_to_turn(const Layout *seen, Shift *shifts, int length);

#endif
