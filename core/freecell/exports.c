/* FreeCell's exports. _coach/freecell composes their requests. */
#include "freecell/search.h"
#include "freecell/weights.h"
#include "wire/exchange.h"
#include "wire/memory.h"

enum { MOST_MEGABYTES = 2048 };
enum { FIRST, AGAIN, SHORTER }; /* The rows of FREECELL_WEIGHTS. */
/* A dash that has not won soon seldom will, so it is cheaper to start another by a jogged way. One
 * that is getting cards home is given longer. After the last comes a sweep, to the end. */
enum { DASHES = 8, DASH_NODES = 50, NODES_A_DASH = 20, NODES_A_CARD_HOME = 10, MOVES_A_TIER = 3 };
/* The sweep for a shorter line goes on for a few times as long as it took to find its first. */
enum { LEAST_SHORTENING = 5000, MOST_SHORTENING = 60000, TIMES_AS_LONG = 4 };

static FreecellSearch search;
static int dashes_made;
static int32_t ticket;

static int take_card(Cards *taken) {
    int card = request_int("a card", 0, TABLE_CARDS - 1);
    request_require(!(*taken & card_bit(card)), "a card is in two places");
    *taken |= card_bit(card);
    return card;
}

static void read_table(Table *table) {
    *table = (Table){.room = (uint8_t)request_int("the number of cells", 0, TABLE_CELLS)};
    for (int suit = 0; suit < SUITS; suit++) {
        int height = request_int("a foundation", 0, TABLE_CARDS / SUITS);
        table->home |= (card_bit(SUITS * height) - 1) & CLUBS << suit;
    }
    for (Cards left = table->home; left; left &= left - 1) table->under[lowest_of(left)] = AT_HOME;
    Cards taken = table->home;
    for (int count = request_int("the cards in cells", 0, table->room); count--; table->room--) {
        int card = take_card(&taken);
        table->under[card] = IN_CELL, table->cells |= card_bit(card);
    }
    for (int column = 0; column < TABLE_COLUMNS; column++) {
        table->tops[column] = FELT;
        for (int count = request_int("the cards in a column", 0, TABLE_CARDS); count--;) {
            int card = take_card(&taken);
            int base = table->under[card] = table->tops[column];
            table->tops[column] = (uint8_t)card;
            if (base != FELT) table->misfits |= card_bit(card) & ~fitting_on(base);
        }
    }
    request_require(taken == EVERY, "a card is missing");
}

static bool is_over(void) {
    return search.best.home == TABLE_CARDS || search.is_complete || search.is_full;
}

/* Request: megabytes, how many cells may be used, the four foundations' heights, and then the
 * cells and each column, as a count and its cards. See wire/exchange.h for the rest. */
EXPORT(freecell_start) {
    uint32_t bytes = (uint32_t)request_int("the megabytes", 1, MOST_MEGABYTES) << 20;
    Table table;
    read_table(&table);
    if (!request_accepted()) return;

    int32_t claimed = memory_claim();
    if (!(search.memory = memory_provide(bytes))) return;
    search.start = table, search.bytes = bytes, search.best.home = -1;
    freecell_search_begin(&search, &FREECELL_WEIGHTS[FIRST], 0, dashes_made = 0);
    reply_int(ticket = claimed);
}

EXPORT(freecell_continue) {
    int32_t shown = request_int("the ticket", 1, INT32_MAX);
    int32_t budget = request_int("the nodes", 0, 1 << 30), spent = 0;
    request_require(ticket, "no search has been started");
    if (!request_accepted() || shown != ticket || !memory_is_held_by(shown)) return;

    while (spent < budget && !is_over()) {
        int32_t before = search.visited, nodes = budget - spent;
        if (dashes_made < DASHES) {
            int left = DASH_NODES + NODES_A_DASH * dashes_made - before +
                       NODES_A_CARD_HOME * (search.most_home - count_of(search.start.home));
            if (left <= 0) {
                bool is_a_sweep = ++dashes_made == DASHES;
                freecell_search_begin(&search, &FREECELL_WEIGHTS[AGAIN], is_a_sweep * MOVES_A_TIER,
                                      is_a_sweep ? 0 : dashes_made);
                continue;
            }
            if (left < nodes) nodes = left;
        }
        freecell_search_run(&search, before + nodes);
        spent += search.visited - before;
    }
    reply_int(is_over());
    reply_int(spent);
    reply_int(search.best.home);
    reply_int(search.is_complete ? search.best.home : TABLE_CARDS);
}

static void shorten(void) {
    freecell_search_begin(&search, &FREECELL_WEIGHTS[SHORTER], 1, 0);
    freecell_search_run(&search, MOST_SHORTENING);
    int32_t nodes = TIMES_AS_LONG * search.visited;
    nodes = nodes < LEAST_SHORTENING ? LEAST_SHORTENING : nodes;
    nodes = nodes > MOST_SHORTENING ? MOST_SHORTENING : nodes;
    while (search.visited < nodes && !search.is_complete && !search.is_full)
        freecell_search_run(&search, nodes);
}

/* A move is 10 times its card, plus a column from 0, or TO_CELL or TO_HOME. */
EXPORT(freecell_line) {
    bool is_shortened = request_int("whether to shorten", 0, 1);
    request_require(ticket && memory_is_held_by(ticket), "no search has been started");
    if (!request_accepted()) return;

    if (is_shortened && search.best.home == TABLE_CARDS) shorten();
    for (int i = 0; i < search.best.length; i++)
        reply_int(10 * search.best.plays[i].card + search.best.plays[i].to);
}
