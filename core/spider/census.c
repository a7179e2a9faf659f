#include "spider/census.h"

#include "wire/random.h"

static uint32_t hash_of(const Packed *packed) {
    uint64_t words[sizeof *packed / sizeof(uint64_t)], hash = 0;
    __builtin_memcpy(words, packed, sizeof words);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) hash = random_mix(hash + words[i]);
    return (uint32_t)hash;
}

static void reach(Census *census, const Layout *layout, int parent, Shift shift) {
    Reached next = {.parent = parent, .shift = shift};
    layout_pack(layout, &next.layout);
    uint32_t at = hash_of(&next.layout) & census->slot_mask;
    for (; census->slots[at]; at = (at + 1) & census->slot_mask)
        if (packed_equal(&census->reached[census->slots[at] - 1].layout, &next.layout)) return;
    if (census->is_cut_short || census->count == census->most) {
        census->is_cut_short = true;
        return;
    }
    census->reached[census->count] = next;
    census->is_cut_short = layout_shows_blank(layout);
    if (census->is_cut_short || layout->gone > census_most_gone(census))
        census->best = census->count;
    census->slots[at] = ++census->count;
}

void census_start(Census *census, const Layout *start, const Stock *stock, int most, void *memory) {
    int slots = 1;
    while (slots < 2 * most) slots *= 2;
    *census = (Census){.stock = stock, .reached = memory, .most = most, .slot_mask = slots - 1};
    census->slots = (int32_t *)(census->reached + most);
    __builtin_memset(census->slots, 0, slots * sizeof(int32_t));
    reach(census, start, 0, DEAL_ROW);
}

int census_run(Census *census, int budget) {
    int spent = 0;
    for (; spent < budget && !census->is_cut_short && census->expanded < census->count; spent++) {
        int parent = census->expanded++;
        Layout layout;
        layout_unpack(&census->reached[parent].layout, &layout);
        Shift shifts[MOST_SHIFTS + 1];
        int count = layout_shifts(&layout, layout.deals > 0, shifts);
        if (layout_can_deal(&layout)) shifts[count++] = DEAL_ROW;
        for (int i = 0; i < count; i++) {
            Layout next = layout;
            layout_play(&next, census->stock, shifts[i]);
            reach(census, &next, parent, shifts[i]);
        }
    }
    return spent;
}

int census_best_line(const Census *census, Shift *shifts, int room) {
    int length = 0;
    for (int at = census->best; at; at = census->reached[at].parent) length++;
    if (length > room) return -1;
    for (int at = census->best, i = length; at; at = census->reached[at].parent)
        shifts[--i] = census->reached[at].shift;
    return length;
}
