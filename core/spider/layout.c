#include "spider/layout.h"

static void turn_top(Column *column) {
    if (column->down && column->down == column->height) column->down--;
}

static int clear_whole_run(Column *column) {
    if (face_rank(column_top(column)) != ACE_RANK || column_run(column) < RUN_CARDS) return 0;
    column->height -= RUN_CARDS;
    turn_top(column);
    return 1;
}

int column_shift(Column *from, Column *to, int count) {
    from->height -= count;
    for (int i = 0; i < count; i++) to->cards[to->height + i] = from->cards[from->height + i];
    to->height += count;
    turn_top(from);
    return clear_whole_run(to);
}

bool layout_can_deal(const Layout *layout) {
    int cards = 0, filled = 0;
    for (int c = 0; c < WIDTH; c++) {
        cards += layout->columns[c].height;
        filled += layout->columns[c].height > 0;
    }
    return layout->deals && (filled == WIDTH || cards < WIDTH);
}

bool layout_allows(const Layout *layout, Shift shift) {
    if (!shift.count) return layout_can_deal(layout);
    const Column *from = &layout->columns[shift.from], *to = &layout->columns[shift.to];
    if (from == to || shift.count > column_run(from)) return false;
    return !to->height || face_rank(column_top(to)) == face_rank(column_top(from)) + shift.count;
}

void layout_play(Layout *layout, const Stock *stock, Shift shift) {
    Column *columns = layout->columns;
    if (shift.count) {
        layout->gone += column_shift(&columns[shift.from], &columns[shift.to], shift.count);
        return;
    }
    layout->deals--;
    for (int c = 0; c < WIDTH; c++) {
        columns[c].cards[columns[c].height++] = stock->rows[layout->deals][c];
        layout->gone += clear_whole_run(&columns[c]);
    }
}

int layout_shifts(const Layout *layout, bool every_space, Shift *shifts) {
    unsigned topped_by[32] = {0}, spaces = 0; /* Sets of columns. */
    for (int c = 0; c < WIDTH; c++) {
        topped_by[face_rank(column_top(&layout->columns[c]))] |= 1u << c;
        spaces |= (unsigned)!layout->columns[c].height << c;
    }
    if (!every_space) spaces &= -spaces;
    int size = 0;
    for (int from = 0; from < WIDTH; from++) {
        const Column *column = &layout->columns[from];
        for (int count = column_run(column); count > 0; count--) {
            unsigned targets = topped_by[face_rank(column_top(column)) + count];
            if (every_space || count < column->height) targets |= spaces;
            for (; targets; targets &= targets - 1)
                shifts[size++] = (Shift){from, __builtin_ctz(targets), count};
        }
    }
    return size;
}

int layout_down(const Layout *layout) {
    int down = 0;
    for (int c = 0; c < WIDTH; c++) down += layout->columns[c].down;
    return down;
}

bool layout_shows_blank(const Layout *layout) {
    for (int c = 0; c < WIDTH; c++)
        if (layout->columns[c].height && column_top(&layout->columns[c]) == BLANK) return true;
    return false;
}

/* Copies whole blocks, and so up to a block too much: counting cards would cost far more. */
enum { BLOCK = 32 };

static void copy_cards(Face *to, const Face *from, int count) {
    __builtin_memcpy(to, from, BLOCK);
    for (int i = BLOCK; i < count; i++) to[i] = from[i];
}

void layout_pack(const Layout *layout, Packed *packed) {
    Face cards[2 * PACK_CARDS], *next = cards;
    *packed = (Packed){.deals = layout->deals, .gone = layout->gone};
    for (int c = 0; c < WIDTH; c++) {
        const Column *column = &layout->columns[c];
        packed->heights[c] = column->height;
        packed->downs[c] = column->down;
        copy_cards(next, column->cards, column->height);
        next += column->height;
    }
    __builtin_memset(next, BLANK, PACK_CARDS);
    __builtin_memcpy(packed->cards, cards, PACK_CARDS);
}

void layout_unpack(const Packed *packed, Layout *layout) {
    Face cards[PACK_CARDS + BLOCK] = {0}, *next = cards;
    __builtin_memcpy(cards, packed->cards, PACK_CARDS);
    layout->deals = packed->deals;
    layout->gone = packed->gone;
    for (int c = 0; c < WIDTH; c++) {
        Column *column = &layout->columns[c];
        column->height = packed->heights[c];
        column->down = packed->downs[c];
        copy_cards(column->cards, next, column->height);
        next += column->height;
    }
}

bool packed_equal(const Packed *a, const Packed *b) {
    const uint8_t *left = (const uint8_t *)a, *right = (const uint8_t *)b;
    uint8_t difference = 0;
    for (unsigned i = 0; i < sizeof(Packed); i++) difference |= left[i] ^ right[i];
    return !difference;
}
