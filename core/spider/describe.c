/* What the judge is told, in the words of survey.h. Larger counts are divided and centred, so that
 * all are of a size. Any change here needs DESCRIPTION_VERSION raised, and the judges refitted. */
#include "spider/survey.h"

#define PUT(out, stated, ...)                                                        \
    do {                                                                             \
        const int values[] = {__VA_ARGS__};                                          \
        _Static_assert(sizeof values == (stated) * sizeof(int), "a count is wrong"); \
        for (int n = 0; n < (stated); n++) *(out)++ = (int8_t)values[n];             \
    } while (0)

enum { STAGE_FEATURES = 5, SEQUENCE_FEATURES = 12, SEQUENCES_TOLD = 3, PROGRESS_FEATURES = 18 };

static int larger(int a, int b) { return a > b ? a : b; }
static int length_of(const Run *run) { return run->base - run->end + 1; }

/* The uncovered sequences of a rank that would uncover something by moving. */
static int perched(const Survey *s, int rank) {
    int count = 0;
    for (int depth = ON_TOP; depth <= IN_TOP_SEQUENCE; depth++)
        count += s->seekers[depth][ON_DOWN_CARD][rank] + s->seekers[depth][ON_BREAK][rank];
    return count;
}

/* Every part is told the stage, which changes what its features are worth. */
static int8_t *put_stage(const Survey *s, int8_t *out) {
    int deals = s->seen->layout.deals;
    PUT(out, STAGE_FEATURES, 2, deals - 2, !deals, s->purpose, capped(s->spaces, 3));
    return out;
}

/* `freed` has the ranks of the ends above it in its column, which move away with it. */
static int8_t *put_sequence(const Survey *s, const Run *top, const Run *bottom, unsigned freed,
                            int8_t *out) {
    int needs = face_rank(bottom->base) + 1, end = face_rank(top->end);
    PUT(out, SEQUENCE_FEATURES,
        1,
        capped((int)(bottom - top), 4),
        (needs - end) / 3,
        needs > KING_RANK,
        capped(s->places[ON_TOP][needs], 2),
        has(s->ends[IN_TOP_SEQUENCE], bottom->base + 1),
        capped(s->places[UNDER_ONE][needs], 2),
        has(freed, needs),
        s->chance_of[needs],
        end == ACE_RANK,
        capped(perched(s, end - 1), 2),
        s->chance_of[end - 1]);
    return out;
}

static void describe_column(const Survey *s, int place, int8_t *out) {
    const Column *column = &s->seen->layout.columns[place];
    const Run *top = s->runs + s->first_run[place], *last = s->runs + s->first_run[place + 1];
    out = put_stage(s, out);
    PUT(out, 5, !column->height, column->height && top == last, column->down, !column->down,
        column->down == 1);
    if (top == last) return;

    int sequences = 0, kings = 0, homeless_runs = 0, homeless_sequences = 0, joins = 0, rises = 0;
    int8_t *told = out;
    unsigned freed = 0;
    for (const Run *run = top, *first = top; run < last; run++) {
        int needs = face_rank(run->base) + 1;
        bool is_homeless = !s->places[ON_TOP][needs];
        homeless_runs += is_homeless;
        joins += has(s->ends[IN_TOP_SEQUENCE], run->base + 1);
        if (run->footing == ON_OTHER_SUIT) continue;
        homeless_sequences += is_homeless;
        kings += needs > KING_RANK && run->footing != ON_FLOOR;
        rises += run->footing == ON_BREAK && face_rank(run[1].end) < needs - 1;
        if (sequences++ < SEQUENCES_TOLD) told = put_sequence(s, first, run, freed, told);
        freed |= 1u << face_rank(first->end);
        first = run + 1;
    }
    out += SEQUENCES_TOLD * SEQUENCE_FEATURES;
    int lowest = face_rank(last[-1].base);
    const Run *left = s->runs + s->dig.next_run[place];
    PUT(out, COLUMN_FEATURES - STAGE_FEATURES - 5 - SEQUENCES_TOLD * SEQUENCE_FEATURES,
        capped((int)(last - top), 12),
        last - top == 1,
        sequences,
        kings,
        homeless_runs,
        homeless_sequences,
        joins,
        rises,
        lowest == KING_RANK,
        lowest / 3,
        capped(s->places[ON_TOP][lowest + 1], 2),
        face_rank(top->end) / 3,
        length_of(top) / 2,
        capped(s->places[ON_TOP][face_rank(top->base) + 1], 2),
        has(s->ends[ON_TOP], top->base + 1),
        capped(chance(s, 2 * s->seen->unseen[top->end - 1]), 6),
        left == last,
        capped((int)(left - top), 5));
}

