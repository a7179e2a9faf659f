#include "spider/explore.h"

#include "wire/random.h"

/* A run gone outweighs all else in choosing where to rest, since only that cannot be undone. */
enum { RESTING_RUN = 64 * SCORE_ONE };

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

static Shape shape_of(Explorer *explorer, const Column *column, uint64_t hash, int deals) {
    KeptColumn *kept = &explorer->columns[hash % KEPT_COLUMNS];
    if (kept->key != hash + explorer->salt) {
        kept->key = hash + explorer->salt;
        score_column(explorer->settings.weights, deals, column, &kept->shape);
    }
    return kept->shape;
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

static const Effect *effect_of(Explorer *explorer, const Layout *layout, const uint64_t *hashes,
                               Shift shift) {
    uint64_t key = hashes[shift.from] + 3 * hashes[shift.to] + shift.count;
    Effect *effect = &explorer->effects[key % KEPT_EFFECTS];
    if (effect->key == key + explorer->salt) return effect;
    effect->key = key + explorer->salt;
    effect->is_worth_trying = is_worth_trying(layout, shift);
    if (!effect->is_worth_trying) return effect;

    Column made[] = {layout->columns[shift.from], layout->columns[shift.to]};
    Face moved = made[0].cards[made[0].height - shift.count];
    effect->clears_run = column_shift(&made[0], &made[1], shift.count);
    effect->parting = FACES * moved + column_top(&made[0]);
    for (int i = 0; i < 2; i++) {
        effect->hashes[i] = column_hash(&made[i], i ? shift.to : shift.from, layout->deals);
        effect->shapes[i] = shape_of(explorer, &made[i], effect->hashes[i], layout->deals);
        /* The key says nothing of face-down cards, so one that the solver sees must not be kept. */
        bool turns = made[i].down < layout->columns[i ? shift.to : shift.from].down;
        if (turns && column_top(&made[i]) != BLANK) effect->key = 0;
    }
    return effect;
}

static void offer_end(Explorer *explorer, int kind, Ranked end) {
    Ranked *best = &explorer->ends[kind];
    if (best->node == NO_NODE || end.score > best->score) *best = end;
}

/* A few moves that can be taken back make thousands of positions between them, all scoring much
 * the same. Putting off the moves that have done better before gets the search past them. A move
 * has two "ideas": which card it takes off which, and the pair of columns that it makes. */
static int staleness(Explorer *explorer, const Effect *effect, int score) {
    uint64_t ideas[] = {effect->parting, effect->hashes[0] + effect->hashes[1]};
    int stale = 0, raised = score < -INT16_MAX ? 1 : score > INT16_MAX ? UINT16_MAX : score + 32768;
    for (int i = 0; i < 2; i++) {
        uint16_t *best = &explorer->idea_scores[ideas[i] % IDEAS];
        stale += raised <= *best;
        *best = raised > *best ? (uint16_t)raised : *best;
    }
    return stale;
}

/* `before` is the layout that the node's move is made from, and `effect` that move's. */
static void add_node(Explorer *explorer, ExploreNode node, const Layout *before,
                     const Effect *effect, const Shape shapes[WIDTH], uint64_t hash) {
    const ExploreSettings *settings = &explorer->settings;
    int index = explorer->node_count++, deals = before->deals;
    int gone = before->gone + effect->clears_run;
    explorer->nodes[index] = node;
    Scores scores = score_shapes(settings->weights, deals, gone, shapes);
    scores -= settings->move_cost * node.depth;
    if (settings->noise)
        scores += (int32_t)(random_mix(hash + settings->seed) & (settings->noise - 1));

    int spaces = 0, turning = -1;
    uint32_t outline = (uint32_t)settings->seed;
    for (int c = 0; c < WIDTH; c++) {
        const Shape *shape = &shapes[c];
        spaces += !shape->obstacles;
        if (shape->obstacles && !shape->top) turning = c;
        outline = (outline + __builtin_ctzll(shape->top | 1ull << 63)) * 0x9E3779B1;
    }
    Ranked to_play = {scores[TO_PLAY], index}, to_deal = {scores[TO_DEAL], index};
    if (gone == ALL_RUNS) {
        offer_end(explorer, END_WIN, to_play);
        return;
    }
    if (turning >= 0) {
        int kind = (outline >> 16) % settings->turn_outlines * WIDTH + turning;
        offer_end(explorer, END_TURN + 2 * kind + (spaces > 0), to_play);
        return;
    }

    int cards_on_table = PACK_CARDS - WIDTH * deals - RUN_CARDS * gone;
    if (!deals)
        offer_end(explorer, END_REST, (Ranked){to_play.score + RESTING_RUN * gone, index});
    else if (!spaces || cards_on_table < WIDTH)
        offer_end(explorer, END_DEAL + (outline >> 16) % settings->deal_kinds, to_deal);
    if (node.depth == settings->most_moves) return;
    int delay = settings->stale_cost * staleness(explorer, effect, to_play.score);
    to_play.score += settings->space_lure * (spaces < 2 ? spaces : 2) - delay;
    to_deal.score -= delay;
    queue_push(explorer->queues[TO_PLAY], &explorer->queued[TO_PLAY], to_play);
    if (deals) queue_push(explorer->queues[TO_DEAL], &explorer->queued[TO_DEAL], to_deal);
}

/* Returns the layout's hash. */
static uint64_t study(Explorer *explorer, const Layout *layout, const uint64_t *hashes,
                      Shape shapes[WIDTH]) {
    uint64_t hash = 0;
    for (int c = 0; c < WIDTH; c++) {
        shapes[c] = shape_of(explorer, &layout->columns[c], hashes[c], layout->deals);
        hash += hashes[c];
    }
    return hash;
}

static void expand(Explorer *explorer, int index) {
    ExploreNode *node = &explorer->nodes[index];
    node->expanded = true;
    Layout layout;
    explore_layout(explorer, index, &layout);
    int origin = node->depth ? explorer->visit_count++ : node->origin;
    Visit *visit = &explorer->visits[origin];
    if (node->depth) {
        *visit = explorer->visits[node->origin];
        layout_pack(&layout, &visit->layout);
        int from = node->shift.from, to = node->shift.to;
        visit->hashes[from] = column_hash(&layout.columns[from], from, layout.deals);
        visit->hashes[to] = column_hash(&layout.columns[to], to, layout.deals);
    }
    visit->node = index;
    Shape shapes[WIDTH];
    uint64_t hash = study(explorer, &layout, visit->hashes, shapes);

    Shift shifts[MOST_SHIFTS];
    for (int i = 0, count = layout_shifts(&layout, false, shifts); i < count; i++) {
        const Effect *effect = effect_of(explorer, &layout, visit->hashes, shifts[i]);
        if (!effect->is_worth_trying) continue;
        int from = shifts[i].from, to = shifts[i].to;
        uint64_t next = hash - visit->hashes[from] - visit->hashes[to] + effect->hashes[0] +
                        effect->hashes[1];
        if (!is_new(explorer, next)) continue;
        Shape source = shapes[from], target = shapes[to];
        shapes[from] = effect->shapes[0], shapes[to] = effect->shapes[1];
        ExploreNode child = {origin, shifts[i], node->depth + 1, false};
        add_node(explorer, child, &layout, effect, shapes, next);
        shapes[from] = source, shapes[to] = target;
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
    __builtin_memset(explorer->idea_scores, 0, sizeof explorer->idea_scores);
    for (int kind = 0; kind < END_TURN + 2 * WIDTH * settings.turn_outlines; kind++)
        explorer->ends[kind].node = NO_NODE;
    for (int kind = END_DEAL; kind < END_DEAL + settings.deal_kinds; kind++)
        explorer->ends[kind].node = NO_NODE;
}

void explore_add_root(Explorer *explorer, const Layout *layout) {
    static const Effect NO_MOVE;
    explorer->salt = random_mix((uintptr_t)explorer->settings.weights + layout->deals);
    int origin = explorer->visit_count++;
    Visit *visit = &explorer->visits[origin];
    layout_pack(layout, &visit->layout);
    for (int c = 0; c < WIDTH; c++)
        visit->hashes[c] = column_hash(&layout->columns[c], c, layout->deals);
    Shape shapes[WIDTH];
    uint64_t hash = study(explorer, layout, visit->hashes, shapes);
    if (is_new(explorer, hash))
        add_node(explorer, (ExploreNode){.origin = origin}, layout, &NO_MOVE, shapes, hash);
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

int explore_gather_ends(Explorer *explorer, int first_kind, int kinds) {
    Ranked *ends = &explorer->ends[first_kind];
    int count = 0;
    for (int i = 0; i < kinds; i++)
        if (ends[i].node != NO_NODE) ends[count++] = ends[i];
    return count;
}

Ranked explore_take_end(Explorer *explorer, int first_kind, int last_kind) {
    Ranked *best = &explorer->ends[first_kind];
    for (Ranked *end = best; end <= &explorer->ends[last_kind]; end++)
        if (end->node != NO_NODE && (best->node == NO_NODE || end->score > best->score)) best = end;
    Ranked taken = *best;
    best->node = NO_NODE;
    return taken;
}
