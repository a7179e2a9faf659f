/* Lists plans best first, by how little the policy doubts them. One step of look-ahead would
 * miss every idea that takes two steps the policy dislikes, and would spend its worlds on telling
 * apart different orders of the same steps. */
#include "plans.h"

enum { MOST_BRANCHES = 8 * MOST_NODES, SEEN_SLOTS = 4 * MOST_BRANCHES };

enum {
    DETOUR = SCORE_UNIT / 2, /* the least doubt for leaving the policy, which keeps plans short */
    FIRST_STEP_DISCOUNT = 3, /* it is the first step that is being chosen: try them all early */
};

/* A step not yet tried from a node. */
typedef struct {
    int doubt, node;
    Step step, first;
} Branch;

static struct {
    Known nodes[MOST_NODES];
    Branch heap[MOST_BRANCHES];
    uint64_t seen[SEEN_SLOTS];
    uint32_t listing; /* counts them, so that `seen` needs no clearing */
    int node_count, heap_size;
    Cards pullable;
} tree;

static void push(Branch branch) {
    if (tree.heap_size == MOST_BRANCHES) return;
    int at = tree.heap_size++;
    for (; at && tree.heap[(at - 1) / 2].doubt > branch.doubt; at = (at - 1) / 2)
        tree.heap[at] = tree.heap[(at - 1) / 2];
    tree.heap[at] = branch;
}

static Branch pop(void) {
    Branch least = tree.heap[0], last = tree.heap[--tree.heap_size];
    int at = 0;
    for (int child; (child = 2 * at + 1) < tree.heap_size; at = child) {
        child += child + 1 < tree.heap_size && tree.heap[child + 1].doubt < tree.heap[child].doubt;
        if (tree.heap[child].doubt >= last.doubt) break;
        tree.heap[at] = tree.heap[child];
    }
    tree.heap[at] = last;
    return least;
}

/* A collision costs one plan or repeats one, so overwriting is good enough. */
static bool is_new(uint64_t key) {
    uint64_t *slot = &tree.seen[key % SEEN_SLOTS], check = key >> 32 << 32 | tree.listing;
    bool listed = *slot == check;
    *slot = check;
    return !listed;
}

/* Leaves out steps that look like a change of mind: there is a shorter way to the same place. */
static int without_dithering(const Known *known, Step *steps, int choices, int just_moved) {
    Cards free_to_go_home = due(known->layout.home) & (known->layout.tops | ~known->layout.up);
    int kept = 0;
    for (int i = 0; i < choices; i++) {
        Cards pulled = 0;
        for (int n = 0; n < steps[i].pull_count; n++) pulled |= only(steps[i].pulls[n]);
        bool moves_again = steps[i].card == just_moved && just_moved != NO_CARD;
        bool goes_round = pulled && only(steps[i].card) & free_to_go_home;
        if (!moves_again && !goes_round && !(pulled & ~tree.pullable)) steps[kept++] = steps[i];
    }
    return kept;
}

/* Adds a node and its branches; false if the game ends there. */
static bool branch_out(const Network *networks, const Known *known, const Branch *from) {
    Step steps[MOST_STEPS];
    int scores[MOST_STEPS], choices = from && is_settled(known) ? 0 : known_steps(known, steps);
    choices = without_dithering(known, steps, choices, from ? from->step.card : NO_CARD);
    if (!choices) return false;
    int best = network_rank(networks, known, steps, choices, scores), node = tree.node_count++;
    tree.nodes[node] = *known;
    for (int i = 0; i < choices; i++) {
        int doubt = i == best ? 0 : DETOUR + scores[best] - scores[i];
        if (from)
            push((Branch){from->doubt + doubt, node, steps[i], from->first});
        else
            push((Branch){doubt / FIRST_STEP_DISCOUNT, node, steps[i], steps[i]});
    }
    return true;
}

/* Orders endings: between two lost games of Klondike, more cards home is more points. */
static int worth(const Known *known) {
    return 64 * result_of(known) + count(known->layout.home);
}

int plans_list(const Network *networks, const Known *known, Cards pullable, Plan *plans, int most,
               int most_nodes) {
    tree.node_count = tree.heap_size = 0;
    tree.pullable = pullable;
    tree.listing++;
    branch_out(networks, known, 0);
    int listed = 0;
    bool may_end = false; /* giving up is no rival to showing a card, unless that has a price */
    Plan ending = {STOP, STOP, *known, 0}; /* their results are known, so only the best is kept */
    while (tree.heap_size && tree.node_count < most_nodes && listed < most - 1) {
        Branch branch = pop();
        Known next = tree.nodes[branch.node];
        if (step_shows(&next, branch.step)) {
            if (is_new(known_key(&next, branch.step)))
                plans[listed++] = (Plan){branch.first, branch.step, next, branch.doubt};
            continue;
        }
        known_play(&next, branch.step, 0);
        bool stops = branch.step.kind == STEP_STOP;
        if (!stops && (!is_new(known_key(&next, STOP)) || branch_out(networks, &next, &branch)))
            continue;
        if (worth(&next) > worth(&ending.known)) ending = (Plan){branch.first, STOP, next, 0};
        may_end |= ending.first.kind != STEP_STOP || branch.first.kind == STEP_STOP;
        if (is_settled(&next)) {
            listed = 0;
            break;
        }
    }
    if (!listed || may_end) plans[listed++] = ending;
    return listed;
}
