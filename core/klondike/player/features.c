/* What the networks are told about a step: small counts, nearly all of the form "how many cards of
 * this kind are in that place". None names a suit, so what is learnt of one holds for all four.
 * Any change here needs a change in shape.h, and the weights fitted afresh. */
#include "features.h"

#define CHECK_GROUP(stated, size) _Static_assert(stated == size, #stated " in shape.h is wrong")

static void find_depths(Cards depths[3], const Known *known) {
    for (int digit = 0; digit < 3; digit++) {
        depths[digit] = 0;
        for (int column = 0; column < COLUMNS; column++)
            depths[digit] |= known->runs[column] & -(Cards)(known->buried[column] >> digit & 1);
    }
}

static int buried_under(const Aftermath *p, Cards blockers) {
    const Cards *depths = p->depths;
    return count(blockers & depths[0]) + 2 * count(blockers & depths[1]) +
           4 * count(blockers & depths[2]);
}

/* These cards and all above them in their suits. */
static Cards and_above(Cards cards) {
    for (int shift = 4; shift < 52; shift *= 2) cards |= cards << shift;
    return cards & DECK;
}

/* The lower cards of its suit. */
static Cards below(int card) { return card < NO_CARD ? CLUBS << card % 4 & (only(card) - 1) : 0; }

/* The cards that cannot go home without a talon card that has no use in sight. */
static Cards stuck_cards(const Aftermath *p) {
    return and_above(p->reach.all & ~p->outlooks.later.taken);
}

static inline int16_t *put(int16_t *out, const int *values, int size) {
    for (int i = 0; i < size; i++) *out++ = (int16_t)values[i];
    return out;
}

static inline int16_t *put_counts(int16_t *out, const Cards *kinds, int rows, const Cards *places,
                                  int columns) {
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            *out++ = (int16_t)count(kinds[row] & places[column]);
    return out;
}

static int16_t *describe_step(int16_t *out, const Aftermath *p) {
    const Known *known = p->known;
    const Layout *before = &known->layout;
    Step step = p->step;
    bool taken = p->card & talon_cards(&known->talon), home = step.kind == STEP_HOME;
    int rank = p->card ? step.card / 4 : 0;
    int values[] = {
        1,
        home && taken,
        home && !taken,
        !home && taken,
        !home && p->card & before->up,
        !p->card,
        (step.load != NO_CARD) + step.pull_count,
        step.onto == SPACE,
        (p->card & before->grounded) != 0,
        (p->card & before->blockers) != 0,
        buried_under(p, p->card & before->blockers),
        rank,
        p->card ? rank - height(before->home, step.card) : 0,
        home ? rank - lowest(~before->home) / 4 : 0, /* its lead over the lowest foundation */
        p->onto ? known->buried[known->column[step.onto]] : 0,
        p->onto ? step.onto / 4 - height(before->home, step.onto) : 0,
        (p->onto & due(before->home)) != 0,
        buried_under(p, children(p->card) & before->blockers),
    };
    CHECK_GROUP(STEP_FEATURES, LENGTH(values));
    return put(out, values, LENGTH(values));
}

/* What the step passes over in the talon, and how far the game has come. */
static int16_t *describe_stage(int16_t *out, const Aftermath *p) {
    const Layout *before = &p->known->layout;
    const Talon *talon = &p->known->talon;
    bool taken = p->card & talon_cards(talon);
    int index = taken ? talon->index[p->step.card] : 0;
    Cards passed = talon->first[p->step.kind == STEP_PASS ? talon->size : index];
    if (passed) passed &= talon_reach(talon).now;
    int values[] = {
        index / 2,
        count(passed & due(before->home)),
        count(passed & layout_fits(before)),
        (talon->size - taken) % 3 == 0,
        talon->size / 2,
        talon->unturned / 2,
        known_buried(p->known) / 2,
        count(before->home) / 2,
    };
    CHECK_GROUP(STAGE_FEATURES, LENGTH(values));
    return put(out, values, LENGTH(values));
}

