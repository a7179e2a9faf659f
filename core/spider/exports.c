/* Spider's exports. _coach/spider composes their requests. */
#include "spider/fitted_score.h"
#include "spider/guess.h"
#include "spider/protocol.h"
#include "spider/race.h"
#include "spider/shorten.h"
#include "spider/solver.h"
#include "spider/weights/spider-1.h"
#include "spider/weights/spider-2.h"
#include "spider/weights/spider-4.h"
#include "wire/exchange.h"
#include "wire/memory.h"

enum { MOST_WORLDS = 100000, MOST_MEGABYTES = 2048, USEFUL_MEGABYTES = 48 };
enum { MOST_OUTLOOK_WORLDS = 1024 };

static const Search FOR_A_HINT = {
    .visits = PLAN_VISITS, .outlines = MOST_TURN_OUTLINES, .judged = 200};
static const Search FOR_THE_OUTLOOK = {.visits = 120, .outlines = 2, .judged = 6};

typedef struct {
    Search search;
    Entry entry;
} RaceSize;

/* Four suits are in doubt at most decisions. Fewer have time to look harder when they are. */
static RaceSize race_size(int suits) {
    if (suits == 4)
        return (RaceSize){{.visits = 30, .outlines = 1, .judged = 3}, {SCORE_ONE / 5, 80}};
    return (RaceSize){{.visits = 50, .outlines = 4, .judged = 6}, {2 * SCORE_ONE / 5, 200}};
}

_Static_assert(sizeof SPIDER_1_WEIGHTS == sizeof(Judge) &&
                   sizeof SPIDER_2_WEIGHTS == sizeof(Judge) &&
                   sizeof SPIDER_4_WEIGHTS == sizeof(Judge),
               "the shape has changed: fit the judges afresh");

static Planner planner_for(int suits, Search search) {
    static const void *const JUDGES[] = {
        [1] = SPIDER_1_WEIGHTS, [2] = SPIDER_2_WEIGHTS, [4] = SPIDER_4_WEIGHTS};
    return (Planner){fitted_score(suits), JUDGES[suits], search};
}

static Seen seen_on(const SpiderBoard *board) {
    Seen seen = {.layout = board->layout};
    __builtin_memcpy(seen.unseen, board->unseen, sizeof seen.unseen);
    return seen;
}

static bool begins_with(const SpiderBoard *board, const SpiderPlan *plan, int32_t move) {
    int32_t first;
    spider_spell(board, plan->shifts, 1, &first);
    return first == move;
}

/* Request: the worlds to sample, a position with the seen cards, 0 or else 1 and a first move.
 * Reply: that position's plan. If none that could be chosen has that first move, nothing. */
EXPORT(spider_plan) {
    int worlds = request_int("the effort", 0, MOST_WORLDS);
    SpiderBoard board;
    spider_board_read(&board, SEEN_CARDS);
    bool is_begun = request_int("whether a move follows", 0, 1);
    int32_t first = is_begun ? request_int("a move", DRAW_MOVE, LAST_SPIDER_MOVE) : 0;
    if (!request_accepted()) return;

    Seen seen = seen_on(&board);
    Planner planner = planner_for(board.suits, FOR_A_HINT);
    Planner quick = planner_for(board.suits, race_size(board.suits).search);
    Choices choices;
    planner_choices(&planner, &seen, &choices);
    Field field;
    race_enter(&seen, &choices, worlds ? race_size(board.suits).entry : (Entry){0}, &field);
    bool is_wanted = false;
    for (int i = 0; i < field.count; i++)
        is_wanted |= !is_begun || begins_with(&board, &field.runners[i].plan, first);
    if (!is_wanted) return;
    const SpiderPlan *plan = race_winner(&quick, &seen, &field, worlds);
    int32_t words[LONGEST_PLAN];
    spider_spell(&board, plan->shifts, plan->length, words);
    reply_words(words, plan->length);
}

/* Request: the worlds to sample, a position with the seen cards, a move that shows a card.
 * Reply: for each world, the rating of the best plan after it. */
EXPORT(spider_outlook) {
    int worlds = request_int("the number of worlds", 1, MOST_OUTLOOK_WORLDS);
    SpiderBoard board;
    spider_board_read(&board, SEEN_CARDS);
    Shift shift = spider_move_read(&board);
    request_require(board.layout.deals || layout_down(&board.layout), "no card is left to show");
    if (!request_accepted()) return;

    Seen seen = seen_on(&board);
    Planner planner = planner_for(board.suits, FOR_THE_OUTLOOK);
    uint64_t seed = ~(uint64_t)seen_count_unseen(&seen); /* Not the worlds of the race. */
    for (int world = 0; world < worlds; world++) {
        Face cards[PACK_CARDS];
        guess_cards(&seen, seed, world, cards);
        reply_int(guess_rating(&planner, seen, &shift, 1, cards));
    }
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
    solver.weights = fitted_score(board.suits);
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
