/* A hopeful run through one pass of the talon, with the cards seen: whatever can be played is
 * played, and no move uses up a place or covers a card. It shows the policy chains of moves and
 * regroupings of the stock that one step of look-ahead would not. */
#ifndef PLAYER_OUTLOOK_H
#define PLAYER_OUTLOOK_H

#include "known.h"

typedef struct {
    Cards home;
    Cards open;     /* cards that have been, or could be, at the top of a column */
    Cards fits;     /* cards that have had a place in a column */
    Cards surfaced; /* talon cards that have come to the top in the latest pass */
    Cards taken;    /* talon cards that have been played */
    Cards lanes[3]; /* of the talon without them */
} Outlook;

typedef struct {
    Outlook now;     /* after the rest of this pass */
    Outlook later;   /* and then the next */
    Outlook waiting; /* after the next pass, with nothing more taken in this one */
} Outlooks;

/* `layout` and `reach` are those after a step; `talon` is the one before it. */
void outlooks_after(Outlooks *outlooks, const Layout *layout, const Reach *reach,
                    const Talon *talon);

#endif
