/* Folds a header's answers into a checksum. The host prints it, and AVR must find the same.
 * The script defines ASK(x1, y1, x2, y2), and the coordinates to try as XS and YS. */
#include "table.h"

#ifndef EXPECTED
#include <stdio.h>
#endif

#ifdef PADDED /* The linker puts this first, which leaves the header's data beyond 64 KiB. */
__asm__(".section .progmem.gcc_padding, \"a\"\n.global padding\npadding: .fill 70000, 1, 77\n.text");
#endif

#define COUNT(array) (sizeof(array) / sizeof *(array))

int main(void) {
    static const int32_t xs[] = {XS}, ys[] = {YS};
    uint32_t sum = 0;
    for (size_t from = 0; from < COUNT(xs) * COUNT(ys); from++)
        for (size_t x = 0; x < COUNT(xs); x++)
            for (size_t y = 0; y < COUNT(ys); y++)
                sum = sum * 33 + ASK(xs[from % COUNT(xs)], ys[from / COUNT(xs)], xs[x], ys[y]);
#ifdef EXPECTED
    return sum != EXPECTED;
#else
    return printf("%luUL", (unsigned long)sum) < 0;
#endif
}
