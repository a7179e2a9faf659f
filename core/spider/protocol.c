#include "spider/protocol.h"

#include "wire/exchange.h"

static void take(SpiderBoard *board, Face card) {
    request_require(board->unseen[card] > 0, "the position has a card too often");
    if (board->unseen[card]) board->unseen[card]--;
}

static Face read_card(SpiderBoard *board) {
    int word = request_int("a card", 0, 51);
    Face card = (Face)(16 * (word % SUITS) + word / SUITS + 1);
    take(board, card);
    return card;
}

static void read_column(SpiderBoard *board, Column *column, Naming naming) {
    column->down = (uint8_t)request_int("a column's face-down cards", 0, MOST_DOWN);
    int least = column->down ? column->down + 1 : 0, breaks = 0;
    column->height = (uint8_t)request_int("a column's cards", least, TALLEST);
    for (int i = naming == EVERY_CARD ? 0 : column->down; i < column->height; i++) {
        column->cards[i] = read_card(board);
        if (i > column->down)
            breaks += face_rank(column->cards[i - 1]) != face_rank(column->cards[i]) + 1;
    }
    /* This is what keeps every column within TALLEST. */
    request_require(breaks <= MOST_DEALS - board->layout.deals,
                    "a column has more cards out of order than were dealt to it");
    request_require(column_run(column) < RUN_CARDS, "a whole run is still on the table");
}

void spider_board_read(SpiderBoard *board, Naming naming) {
    *board = (SpiderBoard){.suits = request_int("the number of suits", 1, SUITS)};
    request_require(board->suits != 3, "the number of suits must be 1, 2 or 4");
    Layout *layout = &board->layout;
    for (int suit = 0; suit < SUITS; suit++) {
        int runs = suit < SUITS - board->suits ? 0 : ALL_RUNS / board->suits;
        int gone = request_int("a suit's runs gone", 0, runs);
        layout->gone += gone;
        for (int rank = ACE_RANK; rank <= KING_RANK; rank++)
            board->unseen[16 * suit + rank] = (uint8_t)(runs - gone);
    }
    layout->deals = (uint8_t)request_int("the deals left", 0, MOST_DEALS);
    int cards = RUN_CARDS * layout->gone + WIDTH * layout->deals;
    for (int c = 0; c < WIDTH; c++) {
        read_column(board, &layout->columns[c], naming);
        cards += layout->columns[c].height;
    }
    request_require(cards == PACK_CARDS, "the position must have 104 cards");
    for (int row = layout->deals - 1; row >= 0 && naming == EVERY_CARD; row--)
        for (int c = 0; c < WIDTH; c++) board->stock.rows[row][c] = read_card(board);
}

Shift spider_move_read(const SpiderBoard *board) {
    int32_t word = request_int("a move", DRAW_MOVE, LAST_SPIDER_MOVE), spelt = DRAW_MOVE;
    Shift shift = DEAL_ROW;
    if (word != DRAW_MOVE) {
        shift = (Shift){.from = word / 10 % 10, .to = word % 10};
        int rank = word / 100 / SUITS + 1;
        shift.count = (uint8_t)(rank - face_rank(column_top(&board->layout.columns[shift.from])) + 1);
    }
    bool is_legal = layout_allows(&board->layout, shift);
    if (is_legal) spider_spell(board, &shift, 1, &spelt);
    request_require(is_legal && spelt == word, "the move is illegal");
    return shift;
}

void spider_spell(const SpiderBoard *board, const Shift *shifts, int length, int32_t *words) {
    Layout layout = board->layout;
    for (int i = 0; i < length; i++) {
        words[i] = DRAW_MOVE;
        if (shifts[i].count) {
            const Column *from = &layout.columns[shifts[i].from];
            Face card = from->cards[from->height - shifts[i].count];
            int word = SUITS * (face_rank(card) - 1) + card / 16;
            words[i] = 100 * word + 10 * shifts[i].from + shifts[i].to;
        }
        layout_play(&layout, &board->stock, shifts[i]);
    }
}
