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
