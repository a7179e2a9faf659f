#include "spider/guess.h"

#include "wire/random.h"

void guess_cards(const Seen *seen, uint64_t seed, int world, Face cards[PACK_CARDS]) {
    Face sorted[PACK_CARDS];
    uint8_t offsets[PACK_CARDS];
    int size = 0;
    for (int rank = ACE_RANK; rank <= KING_RANK; rank++)
        for (int card = rank; card < FACES; card += 16)
            for (int i = 0; i < seen->unseen[card]; i++) sorted[size++] = (Face)card;
    for (int i = 0; i < size; i++) offsets[i] = (uint8_t)i;
    uint64_t random = random_mix(seed) + (uint64_t)(world / ROUND_OF_WORLDS);
    random_shuffle(&random, offsets, size);
    int turned = world % ROUND_OF_WORLDS * size / ROUND_OF_WORLDS;
    for (int i = 0; i < size; i++) cards[i] = sorted[(turned + offsets[i]) % size];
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