static int16_t *describe_relatives(int16_t *out, const Aftermath *p) {
    Cards card = p->card;
    Cards kinds[] = {only(twin(p->step.card)),
                     children(card),
                     children(children(card)),
                     parents(card),
                     card << 4,
                     card >> 4};
    Cards places[] = {p->reach.now, p->reach.all, p->unseen, p->layout.blockers, p->layout.tops};
    CHECK_GROUP(RELATIVE_FEATURES, LENGTH(kinds) * LENGTH(places));
    return put_counts(out, kinds, LENGTH(kinds), places, LENGTH(places));
}

static int16_t *describe_outlook(int16_t *out, const Aftermath *p, const Outlook *outlook) {
    const Layout *layout = &p->layout;
    Cards freed = layout->blockers & (outlook->fits | outlook->home);
    int values[] = {
        count(outlook->home & ~layout->home),
        count(outlook->taken),
        count(freed),
        buried_under(p, freed),
        count(layout->grounded & (outlook->home | (outlook->fits & ~KINGS))),
        count(due(outlook->home) & layout->up),
    };
    CHECK_GROUP(OUTLOOK_FEATURES, LENGTH(values));
    return put(out, values, LENGTH(values));
}

/* What keeps the moved card and the one it covers from going home. */
static int16_t *describe_ways_home(int16_t *out, const Aftermath *p) {
    Cards kinds[] = {below(p->step.card), below(p->step.onto)};
    Cards places[] = {p->reach.all, p->unseen, p->layout.up};
    out = put_counts(out, kinds, LENGTH(kinds), places, LENGTH(places));

    const Known *known = p->known;
    Cards stuck = stuck_cards(p), pinned = 0; /* stuck, or under a card that is */
    for (int column = 0; column < COLUMNS; column++) {
        Cards pins = known->runs[column] & stuck;
        pinned |= known->runs[column] & -(pins & -pins);
    }
    Cards covered = p->onto ? known->runs[known->column[p->step.onto]] & ~pinned : 0;
    Cards lost = p->card & stuck ? covered : 0;
    int values[] = {
        (p->card & stuck) != 0,
        count(covered),
        count(lost),
        count(and_above(lost) & ~and_above(pinned) & ~stuck) / 2,
    };
    CHECK_GROUP(WAY_HOME_FEATURES, LENGTH(kinds) * LENGTH(places) + LENGTH(values));
    return put(out, values, LENGTH(values));
}

/* How soon the cards that would be of use can be had. */
static int16_t *describe_supply(int16_t *out, const Aftermath *p) {
    const Outlook *later = &p->outlooks.later;
    const Reach *reach = &p->reach;
    Cards fits = layout_fits(&p->layout), next = due(p->layout.home);
    Cards wanted = parents(p->layout.blockers & ~fits);
    Cards kinds[] = {next,   next << 4,           later->home | due(later->home), fits, later->fits,
                     wanted, wanted & later->fits};
    Cards places[] = {reach->now, reach->later, reach->near, reach->shifted, reach->all, p->unseen};
    CHECK_GROUP(SUPPLY_FEATURES, LENGTH(kinds) * LENGTH(places));
    return put_counts(out, kinds, LENGTH(kinds), places, LENGTH(places));
}

static int16_t *describe_layout(int16_t *out, const Aftermath *p) {
    const Layout *layout = &p->layout;
    const Reach *reach = &p->reach;
    Cards fits = layout_fits(layout), next = due(layout->home);
    Cards covered = layout->up & ~layout->tops;
    Cards unused = reach->all & ~p->outlooks.later.taken;
    Cards pullable = layout->home & ~(layout->home >> 4) & fits;
    Cards obtainable = p->unseen | p->outlooks.later.surfaced | layout->tops;
    int values[] = {
        layout->spaces,
        count(layout->blockers & KINGS),
        count(reach->now & KINGS),
        count(p->unseen & KINGS),
        count(layout->blockers & fits),
        count(layout->tops & next),
        count(covered & next),
        count(covered & next << 4),
        count(reach->now & ~reach->later & (fits | next)),
        count(reach->now),
        count(reach->later & p->outlooks.now.taken),
        count(stuck_cards(p)) / 2,
        count(and_above(unused & ~p->outlooks.waiting.taken)) / 2,
        count(unused & LOW_CARDS),
        count(parents(layout->blockers) & layout->home),
        count(children(pullable) & (p->unseen | reach->all)),
        count(layout->blockers & ~KINGS & ~children(obtainable)),
        count(fits & layout->up & ~layout->blockers & ~layout->grounded),
    };
    CHECK_GROUP(LAYOUT_FEATURES, LENGTH(values));
    return put(out, values, LENGTH(values));
}

