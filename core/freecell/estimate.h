/* How far a position is from a win, roughly. It only orders the search, so no proof rests on it. */
#ifndef FREECELL_ESTIMATE_H
#define FREECELL_ESTIMATE_H

#include "freecell/table.h"

/* `fitting.freecell` takes these in order. Those that go by rank count for every four ranks. */
typedef struct {
    /* For each card in a column: */
    int in_a_column, over_its_suit, over_lower, ranks_over_lowest, misfit, misfit_rank, low_on_felt;
    int over_wanted, over_next_wanted, over_lowest_wanted;
    /* For each in a cell: */
    int in_a_cell, cell_rank;
    /* For the position, by its free cells and empty columns: */
    int free_places[6], has_a_space;
    /* For the move that led to it: */
    int bares_wanted, bares_movable, moves_made, stage_met;
} EstimateWeights;

/* What the estimates of a position's moves share. */
typedef struct {
    const EstimateWeights *weights;
    const Table *table;
    Cards columns[TABLE_COLUMNS];
    Cards wanted, movable;
    int spaces, of_cards;
} Estimate;

typedef struct {
    int whole;    /* Lower is nearer. */
    int of_cards; /* Its costliest part, which holds for that position until a card goes home. */
} Forecast;

enum { NOT_FORECAST = INT16_MIN };

void estimate_begin(Estimate *estimate, const Table *table, const EstimateWeights *weights,
                    int of_cards);

/* Of the position that a move leads to, without making it. */
Forecast estimate_after(const Estimate *estimate, Play play);

/* No win takes fewer moves of single cards: each card goes home, and each that lies over a lower
 * one of its suit must first go somewhere else. */
int estimate_least_moves(const Table *table);

#endif
