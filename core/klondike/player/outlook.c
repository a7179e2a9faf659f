#include "outlook.h"

/* Takes the first of the `playable` cards, and returns what can be reached from there. */
static Cards take_first(Outlook *outlook, Cards playable, Cards reach, const Talon *talon,
                        Cards all) {
    int index = talon_index(talon, playable);
    Cards passed = talon->first[index + 1];
    outlook->taken |= playable & passed;
    lanes_without(talon, index, outlook->lanes);

    int under = talon->under[lowest(playable & passed)];
    while (under != NO_CARD && !(only(under) & all & ~outlook->taken)) under = talon->under[under];
    return (reach & ~passed) | (only(under) & DECK);
}

static void run_pass(Outlook *outlook, Cards reach, const Layout *layout, const Talon *talon,
                     Cards all) {
    outlook->surfaced = reach;
    for (reach &= ~outlook->taken;;) {
        Cards next = due(outlook->home), homed = next & outlook->open;
        Cards playable = (next | outlook->fits) & reach, before = outlook->taken;
        if (talon_at_hand(talon)) {
            outlook->taken |= playable;
            reach &= ~playable;
        } else if (playable) {
            reach = take_first(outlook, playable, reach, talon, all);
            outlook->surfaced |= reach;
        }
        Cards taken = outlook->taken & ~before;
        outlook->open |= taken | (parents(homed & layout->up) & layout->up);
        outlook->home |= homed | (next & taken);

        Cards fits = outlook->fits | children(outlook->open & (outlook->fits | layout->up));
        if (layout->grounded & (outlook->home | (fits & ~KINGS))) fits |= KINGS;
        if (!homed && !taken && fits == outlook->fits) return;
        outlook->fits = fits;
    }
}

void outlooks_after(Outlooks *outlooks, const Layout *layout, const Reach *reach,
                    const Talon *talon) {
    Outlook start = {
        .home = layout->home,
        .open = layout->tops,
        .fits = layout_fits(layout),
        .lanes = {reach->lanes[0], reach->lanes[1], reach->lanes[2]},
    };
    outlooks->now = start;
    run_pass(&outlooks->now, reach->now, layout, talon, reach->all);

    outlooks->later = outlooks->now;
    if (reach->later) {
        Cards last_card = reach->later & ~reach->lanes[2];
        run_pass(&outlooks->later, outlooks->now.lanes[2] | last_card, layout, talon, reach->all);
    }

    bool differs = reach->later && outlooks->now.taken;
    outlooks->waiting = differs ? start : outlooks->later;
    if (differs) run_pass(&outlooks->waiting, reach->later, layout, talon, reach->all);
}
