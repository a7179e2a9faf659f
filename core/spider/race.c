#include "spider/race.h"

#include "spider/guess.h"
#include "spider/shorten.h"

enum { CERTAIN = 1 << 16 }; /* The scale of chances. */

/* By purpose, since ten new cards bring more luck than one. These are how many worlds a plan's own
 * rating counts for, and how far two plans usually differ in one world, in 32nds of a rating. */
static const int PRIOR_WORLDS[PURPOSES] = {6, 20}, SPREAD[PURPOSES] = {6, 14};

/* The logistic curve, with e^x as (1 + x/64)^64. */
static int64_t chance_of(int rating) {
    int size = rating < 0 ? -rating : rating;
    int64_t odds = CERTAIN + CERTAIN / 64 * (size < WON_RATING ? size : WON_RATING) / SCORE_ONE;
    for (int i = 0; i < 6; i++) odds = odds * odds / CERTAIN;
    int64_t lesser = (int64_t)CERTAIN * CERTAIN / (CERTAIN + odds);
    return rating < 0 ? lesser : CERTAIN - lesser;
}

/* What a small change of rating is worth: a quarter at even odds, and little in a decided game. */
static int64_t stake_of(int rating) {
    return chance_of(rating) * (CERTAIN - chance_of(rating)) / CERTAIN;
}

void race_enter(const Seen *seen, const Choices *choices, Entry entry, Field *field) {
    Packed ends[MOST_RUNNERS];
    field->count = 0;
    for (int i = 0; i < choices->count && field->count < MOST_RUNNERS; i++) {
        SpiderPlan plan = choices->plans[i];
        int best = choices->plans[0].rating;
        if (plan.rating < best - entry.close) break;
        if (field->count > stake_of(best) * entry.runners_a_stake / CERTAIN) break;
        int whole = shorten_plan(&seen->layout, plan.shifts, plan.length);
        plan.length = shorten_to_turn(&seen->layout, plan.shifts, whole);
        Seen end = plan_end(seen, &plan);
        layout_pack(&end.layout, &ends[field->count]);
        int alike = 0;
        while (!packed_equal(&ends[alike], &ends[field->count])) alike++;
        if (alike == field->count) field->runners[field->count++] = (Runner){plan, whole};
    }
}

typedef struct {
    const Runner *runner;
    int64_t total;
    bool shows_one_card;
    int32_t by_card[FACES]; /* If so, its chance after each that has been tried, from 1. */
} Standing;

static Standing standing_of(const Seen *seen, const Runner *runner) {
    const SpiderPlan *plan = &runner->plan;
    Seen end = plan_end(seen, plan);
    int purpose = plan_purpose(plan);
    int turned = layout_down(&seen->layout) - layout_down(&end.layout);
    return (Standing){.runner = runner,
                      .total = PRIOR_WORLDS[purpose] * chance_of(plan->rating),
                      .shows_one_card = purpose == TO_PLAY && turned == 1};
}

/* The moves that wait may be too many for a quick planner to find again, so it starts from both
 * sides of them. */
static void run_in(const Planner *quick, const Seen *seen, Standing *standing, const Face *cards) {
    int32_t *chance = &standing->by_card[cards[0]];
    if (!*chance || !standing->shows_one_card) {
        const SpiderPlan *plan = &standing->runner->plan;
        int whole = standing->runner->whole;
        int now = guess_rating(quick, *seen, plan->shifts, plan->length, cards);
        int later = now;
        if (whole > plan->length) later = guess_rating(quick, *seen, plan->shifts, whole, cards);
        *chance = 1 + (int32_t)chance_of(later > now ? later : now);
    }
    standing->total += *chance;
}

static void sort_standings(Standing *standings, int count) {
    for (int i = 1; i < count; i++) {
        Standing moved = standings[i];
        int at = i;
        for (; at && standings[at - 1].total < moved.total; at--) standings[at] = standings[at - 1];
        standings[at] = moved;
    }
}

const SpiderPlan *race_winner(const Planner *quick, const Seen *seen, const Field *field,
                              int effort) {
    const SpiderPlan *favourite = &field->runners[0].plan;
    int purpose = plan_purpose(favourite), count = field->count;
    int64_t spread = stake_of(favourite->rating) * SPREAD[purpose] / 32;
    Standing standings[MOST_RUNNERS];
    for (int i = 0; i < count; i++) standings[i] = standing_of(seen, &field->runners[i]);
    for (int worlds = 1; worlds <= effort && count > 1; worlds++) {
        Face cards[PACK_CARDS];
        guess_cards(seen, (uint64_t)seen_count_unseen(seen), worlds - 1, cards);
        for (int i = 0; i < count; i++) run_in(quick, seen, &standings[i], cards);
        if (worlds % ROUND_OF_WORLDS) continue;

        /* A runner drops out when it is a standard error behind, or there is no room for it. */
        sort_standings(standings, count);
        for (; count > 1; count--) {
            int64_t gap = standings[0].total - standings[count - 1].total;
            if (gap * gap <= spread * spread * worlds && count <= 1 + effort / worlds) break;
        }
    }
    sort_standings(standings, count);
    return &standings[0].runner->plan;
}
