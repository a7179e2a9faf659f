/* The fair player's exports. They are sent only the cards that have been seen.
 * _coach/klondike/fair.py composes their requests. */
#include "laps.h"
#include "protocol.h"
#include "wire/exchange.h"

static void reply_first_step(const Known *known, const Plan *plan) {
    int32_t moves[MOST_STEP_MOVES];
    reply_words(moves, step_moves(known, step_on_the_way(known, plan), moves));
}

/* Request: effort, the foundation heights above which no card may be pulled down, a position.
 * Reply: the moves of the best step; none if the player would stop. */
EXPORT(klondike_step) {
    int effort = request_int("the effort", 0, MOST_EFFORT);
    int heights[SUITS];
    for (int suit = 0; suit < SUITS; suit++) heights[suit] = request_int("a height", 0, 13);
    Board board;
    known_read(&board);
    if (!request_accepted()) return;

    Known known = known_from(&board);
    Plan best = race_best(fitted_networks(), &known, cards_up_to(heights), effort);
    reply_first_step(&known, &best);
}

/* Request: effort, worlds to compare in, a legal move, a position.
 * Reply: the Gain of the best step over that move, then the moves of the best step. */
EXPORT(klondike_compare) {
    int effort = request_int("the effort", 0, MOST_EFFORT);
    int worlds = request_int("the worlds", 1, MOST_EFFORT);
    int32_t move = board_read_move();
    Board board;
    known_read(&board);
    board_require_legal(&board, move);
    if (!request_accepted()) return;

    Known known = known_from(&board);
    Plan best = race_best(fitted_networks(), &known, known.layout.home, effort);
    Plan given = plan_from(known, move, effort);
    Gain gain = race_gain(fitted_networks(), &best, &given, worlds);
    reply_int(gain.worlds);
    reply_int(gain.sum);
    reply_int(gain.sum_of_squares);
    reply_first_step(&known, &best);
}
