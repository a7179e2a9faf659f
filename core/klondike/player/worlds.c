#include "worlds.h"

#include "wire/random.h"

Dealer dealer_for(const Known *known, uint64_t seed) {
    Dealer dealer = {.random = seed};
    for (Cards rest = known_unseen(known); rest; rest &= rest - 1, dealer.size++) {
        dealer.cards[dealer.size] = (uint8_t)lowest(rest);
        dealer.offsets[dealer.size] = (uint8_t)dealer.size;
    }
    return dealer;
}

void deal_world(Dealer *dealer, const Known *known, World *world) {
    if (!dealer->size) return;
    int row = dealer->dealt++ % dealer->size;
    if (row == 0) {
        random_shuffle(&dealer->random, dealer->cards, dealer->size);
        random_shuffle(&dealer->random, dealer->offsets, dealer->size);
    }
    uint8_t pack[52], *next = pack;
    for (int i = 0; i < dealer->size; i++)
        pack[i] = dealer->cards[(row + dealer->offsets[i]) % dealer->size];
    for (int column = 0; column < COLUMNS; column++)
        for (int i = 0; i < known->buried[column]; i++) world->buried[column][i] = *next++;
    for (int i = 0; i < known->talon.unturned; i++) world->stock[i] = *next++;
}
