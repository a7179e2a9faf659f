/* The proofs found so far, under their states' exact keys.
 *
 * No line repeats a state, so an entry may be dropped at the cost of time alone: a full cache
 * slows the search and never stops it. The cache starts small and doubles as it fills, which
 * keeps an easy deal in fast memory and makes starting a search cheap. */
#ifndef SOLVER_CACHE_H
#define SOLVER_CACHE_H

#include "proof.h"
#include "state.h"

enum { BUCKET_ENTRIES = 4 };

typedef struct {
    uint64_t key;   /* from the top: the state's key, a bit for "in use", turn-overs, waste */
    uint64_t proof; /* from the top: the log of the work that it took, at_most, blame */
} Entry;

typedef struct {
    Entry entries[BUCKET_ENTRIES];
} Bucket;

/* Returns a block of at least `size` bytes that starts like the last one, or 0 if there is none. */
typedef void *Provider(uint32_t size);

typedef struct {
    Provider *provide;
    Bucket *buckets;
    uint32_t count, limit; /* of buckets */
    uint32_t stored;
} Cache;

enum { SMALLEST_CACHE = 64 * sizeof(Bucket) };

/* Empties the cache, which may grow to `limit` bytes. False if it cannot have even the least. */
bool cache_reset(Cache *cache, Provider *provide, uint32_t limit);

void cache_store(Cache *cache, const State *state, Proof proof, uint64_t work);

/* Returns true if the state is known to fall short of `target`. If not, `*wanted` has the talon
 * places that are still worth a try, and `*proof` covers the others. */
bool cache_recall(const Cache *cache, const Deal *deal, const State *state, int target,
                  Proof *proof, uint32_t *wanted);

#endif
