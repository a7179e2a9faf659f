#include "spider/planner.h"

#include "spider/census.h"
#include "spider/explore.h"

enum { MOVE_COST = 16, STALE_COST = 700, SPACE_LURE = 200 };
enum { DEAL_KINDS_AN_OUTLINE = 4 };
enum { WORK_COST = 4 }; /* Off a rating for each move, so that a long plan must be worth it. */
enum { STUCK_CENSUS = 16384 };

/* For one search at a time, and apart from the solver's, which a hint may interrupt. */
static union {
    uint64_t aligned;
    char for_explorer[EXPLORE_BYTES(PLAN_VISITS)], for_census[CENSUS_BYTES(STUCK_CENSUS)];
} memory;

static Explorer the_explorer;

void planner_forget(void) { __builtin_memset(&the_explorer, 0, sizeof the_explorer); }

static Explorer *explored(const Planner *planner, const Layout *seen) {
    ExploreSettings settings = {.weights = planner->weights,
                                .most_visits = planner->search.visits,
                                .most_moves = LONGEST_PLAN - 1, /* Room for a deal. */
                                .turn_outlines = planner->search.outlines,
                                .deal_kinds = DEAL_KINDS_AN_OUTLINE * planner->search.outlines,
                                .move_cost = MOVE_COST,
                                .stale_cost = STALE_COST,
                                .space_lure = SPACE_LURE};
    explore_start(&the_explorer, settings, &memory);
    explore_add_root(&the_explorer, seen);
    explore_run(&the_explorer, planner->search.visits);
    return &the_explorer;
}

static Census census_of(const Layout *seen, int most) {
    Census census;
    census_start(&census, seen, &UNSEEN_STOCK, most, &memory);
    while (!census.best && census_run(&census, 1)) continue;
    return census;
}

static SpiderPlan plan_to(const Explorer *explorer, Ranked end) {
    SpiderPlan plan = {.length = explorer->nodes[end.node].depth};
    explore_path(explorer, end.node, plan.shifts);
    return plan;
}

/* For when the search was too short to fill every empty column: fills each as cheaply as it can. */
static SpiderPlan fill_and_deal(const ScoreWeights *weights, const Layout *seen) {
    SpiderPlan plan = {0};
    Layout layout = *seen;
    while (!layout_can_deal(&layout)) {
        Shift shifts[MOST_SHIFTS];
        int best = INT32_MIN;
        for (int i = 0, count = layout_shifts(&layout, false, shifts); i < count; i++) {
            if (layout.columns[shifts[i].to].height) continue;
            Layout next = layout;
            layout_play(&next, NULL, shifts[i]);
            int score = score_layout(weights, &next)[TO_DEAL];
            if (score > best) best = score, plan.shifts[plan.length] = shifts[i];
        }
        layout_play(&layout, NULL, plan.shifts[plan.length++]);
        if (layout_shows_blank(&layout)) return plan;
    }
    plan.shifts[plan.length++] = DEAL_ROW;
    return plan;
}

Seen plan_end(const Seen *seen, const SpiderPlan *plan) {
    Seen end = *seen;
    for (int i = 0; i < plan->length && plan->shifts[i].count; i++)
        layout_play(&end.layout, NULL, plan->shifts[i]);
    return end;
}

/* Rates a plan, and keeps it if it is among the best. */
static void offer(const Planner *planner, const Seen *seen, SpiderPlan plan, Choices *choices) {
    Seen end = plan_end(seen, &plan);
    int purpose = plan_purpose(&plan), score = score_layout(planner->weights, &end.layout)[purpose];
    Description description;
    describe(&end, purpose, score, &description);
    plan.rating = score + judge_correction(planner->judge, &description) - WORK_COST * plan.length;

    int at = choices->count;
    choices->count += at < MOST_CHOICES;
    for (; at && choices->plans[at - 1].rating < plan.rating; at--)
        if (at < MOST_CHOICES) choices->plans[at] = choices->plans[at - 1];
    if (at < MOST_CHOICES) choices->plans[at] = plan;
}

/* The judge seldom overrules the score by as much as SCORE_ONE, so it is not asked to. */
static void offer_ends(const Planner *planner, const Seen *seen, Explorer *explorer, int first_kind,
                       int kinds, Choices *choices) {
    int count = explore_gather_ends(explorer, first_kind, kinds), least = INT32_MIN;
    for (int taken = 0; taken < count && taken < planner->search.judged; taken++) {
        Ranked end = explore_take_end(explorer, first_kind, first_kind + count - 1);
        if (end.score < least) return;
        if (!taken) least = end.score - SCORE_ONE;
        SpiderPlan plan = plan_to(explorer, end);
        if (first_kind == END_DEAL) plan.shifts[plan.length++] = DEAL_ROW;
        offer(planner, seen, plan, choices);
    }
}

/* With the stock empty and no card to turn in sight. The census tries the moves that the explorer
 * leaves out, and saves tidying a table that is proven dead. */
static SpiderPlan last_resort(const Explorer *explorer, const Layout *seen) {
    Ranked rest = explorer->ends[END_REST];
    SpiderPlan plan = plan_to(explorer, rest);
    Layout rested;
    explore_layout(explorer, rest.node, &rested);
    if (rested.gone > seen->gone) return plan;
    Census census = census_of(seen, explorer->settings.most_visits);
    int length = census_best_line(&census, plan.shifts, LONGEST_PLAN);
    if (length > 0) plan.length = length;
    else if (census_is_complete(&census)) plan.length = 0;
    return plan;
}

void planner_choices(const Planner *planner, const Seen *seen, Choices *choices) {
    const Layout *layout = &seen->layout;
    choices->count = 0;
    if (layout->gone == ALL_RUNS) return;
    Explorer *explorer = explored(planner, layout);
    if (explorer->ends[END_WIN].node != NO_NODE) {
        choices->plans[choices->count++] = plan_to(explorer, explorer->ends[END_WIN]);
        choices->plans[0].rating = WON_RATING;
        return;
    }
    /* Dealing while a card could still be turned wins no more games, whatever the ratings say. */
    offer_ends(planner, seen, explorer, END_TURN, 2 * WIDTH * planner->search.outlines, choices);
    if (choices->count) return;
    offer_ends(planner, seen, explorer, END_DEAL, explorer->settings.deal_kinds, choices);
    if (choices->count) return;
    SpiderPlan plan =
        layout->deals ? fill_and_deal(planner->weights, layout) : last_resort(explorer, layout);
    if (plan.length) offer(planner, seen, plan, choices);
}

int planner_rating(const Seen *seen, const Choices *choices) {
    if (choices->count) return choices->plans[0].rating;
    return seen->layout.gone == ALL_RUNS ? WON_RATING : LOST_RATING;
}

bool planner_is_stuck(const Layout *seen) {
    if (seen->deals || seen->gone == ALL_RUNS) return false;
    Census census = census_of(seen, STUCK_CENSUS);
    return !census.best && census_is_complete(&census);
}
