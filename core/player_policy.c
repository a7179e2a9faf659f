#include "player_policy.h"

int policy_network(const View *view) {
    const Talon *talon = &view->talon;
    if (talon->turnovers < 0) return talon->draw == 1 ? KLONDIKE_1 : KLONDIKE_3;
    return talon->draw == 1 ? VEGAS_1 : VEGAS_3_LAST + talon->turnovers;
}

static int buried_under(const View *view, Cards blockers) {
    int buried = 0;
    for (; blockers; blockers &= blockers - 1)
        buried += view->buried[view->column[lowest(blockers)]];
    return buried;
}

static int buried_in_all(const View *view) {
    return count(view_unseen(view)) - view->talon.unturned;
}

/* What could follow from the seen cards, if no move ever spoilt another. */
typedef struct {
    Cards home;
    Cards open;  /* column cards with nothing on them */
    Cards fits;  /* cards with a place in a column */
    Cards reach; /* talon cards that surface */
    Cards taken; /* talon cards that are played */
    Cards lanes[3];
} Outlook;

static void look_ahead(Outlook *seen, const Layout *layout, const Talon *talon, Cards cards) {
    Cards reach = seen->reach & ~seen->taken;
    for (;;) {
        Cards next = due(seen->home), homed = next & seen->open;
        Cards taken = (next | seen->fits) & reach;
        if (talon->turnovers < 0) {
            reach &= ~taken;
        } else if (taken) {
            int index = talon_index(talon, taken);
            taken &= talon->first[index + 1];
            int under = talon->under[lowest(taken)];
            while (under != NO_CARD && !(only(under) & cards & ~seen->taken))
                under = talon->under[under];
            reach = (reach & ~talon->first[index + 1]) | (only(under) & DECK);
            seen->reach |= reach;
            lanes_without(talon, index, seen->lanes);
        }
        seen->taken |= taken;
        seen->open |= taken | (parents(homed & layout->up) & layout->up);
        seen->home |= homed | (next & taken);
        Cards fits = seen->fits | children(seen->open & (seen->fits | layout->up));
        if (layout->grounded & (seen->home | (fits & ~KINGS))) fits |= KINGS;
        if (!homed && !taken && fits == seen->fits) return;
        seen->fits = fits;
    }
}

static int16_t *describe_outlook(int16_t *out, const View *view, const Layout *layout,
                                 Outlook seen) {
    Cards freed = layout->blockers & (seen.fits | seen.home), next = due(seen.home);
    *out++ = (int16_t)count(seen.home & ~layout->home);
    *out++ = (int16_t)count(seen.taken);
    *out++ = (int16_t)count(freed);
    *out++ = (int16_t)buried_under(view, freed);
    *out++ = (int16_t)count(layout->grounded & (seen.home | (seen.fits & ~KINGS)));
    *out++ = (int16_t)count(next & layout->up);
    return out;
}

/* These cards and all above them in their suits. */
static Cards and_above(Cards cards) {
    cards |= cards << 4;
    cards |= cards << 8;
    cards |= cards << 16;
    return (cards | cards << 32) & DECK;
}

static Cards below(int card) { return card < NO_CARD ? CLUBS << card % 4 & (only(card) - 1) : 0; }

static int16_t *count_each(int16_t *out, const Cards *groups, int rows, const Cards *places,
                           int columns) {
    for (int row = 0; row < rows; row++)
        for (int place = 0; place < columns; place++)
            *out++ = (int16_t)count(groups[row] & places[place]);
    return out;
}

