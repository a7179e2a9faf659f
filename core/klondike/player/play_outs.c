/* Measures a stretch of play for the outlook: the quick policy finishes it in fresh worlds.
 * The other side is _coach/klondike/evaluator.py. */
#include "protocol.h"
#include "wire/exchange.h"
#include "wire/random.h"
#include "worlds.h"

enum { MOST_WORLDS = 1024 };

/* As a request has it: a position of seen cards, then 0, or 1 and a move that shows a card. */
typedef struct {
    Board board;
    bool has_move;
    int32_t move;
} Stretch;

static void read_stretch(Stretch *stretch) {
    known_read(&stretch->board, SEEN_CARDS);
    stretch->has_move = request_int("the number of moves", 0, 1);
    if (stretch->has_move) board_require_legal(&stretch->board, stretch->move = board_read_move());
}

/* The step that shows the next card, or STOP. With no move given, the policy plays up to it. */
static Step last_step(const Stretch *stretch, Known *known) {
    *known = known_from(&stretch->board);
    if (!stretch->has_move) return policy_advance(fitted_networks(), known);
    Step step = step_from_move(known, stretch->move);
    request_require(step_shows(known, step), "the move shows no card");
    return step;
}

/* Request: a batch number, how many worlds, a stretch. Reply: the cards home in each world; with
 * unlimited passes, 52 or 0. The worlds follow from the batch number and the unseen cards, so all
 * stretches from one position are measured in the same ones. */
EXPORT(klondike_play_outs) {
    int batch = request_int("the batch", 0, INT32_MAX);
    int worlds = request_int("the number of worlds", 1, MOST_WORLDS);
    Stretch stretch;
    read_stretch(&stretch);
    if (!request_accepted()) return;

    policy_forget();
    Known known;
    Step step = last_step(&stretch, &known);
    if (!request_accepted()) return;
    Dealer dealer = dealer_for(&known, random_mix(random_mix(known_unseen(&known)) + batch));
    while (worlds--) {
        World world;
        deal_world(&dealer, &known, &world);
        int result = policy_play_out(fitted_networks(), known, step, &world);
        reply_int(result == WIN || known.talon.turnovers != UNLIMITED ? result / CARD : 0);
    }
}

/* Request: two stretches. Reply: 1 if they show the next card in the same way from the same
 * position, so that they end alike in every world; otherwise 0. */
EXPORT(klondike_stretches_meet) {
    Stretch stretches[2];
    for (int i = 0; i < 2; i++) read_stretch(&stretches[i]);
    if (!request_accepted()) return;

    policy_forget();
    uint64_t keys[2];
    for (int i = 0; i < 2; i++) {
        Known known;
        Step step = last_step(&stretches[i], &known);
        keys[i] = known_key(&known, step);
    }
    if (request_accepted()) reply_int(keys[0] == keys[1]);
}
