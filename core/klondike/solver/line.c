#include "line.h"

void line_begin(Line *line, const State *start) {
    line->home = start->home;
    line->loose = start->loose;
    line->count = 0;
}

/* Parents come down before their children, and children go home before their parents. */
bool line_extend(Line *line, Cards home, Cards loose) {
    Cards down = loose & ~home & ~(line->loose & ~line->home), up = home & ~line->home;
    if (line->count + count_of(down | up) > MAX_STEPS) return false;
    for (; down; down ^= only(highest(down)))
        line->steps[line->count++] = (Step){highest(down), false};
    for (; up; up = all_but_lowest(up)) line->steps[line->count++] = (Step){lowest(up), true};
    line->home = home;
    line->loose = loose;
    return true;
}

int play_step(const Deal *deal, State *state, Step step) {
    Cards card = only(step.card), stacked = stacked_of(state), unmoved = state->bases | state->talon;
    if (step.goes_home) {
        if (!(card & next_home(state->home) & (stacked | unmoved))) return -1;
        if (!(card & (state->talon | with_room(stacked | state->bases, stacked)))) return -1;
        state->home |= card;
    } else {
        Cards fits = children_of(with_room(stacked | state->bases, stacked));
        if (empty_columns(state->bases, stacked) > 0) fits |= KINGS;
        if (!(card & fits & (unmoved | (state->home & ~(state->home >> 4))))) return -1;
        state->home &= ~card;
    }
    int taps = card & state->talon ? state_tap_to(deal, state, step.card) : 0;
    state_release(deal, state, card & unmoved);
    return taps;
}

bool line_read(Line *line, const Board *board, const int32_t *words, int count) {
    Deal deal;
    State state;
    state_read(&deal, &state, board);
    line_begin(line, &state);
    for (int i = 0; i < count; i++) {
        if (words[i] == DRAW_MOVE) continue;
        Step step = {card_from_board(words[i] / 8), words[i] % 8 == 0};
        Cards settled = stacked_of(&state) | (state.bases & deal.grounded & KINGS);
        if (!step.goes_home && only(step.card) & settled) continue;
        if (line->count == MAX_STEPS || play_step(&deal, &state, step) < 0) return false;
        line->steps[line->count++] = step;
    }
    line->home = state.home;
    line->loose = state.loose;
    return true;
}

/* The columns as the game has them, in the solver's numbering of cards. */
typedef struct {
    struct {
        int count;
        uint8_t cards[TALLEST_COLUMN];
    } columns[COLUMNS];
    int32_t *words;
} Speller;

/* The card's column, with its place there in `*row`; or -1. */
static int find_card(const Speller *speller, int card, int *row) {
    for (int column = 0; column < COLUMNS; column++)
        for (*row = 0; *row < speller->columns[column].count; ++*row)
            if (speller->columns[column].cards[*row] == card) return column;
    return -1;
}

static int steps_until_home(const Step *step, const Step *end, int card) {
    const Step *later = step;
    while (later < end && !(later->card == card && later->goes_home)) later++;
    return (int)(later - step);
}

/* Of two bare parents, the one that stays longer saves moving the card across later. */
static int choose_column(const Speller *speller, int card, const Step *step, const Step *end) {
    int best = 0, longest = -1;
    for (int column = 0; column < COLUMNS; column++) {
        int count = speller->columns[column].count;
        if (!count && only(card) & KINGS) return column;
        if (!count) continue;
        int top = speller->columns[column].cards[count - 1];
        if (!(only(top) & with_twins(parents_of(only(card))))) continue;
        int stay = steps_until_home(step, end, top);
        if (stay > longest) best = column, longest = stay;
    }
    return best;
}

static void move_run(Speller *speller, int card, int to) {
    int row, from = find_card(speller, card, &row);
    uint8_t *top = speller->columns[to].cards + speller->columns[to].count;
    *top++ = (uint8_t)card;
    if (from >= 0) {
        for (int i = row + 1; i < speller->columns[from].count; i++)
            *top++ = speller->columns[from].cards[i];
        speller->columns[from].count = row;
    }
    speller->columns[to].count = (int)(top - speller->columns[to].cards);
    *speller->words++ = move_word(card_to_board(card), to + 1);
}

static void move_home(Speller *speller, const Step *step, const Step *end) {
    int row, from = find_card(speller, step->card, &row);
    if (from >= 0) {
        if (row + 1 < speller->columns[from].count) {
            int child = speller->columns[from].cards[row + 1];
            move_run(speller, child, choose_column(speller, child, step, end));
        }
        speller->columns[from].count = row;
    }
    *speller->words++ = move_word(card_to_board(step->card), 0);
}

int line_spell(const Line *line, const Board *board, int32_t *words) {
    Deal deal;
    State state;
    state_read(&deal, &state, board);
    Speller speller = {.words = words};
    for (int column = 0; column < COLUMNS; column++) {
        speller.columns[column].count = board->columns[column].count;
        for (int row = 0; row < board->columns[column].count; row++)
            speller.columns[column].cards[row] = card_from_board(board->columns[column].cards[row]);
    }
    for (const Step *step = line->steps, *end = step + line->count; step < end; step++) {
        for (int taps = play_step(&deal, &state, *step); taps > 0; taps--)
            *speller.words++ = DRAW_MOVE;
        if (step->goes_home) move_home(&speller, step, end);
        else move_run(&speller, step->card, choose_column(&speller, step->card, step, end));
    }
    return (int)(speller.words - words);
}
