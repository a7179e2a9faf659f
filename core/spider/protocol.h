/* Positions and moves of Spider in a request. The other side is _coach/spider/wire.py.
 *
 * A move is DRAW_MOVE, or 100 * card + 10 * source + target, with the columns counted from 0.
 * A position is these words:
 *
 *     the number of suits, 1, 2 or 4
 *     how many runs of each of the four suits have left the table
 *     the deals left
 *     for each of the ten columns: how many cards are face down, how many there are in all, and
 *         the cards from the bottom
 *     the stock, from the next card on
 *
 * With SEEN_CARDS, the face-down cards and the stock are left out. */
#ifndef SPIDER_PROTOCOL_H
#define SPIDER_PROTOCOL_H

#include "spider/layout.h"
#include "wire/cards.h"

enum { DRAW_MOVE = -1, LAST_SPIDER_MOVE = 100 * 52 - 1 };

typedef struct {
    int suits;
    Layout layout;
    Stock stock;
    uint8_t unseen[FACES]; /* How many of each card the request did not name. */
} SpiderBoard;

/* Reads a position from the request, and refuses one that breaks the rules. */
void spider_board_read(SpiderBoard *board, Naming naming);

/* Reads a move from the request, and refuses one that is illegal on the board. */
Shift spider_move_read(const SpiderBoard *board);

/* Writes a legal line as move words. */
void spider_spell(const SpiderBoard *board, const Shift *shifts, int length, int32_t *words);

#endif
