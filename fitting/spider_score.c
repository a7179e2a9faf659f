/* Lessons for Spider's score, which plays here with a judge that adds nothing. */
#include "spider/score.h"

typedef int8_t Features[SCORE_FEATURES];

#include "spider.h"

static Planner planner_with(int suits, const void *weights) {
    static const Judge SILENT;
    return (Planner){weights, &SILENT, SEARCHES[suits]};
}

static void note_choice(const Planner *planner, const Seen *end, int purpose, Lesson *lesson,
                        int i) {
    (void)planner, (void)purpose;
    score_count(&end->layout, lesson->features[i]);
}
