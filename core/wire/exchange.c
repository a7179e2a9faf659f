#include "exchange.h"

int32_t exchange[EXCHANGE_WORDS];

#ifdef __wasm__
/* Where the caller finds `exchange` in the module's memory. */
EXPORT(exchange_address) { return (int32_t)(uintptr_t)exchange; }
#endif
