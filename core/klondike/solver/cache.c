#include "cache.h"

enum { IN_USE = 0x80, TURNOVERS_SHIFT = 5, WASTE_MASK = 31, WORK_SHIFT = DECK + 6 };

/* Taps are left out, so that states which differ only by them share a bucket. */
static uint32_t hash(uint64_t key) {
    const uint64_t golden = 0x9E3779B97F4A7C15;
    key *= golden;
    return (uint32_t)((key ^ key >> 32) * golden >> 32);
}

static Entry *entries_for(const Cache *cache, uint64_t key) {
    return cache->buckets[hash(key) & (cache->count - 1)].entries;
}

bool cache_reset(Cache *cache, Provider *provide, uint32_t limit) {
    Bucket *buckets = provide(SMALLEST_CACHE);
    if (!buckets) return false;
    __builtin_memset(buckets, 0, SMALLEST_CACHE);
    *cache = (Cache){provide, buckets, SMALLEST_CACHE / sizeof(Bucket), limit / sizeof(Bucket), 0};
    return true;
}

static void grow(Cache *cache) {
    uint32_t count = cache->count;
    Bucket *buckets = cache->provide(2 * count * sizeof(Bucket));
    if (!buckets) {
        cache->limit = count;
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
            Entry entry = buckets[i].entries[slot], none = {0, 0};
            bool moves_up = hash(entry.key >> 8) & count;
            buckets[i].entries[slot] = moves_up ? none : entry;
            buckets[i + count].entries[slot] = moves_up ? entry : none;
        }
    }
    cache->buckets = buckets;
    cache->count = 2 * count;
}

void cache_store(Cache *cache, const State *state, Proof proof, uint64_t work) {
    bool half_full = ++cache->stored > cache->count * (BUCKET_ENTRIES / 2);
    if (half_full && 2 * cache->count <= cache->limit) grow(cache);
    uint64_t key = state_key(state);
    Entry *entries = entries_for(cache, key), *cheapest = entries;
    key = key << 8 | IN_USE | state->turnovers << TURNOVERS_SHIFT | state->waste;
    for (Entry *entry = entries; entry < entries + BUCKET_ENTRIES; entry++) {
        if (entry->key == key) {
            cheapest = entry;
            break;
        }
        if (entry->proof < cheapest->proof) cheapest = entry;
    }
    uint64_t worth = highest(work | 1) + 1;
    *cheapest = (Entry){key, worth << WORK_SHIFT | (uint64_t)proof.at_most << DECK | proof.blame};
}

/* Of the places in `reach`, those that the same cards with other taps behind them can take too,
 * with as many passes in hand. Taps matter only until the next card is taken, so any line that
 * takes one of these next was open to that state as well. */
static uint32_t shared_takes(const Deal *deal, const State *state, Reach reach, uint64_t other) {
    int turnovers = other >> TURNOVERS_SHIFT & 3;
    int ahead = deal->endless ? 1 : turnovers - state->turnovers;
    Reach its = reach_of(deal, count_of(state->talon), other & WASTE_MASK, turnovers);
    uint32_t now = (ahead >= 0 ? its.this_pass : 0) | (ahead >= 1 ? its.next_pass : 0);
    uint32_t later = (ahead >= -1 ? its.this_pass : 0) | (ahead >= 0 ? its.next_pass : 0);
    return (reach.this_pass & now) | (reach.next_pass & ~reach.this_pass & later);
}

bool cache_recall(const Cache *cache, const Deal *deal, const State *state, int target,
                  Proof *proof, uint32_t *wanted) {
    uint64_t key = state_key(state);
    const Entry *entries = entries_for(cache, key);
    Reach reach = reach_of(deal, count_of(state->talon), state->waste, state->turnovers);
    uint32_t takes = *wanted = reach.this_pass | reach.next_pass;
    *proof = (Proof){0, 0};
    for (const Entry *entry = entries; entry < entries + BUCKET_ENTRIES; entry++) {
        if (entry->key >> 7 != (key << 1 | 1)) continue;
        Proof known = {entry->proof >> DECK & 63, entry->proof & ALL_CARDS};
        if (known.at_most >= target) continue;
        int turnovers = entry->key >> TURNOVERS_SHIFT & 3, waste = entry->key & WASTE_MASK;
        uint32_t covered = takes;
        if (turnovers != OPEN && (turnovers != state->turnovers || waste != state->waste)) {
            if (is_open(state) || !uses(deal, SHARED_TAKES)) continue;
            covered = shared_takes(deal, state, reach, entry->key);
        }
        if (covered == takes) {
            *proof = known;
            return true;
        }
        if (!(covered & *wanted)) continue;
        *proof = either(*proof, known);
        *wanted &= ~covered;
        if (!*wanted) return true;
    }
    return false;
}
