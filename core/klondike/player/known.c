/* What a step does to a position. */
#include "known.h"

#include "wire/random.h"

/* The talon */

void talon_append(Talon *talon, int card) {
    talon->under[card] = (uint8_t)lowest(talon_at(talon, talon->size - 1) | only(NO_CARD));
    talon->index[card] = (uint8_t)talon->size;
    talon->first[talon->size + 1] = talon_cards(talon) | only(card);
    talon->lanes[talon->size++ % 3] |= only(card);
}

int talon_index(const Talon *talon, Cards cards) {
    int index = talon->index[highest(cards)]; /* so that one turn settles two cards */
    Cards rest = cards;
    do {
        if (talon->index[lowest(rest)] < index) index = talon->index[lowest(rest)];
        rest &= rest - 1;
    } while (rest & (rest - 1));
    return index;
}

void lanes_without(const Talon *talon, int index, Cards lanes[3]) {
    Cards before = talon->first[index], after = ~talon->first[index + 1];
    Cards old[3] = {lanes[0], lanes[1], lanes[2]};
    for (int lane = 0; lane < 3; lane++)
        lanes[lane] = (old[lane] & before) | (old[(lane + 1) % 3] & after);
}

static void talon_take(Talon *talon, int card) {
    int index = talon->index[card];
    for (int other = 0; other < LENGTH(talon->index); other++)
        talon->index[other] -= talon->index[other] > (uint8_t)index;
    lanes_without(talon, index, talon->lanes);
    if (index + 1 < talon->size)
        talon->under[lowest(talon_at(talon, index + 1))] = talon->under[card];
    for (int n = index + 1; n < talon->size; n++)
        talon->first[n] = talon->first[n + 1] ^ only(card);
    talon->size--;
    talon->cursor = index;
}

static void talon_draw(Talon *talon, const World *world) {
    for (int n = 0; n < talon->draw && talon->unturned; n++)
        talon_append(talon, world->stock[--talon->unturned]);
    talon->cursor = talon->size;
}

/* The reach once the waste holds `cursor` cards, with the stock's next card taken if `taken`. */
static Reach reach_from(const Talon *talon, int cursor, bool taken, int turnovers) {
    Cards all = talon_cards(talon) ^ (taken ? talon_at(talon, cursor) : 0);
    bool cycles = turnovers == UNLIMITED && !talon->unturned;
    if (talon->draw == 1 && cycles) return (Reach){.all = all, .now = all};

    Cards stock = all & ~talon->first[cursor];
    Cards top = talon_at(talon, cursor - 1), under = talon_at(talon, cursor - 2);
    if (talon->draw == 1)
        return (Reach){
            .all = all, .now = top | stock, .near = under, .shifted = talon_at(talon, cursor - 3)};

    Cards lanes[3] = {talon->lanes[0], talon->lanes[1], talon->lanes[2]};
    if (taken) lanes_without(talon, cursor, lanes);
    int end = talon->size - 1;
    Cards last = stock ? talon_at(talon, end) : top;
    Reach reach = {
        .all = all,
        .now = top | (lanes[(cursor + 2) % 3] & stock) | last,
        .later = turnovers ? lanes[2] | (talon->unturned ? 0 : last) : 0,
        .shifted = turnovers ? lanes[0] : 0,
        .lanes = {lanes[0], lanes[1], lanes[2]},
        .near = under | (lanes[(cursor + 1) % 3] & stock) | (stock & talon_at(talon, end - 1)),
    };
    if (cycles) {
        reach.now |= reach.later;
        reach.near = lanes[1];
    }
    return reach;
}

Reach talon_reach(const Talon *talon) {
    return reach_from(talon, talon->cursor, false, talon->turnovers);
}

Reach reach_after(const Talon *talon, Step step) {
    if (step.kind == STEP_PASS) return reach_from(talon, 0, false, talon->turnovers - 1);
    if (talon_cards(talon) & only(step.card))
        return reach_from(talon, talon->index[step.card], true, talon->turnovers);
    Reach reach = talon_reach(talon);
    if (step.kind == STEP_DRAW) reach.now = reach.near = 0;
    return reach;
}

/* The columns */

static void put_run(Known *known, int column, Cards run) {
    known->runs[column] |= run;
    for (; run; run &= run - 1) known->column[lowest(run)] = (uint8_t)column;
}

void known_add_run(Known *known, int column, int buried, Cards run) {
    Layout *layout = &known->layout;
    known->buried[column] = (uint8_t)buried;
    if (!run) {
        layout->spaces++;
        return;
    }
    put_run(known, column, run);
    layout->up |= run;
    layout->tops |= only(lowest(run));
    *(buried ? &layout->blockers : &layout->grounded) |= only(highest(run));
}

