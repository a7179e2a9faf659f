/* Shortens a line without bringing fewer cards home. The result is short, not the shortest. */
#ifndef SOLVER_TIDY_H
#define SOLVER_TIDY_H

#include "line.h"

/* Drops the steps that serve nothing, and the trips that a card makes there and back. */
void trim_line(Line *line, const Board *board);

/* Does that too, and reorders the steps to save taps and moves from twin to twin. */
void tidy_line(Line *line, const Board *board);

#endif
