/* The score's weights, for each number of suits. */
#ifndef SPIDER_FITTED_SCORE_H
#define SPIDER_FITTED_SCORE_H

#include "spider/score.h"

#include "spider/weights/spider-1-score.h"
#include "spider/weights/spider-2-score.h"
#include "spider/weights/spider-4-score.h"

_Static_assert(sizeof SPIDER_1_SCORE_WEIGHTS == sizeof(ScoreWeights) &&
                   sizeof SPIDER_2_SCORE_WEIGHTS == sizeof(ScoreWeights) &&
                   sizeof SPIDER_4_SCORE_WEIGHTS == sizeof(ScoreWeights),
               "the features have changed: fit the scores afresh");

static inline const ScoreWeights *fitted_score(int suits) {
    static const void *const BY_SUITS[] = {
        [1] = SPIDER_1_SCORE_WEIGHTS, [2] = SPIDER_2_SCORE_WEIGHTS, [4] = SPIDER_4_SCORE_WEIGHTS};
    return BY_SUITS[suits];
}

#endif