/* The places that a rank offers, against the runs that want them. */
static void describe_rank(const Survey *s, int rank, int8_t *out) {
    const uint64_t each_suit = 0x0001000100010001ull << rank;
    int under = rank - 1;
    out = put_stage(s, out);
    PUT(out, 9,
        rank == ACE_RANK, rank == KING_RANK, (rank - 7) / 2,
        s->unseen_of[rank], s->unseen_of[under], s->chance_of[rank], s->chance_of[under],
        s->places[ON_TOP][rank + 1], s->places[UNDER_ONE][rank + 1]);
    PUT(out, 8,
        s->places[ON_TOP][rank], s->places[UNDER_ONE][rank], s->places[UNDER_MORE][rank],
        s->mixed_ends[0][rank], s->mixed_ends[1][rank],
        size_of(s->ends[ON_TOP] & s->bases[ON_TOP] << 1 & each_suit),
        size_of(s->ends[IN_TOP_SEQUENCE] & s->bases[IN_TOP_SEQUENCE] << 1 & each_suit),
        size_of(s->ends[UNDER_MORE] & s->bases[UNDER_MORE] << 1 & each_suit));
    const uint8_t(*seekers)[FOOTINGS][RANK_SLOTS] = s->seekers;
    for (int footing = 0; footing < ON_OTHER_SUIT; footing++)
        PUT(out, 3, seekers[ON_TOP][footing][under], seekers[IN_TOP_SEQUENCE][footing][under],
            seekers[UNDER_ONE][footing][under] + seekers[UNDER_MORE][footing][under]);
    PUT(out, RANK_FEATURES - STAGE_FEATURES - 9 - 8 - 3 * ON_OTHER_SUIT,
        seekers[ON_TOP][ON_OTHER_SUIT][under],
        s->gains[rank].moves, s->gains[rank].turns, s->gains[rank].spaces, s->dig.places[rank],
        has(s->dig.shown, rank + 1), s->dig.places[rank + 1] > 0);
}

/* How near a suit is to a whole run. One that has left the table is told nothing. */
static void describe_suit(const Survey *s, int suit, int8_t *out) {
    const Run *reaching[RANK_SLOTS] = {0}; /* Of the runs that hold a rank, the one to take. */
    unsigned links = 0;
    int cards = 0, runs = 0, longest = 0, longest_on_top = 0, unseen = 0;
    for (const Run *run = s->runs; run < s->runs + s->first_run[WIDTH]; run++) {
        if (run->base / 16 != suit) continue;
        runs++, cards += length_of(run);
        links |= (1u << face_rank(run->base)) - (1u << face_rank(run->end));
        longest = larger(longest, length_of(run));
        if (!run->sequences_above) longest_on_top = larger(longest_on_top, length_of(run));
        for (int rank = face_rank(run->end); rank <= face_rank(run->base); rank++) {
            const Run *best = reaching[rank];
            if (!best || 2 * run->end + run->runs_above < 2 * best->end + best->runs_above)
                reaching[rank] = run;
        }
    }
    for (int rank = ACE_RANK; rank <= KING_RANK; rank++)
        unseen += s->seen->unseen[16 * suit + rank];
    if (!cards && !unseen) return;

    int pieces = 0, runs_above = 0, sequences_above = 0, missing = 0, gaps = 0;
    for (int rank = KING_RANK; rank >= ACE_RANK; rank--) {
        const Run *piece = reaching[rank];
        if (!piece) {
            missing++, gaps += rank == KING_RANK || reaching[rank + 1];
            continue;
        }
        pieces++, runs_above += piece->runs_above, sequences_above += piece->sequences_above;
        rank = face_rank(piece->end);
    }
    const Run *king = reaching[KING_RANK], *ace = reaching[ACE_RANK];
    out = put_stage(s, out);
    for (int depth = 0; depth < DEPTHS; depth++)
        PUT(out, 2, size_of(quarter(s->cards[depth], suit)) - 6,
            size_of(quarter(s->ends[depth] & s->bases[depth] << 1, suit)));
    PUT(out, SUIT_FEATURES - STAGE_FEATURES - 2 * DEPTHS,
        (cards + unseen) / RUN_CARDS,
        capped(unseen / 4, 12),
        capped((cards - runs) / 2, 20),
        capped(runs / 2, 12),
        size_of(links) - 4,
        longest - 4,
        longest_on_top - 3,
        pieces - 4,
        capped(runs_above / 2, 10),
        capped(sequences_above, 10),
        !missing,
        missing == 1,
        gaps,
        king ? length_of(king) / 2 : -1,
        king ? capped(king->runs_above, 4) : 0,
        king && king->footing == ON_FLOOR,
        ace ? length_of(ace) / 2 : -1);
}

