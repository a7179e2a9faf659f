/* Spider's cards and moves. _engine/spider states the same rules, and replays every line. */
#ifndef SPIDER_LAYOUT_H
#define SPIDER_LAYOUT_H

#include <stdbool.h>
#include <stdint.h>

enum { WIDTH = 10, RUN_CARDS = 13, ALL_RUNS = 8, PACK_CARDS = 104, MOST_DEALS = 5, MOST_DOWN = 5 };

/* Five cards face down, and a king-to-ace sequence on the first card and on each one dealt. */
enum { TALLEST = MOST_DOWN + RUN_CARDS * (1 + MOST_DEALS) };

/* A card is 16 * suit + rank, so the next higher card of its suit is one more. */
typedef uint8_t Face;
enum { BLANK = 0, ACE_RANK = 1, KING_RANK = 13, FACES = 64 }; /* BLANK is a card not yet seen. */

static inline int face_rank(Face card) { return card & 15; }

typedef struct {
    uint8_t height, down;
    Face cards[94]; /* The buried card first. Longer than TALLEST, to copy in whole vectors. */
} Column;

typedef struct {
    Column columns[WIDTH];
    uint8_t deals, gone; /* Deals left in the stock, and runs that have left the table. */
} Layout;

/* The last row is dealt first, so that the next is always rows[deals - 1]. */
typedef struct {
    Face rows[MOST_DEALS][WIDTH];
} Stock;

static const Stock UNSEEN_STOCK; /* Every card is BLANK. */

/* The top `count` cards of one column go to another. With no cards, it is a deal. */
typedef struct {
    uint8_t from : 4, to : 4, count;
} Shift;

static const Shift DEAL_ROW = {0, 0, 0};

/* A layout without the gaps. Two are the same position exactly when their bytes are equal. */
typedef struct {
    Face cards[PACK_CARDS];
    uint8_t heights[WIDTH], downs[WIDTH], deals, gone, padding[2];
} Packed;

enum { MOST_SHIFTS = WIDTH * (WIDTH - 1) * (RUN_CARDS - 1) };

static inline Face column_top(const Column *column) {
    return column->height ? column->cards[column->height - 1] : BLANK;
}

/* How many cards can be lifted together. */
static inline int column_run(const Column *column) {
    if (column_top(column) == BLANK) return 0;
    int first = column->height - 1;
    while (first > column->down && column->cards[first - 1] == column->cards[first] + 1) first--;
    return column->height - first;
}

/* Moves cards and turns over what they uncover. Returns 1 if a run then leaves the table. */
int column_shift(Column *from, Column *to, int count);

bool layout_can_deal(const Layout *layout);
bool layout_allows(const Layout *layout, Shift shift);
void layout_play(Layout *layout, const Stock *stock, Shift shift);

/* Lists the legal moves other than a deal. Unless `every_space`, only the first empty column is a
 * target, and no whole column moves to it. */
int layout_shifts(const Layout *layout, bool every_space, Shift *shifts);

int layout_down(const Layout *layout);
bool layout_shows_blank(const Layout *layout);

void layout_pack(const Layout *layout, Packed *packed);
void layout_unpack(const Packed *packed, Layout *layout);
bool packed_equal(const Packed *a, const Packed *b);

#endif