/* The card and all that lies on it: ranks fall towards the top of a run. */
static Cards run_from(const Known *known, int card) {
    return known->runs[known->column[card]] & (only(card + 1) - 1);
}

static void lift(Layout *layout, const Known *known, int card) {
    Cards rest = known->runs[known->column[card]] & ~(only(card + 1) - 1);
    layout->tops |= rest & -rest;
    layout->spaces += (layout->grounded & only(card)) != 0;
    layout->blockers &= ~only(card);
    layout->grounded &= ~only(card);
}

/* Either twin will do, as a run can cross between them later. Cover the one that is further from
 * home, so that it seldom has to. */
int layout_place_for(const Layout *layout, int card) {
    if (only(card) & KINGS) return SPACE;
    Cards places = parents(only(card)) & layout->tops;
    int one = lowest(places), other = highest(places);
    return height(layout->home, one) <= height(layout->home, other) ? one : other;
}

static void build(Layout *layout, int card, int onto) {
    layout->tops = (layout->tops & ~only(onto)) | (only(card) & ~layout->up);
    layout->up |= only(card);
    layout->home &= ~only(card);
    if (onto == SPACE) {
        layout->spaces--;
        layout->grounded |= only(card);
    }
}

void layout_pull(Layout *layout, int card) { build(layout, card, layout_place_for(layout, card)); }

/* What the step's own card, or its load, goes on. */
static int last_place(Step step) {
    return step.pull_count ? step.pulls[step.pull_count - 1] : step.onto;
}

Layout layout_after(const Known *known, Step step) {
    Layout layout = known->layout;
    if (step.card == NO_CARD) return layout;
    Cards card = only(step.card);
    for (int i = 0; i < step.pull_count; i++) layout_pull(&layout, step.pulls[i]);
    if (layout.up & card) lift(&layout, known, step.card);
    if (step.kind == STEP_BUILD) {
        build(&layout, step.card, last_place(step));
    } else {
        layout.up &= ~card;
        layout.tops &= ~(card | only(step.onto));
        layout.home |= card;
    }
    return layout;
}

int known_column_under(const Known *known, int onto) {
    if (onto != SPACE) return known->column[onto];
    int column = 0;
    while (known->runs[column]) column++;
    return column;
}

int known_pull(Known *known, int card) {
    int column = known_column_under(known, layout_place_for(&known->layout, card));
    put_run(known, column, only(card));
    layout_pull(&known->layout, card);
    return column;
}

static void play_card(Known *known, Step step, const World *world) {
    Layout after = layout_after(known, step);
    for (int i = 0; i < step.pull_count; i++) known_pull(known, step.pulls[i]);
    int source = known->layout.up & only(step.card) ? known->column[step.card] : -1;
    Cards moved = source < 0 ? only(step.card) : run_from(known, step.card);
    if (step.onto != NO_CARD)
        put_run(known, known_column_under(known, last_place(step)), moved & after.up);
    known->layout = after;
    if (source < 0) {
        if (talon_cards(&known->talon) & only(step.card)) talon_take(&known->talon, step.card);
        return;
    }
    known->runs[source] &= ~moved;
    int buried = known->buried[source];
    if (!known->runs[source] && buried && world)
        known_add_run(known, source, buried - 1, only(world->buried[source][buried - 1]));
}

void known_play(Known *known, Step step, const World *world) {
    if (step.kind == STEP_DRAW) {
        if (world) talon_draw(&known->talon, world);
    } else if (step.kind == STEP_PASS) {
        known->talon.cursor = 0;
        known->talon.turnovers--;
    } else if (step.kind != STEP_STOP) {
        play_card(known, step, world);
    }
}

uint64_t known_key(const Known *known, Step step) {
    const Talon *talon = &known->talon;
    int pass = (talon_in_cycle(talon) ? 0 : talon->cursor) << 2 | (talon->turnovers + 1);
    const Layout *layout = &known->layout;
    uint64_t parts[] = {layout->up,      layout->tops,    layout->blockers, layout->home,
                        talon->lanes[0], talon->lanes[1], talon->lanes[2]};
    uint64_t key = step_code(step) << 7 | (uint64_t)pass;
    for (int i = 0; i < LENGTH(parts); i++)
        key = (key << 32 | key >> 32) * 0x9E3779B97F4A7C15 + parts[i];
    return random_mix(key);
}
