/* Takes the detours out of a line, so that a person can follow it. */
#ifndef SPIDER_SHORTEN_H
#define SPIDER_SHORTEN_H

#include "spider/layout.h"

/* Rewrites legal moves as no more of them with the same end, and returns how many there are. */
int shorten_line(const Layout *start, const Stock *stock, Shift *shifts, int length);

#endif
