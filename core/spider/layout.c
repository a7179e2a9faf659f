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

void layout_hide(Layout *layout) {
    for (int c = 0; c < WIDTH; c++)
        for (int i = 0; i < layout->columns[c].down; i++) layout->columns[c].cards[i] = BLANK;
}

void layout_pack(const Layout *layout, Packed *packed) {
    *packed = (Packed){.deals = layout->deals, .gone = layout->gone};
    Face *next = packed->cards;
    for (int c = 0; c < WIDTH; c++) {
        const Column *column = &layout->columns[c];
        packed->heights[c] = column->height;
        packed->downs[c] = column->down;
        for (int i = 0; i < column->height; i++) *next++ = column->cards[i];
    }
}

void layout_unpack(const Packed *packed, Layout *layout) {
    layout->deals = packed->deals;
    layout->gone = packed->gone;
    const Face *next = packed->cards;
    for (int c = 0; c < WIDTH; c++) {
        Column *column = &layout->columns[c];
        column->height = packed->heights[c];
        column->down = packed->downs[c];
        for (int i = 0; i < column->height; i++) column->cards[i] = *next++;
    }
}

bool packed_equal(const Packed *a, const Packed *b) {
    const uint8_t *left = (const uint8_t *)a, *right = (const uint8_t *)b;
    uint8_t difference = 0;
    for (unsigned i = 0; i < sizeof(Packed); i++) difference |= left[i] ^ right[i];
    return !difference;
}
