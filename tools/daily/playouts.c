/* Plays one deal many times over, with the fair player's own steps and policy. */
#include "klondike/player/protocol.h"
#include "wire/random.h"

typedef enum { CAREFUL, CARELESS } Style;

/* How far each step's score may be nudged, so that close calls go one way or the other. */
enum { WAVER = 5 * SCORE_UNIT };

static Known dealt(const uint8_t deck[52], int draw, int turnovers, World *world) {
    Known known = {.talon = {.unturned = TALON_CARDS, .draw = draw, .turnovers = turnovers}};
    for (int row = 0; row < COLUMNS; row++) {
        known_add_run(&known, row, row, only(*deck++));
        for (int column = row + 1; column < COLUMNS; column++) world->buried[column][row] = *deck++;
    }
    for (int i = TALON_CARDS - 1; i >= 0; i--) world->stock[i] = *deck++;
    return known;
}

/* A careless player moves any card that can move, and turns to the stock only when none can. */
static int careless_score(Step step) {
    bool moves_a_card = step.kind == STEP_HOME || step.kind == STEP_BUILD;
    return step.pull_count ? 0 : (moves_a_card ? 2 : 1) * WAVER;
}

static Step choose(const Known *known, const Step *steps, int choices, Style style,
                   uint64_t *random) {
    int scores[MOST_STEPS], best = 0;
    if (style == CAREFUL) network_rank(fitted_networks(), known, steps, choices, scores);
    for (int i = 0; i < choices; i++) {
        if (style == CARELESS) scores[i] = careless_score(steps[i]);
        scores[i] += (int)(random_next(random) % WAVER);
        if (scores[i] > scores[best]) best = i;
    }
    return steps[best];
}

/* Writes the cards home at the end of each game. `deck` is in dealing order. */
void play_games(const uint8_t deck[52], int draw, int turnovers, Style style, int seed, int games,
                int32_t *cards_home) {
    World world;
    const Known start = dealt(deck, draw, turnovers, &world);
    uint64_t random = (uint64_t)seed;
    while (games--) {
        Known known = start;
        Step steps[MOST_STEPS];
        int choices;
        while (!is_settled(&known) && (choices = known_steps(&known, steps))) {
            Step step = choose(&known, steps, choices, style, &random);
            if (step.kind == STEP_STOP) break;
            known_play(&known, step, &world);
        }
        *cards_home++ = is_settled(&known) ? 52 : count(known.layout.home);
    }
}
