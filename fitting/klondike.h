/* What the two subjects of Vegas and Klondike share. Each defines `Features` first. */
#include <math.h>

#include "klondike/player/policy.h"
#include "lesson.h"

/* `mode` is its first policy's number in network.h. */
static Known deal(int mode, uint64_t *random, World *world) {
    static const Talon TALONS[] = {
        [KLONDIKE_1] = {.draw = 1, .turnovers = UNLIMITED},
        [KLONDIKE_3] = {.draw = 3, .turnovers = UNLIMITED},
        [VEGAS_1] = {.draw = 1},
        [VEGAS_3_LAST] = {.draw = 3, .turnovers = MOST_TURNOVERS},
    };
    uint8_t deck[52], *next = deck;
    for (int card = 0; card < 52; card++) deck[card] = (uint8_t)card;
    random_shuffle(random, deck, 52);
    Known known = {.talon = TALONS[mode]};
    known.talon.unturned = TALON_CARDS;
    for (int column = 0; column < COLUMNS; column++) {
        for (int i = 0; i < column; i++) world->buried[column][i] = *next++;
        known_add_run(&known, column, column, only(*next++));
    }
    __builtin_memcpy(world->stock, next, TALON_CARDS);
    return known;
}

/* In credits, or with unlimited passes in percent won. */
static float reported(int mode, int result) {
    return mode < VEGAS_1 ? 100 * (result == WIN) : 5 * result / CARD - 52;
}
