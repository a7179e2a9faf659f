#include "tidy.h"

/* Each edit is replayed from the first step that it changes, and kept if the line is still legal
 * and is cheaper. Of two lines with as many moves, the one with fewer steps is easier to follow. */
enum { TAP_COST = 2, STEP_COST = 3, ILLEGAL = -1 };

/* Steps `first` to `last` give way to these. */
typedef struct {
    int first, last, count;
    Step steps[MAX_STEPS];
} Edit;

typedef struct {
    Deal deal;
    Line *line;
    State states[MAX_STEPS + 1]; /* before each step */
    int costs[MAX_STEPS + 1];    /* of the steps before it */
    Edit edit;
} Tidier;

static int cost_of_line(const Tidier *tidier) { return tidier->costs[tidier->line->count]; }

static int cost_of_step(const Deal *deal, State *state, Step step) {
    int taps = play_step(deal, state, step);
    return taps < 0 ? ILLEGAL : STEP_COST + TAP_COST * taps;
}

static void replay_from(Tidier *tidier, int first) {
    for (int i = first; i < tidier->line->count; i++) {
        tidier->states[i + 1] = tidier->states[i];
        int cost = cost_of_step(&tidier->deal, &tidier->states[i + 1], tidier->line->steps[i]);
        tidier->costs[i + 1] = tidier->costs[i] + cost;
    }
}

static bool same_state(const State *a, const State *b) {
    return a->home == b->home && a->loose == b->loose && a->waste == b->waste &&
           a->turnovers == b->turnovers;
}

/* Whether the edited line is legal, brings as many cards home, and costs at most `ceiling`. */
static bool edit_is_within(const Tidier *tidier, int ceiling) {
    const Edit *edit = &tidier->edit;
    const Line *line = tidier->line;
    State state = tidier->states[edit->first];
    int total = tidier->costs[edit->first];
    for (int i = 0, next = edit->last + 1; total <= ceiling; i++) {
        if (i >= edit->count && same_state(&state, &tidier->states[next]))
            return total + cost_of_line(tidier) - tidier->costs[next] <= ceiling;
        if (i >= edit->count && next == line->count)
            return count_of(state.home) >= count_of(tidier->states[next].home);
        Step step = i < edit->count ? edit->steps[i] : line->steps[next++];
        int cost = cost_of_step(&tidier->deal, &state, step);
        if (cost == ILLEGAL) return false;
        total += cost;
    }
    return false;
}

static void apply_edit(const Edit *edit, Line *line) {
    int dropped = edit->last + 1 - edit->first - edit->count;
    line->count -= dropped;
    for (int i = 0, at = edit->first; at < line->count; i++, at++)
        line->steps[at] = i < edit->count ? edit->steps[i] : line->steps[at + dropped];
}

static bool try_edit(Tidier *tidier, int least_saving) {
    if (!edit_is_within(tidier, cost_of_line(tidier) - least_saving)) return false;
    apply_edit(&tidier->edit, tidier->line);
    replay_from(tidier, tidier->edit.first);
    return true;
}

/* Drafts the line without the steps at `first` and `last`, or with the last in the first's place. */
static void draft_drop(Tidier *tidier, int first, int last, bool keep_last) {
    const Step *steps = tidier->line->steps;
    Edit *edit = &tidier->edit;
    edit->first = first, edit->last = last, edit->count = 0;
    if (keep_last) edit->steps[edit->count++] = steps[last];
    for (int i = first + 1; i < last; i++) edit->steps[edit->count++] = steps[i];
}

/* Drafts the line with one step taken out and put back at `to`. */
static void draft_shift(Tidier *tidier, int from, int to) {
    const Step *steps = tidier->line->steps;
    Edit *edit = &tidier->edit;
    edit->first = from < to ? from : to, edit->last = from < to ? to : from, edit->count = 0;
    for (int i = edit->first; i <= edit->last; i++)
        edit->steps[edit->count++] = steps[i == to ? from : from < to ? i + 1 : i - 1];
}

/* Tries the line without this step, without its card's next one too, and with that one here. */
static bool drop_detour(Tidier *tidier, int first) {
    const Line *line = tidier->line;
    draft_drop(tidier, first, first, false);
    if (try_edit(tidier, 1)) return true;
    int next = first + 1;
    while (next < line->count && line->steps[next].card != line->steps[first].card) next++;
    if (next == line->count) return false;
    draft_drop(tidier, first, next, false);
    if (try_edit(tidier, 1)) return true;
    draft_drop(tidier, first, next, true);
    return try_edit(tidier, 1);
}

