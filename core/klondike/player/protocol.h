/* What the fair player's exports share: positions and moves from a request, steps to a reply. */
#ifndef PLAYER_PROTOCOL_H
#define PLAYER_PROTOCOL_H

#include "fitted.h"

enum { MOST_EFFORT = 100000 };

/* The most game moves in a step: taps through two passes, pull-downs, and the card's own move. */
enum { MOST_STEP_MOVES = 2 * (TALON_CARDS + 1) + MOST_PULLS + 1 };

/* Reads a position, and refuses rules that no network was fitted for. */
void known_read(Board *board, Naming naming);

/* What the player knows of a board that `known_read` gave, once the request is accepted. */
Known known_from(const Board *board);

/* The cards on foundations of these heights. */
Cards cards_up_to(const int heights[SUITS]);

/* Any legal move as a step. A tap that shows no new card becomes STEP_PASS. */
Step step_from_move(const Known *known, int32_t move);

/* Spells a step as game moves, and returns how many. */
int step_moves(const Known *known, Step step, int32_t moves[MOST_STEP_MOVES]);

#endif
