#include "protocol.h"

#include "wire/exchange.h"

Cards cards_up_to(const int heights[SUITS]) {
    Cards cards = 0;
    for (int suit = 0; suit < SUITS; suit++) cards |= CLUBS << suit & (only(4 * heights[suit]) - 1);
    return cards;
}

void known_read(Board *board, Naming naming) {
    board_read(board, naming);
    request_require(board->draw == 3 || board->turnovers_left <= 0,
                    "its player knows Draw 1 only with one pass or unlimited passes");
}

Known known_from(const Board *board) {
    Known known = {.talon = {.cursor = board->waste_count,
                             .draw = board->draw,
                             .turnovers = board->turnovers_left}};
    known.layout.home = cards_up_to(board->home);
    for (int column = 0; column < COLUMNS; column++) {
        Cards run = 0;
        for (int i = board->columns[column].face_down; i < board->columns[column].count; i++)
            run |= only(board->columns[column].cards[i]);
        known_add_run(&known, column, board->columns[column].face_down, run);
    }
    for (int i = 0; i < board->talon_count; i++) {
        if (board->talon[i] == UNSEEN)
            known.talon.unturned++;
        else
            talon_append(&known.talon, board->talon[i]);
    }
    return known;
}

/* Where the cursor is after one tap on a stock whose cards have all been seen. */
static int after_tap(const Talon *talon, int cursor) {
    if (cursor == talon->size) return 0;
    return cursor + talon->draw < talon->size ? cursor + talon->draw : talon->size;
}

int step_moves(const Known *known, Step step, int32_t moves[MOST_STEP_MOVES]) {
    int32_t *out = moves;
    const Talon *talon = &known->talon;
    if (step.kind == STEP_DRAW) *out++ = DRAW_MOVE;
    if (step.kind == STEP_PASS || talon_cards(talon) & only(step.card)) {
        int goal = step.kind == STEP_PASS ? 0 : talon->index[step.card] + 1;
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
    return (int)(out - moves);
}

Step step_from_move(const Known *known, int32_t move) {
    if (move == DRAW_MOVE)
        return step_of(known->talon.unturned ? STEP_DRAW : STEP_PASS, NO_CARD, NO_CARD);
    int card = move / 8, target = move % 8;
    if (!target) return step_of(STEP_HOME, card, NO_CARD);
    Cards run = known->runs[target - 1];
    return step_of(STEP_BUILD, card, run ? lowest(run) : SPACE);
}
