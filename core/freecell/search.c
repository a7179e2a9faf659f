#include "freecell/search.h"

#include "wire/random.h"

enum { FIRST_SLOTS = 512, STAGES_IN_A_DASH = 1024, BYTES_A_SLOT = 64 };
enum { LOWEST_ESTIMATE = -200, BUCKET_WIDTH = 8, MOST_NOISE = 63 };
enum { FIRST_TIERS = 44 }; /* A sweep goes deeper only by and by: most wins lie within these. */

typedef uint64_t __attribute__((may_alias)) Word;
enum { WORDS = TABLE_CARDS / 8, LAST_FOUR = TABLE_CARDS - 4 };

static uint32_t last_four(const Table *table) {
    uint32_t word;
    __builtin_memcpy(&word, table->under + LAST_FOUR, sizeof word);
    return word;
}

static uint32_t hash_of(const Table *table) {
    uint64_t hash = last_four(table);
    for (int i = 0; i < WORDS; i++) hash = (hash >> 7 | hash << 57) * 31 + ((const Word *)table)[i];
    return (uint32_t)random_mix(hash);
}

static bool are_same(const Table *one, const Table *other) {
    uint64_t differences = last_four(one) ^ last_four(other);
    for (int i = 0; i < WORDS; i++)
        differences |= ((const Word *)one)[i] ^ ((const Word *)other)[i];
    return !differences;
}

/* That of the same position, or else an empty one. */
static int32_t *slot_for(const FreecellSearch *search, const FreecellNode *node) {
    for (uint32_t at = node->hash;; at++) {
        int32_t *slot = &search->slots[at & search->slot_mask];
        const FreecellNode *other = &search->nodes[*slot];
        if (!*slot || (other->hash == node->hash && are_same(&other->table, &node->table)))
            return slot;
    }
}

/* The table starts small, since clearing it would take longer than most searches do. */
static void use_slots(FreecellSearch *search, uint32_t count) {
    search->slot_mask = count - 1;
    __builtin_memset(search->slots, 0, count * sizeof *search->slots);
    for (int32_t i = 1; i <= search->visited; i++) *slot_for(search, &search->nodes[i]) = i;
}

static void add_safe_plays(FreecellLine *line, Table *table) {
    for (Play play; table_safe_play(table, &play); table_play(table, play))
        line->plays[line->length++] = play;
}

static void keep_if_best(FreecellSearch *search, const FreecellNode *node) {
    FreecellLine *best = &search->best;
    int home = count_of(node->table.home);
    if (home > search->most_home) search->most_home = home;
    if (home <= best->home && (home < TABLE_CARDS || node->singles >= best->singles)) return;
    if (node->singles > LONGEST_LINE) search->is_full = true;
    else best->home = home, best->singles = node->singles, search->unwritten = node;
}

/* The nodes' own plays wait at the line's end, and the safe ones are filled in from its front. */
static void write_best(FreecellSearch *search) {
    FreecellLine *best = &search->best;
    if (!search->unwritten) return;
    int first = LONGEST_LINE;
    for (const FreecellNode *at = search->unwritten; at->parent; at = &search->nodes[at->parent])
        best->plays[--first] = at->play;
    Table table = search->start;
    best->length = 0, search->unwritten = 0;
    add_safe_plays(best, &table);
    for (; first < LONGEST_LINE; first++) {
        table_play(&table, best->plays[best->length++] = best->plays[first]);
        add_safe_plays(best, &table);
    }
}

static int singles_in(Play play) { return 2 * play.cards - 1; }

/* Moves that can be taken back lead to any number of positions, and none gets further. So the
 * search tires of a *stage*: what they leave unchanged. Stages that share a count do no harm. */
static uint8_t *times_met(FreecellSearch *search, Cards misfits, Cards home) {
    return &search->met[random_mix(misfits + 3 * home) & search->stage_mask];
}

