/* How promising a layout is: a weighted sum of features, most of them of one column, so that a
 * move costs two columns' worth of work. A score of SCORE_ONE multiplies the odds of a win by e. */
#ifndef SPIDER_SCORE_H
#define SPIDER_SCORE_H

#include "spider/layout.h"

enum { SCORE_ONE = 1024 };
enum { SCORE_VERSION = 1 }; /* Raise it when a feature moves, or changes its meaning. */

/* Each feature with its number of cases; fitting/spider.py reads this list. A "run" descends in
 * one suit, and a "sequence" in any. A column's "depth" is 0, 1, 2 or more face-down cards. */
#define SPIDER_FEATURES(F)                                                                        \
    F(CONSTANT, 1)                                                                                \
    F(RUNS_GONE, 1)                                                                               \
    F(DOWN_CARDS, 1)                                                                              \
    F(SUITED_LINKS, 1)                                                                            \
    F(MIXED_LINKS, 1)                                                                             \
    F(BREAKS, 1)                                                                                  \
    F(RISING_BREAKS, 1)   /* The upper card is the higher. */                                     \
    F(COLUMN_DOWN, 6)     /* By its face-down cards. */                                           \
    F(COLUMN_TURNING, 5)  /* Its top card is being turned; by the cards under that. */            \
    F(COLUMN_RUNS, 20)    /* By depth, and 1 to 5 or more runs. */                                \
    F(COLUMN_BREAKS, 16)  /* By depth, and 0 to 3 or more breaks. */                              \
    F(RUN_LENGTH, 12)                                                                             \
    F(FLOOR_RANK, 13)     /* A sequence starts on the bare table; by its first rank. */           \
    F(PERCHED_RANK, 13)   /* A sequence starts on another card. */                                \
    F(BURIED_RANK, 13)    /* A sequence is covered; by its last rank. */                          \
    F(TOP_RANK, 13)                                                                               \
    F(UNDER_KING, 1)      /* Face-down cards and sequences under a column's last king. */         \
    F(SPACES, 4)          /* At least 1, 2, 3, 4 empty columns. */                                \
    F(TOP_RANKS, 1)       /* Different ranks on top. */                                           \
    F(RUN_FITS, 8)        /* Top runs with a card to go on; by Footing, and any space. */         \
    F(SEQUENCE_FITS, 6)   /* The same for top sequences of several runs. */                       \
    F(RUN_JOINS, 2)       /* Top runs with their own suit to go on; by any space. */              \
    F(RUN_WAITS, 4)       /* Ranks that a top run could go on, by Footing. */                     \
    F(EASIEST_COLUMN, 6)  /* The fewest runs and face-down cards that stand in for a space. */    \
    F(SUIT_ON_TOP, 6)     /* The top runs hold at least 8 to 13 ranks of one suit. */

#define AS_RANGE(name, cases) F_##name, F_##name##_LAST = F_##name + (cases) - 1,
enum { SPIDER_FEATURES(AS_RANGE) SCORE_FEATURES };
#undef AS_RANGE

/* A layout has two scores: for playing on, and for dealing now. */
enum { TO_PLAY, TO_DEAL, PURPOSES };
typedef int32_t Scores __attribute__((vector_size(PURPOSES * sizeof(int32_t))));

typedef struct {
    int16_t by_deals[MOST_DEALS + 1][SCORE_FEATURES][PURPOSES];
} ScoreWeights;

/* What a run or a sequence lies on. */
typedef enum { ON_FLOOR, ON_DOWN_CARD, ON_BREAK, ON_OTHER_SUIT, FOOTINGS } Footing;

/* All that the score needs from one column. The sets have 16 bits for each suit or Footing. */
typedef struct {
    Scores scores;
    uint64_t top, run_cards, run_needs_card, run_needs_rank, sequence_needs_rank;
    int obstacles; /* 0 for an empty column. */
} Shape;

void score_column(const ScoreWeights *weights, int deals, const Column *column, Shape *shape);
Scores score_shapes(const ScoreWeights *weights, int deals, int gone, const Shape shapes[WIDTH]);
Scores score_layout(const ScoreWeights *weights, const Layout *layout);

/* Adds up how often each feature occurs, for fitting. */
void score_count(const Layout *layout, int8_t counts[SCORE_FEATURES]);

#endif
