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

/* The kinds of ending. */
enum {
    END_WIN,
    END_REST,                           /* Anywhere, once the stock is empty. */
    END_TURN,                           /* A BLANK turns over: by column, and any space left. */
    END_DEAL = END_TURN + 2 * WIDTH,    /* Ready to deal: by a hash of the columns' outline. */
    MOST_DEAL_KINDS = 1024,
};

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
    int32_t node;
} Visit;

typedef struct {
    const ScoreWeights *weights;
    int most_visits, deal_kinds;
    int most_moves; /* At most 255. */
    int move_cost; /* Taken from the score for each move, to keep lines short. */
    int noise;     /* A power of two: scores are raised by less than this, at random. */
    uint64_t seed;
} ExploreSettings;

typedef struct {
    ExploreSettings settings;
    ExploreNode *nodes;
    Visit *visits;
    Ranked *queues[PURPOSES];
    uint32_t *hashes;
    int node_count, most_nodes, visit_count, queued[PURPOSES], hash_mask;
    Ranked ends[END_DEAL + MOST_DEAL_KINDS];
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

/* Strikes off the best ending among some kinds. Its node is NO_NODE if none is left. */
Ranked explore_take_end(Explorer *explorer, int first_kind, int last_kind);

#endif
