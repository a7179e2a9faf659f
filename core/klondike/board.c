#include "board.h"

#include "wire/exchange.h"

enum { RANKS = 13, CARDS = SUITS * RANKS };

static int rank_of(int card) { return card / SUITS + 1; }

static bool is_red(int card) { return card % SUITS == 1 || card % SUITS == 2; }

static bool fits_on(int card, int base) {
    return rank_of(card) + 1 == rank_of(base) && is_red(card) != is_red(base);
}

/* The cards met so far in a position. */
typedef struct {
    bool named[CARDS];
    int count; /* unseen ones included */
} Census;

static int8_t read_card(Census *census, bool may_be_seen, bool may_be_unseen) {
    int card = request_int("a card", may_be_unseen ? UNSEEN : 0, CARDS - 1);
    census->count++;
    if (card == UNSEEN) return UNSEEN;
    request_require(may_be_seen, "a face-down card is named");
    request_require(!census->named[card], "a card is in two places");
    census->named[card] = true;
    return (int8_t)card;
}

static void read_rules(Board *board) {
    board->draw = request_int("the draw", 1, 3);
    request_require(board->draw != 2, "the draw must be 1 or 3, not 2");
    board->turnovers_left = request_int("the turn-overs left", UNLIMITED, INT32_MAX);
    request_require(board->turnovers_left <= MOST_TURNOVERS,
                    "it handles at most three passes through the stock, or unlimited passes");
}

static void read_foundations(Board *board, Census *census) {
    for (int suit = 0; suit < SUITS; suit++) {
        board->home[suit] = request_int("a foundation's height", 0, RANKS);
        census->count += board->home[suit];
        for (int i = 0; i < board->home[suit]; i++) census->named[SUITS * i + suit] = true;
    }
}

static void read_column(Board *board, int column, Census *census, Naming naming) {
    int face_down = request_int("a column's face-down cards", 0, column);
    int count = request_int("a column's cards", face_down + (face_down > 0), face_down + RANKS);
    board->columns[column].face_down = face_down;
    board->columns[column].count = count;
    int8_t *cards = board->columns[column].cards;
    for (int i = 0; i < count; i++) {
        bool unseen = i < face_down && naming == SEEN_CARDS;
        cards[i] = read_card(census, !unseen, unseen);
        if (i > face_down)
            request_require(fits_on(cards[i], cards[i - 1]), "a column's run is out of order");
    }
}

static void read_talon(Board *board, Census *census, Naming naming) {
    int waste = board->waste_count = request_int("the waste's size", 0, TALON_CARDS);
    board->talon_count = waste + request_int("the stock's size", 0, TALON_CARDS - waste);
    for (int i = 0; i < board->talon_count; i++) {
        board->talon[i] = read_card(census, true, i >= waste && naming == SEEN_CARDS);
        if (i > waste)
            request_require((board->talon[i] == UNSEEN) == (board->talon[waste] == UNSEEN),
                            "only a part of the stock is named");
    }
}

void board_read(Board *board, Naming naming) {
    Census census = {0};
    read_rules(board);
    read_foundations(board, &census);
    for (int column = 0; column < COLUMNS; column++) read_column(board, column, &census, naming);
    read_talon(board, &census, naming);
    request_require(census.count == CARDS, "the position does not have 52 cards");
}

int32_t board_read_move(void) {
    return request_int("a move", DRAW_MOVE, move_word(CARDS - 1, COLUMNS));
}

/* Whether the card can be lifted, with the run on it unless it has to go `alone`. */
static bool can_lift(const Board *board, int card, bool alone) {
    if (board->home[card % SUITS] == rank_of(card)) return true;
    if (board->waste_count && board->talon[board->waste_count - 1] == card) return true;
    for (int column = 0; column < COLUMNS; column++) {
        int count = board->columns[column].count;
        for (int i = board->columns[column].face_down; i < count; i++)
            if (board->columns[column].cards[i] == card) return !alone || i == count - 1;
    }
    return false;
}

static bool is_legal(const Board *board, int32_t move) {
    if (move == DRAW_MOVE)
        return board->talon_count > board->waste_count ||
               (board->waste_count && board->turnovers_left);
    int card = move / 8, target = move % 8;
    if (!can_lift(board, card, !target)) return false;
    if (!target) return board->home[card % SUITS] + 1 == rank_of(card);
    int count = board->columns[target - 1].count;
    return count ? fits_on(card, board->columns[target - 1].cards[count - 1])
                 : rank_of(card) == RANKS;
}

void board_require_legal(const Board *board, int32_t move) {
    request_require(is_legal(board, move), "the move is illegal");
}
