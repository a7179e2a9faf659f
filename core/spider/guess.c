#include "spider/guess.h"

#include "wire/random.h"

enum { STRIDE = 5 }; /* Through the ranks, so that even part of a round is spread over them. */

void guess_cards(const Seen *seen, uint64_t seed, int world, Face cards[PACK_CARDS]) {
    Face sorted[PACK_CARDS];
    int size = 0;
    for (int rank = ACE_RANK; rank <= KING_RANK; rank++)
        for (int card = rank; card < FACES; card += 16)
            for (int i = 0; i < seen->unseen[card]; i++) sorted[size++] = (Face)card;
    if (!size) return;
    uint64_t round = random_mix(random_mix(seed) + (uint64_t)(world / ROUND_OF_WORLDS));
    int step = world * STRIDE % ROUND_OF_WORLDS * size / ROUND_OF_WORLDS;
    int first = (int)(round % (uint64_t)size) + step;
    for (int i = 0; i < size; i++) cards[i] = sorted[(first + i) % size];
    uint64_t random = random_mix(round + (uint64_t)world);
    random_shuffle(&random, cards + 1, size - 1);
}

void guess_play(Seen *seen, const Shift *shifts, int length, const Face *cards) {
    Layout *layout = &seen->layout;
    const Face *next = cards;
    for (int i = 0; i < length; i++) {
        Stock stock;
        for (int c = 0; c < WIDTH && !shifts[i].count; c++)
            stock.rows[layout->deals - 1][c] = *next++;
        layout_play(layout, &stock, shifts[i]);
    }
    for (Column *column = layout->columns; column < layout->columns + WIDTH; column++)
        if (column->height && column_top(column) == BLANK) column->cards[column->down] = *next++;
    while (cards < next) seen->unseen[*cards++]--;
}

int guess_rating(const Planner *planner, Seen seen, const Shift *shifts, int length,
                 const Face *cards) {
    guess_play(&seen, shifts, length, cards);
    Choices next;
    planner_choices(planner, &seen, &next);
    return planner_rating(&seen, &next);
}
