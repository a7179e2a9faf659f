/* The game as the fair player knows it, and the steps that it chooses between.
 *
 * A Known holds no unseen card. Those are in a World, which only `known_play` reads, so whatever
 * chooses a step from a Known cannot peek, in a sampled world or in the real one. */
#ifndef PLAYER_KNOWN_H
#define PLAYER_KNOWN_H

#include <stdbool.h>

#include "klondike/board.h"
#include "cards.h"

enum { MOST_BURIED = 6, MOST_PULLS = 3, MOST_STEPS = 64 };

/* The face-up cards of the columns and the foundations. */
typedef struct {
    Cards up;       /* face up in a column */
    Cards tops;     /* with nothing on them */
    Cards blockers; /* lying on a face-down card */
    Cards grounded; /* lying on nothing */
    Cards home;
    int spaces; /* empty columns */
} Layout;

/* The seen cards of the waste and the stock, as one row in the order of turning. */
typedef struct {
    Cards first[TALON_CARDS + 1]; /* first[n] holds the first n cards */
    Cards lanes[3];               /* the cards by their index modulo 3 */
    uint8_t under[52];            /* each card's neighbour towards the start, or NO_CARD */
    uint8_t index[64];            /* each card's place in the row; whole vectors update fastest */
    int size;
    int cursor;    /* how many of them are in the waste */
    int unturned;  /* unseen cards after them; while there are any, cursor == size */
    int draw;      /* cards turned by a tap */
    int turnovers; /* left, or UNLIMITED */
} Talon;

typedef struct {
    Layout layout;
    Talon talon;
    Cards runs[COLUMNS];
    uint8_t buried[COLUMNS]; /* how many cards are face down */
    uint8_t column[52];      /* of each card in layout.up */
} Known;

/* One way that the unseen cards may lie. The last card of each row is the next to be seen. */
typedef struct {
    uint8_t buried[COLUMNS][MOST_BURIED];
    uint8_t stock[TALON_CARDS];
} World;

/* Where the seen talon cards can be had. */
typedef struct {
    Cards all;
    Cards now;      /* by taps alone, without spending a limited pass or showing a new card */
    Cards later;    /* in the next pass, if nothing more is taken */
    Cards near;     /* directly under a card of `now` */
    Cards shifted;  /* in the next pass, if one card before them is taken */
    Cards lanes[3]; /* in Draw 3; lane 2 surfaces in a new pass */
} Reach;

typedef enum {
    STEP_HOME,  /* a card goes to its foundation */
    STEP_BUILD, /* a card goes to a column, with its run */
    STEP_DRAW,  /* one tap, which shows new cards */
    STEP_PASS,  /* give up the rest of a limited pass and turn the waste over */
    STEP_STOP,  /* end the game rather than pull a card down */
} StepKind;

enum { NO_CARD = 52, SPACE = 53 };

/* A step is one or more game moves that make progress together: any taps that reach the card, any
 * moves that prepare for it, and the card's own move. Each step shows a card, shortens the talon,
 * spends a pass, empties a column or, failing those, adds a card to the foundations. No sequence
 * of steps can therefore come back to a position. */
typedef struct {
    uint8_t kind; /* a StepKind */
    uint8_t card;
    uint8_t onto; /* the top card or SPACE that the first move covers, or NO_CARD */
    uint8_t load; /* the card moved off one that is bound for home, or NO_CARD */
    uint8_t pull_count;
    uint8_t pulls[MOST_PULLS]; /* brought down from the foundations; `card` goes on the last */
} Step;

static inline Step step_of(StepKind kind, int card, int onto) {
    return (Step){.kind = kind, .card = (uint8_t)card, .onto = (uint8_t)onto, .load = NO_CARD};
}

#define STOP step_of(STEP_STOP, NO_CARD, NO_CARD)

/* Tells apart the steps from one position. */
static inline uint64_t step_code(Step step) {
    uint64_t code = (uint64_t)(step.kind << 6 | step.card);
    for (int i = 0; i < step.pull_count; i++) code = code << 6 | step.pulls[i];
    return code << 2 | step.pull_count;
}

static inline bool step_shows(const Known *known, Step step) {
    return step.kind == STEP_DRAW || known->layout.blockers & only(step.card);
}

static inline Cards talon_cards(const Talon *talon) { return talon->first[talon->size]; }

static inline Cards talon_at(const Talon *talon, int index) {
    return index < 0 ? 0 : talon->first[index + 1] ^ talon->first[index];
}

static inline Cards known_unseen(const Known *known) {
    return DECK & ~(known->layout.up | known->layout.home | talon_cards(&known->talon));
}

static inline int known_buried(const Known *known) {
    return count(known_unseen(known)) - known->talon.unturned;
}

/* Whether every card of the talon can be had at any time, for nothing. */
static inline bool talon_at_hand(const Talon *talon) {
    return talon->draw == 1 && talon->turnovers == UNLIMITED;
}

/* Whether taps would come back to this place in the talon. All such places are as one. */
static inline bool talon_in_cycle(const Talon *talon) {
    return talon->turnovers == UNLIMITED &&
           (talon->cursor % talon->draw == 0 || talon->cursor == talon->size);
}

/* The cards that could be put on a column now. */
static inline Cards layout_fits(const Layout *layout) {
    return children(layout->tops) | (layout->spaces ? KINGS : 0);
}

/* Where a card that fits goes: a top card, or SPACE. */
int layout_place_for(const Layout *layout, int card);

/* Brings a foundation's top card down to its place. */
void layout_pull(Layout *layout, int card);

/* Building a position: start from zeros and the talon's rules, then add each seen card. */
void known_add_run(Known *known, int column, int buried, Cards run);
void talon_append(Talon *talon, int card);

/* The index of the first of these cards, which must be some of the talon's. */
int talon_index(const Talon *talon, Cards cards);

/* Updates `lanes` for the card at `index` being taken: each later card moves down a lane. */
void lanes_without(const Talon *talon, int index, Cards lanes[3]);

Reach talon_reach(const Talon *talon);

/* What a step is sure to lead to: a card that it turns up is left out. */
Layout layout_after(const Known *known, Step step);
Reach reach_after(const Talon *talon, Step step);

/* The column that has this top card, or the first empty one for SPACE. */
int known_column_under(const Known *known, int onto);

/* As `layout_pull`; returns the column. */
int known_pull(Known *known, int card);

/* With no `world`, a card that the step would show stays unseen. */
void known_play(Known *known, Step step, const World *world);

/* A hash of a position and a step from it. Where passes are unlimited, taps that only go round the
 * same cards leave it unchanged, as they do the steps on offer and their scores. */
uint64_t known_key(const Known *known, Step step);

/* Lists the steps worth considering and returns how many there are: none when the game is over,
 * and just one when a step is known to be as good as any. */
int known_steps(const Known *known, Step steps[MOST_STEPS]);

#endif
