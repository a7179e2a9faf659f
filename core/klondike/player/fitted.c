#include "fitted.h"

#include "klondike/weights/klondike-1.h"
#include "klondike/weights/klondike-3-judge.h"
#include "klondike/weights/klondike-3.h"
#include "klondike/weights/vegas-1.h"
#include "klondike/weights/vegas-3.h"

#define LOAD(networks, mode, weights, count)                                                    \
    _Static_assert(sizeof weights == count * sizeof(NarrowNetwork), "fit " #weights " afresh"); \
    networks_load(networks, mode, (const NarrowNetwork *)weights)

_Static_assert(sizeof KLONDIKE_3_JUDGE_WEIGHTS == sizeof(JudgeWeights), "fit the judge afresh");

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

static const PlanJudge *fitted_judge(void) {
    static PlanJudge judge;
    if (!judge.weights) judge_load(&judge, KLONDIKE_3_JUDGE_WEIGHTS);
    return &judge;
}

/* Only Klondike Draw 3 has a judge. In Vegas more worlds do as much, and Draw 1 gains little from
 * any search. */
Tactics fitted_tactics(const Known *known, int effort) {
    const Network *networks = fitted_networks();
    if (effort && policy_network(known) == KLONDIKE_3)
        return (Tactics){
            {networks, fitted_judge()}, .rating_worlds = 7, .horizon = 2, .worlds_a_card = 10};
    return (Tactics){{networks, 0}, .trust = 4 * CARD, .horizon = 4, .worlds_a_card = 8};
}