/* The step itself, and the stage of the game. */
static int16_t *describe_step(int16_t *out, const View *view, Step step) {
    const Layout *layout = &view->layout;
    const Talon *talon = &view->talon;
    Cards card = only(step.card) & DECK, onto = only(step.onto) & DECK;
    bool taken = card & talon_cards(talon), home = step.kind == STEP_HOME;
    int rank = card ? step.card / 4 : 0;
    int index = taken ? talon_index(talon, only(step.card)) : 0;
    Cards skipped =
        talon->first[step.kind == STEP_PASS ? talon->size : index] & talon_reach(talon).now;
    int values[] = {
        1,
        home && taken,
        home && !taken,
        !home && taken,
        !home && card & layout->up,
        !card,
        step.helper != NO_CARD,
        step.onto == SPACE,
        (card & layout->grounded) != 0,
        (card & layout->blockers) != 0,
        buried_under(view, card & layout->blockers),
        rank,
        card ? rank - height(layout->home, step.card) : 0,
        home ? rank - lowest(~layout->home) / 4 : 0,
        onto ? view->buried[view->column[step.onto]] : 0,
        onto ? step.onto / 4 - height(layout->home, step.onto) : 0,
        (onto & due(layout->home)) != 0,
        buried_under(view, children(card) & layout->blockers),
        index / 2,
        count(skipped & due(layout->home)),
        count(skipped & layout_fits(layout)),
        (talon->size - taken) % 3 == 0,
        talon->size / 2,
        talon->unturned / 2,
        buried_in_all(view) / 2,
        count(layout->home) / 2,
    };
    for (int i = 0; i < LENGTH(values); i++) *out++ = (int16_t)values[i];
    return out;
}

void policy_features(const View *view, Step step, int16_t features[FEATURES]) {
    Layout layout = layout_after(view, step);
    Reach reach = reach_after(&view->talon, step);
    Cards unseen = view_unseen(view), card = only(step.card) & DECK;
    int16_t *out = describe_step(features, view, step);

    /* Where the moved card's relatives are. */
    Cards relatives[] = {only(twin(step.card)), children(card), children(children(card)),
                         parents(card),         card << 4,      card >> 4};
    Cards homes[] = {reach.now, reach.all, unseen, layout.blockers, layout.tops};
    out = count_each(out, relatives, LENGTH(relatives), homes, LENGTH(homes));

    /* What this pass and the next promise. */
    Cards fits = layout_fits(&layout), next = due(layout.home);
    Outlook now = {.home = layout.home,
                   .open = layout.tops,
                   .fits = fits,
                   .reach = reach.now,
                   .lanes = {reach.lanes[0], reach.lanes[1], reach.lanes[2]}};
    Outlook waiting = now;
    look_ahead(&now, &layout, &view->talon, reach.all);
    Outlook later = now;
    if (reach.later) {
        later.reach = now.lanes[2] | (reach.later & ~reach.lanes[2]);
        if (view->talon.turnovers < 0) later.reach = reach.all;
        look_ahead(&later, &layout, &view->talon, reach.all);
    }
    if (reach.later && now.taken) {
        waiting.reach = reach.later;
        look_ahead(&waiting, &layout, &view->talon, reach.all);
    } else {
        waiting = later;
    }
    out = describe_outlook(out, view, &layout, now);
    out = describe_outlook(out, view, &layout, later);
    out = describe_outlook(out, view, &layout, waiting);

    Cards ladders[] = {below(step.card), below(step.onto)};
    Cards rungs[] = {reach.all, unseen, layout.up};
    out = count_each(out, ladders, LENGTH(ladders), rungs, LENGTH(rungs));
    Cards stuck = and_above(reach.all & ~later.taken);
    Cards pinned = 0;
    for (int column = 0; column < COLUMNS; column++) {
        Cards run = view->runs[column], high = run & stuck;
        pinned |= run & -(high & -high);
    }
    Cards covers = step.onto < NO_CARD ? view->runs[view->column[step.onto]] & ~stuck & ~pinned : 0;
    *out++ = (card & stuck) != 0;
    *out++ = (int16_t)count(covers);
    *out++ = (int16_t)(card & stuck ? count(covers) : 0);
    *out++ =
        (int16_t)(card & stuck ? count(and_above(covers) & ~and_above(pinned) & ~stuck) / 2 : 0);

    /* How soon the cards that would be of use can be had. */
    Cards wanted = parents(layout.blockers & ~fits);
    Cards uses[] = {next,       next << 4, later.home | due(later.home), fits,
                    later.fits, wanted,    wanted & later.fits};
    Cards sources[] = {reach.now, reach.later, reach.near, reach.shifted, reach.all, unseen};
    out = count_each(out, uses, LENGTH(uses), sources, LENGTH(sources));

    /* What the columns offer next. */
    Cards covered = layout.up & ~layout.tops;
    int values[] = {
        layout.spaces,
        count(layout.blockers & KINGS),
        count(reach.now & KINGS),
        count(unseen & KINGS),
        count(layout.blockers & fits),
        count(layout.tops & next),
        count(covered & next),
        count(covered & next << 4),
        count(reach.now & ~reach.later & (fits | next)),
        count(reach.now),
        count(reach.later & now.taken),
        count(stuck) / 2,
        count(and_above(reach.all & ~later.taken & ~waiting.taken)) / 2,
        count(reach.all & ~later.taken & (ACES | ACES << 4 | ACES << 8)),
        count(parents(layout.blockers) & layout.home),
        count(children(layout.home & ~(layout.home >> 4) & fits) & (unseen | reach.all)),
        count(layout.blockers & ~KINGS & ~children(unseen | later.reach | layout.tops)),
        count(fits & (layout.up & ~layout.blockers & ~layout.grounded)),
    };
    for (int i = 0; i < LENGTH(values); i++) *out++ = (int16_t)values[i];
}

