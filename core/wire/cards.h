/* Cards in a request: each is 4 * (rank - 1) + suit, with the suits in the order clubs, diamonds,
 * hearts, spades. */
#ifndef WIRE_CARDS_H
#define WIRE_CARDS_H

enum { SUITS = 4 };

/* Which cards a request names: a fair player is sent only those that a person has seen. */
typedef enum { EVERY_CARD, SEEN_CARDS } Naming;

#endif
