/* Which steps the fair player considers. */
#include "player_view.h"

static Step plain(StepKind kind, int card) { return (Step){kind, (uint8_t)card, NO_CARD, NO_CARD}; }

/* Due cards that no other card needs as a landing place: whatever could lie on them, or on those,
 * can go home instead. */
static Cards safe_cards(Cards home) {
    Cards allowed = due(home) | home;
    Cards landing = parents(DECK & ~allowed) | parents(parents(DECK & ~allowed));
    return due(home) & ~landing;
}

/* Where a card that fits goes. Either twin will do, as a run can cross between them later; cover
 * the one that is further from home, so that it seldom has to. */
static uint8_t landing_place(const Layout *layout, int card) {
    if (only(card) & KINGS) return SPACE;
    Cards places = parents(only(card)) & layout->tops;
    int one = lowest(places), other = highest(places);
    return (uint8_t)(height(layout->home, one) <= height(layout->home, other) ? one : other);
}

/* The runs worth moving whole: off a face-down card, or off the table for a king that waits. */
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

static Step *add_home_steps(Step *steps, const View *view, Cards reachable) {
    const Layout *layout = &view->layout;
    for (Cards rest = due(layout->home) & (layout->up | reachable); rest; rest &= rest - 1) {
        int card = lowest(rest);
        if (only(card) & (layout->tops | reachable)) {
            *steps++ = plain(STEP_HOME, card);
        } else if (layout->tops & only(twin(card))) {
            int load = highest(view->runs[view->column[card]] & (only(card) - 1));
            *steps++ = (Step){STEP_HOME, (uint8_t)card, (uint8_t)twin(card), (uint8_t)load};
        }
    }
    return steps;
}

static Step *add_builds(Step *steps, const Layout *layout, Cards cards, int helper) {
    for (; cards; cards &= cards - 1) {
        int card = lowest(cards);
        uint8_t onto = landing_place(layout, helper == NO_CARD ? card : helper);
        *steps++ = (Step){STEP_BUILD, (uint8_t)card, onto, (uint8_t)helper};
    }
    return steps;
}

static Step *add_pull_downs(Step *steps, const Layout *layout, Cards cards) {
    Cards fits = layout_fits(layout), foundation_tops = layout->home & ~(layout->home >> 4);
    for (Cards rest = foundation_tops & fits; rest; rest &= rest - 1)
        steps = add_builds(steps, layout, children(rest & -rest) & cards & ~fits, lowest(rest));
    return steps;
}

int view_steps(const View *view, Step steps[MOST_STEPS]) {
    const Layout *layout = &view->layout;
    const Talon *talon = &view->talon;
    bool limited = talon->turnovers != UNLIMITED;
    Cards reachable = talon_reach(talon).now;

    /* Taking a talon card in Draw 3 regroups the others, so it is never plainly safe. */
    Cards safe = safe_cards(layout->home) & (layout->tops | (talon->draw == 1 ? reachable : 0));
    if (safe) {
        steps[0] = plain(STEP_HOME, lowest(safe & layout->tops ? safe & layout->tops : safe));
        return 1;
    }
    /* Looking through the stock is free when the same cards will surface again. */
    if (talon->unturned && !limited && talon->cursor % talon->draw == 0) {
        steps[0] = plain(STEP_DRAW, NO_CARD);
        return 1;
    }

    Cards runs = movable_runs(layout, reachable);
    Cards builders =
        runs | (talon_at_hand(talon) ? needed_cards(layout, reachable, runs) : reachable & ~ACES);
    Step *end = add_home_steps(steps, view, reachable);
    end = add_builds(end, layout, builders & layout_fits(layout), NO_CARD);
    if (talon->unturned)
        *end++ = plain(STEP_DRAW, NO_CARD);
    else if (talon->turnovers > 0 && talon->cursor)
        *end++ = plain(STEP_PASS, NO_CARD);
    bool only_pull_downs = end == steps;
    end = add_pull_downs(end, layout, builders & ~ACES);
    if (limited && only_pull_downs && end > steps) *end++ = plain(STEP_STOP, NO_CARD);
    return (int)(end - steps);
}
