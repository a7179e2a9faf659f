/* The core's whole interface. An export reads its request from `exchange`, overwrites it with
 * its reply, and returns the reply's length in words. Python composes the requests, so the
 * Worker and the wasmtime binding only copy numbers. */
#ifndef WIRE_EXCHANGE_H
#define WIRE_EXCHANGE_H

#include <stdint.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) int32_t name(void)
#else
#define EXPORT(name) int32_t name(void)
#endif

enum { EXCHANGE_WORDS = 4096 };

extern int32_t exchange[EXCHANGE_WORDS];

#endif
