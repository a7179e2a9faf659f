#include "moves.h"

typedef struct {
    const Deal *deal;
    const State *state;
    Choices *choices;
    Cards reachable; /* talon cards that taps can show */
    Cards wanted;    /* those of them that are still to be tried */
    Cards harmless;  /* cards whose move spares the talon */
    int peak;
    Cards spare;   /* cards that can be brought to the columns to carry others */
    Cards mover;   /* the card being tried */
    Cards leaving; /* the same card, if it is going home */
} Lister;

Cards climb(Cards home, Cards loose, Cards bases) {
    for (;;) {
        Cards stacked = loose & ~home, ready = next_home(home) & stacked;
        if (ready) ready &= with_room(stacked | bases, stacked);
        if (!ready) return home;
        home |= ready & ~((ready & FIRST_TWINS) << 1); /* one twin may have to stay */
    }
}

static void start_choices(const State *state, Choices *choices) {
    choices->peaks[0] = (Peak){state->home, state->home, 0};
    choices->peak_count = 1;
    choices->end = choices->first;
    choices->overflowed = false;
    choices->blame = 0;
}

static void add_peak(Lister *lister, Cards via) {
    Choices *choices = lister->choices;
    Cards home = climb(via, lister->state->loose, lister->state->bases);
    for (int i = 0; i < choices->peak_count; i++)
        if (choices->peaks[i].home == home) return;
    if (choices->peak_count == MAX_PEAKS) choices->overflowed = true;
    else choices->peaks[choices->peak_count++] = (Peak){home, via, lister->peak};
}

static void add_move(Choices *choices, Move move) {
    if (choices->end == choices->limit) choices->overflowed = true;
    else *choices->end++ = move;
}

static void add_outcome(Lister *lister, Cards home, Cards stacked) {
    home |= lister->leaving;
    Cards freed = (home | stacked) & ~lister->state->loose;
    bool spares_talon = lister->mover & lister->harmless;
    if (freed) add_move(lister->choices, (Move){home, freed, 0, lister->peak, spares_talon});
    else add_peak(lister, home);
}

/* Adds each least way of giving every card in `stacked` a parent. A card that comes down brings
 * the rest of its foundation with it, and those need parents of a higher rank still, so the
 * lowest shortage is met first. Bringing down more than this can wait for a later move. */
static void make_room(Lister *lister, Cards home, Cards stacked) {
    const State *state = lister->state;
    Cards weighty = stacked & ~(lister->mover & ~state->loose);
    Cards shortage = overloaded((stacked | state->bases) & ~lister->leaving, stacked);
    if (!shortage) {
        if (empty_columns(state->bases, stacked) >= 0) add_outcome(lister, home, stacked);
        else lister->choices->blame |= weighty & KINGS;
        return;
    }
    Cards pair = with_twins(first_of(shortage));
    lister->choices->blame |= weighty & children_of(pair);
    Cards parents = pair & lister->spare & ~stacked & ~lister->leaving;
    for (; parents; parents = all_but_lowest(parents)) {
        Cards brought = first_of(parents) | (suit_from(lowest(parents)) & home);
        make_room(lister, home & ~brought, stacked | brought);
    }
}

static void try_card(Lister *lister, Cards card, Cards home, bool try_columns) {
    const State *state = lister->state;
    Cards stacked = state->loose & ~home;
    lister->mover = card;
    if (card & next_home(home)) {
        lister->leaving = card;
        if (card & (state->talon | with_room(stacked | state->bases, stacked))) {
            add_outcome(lister, home, stacked);
            return; /* It can come down from there to any parent that it has now. */
        }
        make_room(lister, home, stacked);
    }
    lister->leaving = 0;
    if (try_columns) make_room(lister, home, stacked | card);
}

