/* Serves the core's exports and the oracle over a pipe, so that the tests can drive a native
 * build under the sanitizers. A request is a line: a name, a count, and that many words. */
#include <stdio.h>
#include <string.h>

#include "wire/exchange.h"

#define EXPORTS(X)                                                                      \
    X(klondike_start) X(klondike_continue) X(klondike_line) X(klondike_tidy) X(klondike_dead_end) \
    X(klondike_step) X(klondike_play_outs) X(klondike_stretches_meet) \
    X(brute_force) \
    X(spider_plan) X(spider_outlook) X(spider_dead_end) \
    X(spider_start) X(spider_continue) X(spider_line) \
    X(freecell_start) X(freecell_continue) X(freecell_line)

#define DECLARE(name) EXPORTED(name);
EXPORTS(DECLARE)

static int call(const char *wanted) {
#define TRY(name) \
    if (!strcmp(wanted, #name)) return name();
    EXPORTS(TRY)
    return -1;
}

int main(void) {
    char name[32];
    int count;
    while (scanf("%31s %d", name, &count) == 2) {
        for (int i = 0; i < count; i++)
            if (scanf("%d", &exchange[i]) != 1) return 1;
        count = call(name);
        if (count < 0) return 1;
        for (int i = 0; i < count; i++) printf("%d ", exchange[i]);
        putchar('\n');
        fflush(stdout);
    }
    return 0;
}