static void drop_detours(Tidier *tidier) {
    for (int before = MAX_STEPS + 1; tidier->line->count < before;) {
        before = tidier->line->count;
        for (int i = before - 1; i >= 0; i--)
            while (i < tidier->line->count && drop_detour(tidier, i)) continue;
    }
}

static bool is_take(const Tidier *tidier, int step) {
    return only(tidier->line->steps[step].card) & tidier->states[step].talon;
}

/* Whether a step is better made before an earlier one. Ahead of a take, it may save taps or let
 * a later take do so. A low card that goes home early need not be moved off its parent. */
static bool belongs_before(const Tidier *tidier, int step, int earlier) {
    Step a = tidier->line->steps[step], b = tidier->line->steps[earlier];
    return is_take(tidier, earlier) ||
           (a.goes_home && b.goes_home && a.card / SUITS < b.card / SUITS);
}

/* A quick look: could the step be made at all by then? */
static bool is_playable_before(const Tidier *tidier, int step, int earlier) {
    State state = tidier->states[earlier];
    return play_step(&tidier->deal, &state, tidier->line->steps[step]) >= 0;
}

static void advance_steps(Tidier *tidier) {
    for (int from = 1; from < tidier->line->count; from++) {
        for (int to = 0; to < from; to++) {
            if (!belongs_before(tidier, from, to) || !is_playable_before(tidier, from, to)) continue;
            draft_shift(tidier, from, to);
            if (try_edit(tidier, is_take(tidier, from))) break;
        }
    }
}

/* Keeps the drafted edit if the line, spelt out, then has fewer than `moves` moves. */
static bool try_for_fewer_moves(Tidier *tidier, const Board *board, int moves) {
    if (!edit_is_within(tidier, cost_of_line(tidier))) return false;
    Line edited = *tidier->line;
    int32_t words[MAX_SPELT];
    apply_edit(&tidier->edit, &edited);
    return line_spell(&edited, board, words) < moves && try_edit(tidier, 0);
}

/* The step at `parent` sends home a card that `child` must first be moved off. Tries putting the
 * child down only then, and sending the parent home at any other time. */
static bool avoid_crossing(Tidier *tidier, const Board *board, int moves, int parent, int child) {
    for (int placed = parent - 1; placed >= 0; placed--) {
        if (tidier->line->steps[placed].card != child) continue;
        for (int to = placed + 1; to <= parent; to++) {
            draft_shift(tidier, placed, to);
            if (try_for_fewer_moves(tidier, board, moves)) return true;
        }
        break;
    }
    for (int to = 0; to < tidier->line->count; to++) {
        draft_shift(tidier, parent, to);
        if (try_for_fewer_moves(tidier, board, moves)) return true;
    }
    return false;
}

/* Crossings from twin to twin are not steps, and show only once the line is spelt out. */
static bool avoid_a_crossing(Tidier *tidier, const Board *board) {
    int32_t words[MAX_SPELT];
    int moves = line_spell(tidier->line, board, words);
    for (int i = 0, step = 0; i < moves; i++) {
        if (words[i] == DRAW_MOVE) continue;
        int card = card_from_board(words[i] / 8);
        if (card == tidier->line->steps[step].card) step++;
        else if (avoid_crossing(tidier, board, moves, step, card)) return true;
    }
    return false;
}

static Tidier *start_tidying(Line *line, const Board *board) {
    static Tidier tidier;
    state_read(&tidier.deal, &tidier.states[0], board);
    tidier.line = line;
    replay_from(&tidier, 0);
    drop_detours(&tidier);
    return &tidier;
}

void trim_line(Line *line, const Board *board) { start_tidying(line, board); }

void tidy_line(Line *line, const Board *board) {
    Tidier *tidier = start_tidying(line, board);
    for (int before = INT32_MAX; cost_of_line(tidier) < before;) {
        before = cost_of_line(tidier);
        advance_steps(tidier);
        drop_detours(tidier);
    }
    while (avoid_a_crossing(tidier, board)) drop_detours(tidier);
}