static int8_t *put_progress(const Survey *s, int score, int8_t *out) {
    const Layout *layout = &s->seen->layout;
    int opened = 0, turning = 0;
    for (const Column *column = layout->columns; column < layout->columns + WIDTH; column++) {
        opened += !column->down;
        turning += column->height && column_top(column) == BLANK;
    }
    int sequences = 0, tops = 0;
    int fitting = 0, wanted = 0, joining = 0; /* Of the unseen cards. */
    for (int rank = ACE_RANK; rank <= KING_RANK; rank++) {
        for (int depth = 0; depth < DEPTHS; depth++) sequences += s->places[depth][rank];
        tops += s->places[ON_TOP][rank] > 0;
        fitting += s->places[ON_TOP][rank + 1] ? s->unseen_of[rank] : 0;
        wanted += perched(s, rank - 1) ? s->unseen_of[rank] : 0;
    }
    for (uint64_t ends = s->ends[ON_TOP]; ends; ends &= ends - 1)
        joining += s->seen->unseen[__builtin_ctzll(ends) - 1];
    int down = layout_down(layout), runs = s->first_run[WIDTH];
    PUT(out, PROGRESS_FEATURES,
        s->spaces > 0, s->spaces > 1, layout->gone, layout->gone > 0,
        down / 3 - 6, down % 3, !down, opened, turning,
        (runs - sequences) / 2, sequences / 2 - 8, sequences % 2, tops - 6,
        chance(s, fitting) / 2 - 6, chance(s, wanted) / 2 - 6, chance(s, joining) / 2,
        larger(capped(score / (SCORE_ONE / 2), 16), -16),
        s->purpose * layout->deals);
    return out;
}

/* What can be dug out now, and what the next card is likely to add to that. */
static void put_prospects(const Survey *s, int8_t *out) {
    const Dig *dig = &s->dig;
    const Column *columns = s->seen->layout.columns;
    Gain gain = {0};
    int useful = 0, under_turning = 0;
    for (int rank = ACE_RANK; rank <= KING_RANK; rank++) {
        Gain more = s->gains[rank];
        gain.moves += more.moves * s->unseen_of[rank];
        gain.turns += more.turns * s->unseen_of[rank];
        gain.spaces += more.spaces * s->unseen_of[rank];
        if (more.turns || more.spaces || has(dig->shown, rank + 1)) useful += s->unseen_of[rank];
    }
    for (int c = 0; c < WIDTH; c++)
        if (column_top(&columns[c]) == BLANK) under_turning += columns[c].down;
    PUT(out, TABLE_FEATURES - STAGE_FEATURES - MOST_DEALS - PROGRESS_FEATURES,
        capped(dig->moves, 6), capped(dig->turns, 5), capped(dig->spaces, 4),
        dig->turns > 0, dig->spaces > 0, capped(s->spending_turns, 4), size_of(dig->shown) - 7,
        capped(chance(s, gain.moves) / 4, 12),
        capped(chance(s, gain.turns) / 2, 12),
        capped(chance(s, gain.spaces) / 2, 12),
        chance(s, useful) / 2 - 6,
        under_turning);
}

static void describe_table(const Survey *s, int score, int8_t *out) {
    out = put_stage(s, out);
    for (int deals = 1; deals <= MOST_DEALS; deals++)
        PUT(out, 1, 2 * (s->seen->layout.deals == deals));
    put_prospects(s, put_progress(s, score, out));
}

void describe(const Seen *seen, int purpose, int score, Description *description) {
    Survey s;
    survey(seen, purpose, &s);
    *description = (Description){0};
    for (int c = 0; c < WIDTH; c++) describe_column(&s, c, description->columns[c]);
    for (int r = 0; r < RUN_CARDS; r++) describe_rank(&s, r + 1, description->ranks[r]);
    for (int suit = 0; suit < PACK_SUITS; suit++) describe_suit(&s, suit, description->suits[suit]);
    describe_table(&s, score, description->table);
}
