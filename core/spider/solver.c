#include "spider/solver.h"

enum { FIRST_VISITS = 1000, VISITS_A_ROOT = 100, MOVE_COST = 12, NOISE = 64 };

static int least(int a, int b) { return a < b ? a : b; }

static void start_stage(SpiderSolver *solver, int deals) {
    ExploreSettings settings = {.weights = solver->weights,
                                .most_visits = solver->visits,
                                .most_moves = STAGE_MOVES,
                                .deal_kinds = MOST_DEAL_KINDS,
                                .move_cost = MOVE_COST,
                                .noise = solver->attempt ? NOISE : 0,
                                .seed = solver->attempt};
    explore_start(&solver->explorer, settings, solver->memory);
    solver->deals = deals;
}

static void start_attempt(SpiderSolver *solver) {
    solver->in_census = false;
    start_stage(solver, solver->start.deals);
    solver->lines[solver->deals % 2][0].length = 0;
    explore_add_root(&solver->explorer, &solver->start);
}

static void line_to(const SpiderSolver *solver, int node, SpiderLine *line) {
    Shift path[STAGE_MOVES];
    *line = solver->lines[solver->deals % 2][explore_path(&solver->explorer, node, path)];
    for (int i = 0; i < solver->explorer.nodes[node].depth; i++)
        line->shifts[line->length++] = path[i];
}

/* Deals from the stage's best endings. False if it has none. */
static bool next_stage(SpiderSolver *solver) {
    Packed roots[MOST_ROOTS];
    int count = 0;
    for (; count < least(MOST_ROOTS, solver->visits / VISITS_A_ROOT); count++) {
        Ranked end = explore_take_end(&solver->explorer, END_DEAL, END_DEAL + MOST_DEAL_KINDS - 1);
        if (end.node == NO_NODE) break;
        SpiderLine *line = &solver->lines[(solver->deals - 1) % 2][count];
        line_to(solver, end.node, line);
        line->shifts[line->length++] = DEAL_ROW;
        Layout layout;
        explore_layout(&solver->explorer, end.node, &layout);
        layout_play(&layout, &solver->stock, DEAL_ROW);
        layout_pack(&layout, &roots[count]);
    }
    start_stage(solver, solver->deals - 1);
    for (int i = 0; i < count; i++) {
        Layout layout;
        layout_unpack(&roots[i], &layout);
        explore_add_root(&solver->explorer, &layout);
    }
    return count > 0;
}

static void keep_if_best(SpiderSolver *solver, int node) {
    if (node == NO_NODE) return;
    Layout layout;
    explore_layout(&solver->explorer, node, &layout);
    if (layout.gone <= solver->gone) return;
    solver->gone = layout.gone;
    line_to(solver, node, &solver->best);
}

static void after_attempt(SpiderSolver *solver) {
    int room = (int)((solver->bytes - EXPLORE_BYTES(0)) / (EXPLORE_BYTES(1) - EXPLORE_BYTES(0)));
    solver->attempt++;
    solver->visits = least(room, solver->visits + solver->visits / 2);

    /* A census is repeated only when it can be a good deal larger than the last. */
    int size = least(4 * solver->visits, (int)(solver->bytes / CENSUS_BYTES(1)));
    if (size < 3 * solver->census_size) {
        start_attempt(solver);
        return;
    }
    solver->in_census = true;
    solver->census_size = size;
    census_start(&solver->census, &solver->start, &solver->stock, size, solver->memory);
}

static void after_stage(SpiderSolver *solver) {
    keep_if_best(solver, solver->explorer.ends[END_WIN].node);
    keep_if_best(solver, solver->explorer.ends[END_REST].node);
    if (solver->gone == ALL_RUNS) return;
    if (!solver->deals || !next_stage(solver)) after_attempt(solver);
}

static void after_census(SpiderSolver *solver) {
    const Census *census = &solver->census;
    if (census_is_complete(census)) solver->at_most = census_most_gone(census);
    if (census_most_gone(census) > solver->gone) {
        int length = census_best_line(census, solver->best.shifts, LONGEST_WIN);
        if (length >= 0) solver->best.length = length, solver->gone = census_most_gone(census);
    }
    start_attempt(solver);
}

void spider_solver_begin(SpiderSolver *solver) {
    solver->best.length = solver->attempt = solver->census_size = 0;
    solver->gone = solver->start.gone;
    solver->at_most = ALL_RUNS;
    solver->visits = FIRST_VISITS;
    start_attempt(solver);
}

int spider_solver_run(SpiderSolver *solver, int budget) {
    int spent = 0;
    while (spent < budget && solver->gone < solver->at_most) {
        spent += solver->in_census ? census_run(&solver->census, budget - spent)
                                   : explore_run(&solver->explorer, budget - spent);
        if (spent == budget) break;
        if (solver->in_census) after_census(solver);
        else after_stage(solver);
        spent += solver->visits / 256; /* For clearing the tables, however little is then found. */
    }
    return spent;
}
