/* Plays the plans out in the same sampled worlds, and drops the losers as it goes. */
#include "player_search.h"

#include "player_random.h"

enum { ROUND = 8 }; /* worlds between two droppings */

enum { PLANS = 64 };
enum { LAM = 2 };
enum { Z2 = 64 };
enum { FLOOR = 800 };
enum { WIDTH = 2 };

typedef struct {
    Plan plans[MOST_PLANS];
    int running[MOST_PLANS], runners; /* indexes of the plans still in, the leader first */
    int totals[MOST_PLANS];
    int products[MOST_PLANS][MOST_PLANS]; /* of two plans' results, summed over the worlds */
} Race;

static void sample_world(World *world, const View *view, uint64_t *random) {
    uint8_t pack[52], *next = pack;
    int size = 0;
    for (Cards rest = view_unseen(view); rest; rest &= rest - 1)
        pack[size++] = (uint8_t)lowest(rest);
    random_shuffle(random, pack, size);
    for (int column = 0; column < COLUMNS; column++)
        for (int i = 0; i < view->buried[column]; i++) world->buried[column][i] = *next++;
    for (int i = 0; i < view->talon.unturned; i++) world->stock[i] = *next++;
}

static int result_in(const Network *networks, const Plan *plan, const World *world) {
    View view = plan->view;
    if (plan->last.kind == STEP_STOP) return policy_result(&view);
    view_play(&view, plan->last, world);
    return policy_play_out(networks, &view, world);
}

static void run_in(Race *race, const Network *networks, const World *world) {
    int results[MOST_PLANS];
    for (int i = 0; i < race->runners; i++) {
        int plan = race->running[i];
        race->totals[plan] += results[i] = result_in(networks, &race->plans[plan], world);
        for (int j = 0; j <= i; j++) {
            int other = race->running[j];
            race->products[other][plan] = race->products[plan][other] += results[i] * results[j];
        }
    }
}

static void sort_runners(Race *race) {
    for (int i = 1; i < race->runners; i++) {
        int plan = race->running[i], at = i;
        for (; at && race->totals[race->running[at - 1]] < race->totals[plan]; at--)
            race->running[at] = race->running[at - 1];
        race->running[at] = plan;
    }
}

/* Whether a plan is too far behind to catch up, or ends just as the leader does. */
static bool is_hopeless(const Race *race, int plan, int worlds) {
    int leader = race->running[0];
    int64_t gap = race->totals[leader] - race->totals[plan];
    int spread = race->products[leader][leader] + race->products[plan][plan] -
                 2 * race->products[leader][plan];
    return 16 * gap * gap > (int64_t)Z2 * (spread + FLOOR) ||
           (worlds >= 32 && 8 * spread <= worlds);
}

static void drop_losers(Race *race, int worlds, int effort) {
    sort_runners(race);
    int kept = 1, room = WIDTH * effort / worlds;
    for (int i = 1; i < race->runners && kept < room; i++)
        if (!is_hopeless(race, race->running[i], worlds)) race->running[kept++] = race->running[i];
    race->runners = kept;
}

/* Only the first step will be played, so the race is over once the runners agree on it. */
static bool is_decided(const Race *race) {
    Step first = race->plans[race->running[0]].first;
    for (int i = 1; i < race->runners; i++)
        if (!step_equal(race->plans[race->running[i]].first, first)) return false;
    return true;
}

Plan search_best(const Network *networks, const View *view, int effort) {
    static Race race;
    race.runners = plans_list(networks, view, race.plans, PLANS);
    bool certain = count(view_unseen(view)) <= 1;
    for (int plan = 0; plan < race.runners; plan++) {
        race.running[plan] = plan;
        race.totals[plan] = certain ? 0 : -race.plans[plan].doubt * LAM / SCORE_UNIT;
        for (int other = 0; other < race.runners; other++) race.products[plan][other] = 0;
    }
    policy_forget();
    uint64_t random = view_key(view, STOP);
    for (int worlds = 1; worlds <= (certain ? 1 : effort) && !is_decided(&race); worlds++) {
        World world;
        sample_world(&world, view, &random);
        run_in(&race, networks, &world);
        if (worlds % ROUND == 0) drop_losers(&race, worlds, effort);
    }
    sort_runners(&race);
    return race.plans[race.running[0]];
}

Gain search_gain(const Network *networks, const Plan *better, const Plan *worse, int worlds) {
    int unit = better->view.talon.turnovers < 0 ? 52 : 1;
    uint64_t random = ~view_key(&better->view, STOP);
    policy_forget();
    Gain gain = {.worlds = worlds};
    while (worlds--) {
        World world;
        sample_world(&world, &better->view, &random);
        int lead =
            result_in(networks, better, &world) / unit - result_in(networks, worse, &world) / unit;
        gain.sum += lead;
        gain.sum_of_squares += lead * lead;
    }
    return gain;
}
