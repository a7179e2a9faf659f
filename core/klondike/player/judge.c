#include "judge.h"

enum { BLOCKS = CARD_NEURONS / LANES };

void judge_load(PlanJudge *judge, const void *weights) {
    judge->weights = weights;
    for (int row = 0; row < TRAITS; row++)
        for (int i = 0; i < CARD_NEURONS; i++)
            judge->traits[row][i / LANES][i % LANES] = judge->weights->traits[row][i];
}

/* Shows each card of a suit to the same neurons, and adds up their answers. All four suits' might
 * not fit in 16 bits. */
static void pool_suit(const PlanJudge *judge, const uint8_t cards[13][CARD_TRAITS],
                      int16_t pooled[CARD_NEURONS]) {
    Lanes totals[BLOCKS] = {0};
    for (int card = 0; card < 13 && cards[card][0]; card++) {
        Lanes sums[BLOCKS] = {0};
        for (int i = 0; i < CARD_TRAITS; i++)
            for (int b = 0; b < BLOCKS; b++) sums[b] += judge->traits[cards[card][i]][b];
        for (int b = 0; b < BLOCKS; b++) totals[b] += sums[b] & (sums[b] > 0);
    }
    __builtin_memcpy(pooled, totals, sizeof totals);
}

int judge_score(const PlanJudge *judge, const Portrait *portrait) {
    enum { INPUTS = CARD_NEURONS + PORTRAIT_COUNTS };
    int16_t inputs[INPUTS], pooled[SUITS][CARD_NEURONS];
    for (int suit = 0; suit < SUITS; suit++) pool_suit(judge, portrait->cards[suit], pooled[suit]);
    for (int i = 0; i < CARD_NEURONS; i++)
        inputs[i] = (int16_t)((pooled[0][i] + pooled[1][i] + pooled[2][i] + pooled[3][i] + 2) / 4);
    for (int i = 0; i < PORTRAIT_COUNTS; i++)
        inputs[CARD_NEURONS + i] = (int16_t)(TRAIT_SCALE / SUITS * portrait->counts[i]);
    const JudgeWeights *weights = judge->weights;
    int64_t odds = layer_mix(*weights->mix, weights->odds, inputs, INPUTS, JUDGE_NEURONS);
    return (int)(odds * ODDS_UNIT / (TRAIT_SCALE / SUITS * MIX_SCALE * ODDS_SCALE));
}

int judge_forecast(const PlanJudge *judge, const Known *known, Step step, int doubt) {
    if (step.kind == STEP_STOP) return result_of(known);
    Portrait portrait;
    portray(known, step, doubt, &portrait);
    return forecast_of(known, judge_score(judge, &portrait));
}

int judge_rank(const PlanJudge *judge, const Plan *plans, int count, int *ratings) {
    int best = 0;
    for (int i = 0; i < count; i++) {
        ratings[i] = judge_forecast(judge, &plans[i].known, plans[i].last, plans[i].doubt);
        if (ratings[i] > ratings[best]) best = i;
    }
    return best;
}
