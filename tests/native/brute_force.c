/* The solver's oracle: tries every legal move of the real game, and shares only board.h with it.
 * Positions count once if they differ in the order of their columns, or only by taps that lead
 * from each to the other. */
#include <stdbool.h>
#include <string.h>

#include "klondike/board.h"
#include "wire/exchange.h"

enum { MOST_POSITIONS = 1 << 20, SLOTS = 4 * MOST_POSITIONS, KEY_BYTES = 80, KING = 12 };

typedef struct {
    int8_t bytes[KEY_BYTES];
} Key;

static Board boards[MOST_POSITIONS];
static Key keys[MOST_POSITIONS];
static int slots[SLOTS]; /* an index into `keys`, if that is below `count` and points back */
static int slot_of[MOST_POSITIONS];
static int count, limit, floor_rank;
static bool too_many, peeks;

static int rank(int card) { return card / 4; }
static bool is_red(int card) { return card % 4 == 1 || card % 4 == 2; }

/* Without `peeks`, a card that would turn up stays face down, and its column is out of play. */
static bool is_closed(const Board *board, int column) {
    int count = board->columns[column].count;
    return count && count == board->columns[column].face_down;
}

static bool taps_reach_every_card(const Board *board) {
    return board->draw == 1 && board->turnovers_left == UNLIMITED;
}

static Key key_of(const Board *board) {
    Key key = {{0}};
    int8_t *next = key.bytes;
    *next++ = (int8_t)board->turnovers_left;
    *next++ = (int8_t)(taps_reach_every_card(board) ? 0 : board->waste_count);
    *next++ = (int8_t)board->talon_count;
    for (int i = 0; i < board->talon_count; i++) *next++ = board->talon[i];
    for (int done = -1;;) {
        int first = -1;
        for (int column = 0; column < COLUMNS; column++) {
            int card = board->columns[column].count ? board->columns[column].cards[0] : -1;
            if (card > done && (first < 0 || card < board->columns[first].cards[0])) first = column;
        }
        if (first < 0) return key;
        done = board->columns[first].cards[0];
        *next++ = (int8_t)(-1 - board->columns[first].face_down);
        for (int i = 0; i < board->columns[first].count; i++)
            *next++ = (int8_t)(1 + board->columns[first].cards[i]);
    }
}

static void visit(const Board *board) {
    Key key = key_of(board);
    uint32_t hash = 2166136261u;
    for (int i = 0; i < KEY_BYTES; i++) hash = (hash ^ (uint8_t)key.bytes[i]) * 16777619u;
    int slot = (int)((hash ^ hash >> 15) % SLOTS);
    for (; slots[slot] < count && slot_of[slots[slot]] == slot; slot = (slot + 1) % SLOTS)
        if (!memcmp(&keys[slots[slot]], &key, sizeof key)) return;
    if (count == limit) {
        too_many = true;
        return;
    }
    slots[slot] = count;
    slot_of[count] = slot;
    keys[count] = key;
    boards[count++] = *board;
}

/* `rest` is the board with the run lifted off it, from the column `from` if it was in one. */
static void put_down(const Board *rest, const int8_t *run, int length, int from) {
    if (length == 1 && rest->home[run[0] % 4] == rank(run[0])) {
        Board next = *rest;
        next.home[run[0] % 4]++;
        visit(&next);
    }
    for (int column = 0; column < COLUMNS; column++) {
        int height = rest->columns[column].count;
        int top = height ? rest->columns[column].cards[height - 1] : 0;
        bool fits = rank(top) == rank(run[0]) + 1 && is_red(top) != is_red(run[0]);
        if (column == from || is_closed(rest, column)) continue;
        if (height ? !fits : rank(run[0]) != KING) continue;
        Board next = *rest;
        memcpy(next.columns[column].cards + height, run, (size_t)length);
        next.columns[column].count += length;
        visit(&next);
    }
}

static void tap_stock(const Board *board) {
    Board next = *board;
    if (next.waste_count < next.talon_count) {
        next.waste_count += next.draw;
        if (next.waste_count > next.talon_count) next.waste_count = next.talon_count;
    } else if (next.turnovers_left) {
        next.waste_count = 0;
        if (next.turnovers_left != UNLIMITED) next.turnovers_left--;
    }
    visit(&next);
}

static void lift_waste(const Board *board, int turned) {
    Board rest = *board;
    rest.waste_count = turned - 1;
    rest.talon_count--;
    for (int i = rest.waste_count; i < rest.talon_count; i++) rest.talon[i] = rest.talon[i + 1];
    put_down(&rest, &board->talon[rest.waste_count], 1, -1);
}

static void lift_foundation(const Board *board, int suit) {
    if (board->home[suit] <= floor_rank) return;
    Board rest = *board;
    int8_t card = (int8_t)(4 * --rest.home[suit] + suit);
    put_down(&rest, &card, 1, -1);
}

static void lift_runs(const Board *board, int column) {
    int height = board->columns[column].count, face_down = board->columns[column].face_down;
    for (int row = face_down; row < height; row++) {
        Board rest = *board;
        rest.columns[column].count = row;
        if (peeks && row == face_down && row) rest.columns[column].face_down--;
        put_down(&rest, board->columns[column].cards + row, height - row, column);
    }
}

static int face_down_in(const Board *board) {
    int cards = 0;
    for (int column = 0; column < COLUMNS; column++)
        cards += board->columns[column].face_down - is_closed(board, column);
    return cards;
}

/* Request: the most positions to visit, how many ranks are left out of the deck by being fixed to
 * the foundations, whether hidden cards may be played, a position.
 * Reply: the most cards home, and whether any line turns a card up; nothing if it is too large. */
EXPORT(brute_force) {
    limit = request_int("the positions", 1, MOST_POSITIONS);
    floor_rank = request_int("the ranks left out", 0, 13);
    peeks = request_int("whether to peek", 0, 1);
    Board start;
    board_read(&start, EVERY_CARD);
    if (!request_accepted()) return;
    count = 0;
    too_many = false;
    visit(&start);
    int best = 0, turned_up = 0;
    for (int i = 0; i < count && !too_many; i++) {
        const Board *board = &boards[i];
        int home = board->home[0] + board->home[1] + board->home[2] + board->home[3];
        if (home > best) best = home;
        turned_up |= face_down_in(board) < face_down_in(&start);
        tap_stock(board);
        for (int turned = 1; turned <= board->talon_count; turned++)
            if (turned == board->waste_count || taps_reach_every_card(board))
                lift_waste(board, turned);
        for (int suit = 0; suit < SUITS; suit++) lift_foundation(board, suit);
        for (int column = 0; column < COLUMNS; column++) lift_runs(board, column);
    }
    if (too_many) return;
    reply_int(best);
    reply_int(turned_up);
}
