/* Grades a deal: a crowd of fair players, from careful to sloppy, each play it once.
 * The other side is _coach/klondike/crowd.py. */
#include "protocol.h"
#include "wire/exchange.h"
#include "wire/random.h"

enum { MOST_PLAYERS = 1024 };

/* Each is the quick policy, with these added to a step's score. */
typedef struct {
    int waver; /* at most, at random */
    int haste; /* times the step's lure */
} Style;

/* The players take these in turn. */
static const Style STYLES[] = {{4, 0}, {12, 0}, {30, 0}, {20, 1}, {100, 10}, {200, 60}};

/* Takes the cards that are face down off the board, and leaves them in `world`. */
static void hide(Board *board, World *world) {
    for (int column = 0; column < COLUMNS; column++)
        for (int row = 0; row < board->columns[column].face_down; row++)
            world->buried[column][row] = (uint8_t)board->columns[column].cards[row];
    for (int i = board->waste_count; i < board->talon_count; i++) {
        world->stock[board->talon_count - 1 - i] = (uint8_t)board->talon[i];
        board->talon[i] = UNSEEN;
    }
}

/* Any plain move tempts, and a card in the talon the more, the sooner it comes round. */
static int lure_of(const Known *known, Step step) {
    const Talon *talon = &known->talon;
    if (step.pull_count || step.load != NO_CARD) return -4;
    if (step.kind != STEP_HOME && step.kind != STEP_BUILD) return 0;
    if (!(talon_cards(talon) & only(step.card))) return step_shows(known, step) ? 36 : 32;
    return 28 - (talon->index[step.card] + 1 - talon->cursor + talon->size) % talon->size;
}

static Step chosen_step(const Known *known, Style style, uint64_t *random) {
    Step steps[MOST_STEPS];
    int choices = is_settled(known) ? 0 : known_steps(known, steps);
    if (choices <= 1) return choices ? steps[0] : STOP;
    int scores[MOST_STEPS], best = 0;
    network_rank(fitted_networks(), known, steps, choices, scores);
    for (int i = 0; i < choices; i++) {
        scores[i] += (int)(random_next(random) % (uint64_t)(style.waver * SCORE_UNIT));
        scores[i] += lure_of(known, steps[i]) * style.haste * SCORE_UNIT;
        if (scores[i] > scores[best]) best = i;
    }
    return steps[best];
}

static bool wins(Known known, const World *world, int player) {
    uint64_t random = random_mix((uint64_t)player);
    Style style = STYLES[player % LENGTH(STYLES)];
    for (Step step; (step = chosen_step(&known, style, &random)).kind != STEP_STOP;)
        known_play(&known, step, world);
    return result_of(&known) == WIN;
}

/* Request: the number of the first player, how many play, and a position with every card.
 * Reply: for each player, 1 for a win and otherwise 0. */
EXPORT(klondike_crowd) {
    int first = request_int("the first player", 0, MOST_PLAYERS);
    int players = request_int("the number of players", 1, MOST_PLAYERS);
    Board board;
    known_read(&board, EVERY_CARD);
    if (!request_accepted()) return;

    World world;
    hide(&board, &world);
    Known known = known_from(&board);
    for (int player = first; player < first + players; player++)
        reply_int(wins(known, &world, player));
}
