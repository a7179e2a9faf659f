#include "spider/planner.h"

#include "wire/random.h"
#include "spider/census.h"
#include "spider/explore.h"
#include "spider/shorten.h"

enum { MOVE_COST = 8, DEAL_KINDS = 8 };
enum { CLOSE_SCORE = SCORE_ONE / 6 }; /* Plans this near to the best are compared in worlds. */
enum { WORLD_VISITS = 60, WON_SCORE = 8 * SCORE_ONE, STUCK_SCORE = -6 * SCORE_ONE };
enum { STUCK_CENSUS = 16384 };

static const Stock UNSEEN_STOCK;

/* For one search at a time, and apart from the solver's, which a hint may interrupt. */
static union {
    uint64_t aligned;
    char for_explorer[EXPLORE_BYTES(PLAN_VISITS)], for_census[CENSUS_BYTES(STUCK_CENSUS)];
} memory;

static Explorer *explored(const ScoreWeights *weights, const Layout *seen, int visits) {
    static Explorer explorer;
    ExploreSettings settings = {.weights = weights,
                                .most_visits = visits,
                                .most_moves = LONGEST_PLAN - 1, /* Room for a deal. */
                                .deal_kinds = DEAL_KINDS,
                                .move_cost = MOVE_COST};
    explore_start(&explorer, settings, &memory);
    explore_add_root(&explorer, seen);
    explore_run(&explorer, visits);
    return &explorer;
}

static Census census_of(const Layout *seen, int most) {
    Census census;
    census_start(&census, seen, &UNSEEN_STOCK, most, &memory);
    while (!census.best && census_run(&census, 1)) continue;
    return census;
}

static SpiderPlan plan_to(const Explorer *explorer, Ranked end) {
    SpiderPlan plan = {.length = explorer->nodes[end.node].depth, .score = end.score};
    explore_path(explorer, end.node, plan.shifts);
    return plan;
}

/* For when the search was too short to fill every empty column: fills each as cheaply as it can. */
static SpiderPlan fill_and_deal(const ScoreWeights *weights, const Layout *seen) {
    SpiderPlan plan = {0};
    Layout layout = *seen;
    while (!layout_can_deal(&layout)) {
        Shift shifts[MOST_SHIFTS];
        plan.score = INT32_MIN;
        for (int i = 0, count = layout_shifts(&layout, false, shifts); i < count; i++) {
            if (layout.columns[shifts[i].to].height) continue;
            Layout next = layout;
            layout_play(&next, NULL, shifts[i]);
            int score = score_layout(weights, &next)[TO_DEAL];
            if (score > plan.score) plan.score = score, plan.shifts[plan.length] = shifts[i];
        }
        layout_play(&layout, NULL, plan.shifts[plan.length++]);
        if (layout_shows_blank(&layout)) return plan;
    }
    plan.shifts[plan.length++] = DEAL_ROW;
    return plan;
}

static int take_plans(Explorer *explorer, int first_kind, int kinds, SpiderPlan *plans, int most) {
    int count = 0;
    while (count < most) {
        Ranked end = explore_take_end(explorer, first_kind, first_kind + kinds - 1);
        if (end.node == NO_NODE || (count && end.score < plans[0].score - CLOSE_SCORE)) break;
        SpiderPlan *plan = &plans[count++];
        *plan = plan_to(explorer, end);
        if (first_kind == END_DEAL) plan->shifts[plan->length++] = DEAL_ROW;
    }
    return count;
}

/* The best plans that win, or else that turn a card over, or else that deal. Dealing while a card
 * could still be turned won no more games, even when the score preferred it. */
static int best_plans(Explorer *explorer, const Layout *seen, SpiderPlan *plans, int most) {
    if (take_plans(explorer, END_WIN, 1, plans, 1)) {
        plans[0].score = WON_SCORE;
        return 1;
    }
    int count = take_plans(explorer, END_TURN, END_DEAL - END_TURN, plans, most);
    if (count || !seen->deals) return count;
    count = take_plans(explorer, END_DEAL, DEAL_KINDS, plans, most);
    if (!count) plans[count++] = fill_and_deal(explorer->settings.weights, seen);
    return count;
}

/* With the stock empty and no card to turn in sight. The census tries the moves that the explorer
 * leaves out, and saves tidying a table that is proven dead. */
static bool last_resort(const Explorer *explorer, const Layout *seen, SpiderPlan *plan) {
    Ranked rest = explorer->ends[END_REST];
    *plan = plan_to(explorer, rest);
    Layout rested;
    explore_layout(explorer, rest.node, &rested);
    if (rested.gone > seen->gone) return true;
    Census census = census_of(seen, explorer->settings.most_visits);
    int length = census_best_line(&census, plan->shifts, LONGEST_PLAN);
    if (length > 0) plan->length = length;
    return length > 0 || (plan->length && !census_is_complete(&census));
}

static int swapped(int column, Shift pair) {
    return column == pair.from ? pair.to : column == pair.to ? pair.from : column;
}

/* To a player who has not seen the stock, one empty column is as good as another. So a whole column
 * need not move to one: the later moves can use the two the other way round. */
