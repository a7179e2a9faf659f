#include "spider/score.h"

#include "wire/numbers.h"

#define INLINE static inline __attribute__((always_inline))

/* The features are described once, and either weighed or counted. */
typedef struct {
    const int16_t (*weights)[PURPOSES];
    int8_t *counts;
    Scores sum;
} Tally;

INLINE void add(Tally *tally, int feature, int times) {
    if (tally->counts)
        tally->counts[feature] += times;
    else
        tally->sum += (Scores){tally->weights[feature][0], tally->weights[feature][1]} * times;
}

INLINE void tally_column(Tally *tally, const Column *column, Shape *shape) {
    const Face *cards = column->cards;
    int height = column->height, down = column->down;
    *shape = (Shape){0};
    if (!height) return;
    add(tally, F_DOWN_CARDS, down);
    if (cards[height - 1] == BLANK) {
        add(tally, F_COLUMN_TURNING + down, 1);
        shape->obstacles = down + 1;
        return;
    }

    int run = down, sequence = down, runs = 1, breaks = 0; /* Where the latest of each starts. */
    Footing run_footing = down ? ON_DOWN_CARD : ON_FLOOR, sequence_footing = run_footing;
    int under_king = face_rank(cards[down]) == KING_RANK ? down : 0;
    add(tally, (down ? F_PERCHED_RANK : F_FLOOR_RANK) + face_rank(cards[down]) - 1, 1);
    for (int i = down + 1; i < height; i++) {
        if (cards[i - 1] == cards[i] + 1) continue;
        add(tally, F_RUN_LENGTH + i - run - 1, 1);
        run = i, runs++, run_footing = ON_OTHER_SUIT;
        int lower = face_rank(cards[i - 1]), upper = face_rank(cards[i]);
        if (lower == upper + 1) continue;
        sequence = i, breaks++, run_footing = sequence_footing = ON_BREAK;
        add(tally, F_RISING_BREAKS, upper > lower);
        add(tally, F_BURIED_RANK + lower - 1, 1);
        add(tally, F_PERCHED_RANK + upper - 1, 1);
        if (upper == KING_RANK) under_king = down + breaks;
    }
    Face top = cards[height - 1];
    add(tally, F_RUN_LENGTH + height - run - 1, 1);
    add(tally, F_SUITED_LINKS, height - down - runs);
    add(tally, F_MIXED_LINKS, runs - 1 - breaks);
    add(tally, F_BREAKS, breaks);
    add(tally, F_COLUMN_DOWN + down, 1);
    add(tally, F_COLUMN_RUNS + 5 * capped(down, 3) + capped(runs - 1, 4), 1);
    add(tally, F_COLUMN_BREAKS + 4 * capped(down, 3) + capped(breaks, 3), 1);
    add(tally, F_TOP_RANK + face_rank(top) - 1, 1);
    add(tally, F_UNDER_KING, under_king);

    shape->top = 1ull << top;
    shape->run_needs_card = 2ull << cards[run];
    shape->run_cards = shape->run_needs_card - shape->top;
    shape->run_needs_rank = 2ull << (16 * run_footing + face_rank(cards[run]));
    if (sequence < run)
        shape->sequence_needs_rank = 2ull << (16 * sequence_footing + face_rank(cards[sequence]));
    bool has_king = under_king || face_rank(cards[down]) == KING_RANK;
    shape->obstacles = has_king ? TALLEST : down + runs;
}

INLINE void tally_table(Tally *tally, int gone, const Shape shapes[WIDTH]) {
    Shape all = {.obstacles = TALLEST};
    int spaces = 0;
    for (const Shape *shape = shapes; shape < shapes + WIDTH; shape++) {
        tally->sum += shape->scores;
        all.top |= shape->top;
        all.run_cards |= shape->run_cards;
        all.run_needs_card |= shape->run_needs_card;
        all.run_needs_rank |= shape->run_needs_rank;
        all.sequence_needs_rank |= shape->sequence_needs_rank;
        spaces += !shape->obstacles;
        all.obstacles = capped(all.obstacles, shape->obstacles ? shape->obstacles : TALLEST);
    }
    add(tally, F_CONSTANT, 1);
    add(tally, F_RUNS_GONE, gone);
    for (int i = 0; i < capped(spaces, 4); i++) add(tally, F_SPACES + i, 1);
    add(tally, F_EASIEST_COLUMN + capped(all.obstacles, 6) - 1, 1);

    unsigned tops =
        quarter(all.top, 0) | quarter(all.top, 1) | quarter(all.top, 2) | quarter(all.top, 3);
    int roomy = spaces > 0, most_of_a_suit = 0;
    add(tally, F_TOP_RANKS, size_of(tops));
    add(tally, F_RUN_JOINS + roomy, size_of(all.run_needs_card & all.top));
    for (int footing = 0; footing < FOOTINGS; footing++) {
        unsigned needs = quarter(all.run_needs_rank, footing) & ~(2u << KING_RANK);
        add(tally, F_RUN_FITS + 2 * footing + roomy, size_of(needs & tops));
        add(tally, F_RUN_WAITS + footing, size_of(needs & ~tops));
        if (footing != ON_OTHER_SUIT)
            add(tally, F_SEQUENCE_FITS + 2 * footing + roomy,
                size_of(quarter(all.sequence_needs_rank, footing) & tops));
    }
    for (int suit = 0; suit < 4; suit++) {
        int ranks = size_of(quarter(all.run_cards, suit));
        if (ranks > most_of_a_suit) most_of_a_suit = ranks;
    }
    for (int ranks = 8; ranks <= most_of_a_suit; ranks++) add(tally, F_SUIT_ON_TOP + ranks - 8, 1);
}

void score_column(const ScoreWeights *weights, int deals, const Column *column, Shape *shape) {
    Tally tally = {.weights = weights->by_deals[deals]};
    tally_column(&tally, column, shape);
    shape->scores = tally.sum;
}

Scores score_shapes(const ScoreWeights *weights, int deals, int gone, const Shape shapes[WIDTH]) {
    Tally tally = {.weights = weights->by_deals[deals]};
    tally_table(&tally, gone, shapes);
    return tally.sum;
}

Scores score_layout(const ScoreWeights *weights, const Layout *layout) {
    Shape shapes[WIDTH];
    for (int c = 0; c < WIDTH; c++)
        score_column(weights, layout->deals, &layout->columns[c], &shapes[c]);
    return score_shapes(weights, layout->deals, layout->gone, shapes);
}

void score_count(const Layout *layout, int8_t counts[SCORE_FEATURES]) {
    Tally tally = {.counts = counts};
    Shape shapes[WIDTH];
    for (int c = 0; c < WIDTH; c++) tally_column(&tally, &layout->columns[c], &shapes[c]);
    tally_table(&tally, layout->gone, shapes);
}
