/* Spider's exports. _coach/spider composes their requests. */
#include "spider/planner.h"
#include "spider/protocol.h"
#include "spider/shorten.h"
#include "spider/solver.h"
#include "spider/weights.h"
#include "wire/exchange.h"
#include "wire/memory.h"

enum { MOST_WORLDS = 100000, MOST_MEGABYTES = 2048, USEFUL_MEGABYTES = 48 };
enum { MOST_OUTLOOK_WORLDS = 1024, OUTLOOK_VISITS = 120 };

static const ScoreWeights *weights_for(int suits) { return &SPIDER_WEIGHTS[suits / 2]; }

static bool goes_on_from(const SpiderBoard *board, const SpiderPlan *plan, const int32_t *made,
                         int count) {
    int32_t words[LONGEST_PLAN];
    spider_spell(board, plan->shifts, plan->length, words);
    if (plan->length <= count) return false;
    for (int i = 0; i < count; i++)
        if (words[i] != made[i]) return false;
    return true;
}

/* Request: the worlds to sample, a number of moves, the moves, a position with the seen cards.
 * Reply: the rest of that position's plan, if it begins with those moves; otherwise nothing. */
EXPORT(spider_plan) {
    int worlds = request_int("the effort", 0, MOST_WORLDS);
    int made_count = request_int("the number of moves", 0, LONGEST_PLAN - 1);
    int32_t made[LONGEST_PLAN];
    for (int i = 0; i < made_count; i++)
        made[i] = request_int("a move", DRAW_MOVE, LAST_SPIDER_MOVE);
    SpiderBoard board;
    spider_board_read(&board, SEEN_CARDS);
    if (!request_accepted()) return;

    Planner planner = {weights_for(board.suits), PLAN_VISITS, worlds};
    SpiderPlan plans[MOST_CHOICES];
    int count = planner_choices(&planner, &board.layout, plans);
    bool may_match = false; /* If not, the sampling can be saved. */
    for (int i = 0; i < count; i++) may_match |= goes_on_from(&board, &plans[i], made, made_count);
    if (!may_match) return;
    SpiderPlan *plan = &plans[planner_pick(&planner, &board.layout, board.unseen, plans, count)];
    if (!goes_on_from(&board, plan, made, made_count)) return;
    int32_t words[LONGEST_PLAN];
    spider_spell(&board, plan->shifts, plan->length, words);
    reply_words(words + made_count, plan->length - made_count);
}

/* Request: the worlds to sample, a position with the seen cards, a move that shows a card.
 * Reply: for each world, the score of the best plan after it. */
EXPORT(spider_outlook) {
    int worlds = request_int("the number of worlds", 1, MOST_OUTLOOK_WORLDS);
    SpiderBoard board;
    spider_board_read(&board, SEEN_CARDS);
    Shift shift = spider_move_read(&board);
    request_require(board.layout.deals || layout_down(&board.layout), "no card is left to show");
    if (!request_accepted()) return;

    Planner planner = {weights_for(board.suits), OUTLOOK_VISITS, worlds};
    int32_t scores[MOST_OUTLOOK_WORLDS];
    planner_outlook(&planner, &board.layout, board.unseen, shift, scores);
    reply_words(scores, worlds);
}

/* Request: a position with the seen cards.
 * Reply: whether it is proven that no line deals, turns a card over or completes a run. */
EXPORT(spider_dead_end) {
    SpiderBoard board;
    spider_board_read(&board, SEEN_CARDS);
    if (request_accepted()) reply_int(planner_is_stuck(&board.layout));
}

static SpiderBoard solving;
static SpiderSolver solver;
static int32_t solver_ticket;

/* Request: megabytes, a position with every card. See wire/exchange.h for the rest. */
EXPORT(spider_start) {
    int megabytes = request_int("the megabytes", 1, MOST_MEGABYTES);
    SpiderBoard board;
    spider_board_read(&board, EVERY_CARD);
    if (!request_accepted()) return;

    int32_t ticket = memory_claim();
    solving = board;
    solver.weights = weights_for(board.suits);
    solver.start = board.layout;
    solver.stock = board.stock;
    solver.bytes = (size_t)(megabytes < USEFUL_MEGABYTES ? megabytes : USEFUL_MEGABYTES) << 20;
    solver.memory = memory_provide((uint32_t)solver.bytes);
    if (!solver.memory) return;
    spider_solver_begin(&solver);
    solver_ticket = ticket;
    reply_int(ticket);
}

EXPORT(spider_continue) {
    int32_t shown = request_int("the ticket", 1, INT32_MAX);
    int32_t budget = request_int("the nodes", 0, 1 << 30);
    request_require(solver_ticket, "no search has been started");
    if (!request_accepted() || shown != solver_ticket || !memory_is_held_by(shown)) return;

    int32_t visited = spider_solver_run(&solver, budget);
    reply_int(solver.gone == ALL_RUNS || solver.at_most < ALL_RUNS);
    reply_int(visited);
    reply_int(RUN_CARDS * solver.gone);
    reply_int(RUN_CARDS * solver.at_most);
}

EXPORT(spider_line) {
    bool shortened = request_int("whether to shorten", 0, 1);
    request_require(solver_ticket, "no search has been started");
    if (!request_accepted()) return;

    SpiderLine line = solver.best;
    if (shortened)
        line.length = shorten_line(&solving.layout, &solving.stock, line.shifts, line.length);
    int32_t words[LONGEST_WIN];
    spider_spell(&solving, line.shifts, line.length, words);
    reply_words(words, line.length);
}
