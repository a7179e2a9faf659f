#include "tidy.h"

/* Each edit is made on a copy, replayed from the first step that it changes, and kept if the
 * line is legal and cheaper. A step costs more than a tap, being more to think about. */
enum { TAP_COST = 1, STEP_COST = 4, NONE = -1 };

typedef struct {
    const Deal *deal;
    Line *line;
    int cost, cards_home;
    State states[MAX_STEPS + 1]; /* before each step */
    int costs[MAX_STEPS + 1];    /* of the steps before it */
    Step edited[MAX_STEPS];
} Tidier;

static int cost_of_step(const Deal *deal, State *state, Step step) {
    int taps = play_step(deal, state, step);
    return taps < 0 ? NONE : STEP_COST + TAP_COST * taps;
}

static void replay_from(Tidier *tidier, int first) {
    const Line *line = tidier->line;
    for (int i = first; i < line->count; i++) {
        State *state = &tidier->states[i + 1];
        *state = state[-1];
        tidier->costs[i + 1] = tidier->costs[i] + cost_of_step(tidier->deal, state, line->steps[i]);
    }
    tidier->cost = tidier->costs[line->count];
    tidier->cards_home = count_of(tidier->states[line->count].home);
}

static bool same_state(const State *a, const State *b) {
    return a->home == b->home && a->loose == b->loose && a->waste == b->waste &&
           a->turnovers == b->turnovers;
}

/* The line's cost if steps `first` to `last` gave way to `count` edited ones, or NONE. */
static int cost_if_edited(const Tidier *tidier, int first, int last, int count) {
    State state = tidier->states[first];
    int total = tidier->costs[first];
    for (int i = 0, next = last + 1;; i++) {
        if (i >= count && same_state(&state, &tidier->states[next]))
            return total + tidier->cost - tidier->costs[next];
        if (i >= count && next == tidier->line->count)
            return count_of(state.home) >= tidier->cards_home ? total : NONE;
        Step step = i < count ? tidier->edited[i] : tidier->line->steps[next++];
        int cost = cost_of_step(tidier->deal, &state, step);
        if (cost == NONE) return NONE;
        total += cost;
    }
}

static bool try_edit(Tidier *tidier, int first, int last, int count, int allowance) {
    int cost = cost_if_edited(tidier, first, last, count);
    if (cost == NONE || cost >= tidier->cost + allowance) return false;
    Line *line = tidier->line;
    int dropped = last + 1 - first - count;
    line->count -= dropped;
    for (int i = first; i < line->count; i++)
        line->steps[i] = i < first + count ? tidier->edited[i - first] : line->steps[i + dropped];
    replay_from(tidier, first);
    return true;
}

/* Copies the steps from `first` up to `end` into the edit at `at`, and returns its new length. */
static int copy_steps(Tidier *tidier, int at, int first, int end) {
    while (first < end) tidier->edited[at++] = tidier->line->steps[first++];
    return at;
}

/* Tries the line without this step, without its card's next one too, and with that one here. */
static bool drop_detour(Tidier *tidier, int first) {
    const Line *line = tidier->line;
    if (try_edit(tidier, first, first, 0, 0)) return true;
    int last = first + 1;
    while (last < line->count && line->steps[last].card != line->steps[first].card) last++;
    if (last == line->count) return false;
    if (try_edit(tidier, first, last, copy_steps(tidier, 0, first + 1, last), 0)) return true;
    tidier->edited[0] = line->steps[last];
    return try_edit(tidier, first, last, copy_steps(tidier, 1, first + 1, last), 0);
}

static bool drop_all_detours(Tidier *tidier) {
    int count = tidier->line->count;
    for (bool dropped = true; dropped;) {
        dropped = false;
        for (int i = tidier->line->count - 1; i >= 0; i--)
            while (i < tidier->line->count && drop_detour(tidier, i)) dropped = true;
    }
    return tidier->line->count < count;
}

static bool is_take(const Tidier *tidier, int step) {
    return only(tidier->line->steps[step].card) & tidier->states[step].talon;
}

static bool move_earlier(Tidier *tidier, int from, int to, int allowance) {
    tidier->edited[0] = tidier->line->steps[from];
    return try_edit(tidier, to, from, copy_steps(tidier, 1, to, from), allowance);
}

/* Moves each step ahead of an earlier take: a take if that saves taps, and any other step if it
 * costs none, which may let a later take follow it. Returns whether any taps were saved. */
static bool advance_steps(Tidier *tidier) {
    int cost = tidier->cost;
    for (int from = 1; from < tidier->line->count; from++) {
        int allowance = is_take(tidier, from) ? 0 : 1;
        for (int to = 0; to < from; to++)
            if (is_take(tidier, to) && move_earlier(tidier, from, to, allowance)) break;
    }
    return tidier->cost < cost;
}

static Tidier *tidier_for(Line *line, const Deal *deal, const State *start) {
    static Tidier tidier;
    tidier.deal = deal;
    tidier.line = line;
    tidier.states[0] = *start;
    replay_from(&tidier, 0);
    return &tidier;
}

void drop_detours(Line *line, const Deal *deal, const State *start) {
    drop_all_detours(tidier_for(line, deal, start));
}

void tidy_line(Line *line, const Deal *deal, const State *start) {
    Tidier *tidier = tidier_for(line, deal, start);
    drop_all_detours(tidier);
    for (bool improved = true; improved;) {
        improved = advance_steps(tidier);
        improved |= drop_all_detours(tidier);
    }
}