/* What stands between the player and the hidden cards, and what may be among them. */
static int16_t *describe_hidden(int16_t *out, const Aftermath *p) {
    const Layout *layout = &p->layout;
    Cards blockers = layout->blockers, fits = layout_fits(layout);
    Cards in_sight = p->outlooks.later.surfaced | layout->tops;
    Cards obtainable = in_sight | p->unseen;
    Cards one_place = children(layout->tops) & ~children(layout->tops & twins(layout->tops));
    int values[] = {
        count(blockers),
        count(blockers & p->depths[2]),
        count(blockers & ~p->depths[1] & ~p->depths[2]),
        buried_under(p, blockers & KINGS),
        buried_under(p, blockers & ~KINGS & ~children(in_sight)),
        buried_under(p, blockers & ~KINGS & ~children(obtainable)),
        buried_under(p, blockers & children(obtainable & twins(obtainable))),
        buried_under(p, blockers & and_above(p->unseen)),
        count(p->unseen & LOW_CARDS),
        count(p->unseen & one_place & twins(p->reach.all | blockers)),
        count(p->unseen & ~fits & ~KINGS & ~children(obtainable | p->reach.all)),
        count(and_above(p->unseen) | stuck_cards(p)) / 2,
        lowest(~layout->home) / 4,
    };
    CHECK_GROUP(HIDDEN_FEATURES, LENGTH(values));
    return put(out, values, LENGTH(values));
}

/* The talon that would be left after the next pass, and how it would be grouped. */
static int16_t *describe_later(int16_t *out, const Aftermath *p) {
    const Outlook *now = &p->outlooks.now, *later = &p->outlooks.later;
    const Talon *talon = &p->known->talon;
    Cards left = p->reach.all & ~later->taken, useful = left & (later->fits | due(later->home));
    int values[] = {
        talon->turnovers == 1,
        talon->turnovers == 2,
        count(left),
        count(left & ~KINGS & ~children(p->unseen | p->reach.all | p->layout.tops)),
        count(useful & later->lanes[0]),
        count(useful & later->lanes[1]),
        count(useful & later->lanes[2]),
        count(now->lanes[2] & p->reach.lanes[0]),
        count(now->lanes[2] & p->reach.lanes[1]),
        count(left & ~now->surfaced & ~later->surfaced & ~p->outlooks.waiting.surfaced),
        count(left & parents(p->layout.blockers & ~later->fits & ~later->home)),
    };
    CHECK_GROUP(LATER_FEATURES, LENGTH(values));
    return put(out, values, LENGTH(values));
}

void aftermath_of(Aftermath *p, const Known *known, Step step) {
    p->known = known;
    p->step = step;
    p->card = only(step.card) & DECK;
    p->onto = only(step.onto) & DECK;
    p->unseen = known_unseen(known);
    find_depths(p->depths, known);
    p->layout = layout_after(known, step);
    p->reach = reach_after(&known->talon, step);
    outlooks_after(&p->outlooks, &p->layout, &p->reach, &known->talon);
}

void aftermath_features(const Aftermath *p, int16_t features[FEATURES]) {
    int16_t *out = describe_step(features, p);
    out = describe_stage(out, p);
    out = describe_relatives(out, p);
    out = describe_outlook(out, p, &p->outlooks.now);
    out = describe_outlook(out, p, &p->outlooks.later);
    out = describe_outlook(out, p, &p->outlooks.waiting);
    out = describe_ways_home(out, p);
    out = describe_supply(out, p);
    out = describe_layout(out, p);
    out = describe_hidden(out, p);
    describe_later(out, p);
}

void step_features(const Known *known, Step step, int16_t features[FEATURES]) {
    Aftermath after;
    aftermath_of(&after, known, step);
    aftermath_features(&after, features);
}
