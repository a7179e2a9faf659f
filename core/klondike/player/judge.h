/* The network that rates plans in Draw 3. The quick policy sees only counts. The judge also
 * looks at each card: where it lies, and where its twin, its neighbours and its kin lie. */
#ifndef PLAYER_JUDGE_H
#define PLAYER_JUDGE_H

#include "network/layers.h"
#include "plans.h"

/* `fitting` reads these. Raise the version with any change to a trait, a count or a scale. */
enum { PORTRAIT_VERSION = 1 };
enum { TRAITS = 256, CARD_TRAITS = 16, PORTRAIT_COUNTS = 176 };
enum { CARD_NEURONS = 64, JUDGE_NEURONS = 32 };

/* Whole-number weights stand for fractions: so many make 1, in each layer. */
enum { TRAIT_SCALE = 128, MIX_SCALE = 512, ODDS_SCALE = 64 };

/* A position as a card is about to be shown. No trait or count names a suit. */
typedef struct {
    uint8_t cards[SUITS][13][CARD_TRAITS]; /* those that are not home, and then zeros */
    int8_t counts[PORTRAIT_COUNTS];
} Portrait;

/* As a file of core/klondike/weights holds one. */
typedef struct {
    int8_t traits[TRAITS][CARD_NEURONS];
    int8_t mix[JUDGE_NEURONS][CARD_NEURONS + PORTRAIT_COUNTS];
    int8_t odds[JUDGE_NEURONS];
} JudgeWeights;

typedef struct {
    Lanes traits[TRAITS][CARD_NEURONS / LANES]; /* widened, to add up faster */
    const JudgeWeights *weights;
} PlanJudge;

void judge_load(PlanJudge *judge, const void *weights);

/* `step` shows a card, and `doubt` is the quick policy's about the way here. */
void portray(const Known *known, Step step, int doubt, Portrait *portrait);

/* On the scale of a value network's scores. */
int judge_score(const PlanJudge *judge, const Portrait *portrait);

/* The result to expect after a step that shows a card or stops. */
int judge_forecast(const PlanJudge *judge, const Known *known, Step step, int doubt);

/* Fills in each plan's forecast, and returns the first of the best. */
int judge_rank(const PlanJudge *judge, const Plan *plans, int count, int *ratings);

#endif
