/* Plays the plans out in the same sampled worlds, and drops the losers as it goes. */
#include "race.h"

#include "worlds.h"

enum {
    ROUND = 8, /* worlds between two droppings */
    FEWEST_PLANS = 8,
    JUDGES_PICK = 32, /* the most entrants, where a judge can rate them first */
    SURPRISE = 200 * CARD * CARD, /* stands for the rare turn that few worlds may miss */
    TOLL = ROUND * CARD / 2,      /* see `charge_for_delay`; for each round */
};

typedef struct {
    const Tactics *tactics;
    Plan plans[MOST_PLANS];
    int running[MOST_PLANS], runners; /* indexes of the plans still in, the leader first */
    int totals[MOST_PLANS];
    int64_t products[MOST_PLANS][MOST_PLANS]; /* of two plans' results, summed over the worlds */
} Race;

static int square_root(int64_t square) {
    int64_t root = 0;
    while ((root + 1) * (root + 1) <= square) root++;
    return (int)root;
}

static void run_in(Race *race, const World *world, int worlds) {
    const Tactics *tactics = race->tactics;
    int horizon = tactics->horizon + worlds / tactics->worlds_a_card;
    int results[MOST_PLANS];
    for (int i = 0; i < race->runners; i++) {
        int plan = race->running[i];
        results[i] = trial_result(&tactics->players, &race->plans[plan], world, horizon);
        race->totals[plan] += results[i];
        for (int j = 0; j <= i; j++) {
            int other = race->running[j];
            race->products[other][plan] = race->products[plan][other] += results[i] * results[j];
        }
    }
}

/* What is thought of a plan before any world. The handicap for doubt settles close races, and
 * grows only as a square root: the policy can be sure and wrong. */
static int head_start(const Tactics *tactics, const Plan *plan) {
    const PlanJudge *judge = tactics->players.judge;
    int rating = judge ? judge_forecast(judge, &plan->known, plan->last, plan->doubt) : 0;
    int handicap = square_root((int64_t)tactics->trust * tactics->trust * plan->doubt / SCORE_UNIT);
    return tactics->rating_worlds * rating - handicap;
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

/* Whether a plan would gain no more than a trifle on the leader, even with two standard errors to
 * its credit. So worlds are spent only where the race is close and much depends on it. */
static bool is_hopeless(const Race *race, int plan, int worlds, int effort) {
    int leader = race->running[0], weight = worlds + race->tactics->rating_worlds;
    int trifle = weight * CARD / square_root(effort);
    int64_t gap = race->totals[leader] - race->totals[plan] + trifle;
    int64_t spread = race->products[leader][leader] + race->products[plan][plan] -
                     2 * race->products[leader][plan];
    return gap * gap > 4 * (spread + SURPRISE) * weight / worlds;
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
        if (!is_hopeless(race, race->running[i], worlds, effort))
            race->running[kept++] = race->running[i];
    race->runners = kept;
}

/* Only the first step will be played, so the race is over once the runners agree on it. */
static bool is_decided(const Race *race) {
    uint64_t first = step_code(race->plans[race->running[0]].first);
    for (int i = 1; i < race->runners; i++)
        if (step_code(race->plans[race->running[i]].first) != first) return false;
    return true;
}

/* A plan that ends by uncovering a card which can be uncovered now might as well begin with that:
 * the rest of it stays open, and the new card may show something better. */
static Plan uncovering_first(Plan plan, const Known *known) {
    Step steps[MOST_STEPS], last = plan.last;
    if (!(known->layout.blockers & only(last.card)) || last.pull_count) return plan;
    if (last.onto == SPACE && plan.known.layout.grounded != known->layout.grounded) return plan;
    int choices = known_steps(known, steps);
    for (const Step *step = steps; step < steps + choices; step++)
        if (step_code(*step) == step_code(last) && step->onto == last.onto) plan.first = *step;
    return plan;
}

static void enter(Race *race, const Known *known, Cards pullable, int effort, bool certain) {
    const Players *players = &race->tactics->players;
    int entrants = room(ROUND, effort) > FEWEST_PLANS ? room(ROUND, effort) : FEWEST_PLANS;
    int most = players->judge ? MOST_PLANS : entrants;
    if (players->judge && entrants > JUDGES_PICK) entrants = JUDGES_PICK;
    race->runners = plans_list(players->networks, known, pullable, race->plans, most, MOST_NODES);
    for (int plan = 0; plan < race->runners; plan++) {
        race->running[plan] = plan;
        race->totals[plan] = certain ? 0 : head_start(race->tactics, &race->plans[plan]);
        for (int other = 0; other < race->runners; other++) race->products[plan][other] = 0;
    }
    if (certain || race->runners <= entrants) return;
    sort_runners(race);
    race->runners = entrants;
}

Plan race_best(const Tactics *tactics, const Known *known, Cards pullable, int effort) {
    static Race race;
    race.tactics = tactics;
    bool certain = count(known_unseen(known)) <= 1;
    enter(&race, known, pullable, effort, certain);
    Dealer dealer = dealer_for(known, known_key(known, STOP));
    trials_forget();
    for (int worlds = 1; worlds <= (certain ? 1 : effort) && !is_decided(&race); worlds++) {
        World world;
        deal_world(&dealer, known, &world);
        run_in(&race, &world, worlds);
        if (worlds % ROUND) continue;
        charge_for_delay(&race, known);
        drop_losers(&race, worlds, effort);
    }
    sort_runners(&race);
    return uncovering_first(race.plans[race.running[0]], known);
}
