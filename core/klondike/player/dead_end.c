#include "dead_end.h"

#include "network.h"

enum { MOST_VISITS = 200, SEEN_SLOTS = 512 };

typedef struct {
    uint32_t seen[SEEN_SLOTS];
    int visits;
    Known *end;
    Step last;
} Search;

/* Whether the search is over. */
static bool visit(Search *search, const Known *known) {
    uint64_t key = known_key(known, STOP);
    uint32_t *slot = &search->seen[key % SEEN_SLOTS];
    if (*slot == key >> 32) return false;
    *slot = (uint32_t)(key >> 32);
    if (result_of(known) > result_of(search->end)) *search->end = *known;
    if (is_settled(known) || ++search->visits == MOST_VISITS) return true;

    Step steps[MOST_STEPS];
    int choices = known_steps(known, steps);
    for (int i = 0; i < choices; i++) {
        if (!step_shows(known, steps[i])) continue;
        *search->end = *known;
        search->last = steps[i];
        return true;
    }
    for (int i = 0; i < choices && steps[i].kind != STEP_STOP; i++) {
        Known next = *known;
        known_play(&next, steps[i], 0);
        if (visit(search, &next)) return true;
    }
    return false;
}

Step avoid_dead_end(const Known *start, Known *end) {
    Search search = {.end = end, .last = STOP};
    visit(&search, start);
    return search.last;
}
