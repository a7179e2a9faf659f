/* Shortens a line without bringing fewer cards home. The result is short, not the shortest. */
#ifndef TIDY_H
#define TIDY_H

#include "line.h"

/* Drops the steps that serve nothing, and the trips that a card makes there and back. */
void drop_detours(Line *line, const Deal *deal, const State *start);

/* Does that too, and reorders the steps so as to go through the stock less often. */
void tidy_line(Line *line, const Deal *deal, const State *start);

#endif
