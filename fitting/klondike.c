/* Lessons for the networks of Vegas and Klondike, from the quick policy's own games. */
#include "klondike/player/shape.h"

typedef signed char Features[FEATURES];

#include "klondike.h"

typedef struct {
    float cards_a_unit; /* The gap in result that one unit of a policy's score stands for. */
    int horizon;        /* How many face-down cards turn before a step is judged by a forecast. */
} Mode;

/* In the order of network.h. */
static const Mode MODES[] = {{0.1f, 6}, {0.2f, 6}, {0.03f, 5}, {0.07f, 10}};

/* How much of a reveal's target is the next one's target, rather than its forecast. */
static const float CARRY = 0.7f;

typedef struct {
    Mode mode;
    uint64_t random;
    Lesson *next, *end;
} Study;

static Network networks[NETWORKS];

static void note_step(const Known *known, Step step, Features features) {
    int16_t wide[FEATURES];
    step_features(known, step, wide);
    for (int i = 0; i < FEATURES; i++) features[i] = (int8_t)wide[i];
}

/* Lets the policy finish a game, and returns how it went. The value network learns from each step
 * that turns a card. */
static float teach_value(Study *study, Known *known, const World *world) {
    Step step = policy_advance(networks, known);
    if (step.kind == STEP_STOP) return (float)result_of(known);
    Known before = *known;
    known_play(known, step, world);
    float outcome = teach_value(study, known, world);
    if (step.kind == STEP_DRAW) return outcome;
    if (study->next < study->end) {
        float so_far = (float)result_of(&before) / WIN, target = outcome / WIN;
        Lesson *lesson = study->next++;
        *lesson =
            (Lesson){.level_weight = 1, .floors = {so_far, so_far}, .targets = {target, target}};
        for (int i = 0; i < 2; i++) note_step(&before, step, lesson->features[i]);
    }
    return CARRY * outcome + (1 - CARRY) * network_forecast(networks, &before, step);
}

static int tried(const Study *study, Known known, Step step, const World *world) {
    step = policy_play(networks, &known, step, world, study->mode.horizon);
    return network_forecast(networks, &known, step);
}

/* Tries the best step's rivals, each the more often the closer it scores. Returns the best. */
static Step teach_policy(Study *study, const Known *known, const World *world) {
    Step steps[MOST_STEPS];
    int scores[MOST_STEPS], choices = is_settled(known) ? 0 : known_steps(known, steps);
    if (!choices) return STOP;
    int best = network_rank(networks, known, steps, choices, scores), usual = -1;
    for (int i = 0; i < choices && study->next < study->end; i++) {
        float margin = (float)(scores[i] - scores[best]) / SCORE_UNIT;
        if (i == best || uniform(&study->random) > expf(margin / 2)) continue;
        if (usual < 0) usual = tried(study, *known, steps[best], world);
        float lead = (float)(tried(study, *known, steps[i], world) - usual);
        Lesson *lesson = study->next++;
        *lesson = (Lesson){.head = 1 + (known->talon.turnovers > 0 ? known->talon.turnovers : 0),
                           .gap_weight = 1,
                           .targets = {0, lead / CARD / study->mode.cards_a_unit}};
        note_step(known, steps[best], lesson->features[0]);
        note_step(known, steps[i], lesson->features[1]);
    }
    return steps[best];
}

void teach(int mode, const void *weights, uint64_t seed, int count, Lesson *lessons) {
    networks_load(networks, mode, weights);
    policy_forget();
    Study study = {MODES[mode], seed, lessons, lessons + count};
    while (study.next < study.end) {
        World world;
        Known known = deal(mode, &study.random, &world), played = known;
        teach_value(&study, &played, &world);
        for (Step step; (step = teach_policy(&study, &known, &world)).kind != STEP_STOP;)
            known_play(&known, step, &world);
    }
}

void examine(int mode, const void *weights, uint64_t seed, int count, float *results) {
    networks_load(networks, mode, weights);
    policy_forget();
    while (count--) {
        World world;
        Known known = deal(mode, &seed, &world);
        Step first = policy_advance(networks, &known);
        *results++ = reported(mode, policy_play_out(networks, known, first, &world));
    }
}
