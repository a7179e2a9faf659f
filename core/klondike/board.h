/* Positions and moves of Vegas and Klondike in a request. The other side is _coach/klondike/wire.py.
 *
 * A move is DRAW_MOVE, or 8 * card + target, where the target is a column from 1, or 0 for home.
 * A position is these words:
 *
 *     the cards per draw, 1 or 3
 *     how many more times the waste may be turned over, or UNLIMITED
 *     the height of each of the four foundations
 *     for each of the seven columns: how many cards are face down, how many there are in all,
 *         and the cards from the bottom
 *     the size of the waste, the size of the stock, and the talon: the waste from its bottom,
 *         then the stock from its top
 *
 * With SEEN_CARDS, face-down cards are UNSEEN; so may be the whole stock. */
#ifndef KLONDIKE_BOARD_H
#define KLONDIKE_BOARD_H

#include <stdint.h>

#include "wire/cards.h"

enum { COLUMNS = 7, TALLEST_COLUMN = 19, TALON_CARDS = 24 };
enum { UNSEEN = -1, UNLIMITED = -1, DRAW_MOVE = -1 };

/* The solver keeps a limited count in two bits, and the player has weights for three passes. */
enum { MOST_TURNOVERS = 2 };

typedef struct {
    int draw;
    int turnovers_left; /* or UNLIMITED */
    int home[SUITS];
    struct {
        int face_down, count;
        int8_t cards[TALLEST_COLUMN];
    } columns[COLUMNS];
    int waste_count, talon_count;
    int8_t talon[TALON_CARDS];
} Board;

/* Reads a position from the request, and refuses one that breaks the rules. */
void board_read(Board *board, Naming naming);

/* Reads a well-formed move from the request. It may still be illegal. */
int32_t board_read_move(void);

/* Refuses the request unless the rules allow the move. */
void board_require_legal(const Board *board, int32_t move);

static inline int32_t move_word(int card, int target) { return 8 * card + target; }

#endif
