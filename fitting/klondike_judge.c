/* Lessons for the judge, from games that follow the plan which it rates best. */
#include "klondike/player/judge.h"

typedef Portrait Features;

#include "klondike.h"
#include "klondike/weights/klondike-3.h"
#include "klondike/weights/vegas-3.h"

enum { PLANS = 9, RIVALS = 2, LONGEST_GAME = 64 };

/* A rival is followed for so many cards, each of which counts for less by `GAP_CARRY`. */
enum { HORIZON = 5 };
static const float GAP_CARRY = 0.8f, GAP_WEIGHT = 50;

/* How much of a plan's target is the next one's target, rather than its rating. */
static const float CARRY = 0.7f;

typedef struct {
    uint64_t random;
    Lesson *next, *end;
} Study;

typedef struct {
    Plan plans[PLANS];
    int ratings[PLANS], count, best;
} Choices;

/* The best plan after each card that a game shows. */
typedef struct {
    float rating;
    uint64_t key;
} Turn;

static Network networks[NETWORKS];
PlanJudge judge; /* A test calls it. */

static void load(int mode, const void *weights) {
    const void *policies = mode == KLONDIKE_3 ? KLONDIKE_3_WEIGHTS : VEGAS_3_WEIGHTS;
    networks_load(networks, mode, policies);
    judge_load(&judge, weights);
}

static Turn choose(const Known *known, Choices *choices) {
    choices->count = plans_list(networks, known, DECK, choices->plans, PLANS, MOST_NODES);
    choices->best = judge_rank(&judge, choices->plans, choices->count, choices->ratings);
    const Plan *best = &choices->plans[choices->best];
    return (Turn){choices->ratings[choices->best], known_key(&best->known, best->last)};
}

/* Another plan that shows a card, each the more often the closer it rates; or else the best. */
static const Plan *rival_among(Study *study, const Choices *choices) {
    int rival = choices->best;
    float total = 0;
    for (int i = 0; i < choices->count; i++) {
        if (i == choices->best || choices->plans[i].last.kind == STEP_STOP) continue;
        float odds = expf((choices->ratings[i] - choices->ratings[choices->best]) / (1.5f * CARD));
        if (uniform(&study->random) * (total += odds) < odds) rival = i;
    }
    return &choices->plans[rival];
}

/* How much better than the `usual` game a plan turns out in the same world. */
static float lead_of(Plan plan, const World *world, const Turn *usual) {
    float lead = 0, share = 1;
    Turn turn = {0};
    for (int shown = 0; shown < HORIZON; shown++) {
        if (plan.last.kind != STEP_STOP) {
            Choices choices;
            known_play(&plan.known, plan.last, world);
            turn = choose(&plan.known, &choices);
            plan = choices.plans[choices.best];
        }
        if (turn.key == usual[shown].key) break;
        float own = shown == HORIZON - 1 ? share : share * (1 - GAP_CARRY);
        lead += own * (turn.rating - usual[shown].rating);
        share -= own;
    }
    return lead;
}

/* Little is learnt where there is no choice, or the game is all but decided. */
static float chance_to_teach(const Plan *best, const Plan *rival, float rating) {
    float so_far = (float)result_of(&best->known);
    float at_stake = (rating - so_far) * (WIN - rating) / (WIN - so_far);
    return rival == best ? 0.1f : 0.1f + at_stake / (4 * CARD);
}

static void teach_pair(Study *study, const Plan *best, const Plan *rival, float target,
                       float lead) {
    Lesson *lesson = study->next++;
    lesson->level_weight = 1;
    /* Luck blurs the gap more when the two show different cards. */
    lesson->gap_weight = GAP_WEIGHT * (best->last.card == rival->last.card ? 1 : 0.4f);
    for (int i = 0; i < 2; i++) {
        const Plan *plan = i ? rival : best;
        portray(&plan->known, plan->last, plan->doubt, &lesson->features[i]);
        lesson->floors[i] = (float)result_of(&plan->known) / WIN;
        lesson->targets[i] = (target + i * lead) / WIN;
    }
}

/* Finishes a game, notes its `turns`, and returns how it went. */
static float play_on(Study *study, const Known *known, const World *world, Turn *turns) {
    Choices choices;
    *turns = choose(known, &choices);
    const Plan *best = &choices.plans[choices.best], *taught = 0;
    if (best->last.kind == STEP_STOP) {
        for (int i = 1; i < HORIZON; i++) turns[i] = *turns;
        return turns->rating;
    }
    Known next = best->known;
    known_play(&next, best->last, world);
    float outcome = play_on(study, &next, world, turns + 1);
    for (int i = 0; i < RIVALS && study->next < study->end; i++) {
        const Plan *rival = rival_among(study, &choices);
        if (rival == taught) continue;
        if (uniform(&study->random) > chance_to_teach(best, rival, turns->rating)) continue;
        float lead = rival == best ? 0 : lead_of(*rival, world, turns + 1);
        teach_pair(study, best, taught = rival, outcome, lead);
    }
    return CARRY * outcome + (1 - CARRY) * turns->rating;
}

void teach(int mode, const void *weights, uint64_t seed, int count, Lesson *lessons) {
    load(mode, weights);
    Study study = {seed, lessons, lessons + count};
    while (study.next < study.end) {
        World world;
        Turn turns[LONGEST_GAME];
        Known known = deal(mode, &study.random, &world);
        play_on(&study, &known, &world, turns);
    }
}

void examine(int mode, const void *weights, uint64_t seed, int count, float *results) {
    load(mode, weights);
    while (count--) {
        World world;
        Plan plan = {.known = deal(mode, &seed, &world)};
        do {
            Choices choices;
            choose(&plan.known, &choices);
            plan = choices.plans[choices.best];
            known_play(&plan.known, plan.last, &world);
        } while (plan.last.kind != STEP_STOP);
        *results++ = reported(mode, result_of(&plan.known));
    }
}
