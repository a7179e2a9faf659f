/* A best-first search of the moves between two deals, shared by the fair player and the solver.
 *
 * It takes turns between two queues. One follows the score for playing on, which hoards empty
 * columns. The other follows the score for dealing, which spends them. On the way it keeps the best
 * place to stop of each kind, so that the choices it offers really differ. It proves nothing:
 * positions are told apart by their hashes, and some moves are left out. */
#ifndef SPIDER_EXPLORE_H
#define SPIDER_EXPLORE_H

#include <stddef.h>

#include "spider/score.h"

enum { NO_NODE = -1 };

/* The kinds of ending. An outline is a hash of the top cards. */
enum {
    MOST_TURN_OUTLINES = 64,
    MOST_DEAL_KINDS = 1024,

    END_WIN = 0,
    END_REST, /* Anywhere, once the stock is empty. */
    END_TURN, /* A BLANK turns over: by outline, column, and any space left. */
    END_DEAL = END_TURN + MOST_TURN_OUTLINES * 2 * WIDTH, /* Ready to deal: by outline. */
};

enum { IDEAS = 8192 }; /* Slots for the hashes of what a move does. */

typedef struct {
    int32_t score, node;
} Ranked;

typedef struct {
    int32_t origin; /* The Visit that `shift` is made from. A root has no shift. */
    Shift shift;
    uint8_t depth;
    bool expanded;
} ExploreNode;

typedef struct {
    Packed layout;
    uint64_t hashes[WIDTH]; /* Of its columns. */
    int32_t node;
} Visit;

typedef struct {
    const ScoreWeights *weights;
    int most_visits, turn_outlines, deal_kinds;
    int most_moves; /* At most 255. */
    int move_cost;  /* Taken from the score for each move, to keep lines short. */
    int noise;      /* A power of two: scores are raised by less than this, at random. */
    int stale_cost; /* Puts off a position whose last move has led to a better one before. */
    int space_lure; /* Brings forward one with an empty column, from which most can be done. */
    uint64_t seed;
} ExploreSettings;

/* The same columns and moves come up all through a search, so each is worked out once. */
enum { KEPT_COLUMNS = 1024, KEPT_EFFECTS = 2048 };

typedef struct {
    uint64_t key;
    Shape shape;
} KeptColumn;

/* What a move makes of its source and its target. */
typedef struct {
    uint64_t key, hashes[2];
    Shape shapes[2];
    uint16_t parting; /* Which card leaves which. */
    bool is_worth_trying, clears_run;
} Effect;

typedef struct {
    ExploreSettings settings;
    ExploreNode *nodes;
    Visit *visits;
    Ranked *queues[PURPOSES];
    uint32_t *hashes;
    int node_count, most_nodes, visit_count, queued[PURPOSES], hash_mask;
    Ranked ends[END_DEAL + MOST_DEAL_KINDS];
    uint16_t idea_scores[IDEAS]; /* The best that each has led to, from 1. */
    uint64_t salt;               /* In each key: what is kept holds for one set of weights. */
    KeptColumn columns[KEPT_COLUMNS];
    Effect effects[KEPT_EFFECTS];
} Explorer;

/* A node has a place in each queue, and up to three in the table of hashes. */
enum { NODES_A_VISIT = 8 };
enum { NODE_BYTES = sizeof(ExploreNode) + PURPOSES * sizeof(Ranked) + 3 * sizeof(uint32_t) };
#define EXPLORE_NODES(visits) (NODES_A_VISIT * (visits) + MOST_SHIFTS)
#define EXPLORE_BYTES(visits) ((visits) * sizeof(Visit) + EXPLORE_NODES(visits) * NODE_BYTES)

/* `memory` holds EXPLORE_BYTES(settings.most_visits). */
void explore_start(Explorer *explorer, ExploreSettings settings, void *memory);

/* Roots are numbered as they are added, all before the first run. Each counts as a visit. */
void explore_add_root(Explorer *explorer, const Layout *layout);

/* Expands up to `budget` positions and returns how many. Fewer means that the search is over. */
int explore_run(Explorer *explorer, int budget);

void explore_layout(const Explorer *explorer, int node, Layout *layout);

/* Writes the moves that lead to a node, nodes[node].depth of them, and returns their root. */
int explore_path(const Explorer *explorer, int node, Shift *shifts);

/* Moves the endings among some kinds to the first of those, and returns how many there are. */
int explore_gather_ends(Explorer *explorer, int first_kind, int kinds);

/* Strikes off the best ending among some kinds. Its node is NO_NODE if none is left. */
Ranked explore_take_end(Explorer *explorer, int first_kind, int last_kind);

#endif