static void add_moves(FreecellSearch *search, const Estimate *estimate, int resting) {
    const FreecellNode *node = &search->nodes[search->visited];
    Play plays[MOST_PLAYS];
    uint8_t *met = times_met(search, node->table.misfits, node->table.home);
    *met += *met < UINT8_MAX;
    int count = table_plays(&node->table, resting, plays);
    int not_home = node->singles - count_of(node->table.home & ~search->start.home);
    for (int i = 0; i < count; i++) {
        Forecast forecast = estimate_after(estimate, plays[i]);
        int made = not_home + singles_in(plays[i]), value = forecast.whole;
        int tier = search->moves_a_tier ? made / search->moves_a_tier : 0;
        value += search->weights->moves_made * (made - tier * search->moves_a_tier);
        Cards misfits = node->table.misfits & ~card_bit(plays[i].card);
        value += search->weights->stage_met * *times_met(search, misfits, node->table.home);
        if (search->noise) value += (int)(random_next(&search->noise) & MOST_NOISE);
        frontier_add(&search->frontier, tier, (value - LOWEST_ESTIMATE) / BUCKET_WIDTH,
                     (Waiting){0, search->visited, plays[i], forecast.of_cards});
    }
}

/* Of the node after the last. False if it brings nothing new. */
static bool visit(FreecellSearch *search, int of_cards) {
    FreecellNode *node = &search->nodes[search->visited + 1];
    int resting = node->play.cards == 1 && node->play.to != TO_HOME ? node->play.card : FELT;
    for (Play play; table_safe_play(&node->table, &play); table_play(&node->table, play))
        node->singles++, resting = FELT, of_cards = NOT_FORECAST;
    node->hash = hash_of(&node->table);
    int32_t *slot = slot_for(search, node);
    bool is_shortening = search->best.home == TABLE_CARDS;
    if (*slot && (!is_shortening || search->nodes[*slot].singles <= node->singles)) return false;
    if (is_shortening && node->singles + estimate_least_moves(&node->table) >= search->best.singles)
        return false;

    Estimate estimate;
    estimate_begin(&estimate, &node->table, search->weights, of_cards);
    *slot = ++search->visited;
    keep_if_best(search, node);
    add_moves(search, &estimate, resting);

    uint32_t slots = search->slot_mask + 1;
    if (2 * (uint32_t)search->visited > slots && slots < search->most_slots)
        use_slots(search, slots * (4 * slots <= search->most_slots ? 4 : 2));
    const Waiting *lowest = search->frontier.end - search->frontier.entries - MOST_PLAYS;
    search->is_full |= (const char *)(node + 2) > (const char *)lowest;
    return true;
}

void freecell_search_begin(FreecellSearch *search, const EstimateWeights *weights, int moves_a_tier,
                           uint64_t noise) {
    search->weights = weights, search->moves_a_tier = moves_a_tier, search->noise = noise;
    search->visited = search->most_home = search->tier = search->rounds = 0;
    search->stage_mask = (moves_a_tier ? STAGES : STAGES_IN_A_DASH) - 1;
    __builtin_memset(search->met, 0, search->stage_mask + 1);
    search->is_full = search->is_complete = false;
    /* A node takes more than BYTES_A_SLOT, so the memory is full before the slots are. */
    search->most_slots = (uint32_t)1 << (32 - __builtin_clz(search->bytes / BYTES_A_SLOT - 1));
    search->slots = (int32_t *)search->memory;
    search->nodes = (FreecellNode *)(search->slots + search->most_slots);
    use_slots(search, FIRST_SLOTS);
    frontier_clear(&search->frontier, (Waiting *)(search->memory + search->bytes));
    search->nodes[1] = (FreecellNode){.table = search->start};
    visit(search, NOT_FORECAST);
    write_best(search);
}

static void next_tier(FreecellSearch *search) {
    search->tier++;
    if (search->tier >= search->frontier.tiers || search->tier >= FIRST_TIERS + search->rounds / 2)
        search->tier = 0, search->rounds++;
}

void freecell_search_run(FreecellSearch *search, int32_t visited) {
    int win = search->best.home == TABLE_CARDS ? search->best.singles : -1;
    while (search->visited < visited && !search->is_full && search->frontier.waiting) {
        const Waiting *next = frontier_take(&search->frontier, search->tier);
        if (next) {
            FreecellNode *node = &search->nodes[search->visited + 1];
            node->table = search->nodes[next->node].table;
            node->singles = search->nodes[next->node].singles + singles_in(next->play);
            node->parent = next->node, node->play = next->play;
            table_play(&node->table, next->play);
            if (!visit(search, next->of_cards)) continue;
        }
        next_tier(search);
        if (search->best.home == TABLE_CARDS && search->best.singles != win) break;
    }
    write_best(search);
    search->is_complete = !search->frontier.waiting && !search->is_full;
}
