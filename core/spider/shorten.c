#include "spider/shorten.h"

enum { FARTHEST = 40 }; /* Moves further apart than this are not merged. */

static bool same_layout(const Layout *a, const Layout *b) {
    Packed left, right;
    layout_pack(a, &left);
    layout_pack(b, &right);
    return packed_equal(&left, &right);
}

/* Whether shifts[0] can be left out if shifts[last] becomes `merged`, which may go nowhere. The
 * merged move is made either first or last. */
static bool can_merge(const Layout *start, const Stock *stock, const Shift *shifts, int last,
                      Shift merged, bool early) {
    Layout shorter = *start;
    for (int i = 0; i <= last; i++) {
        Shift shift = shifts[i];
        if (i == 0 || i == last) {
            if (merged.from == merged.to || early != (i == 0)) continue;
            shift = merged;
        }
        if (!layout_allows(&shorter, shift)) return false;
        layout_play(&shorter, stock, shift);
        /* A plan must show no new card before its last move. */
        if (i < last && layout_shows_blank(&shorter)) return false;
    }
    Layout longer = *start;
    for (int i = 0; i <= last; i++) layout_play(&longer, stock, shifts[i]);
    return same_layout(&shorter, &longer);
}

static int drop(Shift *shifts, int length, int at) {
    for (int i = at + 1; i < length; i++) shifts[i - 1] = shifts[i];
    return length - 1;
}

/* If the cards of the first move later move on, tries to send them straight there. */
static int merge_first(const Layout *start, const Stock *stock, Shift *shifts, int length) {
    Shift first = shifts[0];
    for (int last = 1; first.count && last < length && last < FARTHEST; last++) {
        if (shifts[last].from != first.to || shifts[last].count != first.count) continue;
        Shift merged = {first.from, shifts[last].to, first.count};
        for (int early = 0; early < 2; early++) {
            if (!can_merge(start, stock, shifts, last, merged, early)) continue;
            shifts[early ? 0 : last] = merged;
            length = drop(shifts, length, early ? last : 0);
            return merged.from == merged.to ? drop(shifts, length, early ? 0 : last - 1) : length;
        }
    }
    return length;
}

int shorten_line(const Layout *start, const Stock *stock, Shift *shifts, int length) {
    for (int before = length + 1; length < before;) {
        before = length;
        Layout layout = *start;
        for (int at = 0; at < length; at++) {
            length = at + merge_first(&layout, stock, shifts + at, length - at);
            if (at < length) layout_play(&layout, stock, shifts[at]);
        }
    }
    return length;
}

static int swapped(int column, Shift pair) {
    return column == pair.from ? pair.to : column == pair.to ? pair.from : column;
}

/* To a player who has not seen the stock, one empty column is as good as another. So a whole column
 * need not move to one: the later moves can use the two the other way round. */
static int keep_columns_in_place(const Layout *seen, Shift *shifts, int length) {
    Layout layout = *seen;
    int kept = 0;
    for (int at = 0; at < length; at++) {
        Shift shift = shifts[at];
        bool is_whole = shift.count && shift.count == layout.columns[shift.from].height;
        if (!is_whole || layout.columns[shift.to].height) {
            layout_play(&layout, &UNSEEN_STOCK, shifts[kept++] = shift);
            continue;
        }
        for (Shift *later = &shifts[at + 1]; later < shifts + length; later++) {
            if (!later->count) continue;
            later->from = swapped(later->from, shift);
            later->to = swapped(later->to, shift);
        }
    }
    return kept;
}

int shorten_plan(const Layout *seen, Shift *shifts, int length) {
    return keep_columns_in_place(seen, shifts, shorten_line(seen, &UNSEEN_STOCK, shifts, length));
}

/* Whether some moves are all legal, turn cards at move `turning` and no other, and reach `end`. */
static bool reaches(Layout layout, const Shift *shifts, int length, int turning,
                    const Layout *end) {
    int down = layout_down(&layout);
    for (int i = 0; i < length; i++) {
        if (!layout_allows(&layout, shifts[i])) return false;
        layout_play(&layout, &UNSEEN_STOCK, shifts[i]);
        if (layout_down(&layout) != (i < turning ? down : layout_down(end))) return false;
    }
    return same_layout(&layout, end);
}

/* Moves one shift to another place in a line, and closes the gap. */
static void move_within(Shift *shifts, int from, int to) {
    Shift moved = shifts[from];
    for (int step = from < to ? 1 : -1; from != to; from += step)
        shifts[from] = shifts[from + step];
    shifts[to] = moved;
}

int shorten_to_turn(const Layout *seen, Shift *shifts, int length) {
    Layout end = *seen;
    for (int i = 0; i < length; i++) layout_play(&end, &UNSEEN_STOCK, shifts[i]);
    if (end.deals != seen->deals || !layout_shows_blank(&end)) return length;
    int turning = length - 1;
    for (int at = turning - 1; at >= 0; at--) {
        move_within(shifts, at, turning);
        if (reaches(*seen, shifts, length, turning - 1, &end)) turning--;
        else move_within(shifts, turning, at);
    }
    return turning + 1;
}
