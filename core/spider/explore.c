#include "spider/explore.h"

#include "wire/random.h"

/* A run gone outweighs all else in choosing where to rest, since only that cannot be undone. */
enum { RESTING_RUN = 64 * SCORE_ONE };

/* A layout with what is known of each column, so that a move recomputes only two. */
typedef struct {
    Layout layout;
    Shape shapes[WIDTH];
    uint64_t hashes[WIDTH];
} Studied;

static void queue_push(Ranked *heap, int *size, Ranked entry) {
    int at = (*size)++;
    for (; at && heap[(at - 1) / 2].score < entry.score; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static int queue_pop(Ranked *heap, int *size) {
    int best = heap[0].node, at = 0;
    Ranked last = heap[--*size];
    for (int child = 1; child < *size; at = child, child = 2 * at + 1) {
        child += child + 1 < *size && heap[child + 1].score > heap[child].score;
        if (heap[child].score <= last.score) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return best;
}

/* With no card under it and none to come, it does not matter where a column stands. */
static uint64_t column_hash(const Column *column, int place, int deals) {
    uint64_t hash = (column->down + 1) * 16 + (deals || column->down ? place : 0);
    for (int i = column->down; i < column->height; i++)
        hash = hash * 0x100000001B3 + column->cards[i] + 1;
    return random_mix(hash);
}

static bool is_new(Explorer *explorer, uint64_t hash) {
    uint32_t mark = (uint32_t)(hash >> 32) | 1;
    for (uint32_t at = (uint32_t)hash;; at++) {
        uint32_t *slot = &explorer->hashes[at & explorer->hash_mask];
        if (*slot == mark) return false;
        if (*slot) continue;
        *slot = mark;
        return true;
    }
}

static uint64_t study(const Explorer *explorer, Studied *studied) {
    const Layout *layout = &studied->layout;
    uint64_t hash = 0;
    for (int c = 0; c < WIDTH; c++) {
        const Column *column = &layout->columns[c];
        score_column(explorer->settings.weights, layout->deals, column, &studied->shapes[c]);
        hash += studied->hashes[c] = column_hash(column, c, layout->deals);
    }
    return hash;
}

static void offer_end(Explorer *explorer, int kind, Ranked end) {
    Ranked *best = &explorer->ends[kind];
    if (best->node == NO_NODE || end.score > best->score) *best = end;
}

static void add_node(Explorer *explorer, ExploreNode node, const Studied *studied, int gone,
                     uint64_t hash) {
    const ExploreSettings *settings = &explorer->settings;
    int index = explorer->node_count++, deals = studied->layout.deals;
    explorer->nodes[index] = node;
    Scores scores = score_shapes(settings->weights, deals, gone, studied->shapes);
    scores -= settings->move_cost * node.depth;
    if (settings->noise)
        scores += (int32_t)(random_mix(hash + settings->seed) & (settings->noise - 1));

    int spaces = 0, turning = -1;
    uint32_t outline = (uint32_t)settings->seed;
    for (int c = 0; c < WIDTH; c++) {
        const Shape *shape = &studied->shapes[c];
        spaces += !shape->obstacles;
        if (shape->obstacles && !shape->top) turning = c;
        outline = (outline + __builtin_ctzll(shape->top | 1ull << 63)) * 0x9E3779B1;
    }
    Ranked to_play = {scores[TO_PLAY], index}, to_deal = {scores[TO_DEAL], index};
    if (gone == ALL_RUNS || turning >= 0) {
        offer_end(explorer, turning < 0 ? END_WIN : END_TURN + 2 * turning + (spaces > 0), to_play);
        return;
    }

    int cards_on_table = PACK_CARDS - WIDTH * deals - RUN_CARDS * gone;
    if (!deals)
        offer_end(explorer, END_REST, (Ranked){to_play.score + RESTING_RUN * gone, index});
    else if (!spaces || cards_on_table < WIDTH)
        offer_end(explorer, END_DEAL + (outline >> 16) % settings->deal_kinds, to_deal);
    if (node.depth == settings->most_moves) return;
    queue_push(explorer->queues[TO_PLAY], &explorer->queued[TO_PLAY], to_play);
    if (deals) queue_push(explorer->queues[TO_DEAL], &explorer->queued[TO_DEAL], to_deal);
}

/* Parting a run seldom helps, and the ways to do it swamp the search. So it is tried only to make a
 * longer run, or to fill a column for a deal. */
static bool is_worth_trying(const Layout *layout, Shift shift) {
    const Column *from = &layout->columns[shift.from], *to = &layout->columns[shift.to];
    int left = column_run(from) - shift.count;
    if (!left) return true;
    if (!to->height) return layout->deals && (shift.count == 1 || left == 1);
    return column_top(to) == column_top(from) + shift.count && column_run(to) > left;
}

static void expand(Explorer *explorer, int index) {
    ExploreNode *node = &explorer->nodes[index];
    node->expanded = true;
    Studied studied;
    const Layout *layout = &studied.layout;
    explore_layout(explorer, index, &studied.layout);
    int visit = node->depth ? explorer->visit_count++ : node->origin;
    layout_pack(layout, &explorer->visits[visit].layout);
    explorer->visits[visit].node = index;
    uint64_t hash = study(explorer, &studied);

    Shift shifts[MOST_SHIFTS];
    for (int i = 0, count = layout_shifts(layout, false, shifts); i < count; i++) {
        if (!is_worth_trying(layout, shifts[i])) continue;
        int from = shifts[i].from, to = shifts[i].to, deals = layout->deals;
        Column source = layout->columns[from], target = layout->columns[to];
        int gone = layout->gone + column_shift(&source, &target, shifts[i].count);
        uint64_t next = hash - studied.hashes[from] - studied.hashes[to] +
                        column_hash(&source, from, deals) + column_hash(&target, to, deals);
        if (!is_new(explorer, next)) continue;
        Shape source_shape = studied.shapes[from], target_shape = studied.shapes[to];
        score_column(explorer->settings.weights, deals, &source, &studied.shapes[from]);
        score_column(explorer->settings.weights, deals, &target, &studied.shapes[to]);
        ExploreNode child = {visit, shifts[i], node->depth + 1, false};
        add_node(explorer, child, &studied, gone, next);
        studied.shapes[from] = source_shape, studied.shapes[to] = target_shape;
    }
}

void explore_start(Explorer *explorer, ExploreSettings settings, void *memory) {
    int most_nodes = EXPLORE_NODES(settings.most_visits), slots = 1;
    while (2 * slots <= 3 * most_nodes) slots *= 2;
    explorer->settings = settings;
    explorer->most_nodes = most_nodes;
    explorer->hash_mask = slots - 1;
    explorer->node_count = explorer->visit_count = 0;
    explorer->queued[TO_PLAY] = explorer->queued[TO_DEAL] = 0;
    explorer->visits = memory;
    explorer->nodes = (ExploreNode *)(explorer->visits + settings.most_visits);
    explorer->queues[TO_PLAY] = (Ranked *)(explorer->nodes + most_nodes);
    explorer->queues[TO_DEAL] = explorer->queues[TO_PLAY] + most_nodes;
    explorer->hashes = (uint32_t *)(explorer->queues[TO_DEAL] + most_nodes);
    __builtin_memset(explorer->hashes, 0, slots * sizeof(uint32_t));
    for (int kind = 0; kind < END_DEAL + settings.deal_kinds; kind++)
        explorer->ends[kind].node = NO_NODE;
}

void explore_add_root(Explorer *explorer, const Layout *layout) {
    int visit = explorer->visit_count++;
    layout_pack(layout, &explorer->visits[visit].layout);
    Studied studied = {.layout = *layout};
    uint64_t hash = study(explorer, &studied);
    if (is_new(explorer, hash))
        add_node(explorer, (ExploreNode){.origin = visit}, &studied, layout->gone, hash);
}

static int next_node(Explorer *explorer) {
    for (int turn = 0; turn < PURPOSES; turn++) {
        int purpose = (explorer->visit_count + turn) % PURPOSES;
        while (explorer->queued[purpose]) {
            int index = queue_pop(explorer->queues[purpose], &explorer->queued[purpose]);
            if (!explorer->nodes[index].expanded) return index;
        }
    }
    return NO_NODE;
}

int explore_run(Explorer *explorer, int budget) {
    int spent = 0;
    for (; spent < budget && explorer->ends[END_WIN].node == NO_NODE; spent++) {
        if (explorer->visit_count == explorer->settings.most_visits) break;
        if (explorer->node_count + MOST_SHIFTS > explorer->most_nodes) break;
        int index = next_node(explorer);
        if (index == NO_NODE) break;
        expand(explorer, index);
    }
    return spent;
}

void explore_layout(const Explorer *explorer, int index, Layout *layout) {
    const ExploreNode *node = &explorer->nodes[index];
    layout_unpack(&explorer->visits[node->origin].layout, layout);
    if (node->depth) layout_play(layout, NULL, node->shift);
}

int explore_path(const Explorer *explorer, int index, Shift *shifts) {
    const ExploreNode *node = &explorer->nodes[index];
    for (; node->depth; node = &explorer->nodes[explorer->visits[node->origin].node])
        shifts[node->depth - 1] = node->shift;
    return node->origin;
}

Ranked explore_take_end(Explorer *explorer, int first_kind, int last_kind) {
    Ranked *best = &explorer->ends[first_kind];
    for (Ranked *end = best; end <= &explorer->ends[last_kind]; end++)
        if (end->node != NO_NODE && (best->node == NO_NODE || end->score > best->score)) best = end;
    Ranked taken = *best;
    best->node = NO_NODE;
    return taken;
}
