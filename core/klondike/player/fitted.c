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
               "the shape has changed: fit the judges afresh");

static PlanJudge klondikes_judge, vegas_judge;

const Network *fitted_networks(void) {
    static Network networks[NETWORKS];
    static bool is_loaded;
    if (is_loaded) return networks;
    LOAD(networks, KLONDIKE_1, KLONDIKE_1_WEIGHTS, 2);
    LOAD(networks, KLONDIKE_3, KLONDIKE_3_WEIGHTS, 2);
    LOAD(networks, VEGAS_1, VEGAS_1_WEIGHTS, 2);
    LOAD(networks, VEGAS_3_LAST, VEGAS_3_WEIGHTS, 4);
    judge_load(&klondikes_judge, KLONDIKE_3_JUDGE_WEIGHTS);
    judge_load(&vegas_judge, VEGAS_3_JUDGE_WEIGHTS);
    is_loaded = true;
    return networks;
}

/* Draw 1 has no judge: search adds little there. In Vegas a take may tell only in the last pass,
 * which no forecast sees well, so its trials are the longest. */
Tactics fitted_tactics(const Known *known, int effort) {
    const Network *networks = fitted_networks();
    if (known->talon.draw == 1 || !effort)
        return (Tactics){.players = {.networks = networks},
                         .trust = 4 * CARD, .first_horizon = 4, .worlds_a_card = 8};
    if (known->talon.turnovers == UNLIMITED)
        return (Tactics){.players = {networks, &klondikes_judge, .judge_forecasts = true},
                         .rating_worlds = 7, .first_horizon = 2, .worlds_a_card = 10};
    return (Tactics){.players = {networks, &vegas_judge, .judge_forecasts = false},
                     .rating_worlds = 6, .trust = 3 * CARD, .first_horizon = 5, .worlds_a_card = 6};
}
