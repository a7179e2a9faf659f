/* The solver's exports. _coach/klondike/search.py composes their requests. */
#include "wire/exchange.h"
#include "wire/memory.h"
#include "search.h"
#include "tidy.h"

enum { MOST_MEGABYTES = 2048 };

_Static_assert(1 + MAX_SPELT <= (int)MOST_WORDS, "any line fits in a reply");
_Static_assert((int)MOST_TURNOVERS < (int)OPEN, "OPEN is no count of turn-overs");

static Board solving;
static Search solver;
static bool has_search;
static int32_t ticket;

static void reply_line(const Line *line, const Board *board) {
    int32_t moves[MAX_SPELT];
    reply_words(moves, line_spell(line, board, moves));
}

/* Request: low, high, megabytes, the reductions to switch off, a position with every card.
 * See wire/exchange.h for the rest. */
EXPORT(klondike_start) {
    int low = request_int("the least count of interest", 0, DECK + 1);
    int high = request_int("the count that is enough", 0, DECK);
    int megabytes = request_int("the megabytes", 1, MOST_MEGABYTES);
    int off = request_int("the reductions", 0, ALL_REDUCTIONS);
    Board board;
    board_read(&board, EVERY_CARD);
    if (!request_accepted()) return;

    ticket = memory_claim();
    solving = board;
    state_read(&solver.deal, &solver.start, &solving);
    solver.low = low;
    solver.high = high;
    solver.deal.off = (unsigned)off;
    has_search = cache_reset(&solver.cache, memory_provide, (uint32_t)megabytes << 20);
    if (!has_search) return;
    search_begin(&solver);
    reply_int(ticket);
}

EXPORT(klondike_continue) {
    int32_t shown = request_int("the ticket", 1, INT32_MAX);
    int32_t nodes = request_int("the nodes", 0, INT32_MAX);
    request_require(has_search, "no search has been started");
    if (!request_accepted() || shown != ticket || !memory_is_held_by(shown)) return;

    uint64_t before = solver.nodes;
    reply_int(search_continue(&solver, (uint32_t)nodes));
    reply_int((int32_t)(solver.nodes - before));
    reply_int(solver.best);
    reply_int(solver.at_most);
}

EXPORT(klondike_line) {
    bool tidied = request_int("whether to tidy", 0, 1);
    request_require(has_search, "no search has been started");
    if (!request_accepted()) return;

    if (tidied) tidy_line(&solver.line, &solving);
    else trim_line(&solver.line, &solving);
    reply_line(&solver.line, &solving);
}

/* Request: a number of moves, a position with every card, the moves.
 * Reply: the cards home after them, then the tidied moves. */
EXPORT(klondike_tidy) {
    int count = request_int("the number of moves", 0, MAX_STEPS);
    Board board;
    board_read(&board, EVERY_CARD);
    int32_t moves[MAX_STEPS];
    for (int i = 0; i < count; i++) moves[i] = board_read_move();
    if (!request_accepted()) return;

    Line line;
    bool legal = line_read(&line, &board, moves, count);
    request_require(legal, "only a legal line can be tidied");
    if (!legal) return;
    reply_int(count_of(line.home));
    tidy_line(&line, &board);
    reply_line(&line, &board);
}

/* Gives the face-down cards names from those that are missing. Which gets which cannot matter,
 * since the search ends when one turns up. Returns them. */
static Cards name_hidden_cards(Board *board) {
    uint64_t missing = ALL_CARDS;
    Cards hidden = 0;
    for (int card = 0; card < DECK; card++)
        if (card / SUITS < board->home[card % SUITS]) missing ^= only(card);
    for (int i = 0; i < board->talon_count; i++) missing ^= only(board->talon[i]);
    for (int column = 0; column < COLUMNS; column++)
        for (int i = board->columns[column].face_down; i < board->columns[column].count; i++)
            missing ^= only(board->columns[column].cards[i]);
    for (int column = 0; column < COLUMNS; column++) {
        for (int i = 0; i < board->columns[column].face_down; i++) {
            board->columns[column].cards[i] = (int8_t)lowest(missing);
            hidden |= only(card_from_board(lowest(missing)));
            missing = all_but_lowest(missing);
        }
    }
    return hidden;
}

static Bucket dead_end_buckets[1 << 12];

static void *provide_dead_end_memory(uint32_t size) {
    return size <= sizeof dead_end_buckets ? dead_end_buckets : 0;
}

/* Request: the most nodes to visit, a position of seen cards, the stock among them.
 * Reply: 1 if no line turns a card up or brings more home, else 0.
 * It has a search of its own, so it may come between two slices of another. */
EXPORT(klondike_dead_end) {
    static Search search;
    int32_t nodes = request_int("the nodes", 0, INT32_MAX);
    Board board;
    board_read(&board, SEEN_CARDS);
    bool stock_is_seen = !board.talon_count || board.talon[board.talon_count - 1] != UNSEEN;
    request_require(stock_is_seen, "the stock has not been seen");
    if (!request_accepted()) return;

    Cards hidden = name_hidden_cards(&board);
    state_read(&search.deal, &search.start, &board);
    search.deal.prizes = hidden;
    search.low = search.high = count_of(search.start.home) + 1;
    cache_reset(&search.cache, provide_dead_end_memory, sizeof dead_end_buckets);
    search_begin(&search);
    search_continue(&search, (uint32_t)nodes);
    reply_int(search.at_most < search.low);
}
