/* The fair player's network. It sees what the score of score.h cannot: how the columns, the ranks
 * and the suits bear on each other, and which cards are still to come. It is too slow for every
 * position of a search, so it corrects the score of those where a plan may end. */
#ifndef SPIDER_JUDGE_H
#define SPIDER_JUDGE_H

#include "spider/score.h"

/* All that the fair player knows. */
typedef struct {
    Layout layout;         /* Its face-down cards are BLANK. */
    uint8_t unseen[FACES]; /* How many of each card are face down or in the stock. */
} Seen;

static inline int seen_count_unseen(const Seen *seen) {
    return layout_down(&seen->layout) + WIDTH * seen->layout.deals;
}

enum { PACK_SUITS = 4 };
enum { COLUMN_FEATURES = 64, RANK_FEATURES = 38, SUIT_FEATURES = 30, TABLE_FEATURES = 40 };
enum { DESCRIPTION_VERSION = 1 }; /* Raise it with any change to a feature or a scale. */

/* Small counts. None names a column or a suit. */
typedef struct {
    int8_t columns[WIDTH][COLUMN_FEATURES];
    int8_t ranks[RUN_CARDS][RANK_FEATURES];
    int8_t suits[PACK_SUITS][SUIT_FEATURES];
    int8_t table[TABLE_FEATURES];
} Description;

enum { PART_KINDS = 4, PART_NEURONS = 64, MIXING_NEURONS = 32 };

/* Whole-number weights stand for fractions: so many make 1, in each layer. */
enum { PART_SCALE = 256, MIXING_SCALE = 1024, VERDICT_SCALE = 128 };

typedef struct {
    int8_t columns[COLUMN_FEATURES][PART_NEURONS];
    int8_t ranks[RANK_FEATURES][PART_NEURONS];
    int8_t suits[SUIT_FEATURES][PART_NEURONS];
    int8_t table[TABLE_FEATURES][PART_NEURONS];
    int8_t mixing[MIXING_NEURONS][PART_KINDS * PART_NEURONS];
    int8_t verdict[MIXING_NEURONS];
} Judge;

/* `purpose` is TO_DEAL if a row is about to be dealt, and `score` is the layout's for it. */
void describe(const Seen *seen, int purpose, int score, Description *description);

/* What to add to the score. */
int judge_correction(const Judge *judge, const Description *description);

#endif
