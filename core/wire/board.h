/* A position as Python sends it (see _coach/wire.py), before a search packs it its own way. */
#ifndef WIRE_BOARD_H
#define WIRE_BOARD_H

#include <stdint.h>

enum { SUITS = 4, COLUMNS = 7, TALLEST_COLUMN = 19, TALON_CARDS = 24 };
enum { UNSEEN = -1, UNLIMITED = -1, DRAW_MOVE = -1 };

/* A card is 4 * (rank - 1) + suit, with suits in the order clubs, diamonds, hearts, spades. */
typedef struct {
    int draw;
    int turnovers_left; /* or UNLIMITED */
    int home[SUITS];
    struct {
        int face_down, count;
        int8_t cards[TALLEST_COLUMN]; /* the buried card first */
    } columns[COLUMNS];
    int waste_count, talon_count;
    int8_t talon[TALON_CARDS]; /* the waste from its bottom, then the stock from its top */
} Board;

/* Fills `board` and returns the first word after the position. */
const int32_t *board_read(Board *board, const int32_t *words);

/* A game move as one word. Columns count from 1, and target 0 is the foundations. */
static inline int32_t move_word(int card, int target) { return 8 * card + target; }

#endif
