#include "laps.h"

/* The seen cards that come to the top of the waste in this pass, the top one included. */
static Cards cards_ahead(const Talon *talon) {
    return talon_cards(talon) & ~talon->first[talon->cursor ? talon->cursor - 1 : 0];
}

/* The cards that a step would tap past. */
static Cards passed_over(const Talon *talon, Step step) {
    Cards ahead = cards_ahead(talon);
    if (step.kind == STEP_DRAW) return ahead;
    if (!(only(step.card) & talon_cards(talon))) return 0;
    Cards before = talon->first[talon->index[step.card]];
    return only(step.card) & ahead ? ahead & before : ahead | before;
}

/* Whether a card that fits would take the only place of one that is, or may be, on hidden cards.
 * To wait is then worth a lap: taking such cards at once loses about one game in a hundred. */
static bool has_rival(const Known *known, int card) {
    const Layout *layout = &known->layout;
    Cards rivals = known_unseen(known) | layout->blockers;
    if (only(card) & KINGS) return layout->spaces < 2 && rivals & KINGS;
    return count(parents(only(card)) & layout->tops) < 2 && rivals & only(twin(card));
}

/* The talon cards that make a place for a blocker, and take none from another. */
static Cards uncovering_cards(const Known *known) {
    Cards fits = layout_fits(&known->layout), found = 0;
    Cards places = parents(known->layout.blockers & ~fits) & fits & talon_cards(&known->talon);
    for (; places; places &= places - 1)
        if (!has_rival(known, lowest(places))) found |= only(lowest(places));
    return found;
}

Step step_on_the_way(const Known *known, const Plan *plan) {
    const Talon *talon = &known->talon;
    const Layout *layout = &known->layout;
    if (!talon_at_hand(talon)) return plan->first;

    const Layout *planned = &plan->known.layout;
    Cards built = planned->up | (plan->last.kind == STEP_BUILD ? only(plan->last.card) : 0);
    Cards to_build = (built & layout_fits(layout)) | uncovering_cards(known);
    /* While the stock is being looked through, a plan is only the next tap. */
    Cards to_home = due(layout->home) & (talon->unturned ? DECK : planned->home);
    Cards wanted = passed_over(talon, plan->first) & (to_build | to_home);
    if (!wanted) return plan->first;

    Cards ahead = wanted & cards_ahead(talon);
    int card = lowest(talon_at(talon, talon_index(talon, ahead ? ahead : wanted)));
    if (only(card) & to_build) return step_of(STEP_BUILD, card, layout_place_for(layout, card));
    return step_of(STEP_HOME, card, NO_CARD);
}
