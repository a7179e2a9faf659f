/* Lessons for the networks of Vegas and Klondike, from the quick policy's own games. */
#include <math.h>

#include "klondike/player/policy.h"
#include "wire/random.h"

typedef int8_t Features[FEATURES];

#include "lesson.h"

typedef struct {
    int draw, turnovers;
    float cards_a_unit; /* The gap in result that one unit of a policy's score stands for. */
    int horizon;        /* How many face-down cards turn before a step is judged by a forecast. */
} Mode;

/* In the order of network.h. */
static const Mode MODES[] = {
    {1, UNLIMITED, 0.1f, 6}, {3, UNLIMITED, 0.2f, 6}, {1, 0, 0.03f, 5}, {3, 2, 0.07f, 10}};

/* How much of a reveal's target is the next one's target, rather than its forecast. */
static const float CARRY = 0.7f;

typedef struct {
    Mode mode;
    uint64_t random;
    Lesson *next, *end;
} Study;

static Network networks[NETWORKS];

static Known deal(Mode mode, uint64_t *random, World *world) {
    uint8_t deck[52], *next = deck;
    for (int card = 0; card < 52; card++) deck[card] = (uint8_t)card;
    random_shuffle(random, deck, 52);
    Known known = {
        .talon = {.unturned = TALON_CARDS, .draw = mode.draw, .turnovers = mode.turnovers}};
    for (int column = 0; column < COLUMNS; column++) {
        for (int i = 0; i < column; i++) world->buried[column][i] = *next++;
        known_add_run(&known, column, column, only(*next++));
    }
    __builtin_memcpy(world->stock, next, TALON_CARDS);
    return known;
}

static void note_step(const Known *known, Step step, Features features) {
    int16_t wide[FEATURES];
    step_features(known, step, wide);
    for (int i = 0; i < FEATURES; i++) features[i] = (int8_t)wide[i];
}

/* Lets the policy finish a game, and returns how it went. The value network learns from each step
 * that turns a card: its target is a share of what was still to be gained. */
static float teach_value(Study *study, Known *known, const World *world) {
    Step step = policy_advance(networks, known);
    if (step.kind == STEP_STOP) return (float)result_of(known);
    Known before = *known;
    known_play(known, step, world);
    float outcome = teach_value(study, known, world);
    if (step.kind == STEP_DRAW) return outcome;
    if (study->next < study->end) {
        float share = (outcome - result_of(&before)) / (WIN - result_of(&before));
        Lesson *lesson = study->next++;
        *lesson = (Lesson){.level_weight = 1, .targets = {share, share}};
        for (int i = 0; i < 2; i++) note_step(&before, step, lesson->features[i]);
    }
    return CARRY * outcome + (1 - CARRY) * network_forecast(networks, &before, step);
}

/* Tries the best step's rivals, each the more often the closer it scores. Returns the best. */
static Step teach_policy(Study *study, const Known *known, const World *world) {
    Step steps[MOST_STEPS];
    int scores[MOST_STEPS], choices = is_settled(known) ? 0 : known_steps(known, steps);
    if (!choices) return STOP;
    int best = network_rank(networks, known, steps, choices, scores), usual = -1;
    for (int i = 0; i < choices && study->next < study->end; i++) {
        float margin = (float)(scores[i] - scores[best]) / SCORE_UNIT;
        if (i == best || (float)random_next(&study->random) / 0x1p64f > expf(margin / 2)) continue;
        int horizon = study->mode.horizon;
        if (usual < 0) usual = policy_forecast(networks, *known, steps[best], world, horizon);
        float lead = (float)(policy_forecast(networks, *known, steps[i], world, horizon) - usual);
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
        Known known = deal(study.mode, &study.random, &world), played = known;
        teach_value(&study, &played, &world);
        for (Step step; (step = teach_policy(&study, &known, &world)).kind != STEP_STOP;)
            known_play(&known, step, &world);
    }
}

/* In credits, or with unlimited passes in percent won. */
void examine(int mode, const void *weights, uint64_t seed, int count, float *results) {
    networks_load(networks, mode, weights);
    policy_forget();
    while (count--) {
        World world;
        Known known = deal(MODES[mode], &seed, &world);
        Step first = policy_advance(networks, &known);
        int result = policy_play_out(networks, known, first, &world);
        bool is_for_a_win = MODES[mode].turnovers == UNLIMITED;
        *results++ = is_for_a_win ? 100 * (result == WIN) : 5 * result / CARD - 52;
    }
}
