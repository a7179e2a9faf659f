#include "state.h"

static void read_columns(Deal *deal, State *state, const Board *board) {
    /* The columns' heights are the digits of one number, which stays below 8! < 2^16. */
    uint64_t digit = (uint64_t)1 << TALON_CARDS;
    for (int column = 0; column < COLUMNS; column++) {
        int base = board->columns[column].face_down;
        Cards beneath = 0;
        for (int i = 0; i < board->columns[column].count; i++) {
            int card = card_from_board(board->columns[column].cards[i]);
            if (i > base) {
                state->loose |= only(card);
                continue;
            }
            if (i == 0) deal->grounded |= only(card);
            deal->beneath[card] = beneath;
            deal->depth[card] = (uint8_t)i;
            deal->key_part[card] = digit;
            state->places += digit;
            beneath = only(card);
        }
        state->bases |= beneath;
        digit *= base + 2;
    }
}

static void read_talon(Deal *deal, State *state, const Board *board) {
    for (int i = 0; i < board->talon_count; i++) {
        int card = card_from_board(board->talon[i]);
        deal->talon[i] = (uint8_t)card;
        deal->key_part[card] = (uint64_t)1 << i;
        state->places += deal->key_part[card];
        state->talon |= only(card);
    }
    state->waste = board->waste_count;
    state->turnovers = deal->endless ? 1 : board->turnovers_left;
}

void state_read(Deal *deal, State *state, const Board *board) {
    *deal = (Deal){.draw = board->draw, .endless = board->turnovers_left == UNLIMITED};
    *state = (State){0};
    for (int suit = 0; suit < SUITS; suit++)
        for (int rank = 0; rank < board->home[suit]; rank++)
            state->home |= only(card_from_board(SUITS * rank + suit));
    state->loose = state->home;
    read_columns(deal, state, board);
    read_talon(deal, state, board);
}

/* The talon's cards have the low bits of `places`, in their order. */
static uint64_t talon_places(const State *state) { return state->places & (only(TALON_CARDS) - 1); }

int state_talon(const Deal *deal, const State *state, uint8_t cards[TALON_CARDS]) {
    int count = 0;
    for (uint64_t left = talon_places(state); left; left = all_but_lowest(left))
        cards[count++] = deal->talon[lowest(left)];
    return count;
}

void state_release(const Deal *deal, State *state, Cards cards) {
    state->loose |= cards;
    state->bases &= ~cards;
    state->talon &= ~cards;
    for (; cards; cards = all_but_lowest(cards)) {
        state->bases |= deal->beneath[lowest(cards)];
        state->places -= deal->key_part[lowest(cards)];
    }
}

static int taps_to_turn(const Deal *deal, int cards) {
    return deal->draw == 1 ? cards : (cards + 2) / 3;
}

/* The earliest pass is the best one: it leaves the same talon, with more passes in hand. */
int state_tap_to(const Deal *deal, State *state, int card) {
    int count = count_of(state->talon), taps = 0;
    int place = count_of(talon_places(state) & (deal->key_part[card] - 1));
    Reach reach = reach_of(deal, count, state->waste, state->turnovers);
    if (!(reach.this_pass >> place & 1)) {
        if (!(reach.next_pass >> place & 1)) return -1;
        taps = taps_to_turn(deal, count - state->waste) + 1;
        state->waste = 0;
        if (!deal->endless) state->turnovers--;
    }
    taps += taps_to_turn(deal, place + 1 - state->waste);
    state->waste = place;
    return taps;
}

int state_talon_card(const Deal *deal, const State *state, int place) {
    uint64_t left = talon_places(state);
    while (place--) left = all_but_lowest(left);
    return deal->talon[lowest(left)];
}
