/* Plays the plans out in the same sampled worlds, and drops the losers as it goes. */
#include "race.h"

#include "worlds.h"

enum {
    ROUND = 8, /* worlds between two droppings */
    FEWEST_PLANS = 8,
    TRUST = 6,       /* the handicap for one unit of doubt, in cards over all worlds */
    SURPRISE = 1500, /* stands for the rare win that few worlds may miss, in squared cards */
    TOLL = ROUND / 2, /* see `charge_for_delay`; in cards a round */
};

typedef struct {
    Plan plans[MOST_PLANS];
    int running[MOST_PLANS], runners; /* indexes of the plans still in, the leader first */
    int totals[MOST_PLANS];
    int products[MOST_PLANS][MOST_PLANS]; /* of two plans' results, summed over the worlds */
} Race;

static int result_in(const Network *networks, const Plan *plan, const World *world) {
    return policy_play_out(networks, plan->known, plan->last, world);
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

/* It settles close races, and grows only as a square root: the policy can be sure and wrong. */
static int handicap(const Plan *plan) {
    int cards = 0;
    while ((cards + 1) * (cards + 1) * SCORE_UNIT <= TRUST * TRUST * plan->doubt) cards++;
    return cards;
}

/* To draw while a hidden card could be uncovered is seldom much better, and looks like an
 * oversight. So it has to be better by half a card. */
static void charge_for_delay(Race *race, const Known *known) {
    const Layout *layout = &known->layout;
    Cards movable = layout_fits(layout) | (due(layout->home) & layout->tops);
    if (!(layout->blockers & movable)) return;
    for (int i = 0; i < race->runners; i++) {
        int plan = race->running[i];
        if (race->plans[plan].first.kind == STEP_DRAW) race->totals[plan] -= TOLL;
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

/* Whether a plan is two standard errors behind the leader, or keeps ending just as it does. */
static bool is_hopeless(const Race *race, int plan, int worlds) {
    int leader = race->running[0];
    int64_t gap = race->totals[leader] - race->totals[plan];
    int spread = race->products[leader][leader] + race->products[plan][plan] -
                 2 * race->products[leader][plan];
    return gap * gap > 4 * (int64_t)(spread + SURPRISE) || (worlds >= 32 && 4 * spread <= worlds);
}

/* How many plans may run on after so many worlds. It halves as they double, so every doubling
 * costs the same, and two plans are left at the end. */
static int room(int worlds, int effort) {
    int plans = 2 * effort / worlds;
    return plans < MOST_PLANS ? plans : MOST_PLANS;
}

static void drop_losers(Race *race, int worlds, int effort) {
    sort_runners(race);
    int kept = 1;
    for (int i = 1; i < race->runners && kept < room(worlds, effort); i++)
        if (!is_hopeless(race, race->running[i], worlds)) race->running[kept++] = race->running[i];
    race->runners = kept;
}

/* Only the first step will be played, so the race is over once the runners agree on it. */
static bool is_decided(const Race *race) {
    uint64_t first = step_code(race->plans[race->running[0]].first);
    for (int i = 1; i < race->runners; i++)
        if (step_code(race->plans[race->running[i]].first) != first) return false;
    return true;
}

Plan race_best(const Network *networks, const Known *known, Cards pullable, int effort) {
    static Race race;
    int entrants = room(ROUND, effort) > FEWEST_PLANS ? room(ROUND, effort) : FEWEST_PLANS;
    race.runners = plans_list(networks, known, pullable, race.plans, entrants);
    bool certain = count(known_unseen(known)) <= 1;
    for (int plan = 0; plan < race.runners; plan++) {
        race.running[plan] = plan;
        race.totals[plan] = certain ? 0 : -handicap(&race.plans[plan]);
        for (int other = 0; other < race.runners; other++) race.products[plan][other] = 0;
    }
    Dealer dealer = dealer_for(known, known_key(known, STOP));
    policy_forget();
    for (int worlds = 1; worlds <= (certain ? 1 : effort) && !is_decided(&race); worlds++) {
        World world;
        deal_world(&dealer, known, &world);
        run_in(&race, networks, &world);
        if (worlds % ROUND) continue;
        charge_for_delay(&race, known);
        drop_losers(&race, worlds, effort);
    }
    sort_runners(&race);
    return race.plans[race.running[0]];
}

Gain race_gain(const Network *networks, const Plan *better, const Plan *worse, int worlds) {
    int unit = better->known.talon.turnovers == UNLIMITED ? 52 : 1;
    Dealer dealer = dealer_for(&better->known, ~known_key(&better->known, STOP));
    Gain gain = {.worlds = worlds};
    policy_forget();
    while (worlds--) {
        World world;
        deal_world(&dealer, &better->known, &world);
        int lead =
            result_in(networks, better, &world) / unit - result_in(networks, worse, &world) / unit;
        gain.sum += lead;
        gain.sum_of_squares += lead * lead;
    }
    return gain;
}
