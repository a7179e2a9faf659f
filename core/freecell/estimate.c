#include "freecell/estimate.h"

static inline Cards lower_than(int card) { return card_bit(card & ~3) - 1; }
static inline Cards suit_of(int card) { return CLUBS << (card & 3); }

static inline int in_a_column(const Estimate *estimate, int card, int base, Cards beneath) {
    const EstimateWeights *w = estimate->weights;
    Cards lower = beneath & lower_than(card), wanted = estimate->wanted;
    int rank = card >> 2, is_misfit = (base != FELT) & !(fitting_on(base) & card_bit(card));
    int by_rank = w->ranks_over_lowest * (rank - (lowest_of(beneath | card_bit(card)) >> 2)) +
                  w->misfit_rank * is_misfit * rank + w->low_on_felt * (base == FELT) * (12 - rank);
    return w->in_a_column + w->over_its_suit * !!(lower & suit_of(card)) + w->over_lower * !!lower +
           w->misfit * is_misfit + w->over_wanted * count_of(beneath & wanted) +
           w->over_next_wanted * count_of(beneath & wanted << SUITS) +
           w->over_lowest_wanted * !!(beneath & wanted & -wanted) + (by_rank >> 2);
}

static inline int in_a_cell(const Estimate *estimate, int card) {
    return estimate->weights->in_a_cell + (estimate->weights->cell_rank * (card >> 2) >> 2);
}

static int of_every_card(const Estimate *estimate) {
    const Table *table = estimate->table;
    int sum = 0;
    for (int column = 0; column < TABLE_COLUMNS; column++) {
        Cards beneath = estimate->columns[column];
        for (int card = table->tops[column]; card != FELT; card = table->under[card])
            sum += in_a_column(estimate, card, table->under[card], beneath ^= card_bit(card));
    }
    for (Cards left = table->cells; left; left &= left - 1)
        sum += in_a_cell(estimate, lowest_of(left));
    return sum;
}

void estimate_begin(Estimate *estimate, const Table *table, const EstimateWeights *weights,
                    int of_cards) {
    *estimate = (Estimate){.weights = weights, .table = table, .wanted = wanted_at(table->home)};
    for (int column = 0; column < TABLE_COLUMNS; column++) {
        Cards cards = 0;
        for (int card = table->tops[column]; card != FELT; card = table->under[card])
            cards |= card_bit(card);
        estimate->columns[column] = cards;
        estimate->spaces += !cards;
        estimate->movable |= fitting_on(table->tops[column]);
    }
    estimate->of_cards = of_cards == NOT_FORECAST ? of_every_card(estimate) : of_cards;
}

Forecast estimate_after(const Estimate *estimate, Play play) {
    const EstimateWeights *w = estimate->weights;
    const Table *table = estimate->table;
    int sum = estimate->of_cards, more = 0, room = table->room, spaces = estimate->spaces;
    int base = table->under[play.card];
    if (play.from == TO_CELL) {
        sum -= in_a_cell(estimate, play.card), room++;
    } else {
        Cards left = estimate->columns[play.from], lifted = card_bit(play.card);
        for (int card = table->tops[play.from]; card != play.card; card = table->under[card])
            lifted |= card_bit(card);
        for (int card = table->tops[play.from]; card != play.card; card = table->under[card]) {
            left ^= card_bit(card);
            Cards now = (left & lifted) | estimate->columns[play.to];
            sum += in_a_column(estimate, card, table->under[card], now) -
                   in_a_column(estimate, card, table->under[card], left);
        }
        sum -= in_a_column(estimate, play.card, base, left & ~lifted), spaces += base == FELT;
        more = w->bares_wanted * !!(card_bit(base) & estimate->wanted) +
               w->bares_movable * !!(card_bit(base) & estimate->movable);
    }
    if (play.to == TO_CELL) {
        sum += in_a_cell(estimate, play.card), room--;
    } else if (play.to != TO_HOME) {
        Cards beneath = estimate->columns[play.to];
        sum += in_a_column(estimate, play.card, table->tops[play.to], beneath), spaces -= !beneath;
    }
    more += w->free_places[room + spaces < 5 ? room + spaces : 5] + w->has_a_space * !!spaces;
    return (Forecast){sum + more, play.to == TO_HOME ? NOT_FORECAST : sum};
}

int estimate_least_moves(const Table *table) {
    Cards must_move = 0;
    for (int column = 0; column < TABLE_COLUMNS; column++) {
        Cards above = 0;
        for (int card = table->tops[column]; card != FELT; card = table->under[card]) {
            must_move |= above & suit_of(card) & ~lower_than(card);
            above |= card_bit(card);
        }
    }
    return count_of(EVERY & ~table->home) + count_of(must_move);
}
