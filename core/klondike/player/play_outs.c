/* Measures lines of play for the review: the quick policy finishes each in the same fresh worlds.
 * The other side is _coach/klondike/stretches.py. */
#include "protocol.h"
#include "wire/random.h"
#include "wire/exchange.h"
#include "worlds.h"

enum { MOST_LINES = 12, MOST_WORLDS = 1024 };

/* Where a line ends, and the step that shows the next card, or STOP. */
typedef struct {
    Known known;
    Step step;
} Ending;

/* Whether one world fits both. */
static bool hide_alike(const Known *one, const Known *other) {
    for (int column = 0; column < COLUMNS; column++)
        if (one->buried[column] != other->buried[column]) return false;
    return known_unseen(one) == known_unseen(other);
}

/* Reads the rest of a request, which is some lines. Each is a position of seen cards, followed by
 * 0, or by 1 and a move that shows a card. All must hide the same cards. */
static bool read_endings(Ending *endings, int lines) {
    Board boards[MOST_LINES];
    int32_t moves[MOST_LINES];
    bool moving[MOST_LINES];
    for (int i = 0; i < lines; i++) {
        known_read(&boards[i]);
        moving[i] = request_int("the number of moves", 0, 1);
        if (moving[i]) board_require_legal(&boards[i], moves[i] = board_read_move());
    }
    if (!request_accepted()) return false;
    policy_forget();
    for (int i = 0; i < lines; i++) {
        Known *known = &endings[i].known;
        *known = known_from(&boards[i]);
        endings[i].step =
            moving[i] ? step_from_move(known, moves[i]) : policy_advance(fitted_networks(), known);
        request_require(!moving[i] || step_shows(known, endings[i].step), "a move shows no card");
        request_require(hide_alike(known, &endings[0].known), "the lines hide different cards");
    }
    return request_accepted();
}

/* Request: a batch number, how many worlds, how many lines, the lines.
 * Reply: for each world, each line's result: the cards home, or if passes are unlimited, 1 for a
 * win. The worlds follow from the batch number and the first line. */
EXPORT(klondike_play_outs) {
    int batch = request_int("the batch", 0, INT32_MAX);
    int worlds = request_int("the number of worlds", 1, MOST_WORLDS);
    int lines = request_int("the number of lines", 1, MOST_LINES);
    request_require(worlds * lines <= MOST_WORDS, "the results would not fit in a reply");
    Ending endings[MOST_LINES];
    if (!read_endings(endings, lines)) return;

    const Network *networks = fitted_networks();
    const Known *first = &endings[0].known;
    int unit = first->talon.turnovers == UNLIMITED ? WIN : CARD;
    Dealer dealer = dealer_for(first, random_mix(known_key(first, STOP) + (uint64_t)batch + 1));
    while (worlds--) {
        World world;
        deal_world(&dealer, first, &world);
        for (const Ending *ending = endings; ending < endings + lines; ending++)
            reply_int(policy_play_out(networks, ending->known, ending->step, &world) / unit);
    }
}

/* Request: two lines. Reply: 1 if, played on by the policy, they show the next card in the same
 * way from the same position, so that they end alike in every world; otherwise 0. */
EXPORT(klondike_stretches_meet) {
    Ending endings[2];
    if (!read_endings(endings, 2)) return;
    reply_int(known_key(&endings[0].known, endings[0].step) ==
              known_key(&endings[1].known, endings[1].step));
}
