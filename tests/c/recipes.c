/* Follows the C of src/guide/c.md, and calls it beside the C library's maths. The exit status
 * is 0, or the number of the first failed check. */
#include <errno.h>
#include <math.h>

static uint8_t lit, last_x, last_y;

void light(uint8_t x, uint8_t y) { lit++, last_x = x, last_y = y; }

int main(void) {
    static const uint8_t c2[8] = {0, 1 << 2}, c2_and_b3[8] = {0, 1 << 2, 1 << 1};
    volatile double hundred = 100, two = 2;

    show_route_to_h8(0, 0);
    if (lit != 6 || last_x != 7 || last_y != 7) return 1;
    show_route_to_h8(8, 0); /* An error must end the loop. */
    show_route_around(c2_and_b3, 0, 0);
    if (lit != 6) return 2;
    show_route_around(c2, 0, 0);
    if (lit != 12 || last_x != 7 || last_y != 7) return 3;
    show_threats(c2);
    if (lit != 12 + 9) return 3;

    if (sqrt(hundred) != 10 || fabs(pow(two, 10) - 1024) > 0.01) return 4;
#ifdef __linux__
    errno = 0;
    if (!isnan(sqrt(-two)) || errno != EDOM) return 5;
#endif
    return 0;
}
