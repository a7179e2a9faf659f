/* What the judge is told. Any change here needs a new PORTRAIT_VERSION, and the judge fitted
 * afresh. */
#include "judge.h"
#include "wire/numbers.h"

/* Where a card lies, and how soon it may be played. Each overrides those before it. */
enum {
    GONE, /* deep in a foundation, or no such card */
    FOUNDATION_TOP,
    UNSEEN_IDLE, UNSEEN_HOPEFUL, UNSEEN_PLAYABLE,
    COVERED, COVERED_FOR_NOW, TOP, TOP_BOUND_FOR_HOME,
    COVERED_BLOCKER, TOP_BLOCKER, COVERED_BLOCKER_TO_MOVE, TOP_BLOCKER_TO_MOVE,
    TALON_DEEP, TALON_NEAR, TALON_SURFACING,
    TALON_WANTED, TALON_TAKEN_LATER, TALON_TAKEN_NOW, TALON_PLAYABLE,
    STANDINGS,
};

/* Where each kind of trait starts among all of them. The first eight are standings. */
enum {
    OWN = 0,
    OF_TWIN = OWN + STANDINGS,
    OF_PARENT = OF_TWIN + STANDINGS,
    OF_CHILD = OF_PARENT + STANDINGS,
    OF_LOWER = OF_CHILD + STANDINGS, /* the card before it in its suit */
    OF_COVER = OF_LOWER + STANDINGS, /* the next card of the talon, or the top of its run */
    OF_SECOND_COVER = OF_COVER + STANDINGS,
    OF_BASE = OF_SECOND_COVER + STANDINGS, /* the talon card before it, or the foot of its run */
    RANK = OF_BASE + STANDINGS,
    WAIT = RANK + 13,       /* how many cards must go home first */
    OBSTACLES = WAIT + 8,   /* how many of those are unseen, by how many are stuck in the talon */
    GROUPING = OBSTACLES + 4 * 3, /* waste or stock, by lane, by the takes that could regroup it */
    LAST_IN_TALON = GROUPING + 2 * 3 * 4,
    DEPTH = LAST_IN_TALON + 1, /* the face-down cards under it */
    TRIPLE = DEPTH + MOST_BURIED + 1, /* how far along the talon */
    LOAD = TRIPLE + TALON_CARDS / 3,  /* the cards on it */
    STAGE = LOAD + 4,                 /* the pass, by the face-down cards left */
    NOTHING = STAGE + 5 * 3,
};
_Static_assert((int)NOTHING < TRAITS, "too many traits");
_Static_assert(FEATURES + 6 <= (int)PORTRAIT_COUNTS && PORTRAIT_COUNTS % 8 == 0, "too many counts");
_Static_assert(FEATURES_VERSION == 1, "the judge reads the features too: raise PORTRAIT_VERSION");

/* `standings` starts a rank below the aces, and ends one above the kings. */
static void find_standings(const Aftermath *after, uint8_t standings[4 + 52 + 4]) {
    const Layout *layout = &after->layout;
    const Reach *reach = &after->reach;
    const Outlook *later = &after->outlooks.later;
    Cards playable = layout_fits(layout) | due(layout->home), freed = later->fits | later->home;
    Cards hopeful = freed | due(later->home), blockers = layout->blockers, tops = layout->tops;
    Cards cards[STANDINGS] = {
        [FOUNDATION_TOP] = layout->home & ~(layout->home >> 4),
        [UNSEEN_IDLE] = after->unseen,
        [UNSEEN_HOPEFUL] = after->unseen & hopeful,
        [UNSEEN_PLAYABLE] = after->unseen & playable,
        [COVERED] = layout->up,
        [COVERED_FOR_NOW] = layout->up & later->open,
        [TOP] = tops,
        [TOP_BOUND_FOR_HOME] = tops & later->home,
        [COVERED_BLOCKER] = blockers,
        [TOP_BLOCKER] = blockers & tops,
        [COVERED_BLOCKER_TO_MOVE] = blockers & freed,
        [TOP_BLOCKER_TO_MOVE] = blockers & freed & tops,
        [TALON_DEEP] = reach->all,
        [TALON_NEAR] = reach->near,
        [TALON_SURFACING] = reach->now | reach->later,
        [TALON_WANTED] = reach->all & hopeful,
        [TALON_TAKEN_LATER] = later->taken | after->outlooks.waiting.taken,
        [TALON_TAKEN_NOW] = after->outlooks.now.taken,
        [TALON_PLAYABLE] = reach->now & playable,
    };
    __builtin_memset(standings, GONE, 4 + 52 + 4);
    Cards placed = 0;
    for (int standing = STANDINGS - 1; standing > GONE; placed |= cards[standing--])
        for (Cards rest = cards[standing] & ~placed; rest; rest &= rest - 1)
            standings[4 + lowest(rest)] = (uint8_t)standing;
    /* A space is to a king what a parent is to another card. */
    if (later->fits & KINGS)
        __builtin_memset(standings + 4 + 52, layout->spaces ? TOP : COVERED_FOR_NOW, 4);
}

