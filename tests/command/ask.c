/* Asks the function `hops` in table.h. Each line of input has six numbers: the sides, which only
 * a function for any board takes, and the two squares. */
#include <stdio.h>

#include "table.h"
#include "table.h" /* Its guard must hold. */

int main(void) {
    long long n[6];
    while (scanf("%lld %lld %lld %lld %lld %lld", n, n + 1, n + 2, n + 3, n + 4, n + 5) == 6) {
#ifdef ANY_BOARD
        unsigned long moves = hops((WORD)n[0], (WORD)n[1], (WORD)n[2], (WORD)n[3], (WORD)n[4], (WORD)n[5]);
#else
        unsigned long moves = hops((WORD)n[2], (WORD)n[3], (WORD)n[4], (WORD)n[5]);
#endif
        printf("%lu\n", moves);
    }
    return 0;
}