static void keep_columns_in_place(const Layout *seen, SpiderPlan *plan) {
    Layout layout = *seen;
    int kept = 0;
    for (int at = 0; at < plan->length; at++) {
        Shift shift = plan->shifts[at];
        bool is_whole = shift.count && shift.count == layout.columns[shift.from].height;
        if (!is_whole || layout.columns[shift.to].height) {
            layout_play(&layout, &UNSEEN_STOCK, plan->shifts[kept++] = shift);
            continue;
        }
        for (Shift *later = &plan->shifts[at + 1]; later < plan->shifts + plan->length; later++) {
            if (!later->count) continue;
            later->from = swapped(later->from, shift);
            later->to = swapped(later->to, shift);
        }
    }
    plan->length = kept;
}

static void tidy(const Layout *seen, SpiderPlan *plan) {
    plan->length = shorten_line(seen, &UNSEEN_STOCK, plan->shifts, plan->length);
    keep_columns_in_place(seen, plan);
}

int planner_choices(const Planner *planner, const Layout *seen, SpiderPlan plans[MOST_CHOICES]) {
    if (seen->gone == ALL_RUNS) return 0;
    Explorer *explorer = explored(planner->weights, seen, planner->visits);
    int count = best_plans(explorer, seen, plans, planner->worlds ? MOST_CHOICES : 1);
    if (!count) count = last_resort(explorer, seen, plans);
    for (int i = 0; i < count; i++) tidy(seen, &plans[i]);
    return count;
}

/* Plays a plan, with the next of `cards` for each that it shows. */
static void play_guessing(Layout *layout, const SpiderPlan *plan, const Face *cards) {
    for (int i = 0; i < plan->length; i++) {
        Stock stock;
        for (int c = 0; c < WIDTH && !plan->shifts[i].count; c++)
            stock.rows[layout->deals - 1][c] = *cards++;
        layout_play(layout, &stock, plan->shifts[i]);
    }
    for (Column *column = layout->columns; column < layout->columns + WIDTH; column++)
        if (column->height && column_top(column) == BLANK) column->cards[column->down] = *cards++;
}

/* The score of the best next plan, once this one has shown some `cards`. */
static int score_in_world(const ScoreWeights *weights, Layout layout, const SpiderPlan *plan,
                          const Face *cards, int visits) {
    play_guessing(&layout, plan, cards);
    SpiderPlan next;
    if (best_plans(explored(weights, &layout, visits), &layout, &next, 1)) return next.score;
    return layout_down(&layout) ? STUCK_SCORE : score_layout(weights, &layout)[TO_PLAY];
}

/* Guesses the order in which the unseen cards will show. The first matters most, so the worlds
 * spread it evenly over the ranks. */
static void guess_cards(const uint8_t unseen[FACES], int world, int worlds, uint64_t *random,
                        Face cards[PACK_CARDS]) {
    Face sorted[PACK_CARDS];
    int size = 0;
    for (int rank = ACE_RANK; rank <= KING_RANK; rank++)
        for (int card = rank; card < FACES; card += 16)
            for (int i = 0; i < unseen[card]; i++) sorted[size++] = (Face)card;
    int first = (2 * world + 1) * size / (2 * worlds);
    for (int i = 0; i < size; i++) cards[i] = sorted[(first + i) % size];
    random_shuffle(random, cards + 1, size - 1);
}

static int count_unseen(const Layout *seen) { return layout_down(seen) + WIDTH * seen->deals; }

int planner_pick(const Planner *planner, const Layout *seen, const uint8_t unseen[FACES],
                 const SpiderPlan *plans, int count) {
    if (count < 2) return 0;
    int64_t totals[MOST_CHOICES] = {0};
    uint64_t random = (uint64_t)count_unseen(seen);
    for (int world = 0; world < planner->worlds; world++) {
        Face cards[PACK_CARDS];
        guess_cards(unseen, world, planner->worlds, &random, cards);
        /* A world's search is short, so a plan's own score keeps half of the say. */
        for (int i = 0; i < count; i++)
            totals[i] += plans[i].score +
                         score_in_world(planner->weights, *seen, &plans[i], cards, WORLD_VISITS);
    }
    int best = 0;
    for (int i = 1; i < count; i++)
        if (totals[i] > totals[best]) best = i;
    return best;
}

void planner_outlook(const Planner *planner, const Layout *seen, const uint8_t unseen[FACES],
                     Shift shift, int32_t *scores) {
    SpiderPlan plan = {.shifts = {shift}, .length = 1};
    uint64_t random = ~(uint64_t)count_unseen(seen); /* Not the worlds that picked a plan. */
    for (int world = 0; world < planner->worlds; world++) {
        Face cards[PACK_CARDS];
        guess_cards(unseen, world, planner->worlds, &random, cards);
        scores[world] = score_in_world(planner->weights, *seen, &plan, cards, planner->visits);
    }
}

bool planner_is_stuck(const Layout *seen) {
    if (seen->deals || seen->gone == ALL_RUNS) return false;
    Census census = census_of(seen, STUCK_CENSUS);
    return !census.best && census_is_complete(&census);
}
