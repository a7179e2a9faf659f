/* The fair player plays random deals, and notes the features of where each plan ended. */
#include "player/random.h"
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

typedef struct {
    int8_t deals, purpose, counts[SCORE_FEATURES];
} Ending;

typedef struct {
    int32_t endings, gone, down;
} Outcome;

/* Plays one deal, and writes at most `room` endings. */
void play(const ScoreWeights *weights, int suits, uint64_t seed, int visits, int room,
          Ending *endings, Outcome *outcome) {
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
