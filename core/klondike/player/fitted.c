#include "fitted.h"

#include "klondike/weights/klondike-1.h"
#include "klondike/weights/klondike-3-judge.h"
#include "klondike/weights/klondike-3.h"
#include "klondike/weights/vegas-1.h"
#include "klondike/weights/vegas-3-judge.h"
#include "klondike/weights/vegas-3.h"

#define LOAD(networks, mode, weights, count)                                                    \
    _Static_assert(sizeof weights == count * sizeof(NarrowNetwork), "fit " #weights " afresh"); \
    networks_load(networks, mode, (const NarrowNetwork *)weights)

_Static_assert(sizeof KLONDIKE_3_JUDGE_WEIGHTS == sizeof(JudgeWeights) &&
                   sizeof VEGAS_3_JUDGE_WEIGHTS == sizeof(JudgeWeights),
               "fit the judges afresh");

const Network *fitted_networks(void) {
    static Network networks[NETWORKS];
    static bool is_loaded;
    if (is_loaded) return networks;
    LOAD(networks, KLONDIKE_1, KLONDIKE_1_WEIGHTS, 2);
    LOAD(networks, KLONDIKE_3, KLONDIKE_3_WEIGHTS, 2);
    LOAD(networks, VEGAS_1, VEGAS_1_WEIGHTS, 2);
    LOAD(networks, VEGAS_3_LAST, VEGAS_3_WEIGHTS, 4);
    is_loaded = true;
    return networks;
}

static Players with_judge(const void *weights, int judged_cards) {
    static PlanJudge judge;
    if (judge.weights != weights) judge_load(&judge, weights);
    return (Players){fitted_networks(), &judge, judged_cards};
}

/* Draw 1 has no judge, since it gains little from any search. In Vegas a take may tell only in the
 * last pass, which no forecast foresees, so its trials are longer. */
Tactics fitted_tactics(const Known *known, int effort) {
    if (!effort || known->talon.draw == 1)
        return (Tactics){{fitted_networks(), 0, 0}, .trust = 4 * CARD, .horizon = 4,
                         .worlds_a_card = 8};
    if (policy_network(known) == KLONDIKE_3)
        return (Tactics){with_judge(KLONDIKE_3_JUDGE_WEIGHTS, 1), .rating_worlds = 7, .horizon = 2,
                         .worlds_a_card = 10};
    return (Tactics){with_judge(VEGAS_3_JUDGE_WEIGHTS, 2), .rating_worlds = 10,
                     .trust = 5 * CARD / 2, .horizon = 6, .worlds_a_card = 4};
}
