#include "spider/survey.h"

static int depth_of(const Run *run) {
    if (run->sequences_above) return run->sequences_above == 1 ? UNDER_ONE : UNDER_MORE;
    return run->runs_above ? IN_TOP_SEQUENCE : ON_TOP;
}

static Run *list_runs(const Column *column, Run *run) {
    const Face *cards = column->cards;
    if (column_top(column) == BLANK) return run;
    Run next = {.ends_sequence = true};
    for (int i = column->height - 1; i >= column->down; i--) {
        next.end = cards[i];
        while (i > column->down && cards[i - 1] == cards[i] + 1) i--;
        next.base = cards[i];
        if (i == column->down) next.footing = i ? ON_DOWN_CARD : ON_FLOOR;
        else if (face_rank(cards[i - 1]) == face_rank(cards[i]) + 1) next.footing = ON_OTHER_SUIT;
        else next.footing = ON_BREAK;
        *run++ = next;
        next.runs_above++;
        next.ends_sequence = next.footing != ON_OTHER_SUIT;
        next.sequences_above += next.ends_sequence;
    }
    return run;
}

static void count_runs(Survey *s) {
    Run *last = s->runs;
    for (int c = 0; c < WIDTH; c++) {
        s->spaces += !s->seen->layout.columns[c].height;
        last = list_runs(&s->seen->layout.columns[c], last);
        s->first_run[c + 1] = (int)(last - s->runs);
    }
    for (const Run *run = s->runs; run < last; run++) {
        int depth = depth_of(run);
        s->ends[depth] |= 1ull << run->end;
        s->bases[depth] |= 1ull << run->base;
        s->cards[depth] |= (2ull << run->base) - (1ull << run->end);
        s->seekers[depth][run->footing][face_rank(run->base)]++;
        if (run->ends_sequence) s->places[depth][face_rank(run->end)]++;
        else s->mixed_ends[depth >= UNDER_ONE][face_rank(run->end)]++;
    }
    for (int depth = 1; depth < DEPTHS; depth++) {
        s->ends[depth] |= s->ends[depth - 1];
        s->bases[depth] |= s->bases[depth - 1];
        s->cards[depth] |= s->cards[depth - 1];
    }
    for (int face = 0; face < FACES; face++) {
        s->unseen_of[face_rank((Face)face)] += s->seen->unseen[face];
        s->unseen += s->seen->unseen[face];
    }
    for (int rank = ACE_RANK; rank <= KING_RANK; rank++)
        s->chance_of[rank] = (uint8_t)capped(chance(s, s->unseen_of[rank]), 10);
}

/* Moves a column's top sequence if it can. Its upper runs wait on other places or in spaces. */
static bool dig_once(const Survey *s, Dig *dig, int column, bool into_space) {
    const Run *run = s->runs + dig->next_run[column], *last = s->runs + s->first_run[column + 1];
    if (run == last) return false;
    int homeless = 0;
    unsigned lacking = 0;
    for (; run->footing == ON_OTHER_SUIT; run++) {
        int needs = face_rank(run->base) + 1;
        homeless += !dig->places[needs], lacking |= !dig->places[needs] << needs;
    }
    int needs = face_rank(run->base) + 1;
    if (homeless >= 1 << (dig->spaces - into_space) || !(into_space || dig->places[needs])) {
        dig->wanted |= dig->places[needs] ? lacking : 1u << needs;
        return false;
    }
    if (into_space) dig->spaces--;
    else dig->places[needs]--;
    dig->moves++;
    dig->turns += run->footing == ON_DOWN_CARD;
    dig->spaces += run->footing == ON_FLOOR;
    dig->next_run[column] = (uint8_t)(++run - s->runs);
    if (run < last) dig->places[face_rank(run->end)]++, dig->shown |= 1u << face_rank(run->end);
    return true;
}

static void dig_on(const Survey *s, Dig *dig) {
    for (int before = -1; before < dig->moves;) {
        before = dig->moves, dig->wanted = 0;
        for (int c = 0; c < WIDTH; c++)
            while (dig_once(s, dig, c, false)) continue;
    }
}

static void try_digs(Survey *s) {
    Dig *dig = &s->dig;
    dig->spaces = s->spaces;
    for (int c = 0; c < WIDTH; c++) dig->next_run[c] = (uint8_t)s->first_run[c];
    for (int rank = ACE_RANK; rank <= KING_RANK; rank++) {
        dig->places[rank] = s->places[ON_TOP][rank];
        dig->shown |= (dig->places[rank] > 0) << rank;
    }
    dig_on(s, dig);
    for (int rank = ACE_RANK; rank <= KING_RANK; rank++) {
        if (!s->unseen_of[rank] || !has(dig->wanted, rank)) continue;
        Dig lucky = *dig;
        lucky.places[rank]++;
        dig_on(s, &lucky);
        s->gains[rank] = (Gain){capped(lucky.moves - dig->moves, 5),
                                capped(lucky.turns - dig->turns, 3),
                                capped(lucky.spaces - dig->spaces, 2)};
    }
    for (int c = 0; c < WIDTH && dig->spaces; c++) {
        Dig spending = *dig;
        if (!dig_once(s, &spending, c, true)) continue;
        while (dig_once(s, &spending, c, false)) continue;
        s->spending_turns += spending.turns > dig->turns;
    }
}

void survey(const Seen *seen, int purpose, Survey *s) {
    *s = (Survey){.seen = seen, .purpose = purpose};
    count_runs(s);
    try_digs(s);
}
