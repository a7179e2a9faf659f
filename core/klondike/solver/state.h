/* A position as the solver sees it.
 *
 * It never matters which of two twins a card lies on, since it can always be moved across when
 * the other is bare. So the columns need no order. Each has a base, its lowest face-up card, and
 * all other face-up cards form one set, the stacked cards. A state is legal when no pair of twins
 * has more stacked children than face-up cards, and the stacked kings have a column each. */
#ifndef SOLVER_STATE_H
#define SOLVER_STATE_H

#include "klondike/board.h"
#include "cardset.h"

/* Each of these only saves time. The tests switch them off and expect the same answers. */
typedef enum {
    SAFE_CARDS = 1,
    SPACES_ON_DEMAND = 2,
    RELAXED_BOUND = 4,
    BACKJUMPS = 8,
    SHARED_TAKES = 16,
    OPEN_DRAW_ONE = 32,
    OPEN_PROBES = 64,
    RESTARTS = 128,
    ALL_REDUCTIONS = 255,
} Reduction;

/* What stays fixed during a search. */
typedef struct {
    int draw;
    bool endless;   /* the waste may be turned over without limit */
    unsigned off;   /* the reductions switched off */
    Cards prizes;   /* turning up one of these counts as a win */
    Cards grounded; /* the cards that lie on nothing */
    Cards beneath[DECK];
    uint8_t depth[DECK];     /* how many cards lie beneath */
    uint64_t key_part[DECK]; /* what the key loses when this card leaves its column or the talon */
    uint8_t talon[TALON_CARDS];
} Deal;

/* In place of a count of turn-overs: see `open_talon`. */
enum { OPEN = 3 };

typedef struct {
    Cards home;
    Cards loose; /* home or stacked: these go back and forth, and never return to their place */
    Cards bases;
    Cards talon;
    uint64_t places; /* which cards are still where they were dealt, in 40 bits */
    int waste;       /* how many of the talon's cards are in the waste */
    int turnovers;   /* up to MOST_TURNOVERS, always 1 if endless, or OPEN */
} State;

/* Sets of talon cards by their place in what is left of it, counted from the waste's bottom. */
typedef struct {
    uint32_t this_pass, next_pass;
} Reach;

/* Every third place, from the first. */
#define THIRDS ((uint32_t)0x1249249)

static inline bool uses(const Deal *deal, Reduction reduction) { return !(deal->off & reduction); }

/* Between the board's numbering of a card and its bit. */
static inline int card_from_board(int card) { return (card & ~3) | (0x1320 >> 4 * (card & 3) & 3); }
static inline int card_to_board(int card) { return (card & ~3) | (0x2130 >> 4 * (card & 3) & 3); }

static inline bool is_open(const State *state) { return state->turnovers == OPEN; }

/* Lets any talon card be taken at any time, as in Draw 1 with unlimited passes. */
static inline void open_talon(State *state) { state->turnovers = OPEN, state->waste = 0; }

static inline Cards stacked_of(const State *state) { return state->loose & ~state->home; }

static inline int empty_columns(Cards bases, Cards stacked) {
    return COLUMNS - count_of(bases) - count_of(stacked & KINGS);
}

/* Tells apart, in 56 bits, any two states of a deal that differ in more than stock taps. */
static inline uint64_t state_key(const State *state) {
    uint64_t key = state->places;
    for (int suit = 0; suit < SUITS; suit++) key = key << 4 | count_of(state->home & CLUBS << suit);
    return key;
}

/* The talon cards that taps alone can bring to the top of the waste. Later passes add none. */
static inline Reach reach_of(const Deal *deal, int count, int waste, int turnovers) {
    uint32_t all = (1u << count) - 1, last = all ^ all >> 1;
    uint32_t taps = deal->draw == 1 ? 0x1FFFFFF : THIRDS;
    Reach reach = {(uint32_t)((uint64_t)taps << waste >> 1 & all) | last, 0};
    if (turnovers) reach.next_pass = (taps >> 1 & all) | last;
    return reach;
}

/* The cards that no line needs in a column: the other colour is home to within two ranks, and
 * the twin's suit to within three. A child of such a card can go home instead of onto it, as can
 * the child's own child, and both are then safe in turn. */
static inline Cards safe_cards(const Deal *deal, Cards home) {
    if (!uses(deal, SAFE_CARDS)) return 0;
    Cards whole_colour = home & twins_of(home);
    return (other_colour(whole_colour) << 8 | 0xFF) & (twins_of(home) << 12 | 0xFFF);
}

void state_read(Deal *deal, State *state, const Board *board);

/* Lists what is left of the talon, from the waste's bottom, and returns its length. */
int state_talon(const Deal *deal, const State *state, uint8_t cards[TALON_CARDS]);

int state_talon_card(const Deal *deal, const State *state, int place);

/* Makes `cards`, which are bases or talon cards, loose, and turns up what lay beneath them. */
void state_release(const Deal *deal, State *state, Cards cards);

/* Taps until `card` is on top of the waste, and takes it off for `state_release`.
 * Returns the number of taps, or -1 if the card never shows. */
int state_tap_to(const Deal *deal, State *state, int card);

#endif
