/* The solver's exports. _coach/search.py and _coach/tidy.py compose their requests. */
#include "wire/exchange.h"
#include "search.h"
#include "tidy.h"

#ifdef __wasm__
/* The cache is the one thing that grows, so it has the end of the module's memory to itself. */
static void *provide_memory(uint32_t size) {
    enum { PAGE = 65536 };
    static uintptr_t first_page;
    if (!first_page) first_page = __builtin_wasm_memory_size(0);
    uintptr_t have = __builtin_wasm_memory_size(0), need = first_page + (size + PAGE - 1) / PAGE;
    if (need > have && __builtin_wasm_memory_grow(0, need - have) == (uintptr_t)-1) return 0;
    return (void *)(first_page * PAGE);
}
#else
#include <stdlib.h>

static void *provide_memory(uint32_t size) {
    static void *block;
    static uint32_t held;
    if (size <= held) return block;
    void *larger = realloc(block, size);
    if (larger) block = larger, held = size;
    return larger;
}
#endif

_Static_assert(1 + MAX_SPELT <= (int)EXCHANGE_WORDS, "any line fits in a reply");

static Board solving;
static Search solver;
static int32_t ticket;

/* Request: low, high, megabytes, the reductions to switch off, a position.
 * Reply: a ticket for `solver_continue`, or nothing if there is no memory. */
EXPORT(solver_start) {
    ticket++;
    board_read(&solving, exchange + 4);
    state_read(&solver.deal, &solver.start, &solving);
    solver.low = exchange[0];
    solver.high = exchange[1];
    solver.deal.off = (unsigned)exchange[3];
    if (!cache_reset(&solver.cache, provide_memory, (uint32_t)exchange[2] << 20)) return 0;
    search_begin(&solver);
    exchange[0] = ticket;
    return 1;
}

/* Request: the ticket, the most nodes to visit.
 * Reply: whether it is over, the nodes visited, the best count, the upper bound;
 * or nothing if another search has taken this one's place. */
EXPORT(solver_continue) {
    if (exchange[0] != ticket) return 0;
    uint64_t before = solver.nodes;
    exchange[0] = search_continue(&solver, (uint32_t)exchange[1]);
    exchange[1] = (int32_t)(solver.nodes - before);
    exchange[2] = solver.best;
    exchange[3] = solver.at_most;
    return 4;
}

/* Request: whether to tidy the line for a person.
 * Reply: the moves of the best line so far. */
EXPORT(solver_line) {
    if (exchange[0]) tidy_line(&solver.line, &solving);
    else trim_line(&solver.line, &solving);
    return line_spell(&solver.line, &solving, exchange);
}

/* Request: a number of moves, a position, the moves.
 * Reply: the cards home after them, then the tidied moves; or nothing if they are illegal. */
EXPORT(solver_tidy) {
    Board board;
    Line line;
    const int32_t *moves = board_read(&board, exchange + 1);
    if (!line_read(&line, &board, moves, exchange[0])) return 0;
    exchange[0] = count_of(line.home);
    tidy_line(&line, &board);
    return 1 + line_spell(&line, &board, exchange + 1);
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

/* Request: the most nodes to visit, a position whose talon has been seen.
 * Reply: 1 if no line turns a card up or brings more home, else 0.
 * It has a search of its own, so it may come between two slices of another. */
EXPORT(solver_dead_end) {
    static Search search;
    Board board;
    board_read(&board, exchange + 1);
    Cards hidden = name_hidden_cards(&board);
    state_read(&search.deal, &search.start, &board);
    search.deal.prizes = hidden;
    search.low = search.high = count_of(search.start.home) + 1;
    cache_reset(&search.cache, provide_dead_end_memory, sizeof dead_end_buckets);
    search_begin(&search);
    search_continue(&search, (uint32_t)exchange[0]);
    exchange[0] = search.at_most < search.low;
    return 1;
}
