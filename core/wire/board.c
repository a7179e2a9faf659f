#include "board.h"

const int32_t *board_read(Board *board, const int32_t *words) {
    board->draw = *words++;
    board->turnovers_left = *words++;
    for (int suit = 0; suit < SUITS; suit++) board->home[suit] = *words++;
    for (int column = 0; column < COLUMNS; column++) {
        board->columns[column].face_down = *words++;
        board->columns[column].count = *words++;
        for (int i = 0; i < board->columns[column].count; i++)
            board->columns[column].cards[i] = (int8_t)*words++;
    }
    board->waste_count = *words++;
    board->talon_count = board->waste_count + *words++;
    for (int i = 0; i < board->talon_count; i++) board->talon[i] = (int8_t)*words++;
    return words;
}
