/* The fair player's export. It is sent only the cards that have been seen.
 * _coach/klondike/fair.py composes its request. */
#include "laps.h"
#include "protocol.h"
#include "wire/exchange.h"

/* Request: effort, the foundation heights above which no card may be pulled down, a position.
 * Reply: the moves of the best step; none if the player would stop. */
EXPORT(klondike_step) {
    int effort = request_int("the effort", 0, MOST_EFFORT);
    int heights[SUITS];
    for (int suit = 0; suit < SUITS; suit++) heights[suit] = request_int("a height", 0, 13);
    Board board;
    known_read(&board, SEEN_CARDS);
    if (!request_accepted()) return;

    Known known = known_from(&board);
    Tactics tactics = fitted_tactics(&known, effort);
    Plan best = race_best(&tactics, &known, cards_up_to(heights), effort);
    int32_t moves[MOST_STEP_MOVES];
    reply_words(moves, step_moves(&known, step_on_the_way(&known, &best), moves));
}
