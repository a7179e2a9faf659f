#include "bound.h"

typedef struct {
    Cards home;
    Cards shown; /* have been face up in a column */
    Cards bases;
    Cards room;    /* the pairs that can carry one more card */
    Cards fits;    /* the cards that have somewhere to go in the columns */
    Cards refused; /* talon cards that have shown with nowhere to go */
} Gains;

/* The relaxed game stalls between takes from the talon. With limited passes the talon moves on
 * for good, so each stall is kept, to be explained if the game falls short. */
typedef struct {
    const Deal *deal;
    const State *state;
    Gains stalls[TALON_CARDS + 1], *now;
    uint8_t talon[TALON_CARDS];
    uint32_t untaken;
} Relaxed;

static Cards on_call(const State *state) { return is_open(state) ? state->talon : 0; }

/* Plays on in the columns until nothing more is gained. */
static void spread(const Deal *deal, const State *state, Gains *gains) {
    Cards stacked = stacked_of(state), talon = on_call(state);
    Cards home = gains->home, shown = gains->shown, bases = gains->bases, room, fits;
    for (;;) {
        Cards stuck = stacked & ~home;
        room = with_room(shown, stuck);
        fits = children_of(room) | (empty_columns(bases, stuck) > 0 ? KINGS : 0);
        Cards bare = (shown & room) | talon, sent = next_home(home) & bare;
        home |= sent | (sent << 4 & bare);
        Cards pinned = (state->home & ~shown) >> 4; /* under a card that cannot come down */
        Cards placed = fits & (home | talon) & ~shown & ~pinned;
        Cards moved = bases & (fits | home), turned = 0;
        if (!(sent | moved | placed)) break;
        for (Cards left = moved; left; left = all_but_lowest(left))
            turned |= deal->beneath[lowest(left)];
        bases ^= moved | turned;
        shown |= placed | turned;
    }
    *gains = (Gains){home, shown, bases, room, fits, 0};
}

static bool meets(const Relaxed *game, int target) {
    return count_of(game->now->home) >= target || game->now->shown & game->deal->prizes;
}

/* Plays cards off a waste that holds these places, for as long as its top card has a move. */
static void play_waste(Relaxed *game, uint32_t waste) {
    while (waste) {
        int top = highest(waste);
        Cards card = only(game->talon[top]), next = next_home(game->now->home);
        if (!(card & (game->now->fits | next))) {
            game->now->refused |= card;
            return;
        }
        waste ^= 1u << top;
        game->untaken ^= 1u << top;
        if (!game->deal->endless) {
            game->now[1] = *game->now;
            game->now++;
        }
        game->now->shown |= card & game->now->fits;
        game->now->home |= card & next;
        spread(game->deal, game->state, game->now);
    }
}

/* A real line may take any part of what the relaxed game took. So in Draw 3 a card behind one
 * taken card may or may not shift by one place, and behind two it may show wherever it lies. */
static uint32_t shifted_stops(uint32_t taken) {
    uint32_t later = taken & (taken - 1);
    return (THIRDS & (taken ^ -taken)) | (THIRDS << 1 & (later ^ -later));
}

static void play_talon(Relaxed *game, int target) {
    const State *state = game->state;
    int count = state_talon(game->deal, state, game->talon);
    Reach reach = reach_of(game->deal, count, state->waste, state->turnovers);
    uint32_t all = (1u << count) - 1, stops = reach.this_pass;
    if (game->deal->endless) stops = reach.next_pass |= reach.this_pass;
    game->untaken = all;
    for (int pass = 0;; pass++) {
        uint32_t before = game->untaken;
        for (; stops; stops &= stops - 1) {
            if (meets(game, target)) return;
            play_waste(game, (stops ^ (stops - 1)) & game->untaken);
        }
        if (game->deal->endless ? game->untaken == before : pass == state->turnovers) return;
        stops = (reach.next_pass | shifted_stops(all & ~game->untaken)) & all;
    }
}

/* The cards whose weight stalled the game: those stacked on a pair that some card is waiting for,
 * and those that could have come down to give it a parent if they had had one themselves. */
static Cards culprits(const Deal *deal, const State *state, const Gains *stall) {
    Cards spare = ((stall->home & ~safe_cards(deal, state->home)) | on_call(state)) & ~stall->shown;
    Cards waiting = stall->bases | stall->refused, needed = 0;
    Cards pairs = with_twins(next_home(stall->home) & stall->shown);
    for (;;) {
        pairs = (pairs | with_twins(parents_of(waiting))) & ~stall->room;
        Cards pinning = needed << 4 & state->home & ~stall->shown;
        Cards more = ((pairs & spare) | pinning) & ~needed;
        if (!more) break;
        needed |= more;
        waiting |= more;
    }
    Cards in_the_way = children_of(pairs) | (waiting & ~stall->fits & KINGS ? KINGS : 0);
    return (in_the_way & stacked_of(state) & ~stall->home) | (needed & stall->home & ~stall->fits);
}

bool falls_short(const Deal *deal, const State *state, int target, Proof *proof) {
    Relaxed game;
    game.deal = deal;
    game.state = state;
    game.now = game.stalls;
    *game.now = (Gains){state->home, stacked_of(state) | state->bases, state->bases, 0, 0, 0};
    spread(deal, state, game.now);
    if (!is_open(state)) play_talon(&game, target);
    if (meets(&game, target)) return false;

    *proof = (Proof){count_of(game.now->home), 0};
    for (const Gains *stall = game.stalls; stall <= game.now; stall++)
        proof->blame |= culprits(deal, state, stall);
    return true;
}
