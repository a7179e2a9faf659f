/* Lessons for Spider's judge, which learns what to add to the score. */
#include "spider/fitted_score.h"
#include "spider/judge.h"

typedef Description Features;

#include "spider.h"

static Planner planner_with(int suits, const void *weights) {
    return (Planner){fitted_score(suits), weights, SEARCHES[suits]};
}

static void note_choice(const Planner *planner, const Seen *end, int purpose, Lesson *lesson,
                        int i) {
    int score = score_layout(planner->weights, &end->layout)[purpose];
    describe(end, purpose, score, &lesson->features[i]);
    lesson->priors[i] = (float)score / SCORE_ONE;
}
