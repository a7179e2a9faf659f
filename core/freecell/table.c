#include "freecell/table.h"

void table_play(Table *table, Play play) {
    int top = play.card;
    table->misfits &= ~card_bit(play.card);
    if (play.from == TO_CELL) {
        table->cells ^= card_bit(play.card), table->room++;
    } else {
        top = table->tops[play.from];
        table->tops[play.from] = table->under[play.card];
    }
    if (play.to == TO_HOME) {
        table->under[play.card] = AT_HOME, table->home |= card_bit(play.card);
    } else if (play.to == TO_CELL) {
        table->under[play.card] = IN_CELL, table->cells |= card_bit(play.card), table->room--;
    } else {
        table->under[play.card] = table->tops[play.to];
        table->tops[play.to] = (uint8_t)top;
    }
}

static Play play_of(int card, int from, int to, int cards) {
    return (Play){(uint8_t)card, (uint8_t)from, (uint8_t)to, (uint8_t)cards};
}

/* Aces and twos, and the cards for which both that fit on them are home. */
static Cards needless_at(Cards home) {
    Cards reds_home = home >> 1 & home >> 2 & CLUBS, blacks_home = home & home >> 3 & CLUBS;
    return (reds_home * 0x9 | blacks_home * 0x6 | ACES) << SUITS | ACES;
}

bool table_safe_play(const Table *table, Play *play) {
    Cards free = table->cells;
    for (int column = 0; column < TABLE_COLUMNS; column++) free |= card_bit(table->tops[column]);
    Cards safe = free & wanted_at(table->home) & needless_at(table->home);
    if (!safe) return false;
    int card = lowest_of(safe), from = 0;
    while (from < TO_CELL && table->tops[from] != card) from++;
    *play = play_of(card, from, TO_HOME, 1);
    return true;
}

int table_plays(const Table *table, int resting, Play plays[MOST_PLAYS]) {
    uint8_t from[TABLE_CARDS], length[TABLE_CARDS];
    int count = 0, spaces = 0, space = 0;
    for (int column = TABLE_COLUMNS - 1; column >= 0; column--)
        if (table->tops[column] == FELT) spaces++, space = column;

    Cards singles = table->cells & ~card_bit(resting), liftable = 0;
    for (Cards left = singles; left; left &= left - 1)
        from[lowest_of(left)] = TO_CELL, length[lowest_of(left)] = 1;
    for (int column = 0; column < TABLE_COLUMNS; column++) {
        int card = table->tops[column], cards = 1;
        if (card == FELT) continue;
        singles |= card_bit(card) & ~card_bit(resting);
        from[card] = (uint8_t)column, length[card] = 1;
        while (cards <= table->room + spaces && fitting_on(table->under[card]) & card_bit(card)) {
            card = table->under[card];
            liftable |= card_bit(card);
            from[card] = (uint8_t)column, length[card] = (uint8_t)++cards;
        }
        bool fits_a_space = spaces && cards > 1 && cards <= table->room + spaces;
        if (fits_a_space && table->under[card] != FELT)
            plays[count++] = play_of(card, column, space, cards);
    }
    liftable |= singles;

    for (Cards left = singles; left; left &= left - 1) {
        int card = lowest_of(left);
        if (table->room && from[card] != TO_CELL)
            plays[count++] = play_of(card, from[card], TO_CELL, 1);
        if (spaces && table->under[card] != FELT)
            plays[count++] = play_of(card, from[card], space, 1);
    }
    for (Cards left = singles & wanted_at(table->home); left; left &= left - 1)
        plays[count++] = play_of(lowest_of(left), from[lowest_of(left)], TO_HOME, 1);
    for (int column = 0; column < TABLE_COLUMNS; column++)
        for (Cards left = liftable & fitting_on(table->tops[column]); left; left &= left - 1) {
            int card = lowest_of(left);
            plays[count++] = play_of(card, from[card], column, length[card]);
        }
    return count;
}
