#include "search.h"

#include "bound.h"
#include "order.h"

/* In nodes. The tests lower these, so that small positions are probed and restarted too. */
#ifndef PATIENCE
#define PATIENCE 300
#endif
enum { PROBE_AFTER = PATIENCE, FIRST_RESTART = 2 * PATIENCE, RESTART_GROWTH = 5 };

static int max(int a, int b) { return a > b ? a : b; }

static bool is_over(const Search *search) {
    return search->best >= search->high || search->best >= search->at_most ||
           search->at_most < search->low || search->overflowed;
}

static bool walk_to_peak(Line *line, const Frame *frame, int peak) {
    if (peak == 0) return line_extend(line, frame->state.home, frame->state.loose);
    const Peak *to = &frame->choices.peaks[peak];
    return walk_to_peak(line, frame, to->from) && line_extend(line, to->via, frame->state.loose) &&
           line_extend(line, to->home, frame->state.loose);
}

static void record_best(Search *search, const Frame *last, int peak, int cards) {
    Line line;
    line_begin(&line, &search->start);
    bool fits = true;
    for (const Frame *frame = search->frames; frame < last; frame++) {
        const Move *move = frame->next - 1;
        fits = fits && walk_to_peak(&line, frame, move->peak) &&
               line_extend(&line, move->home, frame->state.loose | move->freed);
    }
    if (fits && walk_to_peak(&line, last, peak)) {
        search->line = line;
        search->best = cards;
        search->target = max(search->target, cards + 1);
    } else {
        search->overflowed = true;
    }
}

/* Any position may be the best, since the game can be left at any time. */
static void score_peaks(Search *search, Frame *frame) {
    for (int peak = 0; peak < frame->choices.peak_count; peak++) {
        int cards = count_of(frame->choices.peaks[peak].home);
        if (frame->state.bases & search->deal.prizes) cards = DECK;
        frame->proof.at_most = max(frame->proof.at_most, cards);
        if (search->probe < 0 && cards > search->best) record_best(search, frame, peak, cards);
    }
}

/* Lists the moves of the frame's state. Returns false if its proof is known without them. */
static bool expand(Search *search, Frame *frame) {
    const Deal *deal = &search->deal;
    const State *state = &frame->state;
    Choices *choices = &frame->choices;
    frame->proof = (Proof){0, 0};
    frame->forced = find_safe_move(deal, state, choices);
    if (frame->forced) return true;

    uint32_t wanted;
    if (cache_recall(&search->cache, deal, state, search->target, &frame->proof, &wanted))
        return false;
    if (uses(deal, RELAXED_BOUND) && falls_short(deal, state, search->target, &frame->proof)) {
        cache_store(&search->cache, state, frame->proof, 0);
        return false;
    }
    list_moves(deal, state, wanted, choices);
    order_moves(deal, state, choices, search->restarts);
    frame->proof.blame |= choices->blame;
    return true;
}

/* Hands the proof for a state to the frame at `depth`, whose move led to it. */
static void back_up(Search *search, Proof proof) {
    if (search->depth < 0) {
        search->at_most = proof.at_most;
        search->target = max(search->best + 1, search->low);
        return;
    }
    Frame *frame = &search->frames[search->depth];
    bool settled = search->probe == search->depth;
    if (settled) {
        search->probe = -1;
    } else if (uses(&search->deal, BACKJUMPS)) {
        /* If the cards that moved are not blamed, the proof holds with them weightless. But a
         * weightless loose card can do all that it could have done from where it was, so the
         * move gave nothing up, and the proof holds for the state before it. */
        const Move *move = frame->next - 1;
        settled = move->spares_talon && !(move->freed & proof.blame);
    }
    frame->proof = settled ? proof : either(frame->proof, proof);
    if (settled) frame->next = frame->choices.end;
}

/* The open talon reached the target, as it would from any earlier state: that proves nothing. */
static void abandon_probe(Search *search) {
    search->depth = search->probe;
    search->probe = -1;
    for (int depth = 0; depth <= search->depth; depth++) search->frames[depth].probed = true;
}

/* Enters the state that has been put in the next frame. */
static void descend(Search *search) {
    Frame *frame = &search->frames[search->depth + 1];
    frame->choices.first = search->depth < 0 ? search->moves : frame[-1].choices.end;
    frame->choices.limit = search->moves + MAX_PENDING_MOVES;
    frame->next = frame->choices.first;
    frame->entered = ++search->nodes;
    frame->probed = is_open(&frame->state) || !uses(&search->deal, OPEN_PROBES);
    if (!expand(search, frame)) {
        back_up(search, frame->proof);
        return;
    }
    search->depth++;
    search->overflowed |= frame->choices.overflowed;
    score_peaks(search, frame);
    if (search->probe >= 0 && frame->proof.at_most >= search->target) abandon_probe(search);
}

/* Many hopeless states are hopeless however the talon turns, and with the talon open that is
 * far quicker to show. So a state that is proving costly gets one such trial. */
static bool is_worth_probing(const Search *search, const Frame *frame) {
    return !frame->probed && search->nodes - frame->entered > PROBE_AFTER;
}

static void step(Search *search) {
    Frame *frame = &search->frames[search->depth];
    if (frame->next == frame->choices.end) {
        if (!frame->forced)
            cache_store(&search->cache, &frame->state, frame->proof, search->nodes - frame->entered);
        search->depth--;
        back_up(search, frame->proof);
        return;
    }
    frame[1].state = frame->state;
    if (is_worth_probing(search, frame)) {
        frame->probed = true;
        search->probe = search->depth;
        open_talon(&frame[1].state);
    } else {
        play_move(&search->deal, &frame[1].state, frame->next++);
    }
    descend(search);
}

static void enter_root(Search *search) {
    const Deal *deal = &search->deal;
    State *root = &search->frames[0].state;
    *root = search->start;
    root->home = climb(root->home, root->loose, root->bases);
    if (deal->endless && deal->draw == 1 && uses(deal, OPEN_DRAW_ONE)) open_talon(root);
    search->depth = search->probe = -1;
    descend(search);
}

/* One early mistake can hide a huge hopeless subtree. Starting again in another order escapes
 * it, and loses little: every finished proof is in the cache. The runs grow, so one ends. */
static void restart(Search *search) {
    search->restarts++;
    search->restart_at = search->nodes + FIRST_RESTART + search->nodes / RESTART_GROWTH;
    enter_root(search);
}

/* The first target is the highest, which prunes hardest and is often met. If it is not, the
 * search goes again for one card more than its best line, raising that as it finds better. */
void search_begin(Search *search) {
    search->best = count_of(search->start.home);
    search->at_most = DECK;
    search->target = search->high;
    search->nodes = search->restarts = 0;
    search->restart_at = uses(&search->deal, RESTARTS) ? FIRST_RESTART : UINT64_MAX;
    search->depth = -1;
    search->overflowed = false;
    line_begin(&search->line, &search->start);
}

bool search_continue(Search *search, uint32_t nodes) {
    for (uint64_t stop = search->nodes + nodes; !is_over(search);) {
        if (search->nodes >= stop) return false;
        if (search->depth < 0) enter_root(search);
        else if (search->nodes >= search->restart_at) restart(search);
        else step(search);
    }
    return true;
}