static int stage_of(const Known *known) {
    const Talon *talon = &known->talon;
    int pass = talon->turnovers == UNLIMITED ? 0 : talon->turnovers;
    if (talon->unturned) pass = 3 + (talon->unturned > TALON_CARDS / 2);
    return 3 * pass + capped(known_buried(known) / 7, 2);
}

/* The traits that follow from where a card lies. */
typedef struct {
    uint8_t cover, second_cover, base, place, rest;
} Lie;

static void find_lies_in_talon(const Aftermath *after, const uint8_t *standing, Lie lies[52]) {
    const Talon *talon = &after->known->talon;
    Cards takes = after->outlooks.later.taken | after->outlooks.waiting.taken;
    uint8_t cover = GONE, second_cover = GONE;
    for (int index = talon->size - 1; index >= 0; index--) {
        int card = lowest(talon_at(talon, index));
        int lane = 3 * (index < talon->cursor || talon_in_cycle(talon)) + index % 3;
        int grouping = GROUPING + 4 * lane + capped(count(takes & talon->first[index]), 3);
        bool is_last = index == talon->size - 1 && !talon->unturned;
        lies[card] = (Lie){cover, second_cover, index ? standing[talon->under[card]] : GONE,
                           is_last ? LAST_IN_TALON : grouping, TRIPLE + index / 3};
        second_cover = cover, cover = standing[card];
    }
}

static void find_lies_in_columns(const Aftermath *after, const uint8_t *standing, Lie lies[52]) {
    Known known = *after->known;
    known_play(&known, after->step, 0);
    for (int column = 0; column < COLUMNS; column++) {
        Cards run = known.runs[column];
        int load = 0;
        uint8_t cover = GONE;
        for (Cards rest = run; rest; cover = standing[lowest(rest)], rest &= rest - 1, load++)
            lies[lowest(rest)] = (Lie){standing[lowest(run)], cover, standing[highest(run)],
                                       DEPTH + known.buried[column], LOAD + capped(load, 3)};
    }
}

static void portray_cards(const Aftermath *after, Portrait *portrait) {
    uint8_t standings[4 + 52 + 4], *standing = standings + 4;
    find_standings(after, standings);
    Lie lies[52];
    for (Cards rest = after->unseen; rest; rest &= rest - 1)
        lies[lowest(rest)] = (Lie){.place = NOTHING, .rest = NOTHING};
    find_lies_in_talon(after, standing, lies);
    find_lies_in_columns(after, standing, lies);

    Cards stuck = after->reach.all & ~after->outlooks.later.taken;
    int stage = stage_of(after->known);
    for (int suit = 0; suit < SUITS; suit++) {
        int wait = 0, unseen_below = 0, stuck_below = 0;
        for (int card = 4 * height(after->layout.home, suit) + suit; card < 52; card += 4) {
            const Lie *lie = &lies[card];
            uint8_t row[CARD_TRAITS] = {
                OWN + standing[card],
                OF_TWIN + standing[twin(card)],
                OF_PARENT + standing[(card ^ 1) + 4],
                OF_PARENT + standing[(card ^ 2) + 4],
                OF_CHILD + standing[(card ^ 1) - 4],
                OF_CHILD + standing[(card ^ 2) - 4],
                OF_LOWER + standing[card - 4],
                OF_COVER + lie->cover,
                OF_SECOND_COVER + lie->second_cover,
                OF_BASE + lie->base,
                RANK + card / 4,
                WAIT + capped(wait, 7),
                OBSTACLES + 3 * capped(unseen_below, 3) + capped(stuck_below, 2),
                lie->place,
                lie->rest,
                STAGE + stage,
            };
            __builtin_memcpy(portrait->cards[suit][wait++], row, sizeof row);
            unseen_below += after->unseen >> card & 1;
            stuck_below += stuck >> card & 1;
        }
    }
}

void portray(const Known *known, Step step, int doubt, Portrait *portrait) {
    __builtin_memset(portrait, 0, sizeof *portrait);
    Aftermath after;
    aftermath_of(&after, known, step);
    portray_cards(&after, portrait);
    int16_t features[FEATURES];
    aftermath_features(&after, features);
    for (int i = 0; i < FEATURES; i++) portrait->counts[i] = (int8_t)features[i];
    /* So many halves of a unit, of two units and of eight. */
    for (int i = 0; i < 3; i++)
        portrait->counts[FEATURES + i] = (int8_t)capped(doubt / (SCORE_UNIT / 2 << 2 * i), 8);
    int home = count(after.layout.home);
    portrait->counts[FEATURES + 3] = (int8_t)(home % 2);
    portrait->counts[FEATURES + 4] = (int8_t)(known->talon.size % 2);
    portrait->counts[FEATURES + 5] = (int8_t)(known_buried(known) % 2);
}
