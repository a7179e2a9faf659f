/* Spider's self-play, for both of its subjects. Each defines `Features` before it includes this,
 * and the two functions below after. */
#include <math.h>

#include "lesson.h"
#include "spider/guess.h"

static Planner planner_with(int suits, const void *weights);

/* Fills in one choice's features and prior. */
static void note_choice(const Planner *planner, const Seen *end, int purpose, Lesson *lesson,
                        int i);

/* By the number of suits. Far shorter than a hint's: more games teach more than better ones. */
static const Search SEARCHES[] = {[1] = {50, 4, 10}, [2] = {100, 6, 12}, [4] = {130, 6, 12}};

/* How much of a target is what followed the next plan, rather than that plan's rating. */
static const float CARRY = 0.7f;
static const float GAP_WEIGHT = 50;

typedef struct {
    Planner planner;
    uint64_t random;
    Lesson *next, *end;
} Study;

static float chance_of(int rating) { return 1 / (1 + expf(-(float)rating / SCORE_ONE)); }
static float doubt_of(float chance) { return chance * (1 - chance) + 0.004f; }

static void deal_at_random(int suits, uint64_t *random, Layout *layout, Stock *stock) {
    Face deck[PACK_CARDS], *next = deck;
    for (int i = 0; i < PACK_CARDS; i++) deck[i] = 16 * (i / RUN_CARDS % suits) + i % RUN_CARDS + 1;
    random_shuffle(random, deck, PACK_CARDS);
    *layout = (Layout){.deals = MOST_DEALS};
    for (int i = 0; i < PACK_CARDS - MOST_DEALS * WIDTH; i++) {
        Column *column = &layout->columns[i % WIDTH];
        column->down = column->height;
        column->cards[column->height++] = *next++;
    }
    for (int i = 0; i < MOST_DEALS * WIDTH; i++) stock->rows[i / WIDTH][i % WIDTH] = *next++;
}

static Seen seen_of(const Layout *layout, const Stock *stock) {
    Seen seen = {.layout = *layout};
    for (int c = 0; c < WIDTH; c++) {
        Column *column = &seen.layout.columns[c];
        for (int row = 0; row < layout->deals; row++) seen.unseen[stock->rows[row][c]]++;
        for (int i = 0; i < column->down; i++) {
            seen.unseen[column->cards[i]]++;
            column->cards[i] = BLANK;
        }
    }
    return seen;
}

/* One of the other plans, each the more often the closer it rates; or the only one. */
static int rival_among(Study *study, const Choices *choices) {
    int rival = 0;
    float total = 0;
    for (int i = 1; i < choices->count; i++) {
        float odds = expf(4.f * (choices->plans[i].rating - choices->plans[1].rating) / SCORE_ONE);
        if (uniform(&study->random) * (total += odds) < odds) rival = i;
    }
    return rival;
}

static void note_choices(const Planner *planner, const Seen *seen, const SpiderPlan *plans[2],
                         Lesson *lesson) {
    int purpose = plan_purpose(plans[0]), deals = seen->layout.deals;
    for (int i = 0; i < 2; i++) {
        Seen end = plan_end(seen, plans[i]);
        note_choice(planner, &end, purpose, lesson, i);
    }
    lesson->head = deals * PURPOSES + purpose;
    lesson->level_weight = 1;
    /* Luck blurs the gap most late in the game, and when ten cards come at once. */
    lesson->gap_weight = GAP_WEIGHT * (deals + 1.5f) / (purpose == TO_DEAL ? 10 : 4);
}

/* Plays the best plan and a rival in one world, goes on from the first, and returns how that went.
 * Little is learnt from a game that is all but decided. So one is played on twice when its doubt
 * has risen well above the `usual`, and dropped half of the time when it has fallen well below. */
static float play_on(Study *study, const Seen *seen, const Choices *choices, float usual) {
    if (study->next == study->end) return chance_of(choices->plans[0].rating);
    Lesson *lesson = study->next++;
    const Planner *planner = &study->planner;
    const SpiderPlan *plans[] = {choices->plans, &choices->plans[rival_among(study, choices)]};
    note_choices(planner, seen, plans, lesson);

    Face cards[PACK_CARDS];
    guess_cards(seen, random_next(&study->random), 0, cards);
    Seen after = *seen;
    guess_play(&after, plans[0]->shifts, plans[0]->length, cards);
    Choices next;
    planner_choices(planner, &after, &next);
    float chance = chance_of(planner_rating(&after, &next)), rivals = chance;
    if (plans[1] != plans[0])
        rivals = chance_of(guess_rating(planner, *seen, plans[1]->shifts, plans[1]->length, cards));

    int copies = next.count && next.plans[0].rating != WON_RATING;
    if (doubt_of(chance) > 2 * usual) copies *= 2, usual *= 2;
    else if (doubt_of(chance) < usual / 3) copies *= uniform(&study->random) < 0.5f, usual /= 2;
    float surprise = 0;
    for (int i = 0; i < copies; i++)
        surprise += CARRY * (play_on(study, &after, &next, usual) - chance) / copies;
    lesson->targets[1] = rivals + surprise;
    return lesson->targets[0] = chance + surprise;
}

void teach(int suits, const void *weights, uint64_t seed, int count, Lesson *lessons) {
    Study study = {planner_with(suits, weights), seed, lessons, lessons + count};
    planner_forget();
    while (study.next < study.end) {
        Layout layout;
        Stock stock;
        deal_at_random(suits, &study.random, &layout, &stock);
        Seen seen = seen_of(&layout, &stock);
        Choices choices;
        planner_choices(&study.planner, &seen, &choices);
        play_on(&study, &seen, &choices, doubt_of(chance_of(choices.plans[0].rating)));
    }
}

void examine(int suits, const void *weights, uint64_t seed, int count, float *results) {
    Planner planner = planner_with(suits, weights);
    planner_forget();
    while (count--) {
        Layout layout;
        Stock stock;
        deal_at_random(suits, &seed, &layout, &stock);
        for (Choices choices;;) {
            Seen seen = seen_of(&layout, &stock);
            planner_choices(&planner, &seen, &choices);
            if (!choices.count) break;
            for (int i = 0; i < choices.plans[0].length; i++)
                layout_play(&layout, &stock, choices.plans[0].shifts[i]);
        }
        *results++ = layout.gone == ALL_RUNS ? 100 : 0;
    }
}