/* Moving a column's last run gains nothing but the space, so it can wait until a king needs it. */
static bool space_is_needed(const Lister *lister, Cards home) {
    const State *state = lister->state;
    Cards kings = KINGS & ((state->bases & ~lister->deal->grounded) | lister->reachable | home);
    return count_of(kings) > empty_columns(state->bases, state->loose & ~home);
}

static void list_from_peak(Lister *lister) {
    const Deal *deal = lister->deal;
    const State *state = lister->state;
    Cards home = lister->choices->peaks[lister->peak].home, stacked = state->loose & ~home;

    /* A card of an open talon is better off there until some other card needs it as a parent. */
    Cards on_call = is_open(state) ? state->talon : 0;
    lister->spare = (home & ~safe_cards(deal, home)) | on_call;
    Cards placeable = children_of(with_twins(stacked | state->bases | lister->spare));
    placeable = (placeable | (KINGS & ~deal->grounded)) & ~stacked & ~on_call;
    if (uses(deal, SPACES_ON_DEMAND) && !space_is_needed(lister, home))
        placeable &= ~deal->grounded;

    Cards movers = (stacked | state->bases | lister->wanted) & (next_home(home) | placeable);
    for (; movers; movers = all_but_lowest(movers))
        try_card(lister, first_of(movers), home, first_of(movers) & placeable);
}

/* Taking a card shifts those behind it in every later pass. That does no harm if there is no
 * later pass or no card behind it, as long as no card is tapped past for good on the way. */
static Cards harmless_cards(const Deal *deal, const State *state) {
    if (is_open(state) || !state->talon) return ALL_CARDS;
    int count = count_of(state->talon);
    Cards harmless = ~state->talon;
    if (state->waste == count || (deal->endless && state->waste % deal->draw == 0))
        harmless |= only(state_talon_card(deal, state, count - 1));
    else if (state->waste && !state->turnovers)
        harmless |= only(state_talon_card(deal, state, state->waste - 1));
    return harmless;
}

bool find_safe_move(const Deal *deal, const State *state, Choices *choices) {
    Cards safe = next_home(state->home) & (state->bases | state->talon);
    if (safe) safe &= safe_cards(deal, state->home);
    if (safe & state->talon) safe &= harmless_cards(deal, state);
    if (!safe) return false;
    /* The lowest is bare, or could be: any child of it would be safe and have gone home. */
    start_choices(state, choices);
    add_move(choices, (Move){state->home | first_of(safe), first_of(safe), 0, 0, true});
    return true;
}

static void survey_talon(Lister *lister, uint32_t wanted) {
    const Deal *deal = lister->deal;
    const State *state = lister->state;
    uint8_t talon[TALON_CARDS];
    Reach reach = reach_of(deal, state_talon(deal, state, talon), state->waste, state->turnovers);
    /* In a single pass of Draw 1, to tap past a safe card is no better than to take it. */
    bool single_pass = deal->draw == 1 && !state->turnovers;
    Cards barrier = single_pass ? next_home(state->home) & safe_cards(deal, state->home) : 0;
    for (Cards left = reach.this_pass | reach.next_pass; left; left = all_but_lowest(left)) {
        Cards card = only(talon[lowest(left)]);
        lister->reachable |= card;
        if (wanted & first_of(left)) lister->wanted |= card;
        if (card & barrier) break;
    }
}

void list_moves(const Deal *deal, const State *state, uint32_t wanted, Choices *choices) {
    Lister lister = {.deal = deal, .state = state, .choices = choices};
    lister.harmless = harmless_cards(deal, state);
    if (is_open(state)) lister.reachable = lister.wanted = state->talon;
    else survey_talon(&lister, wanted);
    start_choices(state, choices);
    for (; lister.peak < choices->peak_count; lister.peak++) list_from_peak(&lister);
}

void play_move(const Deal *deal, State *state, const Move *move) {
    if (move->freed & state->talon && !is_open(state))
        state_tap_to(deal, state, lowest(move->freed));
    state_release(deal, state, move->freed);
    state->home = climb(move->home, state->loose, state->bases);
}
