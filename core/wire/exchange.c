#include "exchange.h"

enum { LONGEST_REASON = 200 };

int32_t exchange[EXCHANGE_WORDS];

/* The call being served. */
static struct {
    int length, read, written; /* in words, after the first */
    bool refused;
    int reason_length;
    char reason[LONGEST_REASON];
} call;

static void say(const char *text) {
    while (*text && call.reason_length < LONGEST_REASON)
        call.reason[call.reason_length++] = *text++;
}

static void say_number(int64_t number) {
    if (number < 0) say("-"), number = -number;
    if (number >= 10) say_number(number / 10);
    say((char[]){(char)('0' + number % 10), 0});
}

void request_require(bool holds, const char *reason) {
    if (holds || call.refused) return;
    call.refused = true;
    say(reason);
}

int32_t request_int(const char *name, int32_t least, int32_t most) {
    if (call.refused) return least;
    if (call.read == call.length) {
        request_require(false, "the request ends before ");
        say(name);
        return least;
    }
    int32_t word = exchange[++call.read];
    if (least <= word && word <= most) return word;
    request_require(false, name);
    say(" must be "), say_number(least);
    say(" to "), say_number(most);
    say(", not "), say_number(word);
    return least;
}

bool request_accepted(void) {
    request_require(call.read == call.length, "the request has words left over");
    return !call.refused;
}

void reply_int(int32_t word) {
    request_require(call.written < MOST_WORDS, "the reply is too long");
    if (!call.refused) exchange[++call.written] = word;
}

void reply_words(const int32_t *words, int count) {
    for (int i = 0; i < count; i++) reply_int(words[i]);
}

int32_t exchange_serve(void (*body)(void)) {
    call.read = call.written = call.reason_length = 0;
    call.refused = false;
    call.length = exchange[0];
    request_require(0 <= call.length && call.length <= MOST_WORDS, "the length is impossible");
    if (!call.refused) body();
    exchange[0] = call.refused ? REFUSED : ANSWERED;
    if (!call.refused) return 1 + call.written;
    for (int i = 0; i < call.reason_length; i++) exchange[1 + i] = call.reason[i];
    return 1 + call.reason_length;
}

#ifdef __wasm__
/* Where the caller finds `exchange` in the module's memory. */
EXPORTED(exchange_address) { return (int32_t)(uintptr_t)exchange; }
#endif
