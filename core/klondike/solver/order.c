#include "order.h"

enum { TURN_UP = 100, PER_CARD_BENEATH = 10, CLEAR_COLUMN = 60, TAKE_HOME = 50, CARRIES_BASE = 40 };
enum { PER_CARD_BROUGHT = 10, PER_TAP = 20, NOISE = 30 };

static int merit_of(const Deal *deal, const State *state, const Move *move) {
    int card = lowest(move->freed);
    Cards brought = (state->home & ~move->home) | all_but_lowest(move->freed);
    int merit = -PER_CARD_BROUGHT * count_of(brought);
    if (only(card) & state->bases)
        return merit + (deal->depth[card] ? TURN_UP + PER_CARD_BENEATH * deal->depth[card]
                                          : CLEAR_COLUMN);
    if (only(card) & move->home) merit += TAKE_HOME;
    else if (with_twins(children_of(only(card))) & state->bases) merit += CARRIES_BASE;
    if (!deal->endless && !is_open(state)) {
        State tapped = *state;
        merit -= PER_TAP * state_tap_to(deal, &tapped, card);
    }
    return merit;
}

static int noise(const Move *move, uint32_t variation) {
    uint64_t mixed = (move->freed + move->home + variation) * 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15;
    return (int)((mixed >> 32) * NOISE >> 32);
}

void order_moves(const Deal *deal, const State *state, Choices *choices, uint32_t variation) {
    for (Move *next = choices->first; next < choices->end; next++) {
        Move move = *next, *slot = next;
        move.merit = merit_of(deal, state, &move) + (variation ? noise(&move, variation) : 0);
        for (; slot > choices->first && slot[-1].merit < move.merit; slot--) *slot = slot[-1];
        *slot = move;
    }
}
