/* How Python talks to the core. The other side is _coach/driver.py.
 *
 * Python writes a request into `exchange` as 32-bit words, and calls an export. The export
 * overwrites the request with its reply, and returns how many words of `exchange` it has filled.
 *
 *     request   the number of words that follow, then the words
 *     reply     ANSWERED, then the words
 *     refusal   REFUSED, then the reason in English, one character to a word
 *
 * An export takes no word on trust. It reads them all in order, naming the range of each, and
 * does nothing until the whole request has been accepted:
 *
 *     EXPORT(add_one) {
 *         int number = request_int("the number", 0, 99);
 *         if (!request_accepted()) return;
 *         reply_int(number + 1);
 *     }
 *
 * The comment above each export lists its words. Each family's solver has the same three, which
 * _coach/solver.py calls. The Worker tells by these endings that a search is under way:
 *
 *     NAME_start      the family's own request; replies with a ticket, or nothing if out of memory
 *     NAME_continue   the ticket and the most nodes to visit; replies with whether it is over, the
 *                     nodes visited, the cards home after the best line, and their upper bound; or
 *                     with nothing if another search has taken this one's place
 *     NAME_line       whether to tidy it for a person; replies with the best line so far */
#ifndef WIRE_EXCHANGE_H
#define WIRE_EXCHANGE_H

#include <stdbool.h>
#include <stdint.h>

enum { EXCHANGE_WORDS = 4096, MOST_WORDS = EXCHANGE_WORDS - 1 };
enum { ANSWERED, REFUSED };

extern int32_t exchange[EXCHANGE_WORDS];

/* The request's next word. If it is missing or out of range, the request is refused by `name`.
 * Once a request is refused every read gives `least`, so reading on is always safe. */
int32_t request_int(const char *name, int32_t least, int32_t most);

/* Refuses the request unless `holds`. The first reason is the one that Python gets. */
void request_require(bool holds, const char *reason);

/* Call this after the last read. False if the request was refused, or has words left over. */
bool request_accepted(void);

/* These add to the reply. One that outgrows `exchange` becomes a refusal. */
void reply_int(int32_t word);
void reply_words(const int32_t *words, int count);

/* Runs the body of an export, and returns the length of what it left in `exchange`. */
int32_t exchange_serve(void (*body)(void));

#ifdef __wasm__
#define EXPORTED(name) __attribute__((export_name(#name))) int32_t name(void)
#else
#define EXPORTED(name) int32_t name(void)
#endif

#define EXPORT(name)                                        \
    static void name##_body(void);                          \
    EXPORTED(name) { return exchange_serve(name##_body); }  \
    static void name##_body(void)

#endif
