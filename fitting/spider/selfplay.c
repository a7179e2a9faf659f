/* The fair player plays random deals, and notes the features of where each plan ended. */
#include "wire/random.h"
#include "spider/planner.h"

static void deal_at_random(uint64_t seed, int suits, Layout *layout, Stock *stock) {
    Face deck[PACK_CARDS], *next = deck;
    for (int i = 0; i < PACK_CARDS; i++) deck[i] = 16 * (i / RUN_CARDS % suits) + i % RUN_CARDS + 1;
    random_shuffle(&seed, deck, PACK_CARDS);
    *layout = (Layout){.deals = MOST_DEALS};
    for (int i = 0; i < PACK_CARDS - MOST_DEALS * WIDTH; i++) {
        Column *column = &layout->columns[i % WIDTH];
        column->down = column->height;
        column->cards[column->height++] = *next++;
    }
    for (int i = 0; i < MOST_DEALS * WIDTH; i++) stock->rows[i / WIDTH][i % WIDTH] = *next++;
}

static void shuffle_unseen(uint64_t seed, Layout *layout, Stock *stock) {
    Face *places[PACK_CARDS], cards[PACK_CARDS];
    int count = 0;
    for (int c = 0; c < WIDTH; c++) {
        for (int i = 0; i < layout->columns[c].down; i++)
            places[count++] = &layout->columns[c].cards[i];
        for (int row = 0; row < layout->deals; row++) places[count++] = &stock->rows[row][c];
    }
    for (int i = 0; i < count; i++) cards[i] = *places[i];
    random_shuffle(&seed, cards, count);
    for (int i = 0; i < count; i++) *places[i] = cards[i];
}

typedef struct {
    int8_t deals, purpose, counts[SCORE_FEATURES];
} Ending;

typedef struct {
    int32_t endings, gone, down, was_in_danger;
} Outcome;

/* Plays one deal, and writes at most `room` endings. A `retry` above 0 starts afresh, with the
 * unseen cards shuffled, at the first deal from a score below `danger`. */
void play(const ScoreWeights *weights, int suits, uint64_t seed, int visits, int danger,
          int retry, int room, Ending *endings, Outcome *outcome) {
    Planner planner = {.weights = weights, .visits = visits, .worlds = 0};
    Layout layout;
    Stock stock;
    deal_at_random(random_mix(seed), suits, &layout, &stock);
    *outcome = (Outcome){0};
    while (layout.gone < ALL_RUNS) {
        Layout seen = layout;
        layout_hide(&seen);
        SpiderPlan plan[MOST_CHOICES];
        if (!planner_choices(&planner, &seen, plan)) break;
        bool deals = !plan->shifts[plan->length - 1].count;
        if (deals && plan->score < danger && !outcome->was_in_danger) {
            outcome->was_in_danger = true;
            if (retry) outcome->endings = 0;
            if (retry) shuffle_unseen(random_mix(seed) + retry, &layout, &stock);
        }
        for (int i = 0; i < plan->length; i++) layout_play(&layout, &stock, plan->shifts[i]);
        for (int i = 0; i < plan->length - deals; i++) layout_play(&seen, 0, plan->shifts[i]);
        if (outcome->endings == room || layout.gone == ALL_RUNS) continue;
        Ending *ending = &endings[outcome->endings++];
        *ending = (Ending){.deals = seen.deals, .purpose = deals ? TO_DEAL : TO_PLAY};
        score_count(&seen, ending->counts);
    }
    outcome->gone = layout.gone;
    outcome->down = layout_down(&layout);
}
