/* The fair player's exports. Both are sent only the cards that have been seen. */
#include "wire/exchange.h"
#include "race.h"
#include "weights.h"

static const Network *fitted_networks(void) {
    static Network networks[NETWORKS];
    static bool widened;
    for (int n = 0; n < NETWORKS && !widened; n++) {
        for (int i = 0; i < NEURONS; i++) {
            for (int row = 0; row < FEATURES; row++) networks[n].input[row][i] = WEIGHTS[n][row][i];
            networks[n].output[i] = WEIGHTS[n][FEATURES][i];
        }
    }
    widened = true;
    return networks;
}

static Cards cards_up_to(const int32_t heights[SUITS]) {
    Cards cards = 0;
    for (int suit = 0; suit < SUITS; suit++) cards |= CLUBS << suit & (only(4 * heights[suit]) - 1);
    return cards;
}

static Known read_view(const int32_t *words) {
    Board board;
    board_read(&board, words);
    Known known = {.talon = {.cursor = board.waste_count,
                           .draw = board.draw,
                           .turnovers = board.turnovers_left}};
    known.layout.home = cards_up_to(board.home);
    for (int column = 0; column < COLUMNS; column++) {
        Cards run = 0;
        for (int i = board.columns[column].face_down; i < board.columns[column].count; i++)
            run |= only(board.columns[column].cards[i]);
        known_add_run(&known, column, board.columns[column].face_down, run);
    }
    for (int i = 0; i < board.talon_count; i++) {
        if (board.talon[i] == UNSEEN)
            known.talon.unturned++;
        else
            talon_append(&known.talon, board.talon[i]);
    }
    return known;
}

/* Where the cursor is after one tap on a stock whose cards have all been seen. */
static int after_tap(const Talon *talon, int cursor) {
    if (cursor == talon->size) return 0;
    return cursor + talon->draw < talon->size ? cursor + talon->draw : talon->size;
}

/* With every talon card at hand the order of taking them is free, so on the way to the plan's first
 * card, any that it will send home later goes now. That saves going round again for it. */
static Step nearest_step(const Known *known, const Plan *plan) {
    const Talon *talon = &known->talon;
    Cards first = only(plan->first.card) & talon_cards(talon);
    if (!talon_at_hand(talon) || talon->unturned || !first) return plan->first;
    Cards wanted = first | (due(known->layout.home) & plan->known.layout.home & talon_cards(talon));
    Cards ahead = wanted & ~talon->first[talon->cursor ? talon->cursor - 1 : 0];
    int index = talon_index(talon, ahead ? ahead : wanted);
    Cards nearest = talon->first[index + 1] & ~talon->first[index];
    return nearest == first ? plan->first : step_of(STEP_HOME, lowest(nearest), NO_CARD);
}

/* Spells a step as game moves, and returns the end of them. */
static int32_t *write_moves(int32_t *out, const Known *known, Step step) {
    const Talon *talon = &known->talon;
    if (step.kind == STEP_DRAW) *out++ = DRAW_MOVE;
    if (step.kind == STEP_PASS || talon_cards(talon) & only(step.card)) {
        int goal = step.kind == STEP_PASS ? 0 : talon_index(talon, only(step.card)) + 1;
        for (int cursor = talon->cursor; cursor != goal; cursor = after_tap(talon, cursor))
            *out++ = DRAW_MOVE;
    }
    int target = step.onto == NO_CARD ? 0 : known_column_under(known, step.onto) + 1;
    if (step.load != NO_CARD) *out++ = move_word(step.load, target);
    Known pulled = *known;
    for (int i = 0; i < step.pull_count; i++) {
        target = known_pull(&pulled, step.pulls[i]) + 1;
        *out++ = move_word(step.pulls[i], target);
    }
    if (step.card != NO_CARD) *out++ = move_word(step.card, step.kind == STEP_HOME ? 0 : target);
    return out;
}

/* Any legal move as a step, but for a tap that stays within the cards already seen. */
static Step read_step(const Known *known, int32_t move) {
    if (move == DRAW_MOVE)
        return step_of(known->talon.unturned ? STEP_DRAW : STEP_PASS, NO_CARD, NO_CARD);
    int card = move / 8, target = move % 8;
    if (!target) return step_of(STEP_HOME, card, NO_CARD);
    Cards run = known->runs[target - 1];
    return step_of(STEP_BUILD, card, run ? lowest(run) : SPACE);
}

/* The best plan that starts with a given move. */
static Plan plan_from(Known known, int32_t move, int effort) {
    Step step = read_step(&known, move);
    if (step_shows(&known, step)) return (Plan){step, step, known, 0};
    Talon *talon = &known.talon;
    if (step.kind == STEP_PASS && (talon->cursor < talon->size || talon->turnovers == UNLIMITED))
        talon->cursor = after_tap(talon, talon->cursor);
    else
        known_play(&known, step, 0);
    return race_best(fitted_networks(), &known, known.layout.home, effort);
}

/* Request: effort, the foundation heights above which no card may be pulled down, position.
 * Reply: the moves of the best step; none if nothing useful is left. */
EXPORT(fair_step) {
    Known known = read_view(exchange + 1 + SUITS);
    Plan best = race_best(fitted_networks(), &known, cards_up_to(exchange + 1), exchange[0]);
    return (int32_t)(write_moves(exchange, &known, nearest_step(&known, &best)) - exchange);
}

/* Request: effort, worlds to compare in, a legal move, position. Reply: the Gain of the best step
 * over that move, then the moves of the best step. */
EXPORT(fair_rating) {
    int effort = exchange[0];
    Known known = read_view(exchange + 3);
    Plan best = race_best(fitted_networks(), &known, known.layout.home, effort);
    Plan given = plan_from(known, exchange[2], effort);
    Gain gain = race_gain(fitted_networks(), &best, &given, exchange[1]);
    exchange[0] = gain.worlds;
    exchange[1] = gain.sum;
    exchange[2] = gain.sum_of_squares;
    return (int32_t)(write_moves(exchange + 3, &known, nearest_step(&known, &best)) - exchange);
}
