#include "spider/judge.h"

#include "network/layers.h"

int judge_correction(const Judge *judge, const Description *d) {
    enum { N = PART_NEURONS };
    int16_t pooled[PART_KINDS * N];
    layer_pool(*judge->columns, *d->columns, WIDTH, COLUMN_FEATURES, N, pooled);
    layer_pool(*judge->ranks, *d->ranks, RUN_CARDS, RANK_FEATURES, N, pooled + N);
    layer_pool(*judge->suits, *d->suits, PACK_SUITS, SUIT_FEATURES, N, pooled + 2 * N);
    layer_pool(*judge->table, d->table, 1, TABLE_FEATURES, N, pooled + 3 * N);
    int64_t verdict =
        layer_mix(*judge->mixing, judge->verdict, pooled, PART_KINDS * N, MIXING_NEURONS);
    return (int)(verdict * SCORE_ONE / (PART_SCALE * MIXING_SCALE * VERDICT_SCALE));
}