int policy_score(const Network *network, const int16_t features[FEATURES]) {
    Neurons sums = {0};
    for (int i = 0; i < FEATURES; i++) sums += network->input[i] * features[i];
    sums &= sums > 0;
    int score = 0;
    for (int i = 0; i < NEURONS; i++) score += sums[i] * network->output[i];
    return score;
}

/* With every card face up and always at hand, the lowest card left can always go home. */
bool policy_settled(const View *view) {
    const Talon *talon = &view->talon;
    bool at_hand = talon->draw == 1 && talon->turnovers < 0;
    return !view->layout.blockers && (at_hand || talon->size + talon->unturned == 0);
}

int policy_result(const View *view) {
    if (policy_settled(view)) return 52;
    if (view->talon.turnovers >= 0) return count(view->layout.home);
    return (21 - buried_in_all(view)) / 2;
}

int policy_rank(const Network *networks, const View *view, const Step *steps, int choices,
                int *scores) {
    if (choices == 1) return scores[0] = 0;
    const Network *network = &networks[policy_network(view)];
    int best = 0;
    for (int i = 0; i < choices; i++) {
        int16_t features[FEATURES];
        policy_features(view, steps[i], features);
        scores[i] = policy_score(network, features);
        if (scores[i] > scores[best]) best = i;
    }
    return best;
}

/* The choices made so far, by view. Games that start close together keep meeting the same views. */
static uint32_t choices_made[1 << 16];

void policy_forget(void) { __builtin_memset(choices_made, 0, sizeof choices_made); }

static int choose(const Network *networks, const View *view, const Step *steps, int choices) {
    if (choices == 1) return 0;
    uint64_t key = view_key(view, STOP);
    uint32_t *slot = &choices_made[key % LENGTH(choices_made)],
             tag = (uint32_t)(key >> 32) & -MOST_STEPS;
    if (*slot - tag >= (uint32_t)choices) {
        int scores[MOST_STEPS];
        *slot = tag + (uint32_t)policy_rank(networks, view, steps, choices, scores);
    }
    return (int)(*slot - tag);
}

int policy_play_out(const Network *networks, View *view, const World *world) {
    Step steps[MOST_STEPS];
    for (int choices; !policy_settled(view) && (choices = view_steps(view, steps));) {
        Step step = steps[choose(networks, view, steps, choices)];
        if (step.kind == STEP_STOP) break;
        view_play(view, step, world);
    }
    return policy_result(view);
}
