/* Which steps the fair player considers. */
#include "known.h"

static Step plain(StepKind kind, int card) { return step_of(kind, card, NO_CARD); }

/* The cards that a column may still need. Any other is safe at home: whatever could lie on it, or
 * on that, can go home instead. */
static Cards landing_cards(Cards home) {
    Cards waiting = DECK & ~(due(home) | home);
    return parents(waiting) | parents(parents(waiting));
}

/* The runs worth moving whole: off a face-down card, or to make a space for a waiting king. */
static Cards movable_runs(const Layout *layout, Cards reachable) {
    bool king_waits = !layout->spaces && KINGS & (layout->blockers | reachable);
    return layout->blockers | (king_waits ? layout->grounded & ~KINGS : 0);
}

/* With every talon card always at hand, building with one can wait until a run needs it, or a
 * covered card needs it to take its load, directly or through a chain of such cards. */
static Cards needed_cards(const Layout *layout, Cards talon, Cards runs) {
    Cards covered = due(layout->home) & layout->up & ~layout->tops;
    Cards needed = parents(runs | children(covered));
    for (Cards links = needed; links; needed |= links)
        links = parents(links & (talon | layout->home));
    return needed & talon;
}

static Step *add_home_steps(Step *steps, const Known *known, Cards reachable) {
    const Layout *layout = &known->layout;
    for (Cards rest = due(layout->home) & (layout->up | reachable); rest; rest &= rest - 1) {
        int card = lowest(rest);
        if (only(card) & (layout->tops | reachable)) {
            *steps++ = plain(STEP_HOME, card);
        } else if (layout->tops & only(twin(card))) {
            *steps = step_of(STEP_HOME, card, twin(card));
            steps++->load = (uint8_t)highest(known->runs[known->column[card]] & (only(card) - 1));
        }
    }
    return steps;
}

static Step *add_builds(Step *steps, const Layout *layout, Cards cards) {
    for (; cards; cards &= cards - 1)
        *steps++ = step_of(STEP_BUILD, lowest(cards), layout_place_for(layout, lowest(cards)));
    return steps;
}

/* Extends the pull-downs in `begun` until they make a place for one of the `placeless` cards. Each
 * must be one that the last made possible, as a place to lie or by leaving its foundation. */
static Step *add_pull_downs(Step *steps, const Layout *layout, Step begun, Cards barred,
                            Cards *placeless) {
    Cards pullable = layout->home & ~(layout->home >> 4) & layout_fits(layout) & ~barred;
    Cards placed = children(pullable) & *placeless;
    *placeless &= ~placed;
    int depth = begun.pull_count++;
    for (Cards rest = pullable; rest; rest &= rest - 1) {
        int pull = begun.pulls[depth] = (uint8_t)lowest(rest);
        if (depth == 0) begun.onto = (uint8_t)layout_place_for(layout, pull);
        for (Cards cards = children(only(pull)) & placed; cards; cards &= cards - 1) {
            *steps = begun;
            steps++->card = (uint8_t)lowest(cards);
        }
        if (begun.pull_count < MOST_PULLS && *placeless & (only(pull) - 1)) {
            Layout next = *layout;
            layout_pull(&next, pull);
            steps = add_pull_downs(steps, &next, begun, barred | pullable, placeless);
        }
    }
    return steps;
}

/* Looking through the stock is free when the same cards will surface again. Uncovering still comes
 * first, as people expect; it costs next to nothing. */
static Step *add_scouting(Step *steps, const Layout *layout) {
    Step *end = add_builds(steps, layout, layout->blockers & layout_fits(layout));
    for (Cards rest = layout->blockers & layout->tops & due(layout->home); rest; rest &= rest - 1)
        *end++ = plain(STEP_HOME, lowest(rest));
    if (end == steps) *end++ = plain(STEP_DRAW, NO_CARD);
    return end;
}

int known_steps(const Known *known, Step steps[MOST_STEPS]) {
    const Layout *layout = &known->layout;
    const Talon *talon = &known->talon;
    bool limited = talon->turnovers != UNLIMITED;
    Cards reachable = talon_reach(talon).now;

    /* Taking a talon card in Draw 3 regroups the others, so it is never plainly safe. */
    Cards needless = ~landing_cards(layout->home);
    Cards safe = due(layout->home) & needless & (layout->tops | (talon->draw == 1 ? reachable : 0));
    if (safe) {
        steps[0] = plain(STEP_HOME, lowest(safe & layout->tops ? safe & layout->tops : safe));
        return 1;
    }
    if (talon->unturned && !limited && talon->cursor % talon->draw == 0)
        return (int)(add_scouting(steps, layout) - steps);

    Cards runs = movable_runs(layout, reachable);
    Cards builders =
        runs | (talon_at_hand(talon) ? needed_cards(layout, reachable, runs) : reachable & ~ACES);
    Step *end = add_home_steps(steps, known, reachable);
    end = add_builds(end, layout, builders & layout_fits(layout));
    if (talon->unturned)
        *end++ = plain(STEP_DRAW, NO_CARD);
    else if (talon->turnovers > 0 && talon->cursor)
        *end++ = plain(STEP_PASS, NO_CARD);
    bool only_pull_downs = end == steps;
    Cards placeless = builders & ~layout_fits(layout) & ~ACES;
    end = add_pull_downs(end, layout, plain(STEP_BUILD, NO_CARD), needless, &placeless);
    if (limited && only_pull_downs && end > steps) *end++ = plain(STEP_STOP, NO_CARD);
    return (int)(end - steps);
}
