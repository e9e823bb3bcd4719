/* Makes the CALL on each of the ROWS, and writes the results as 64-bit words. */
#include <stddef.h>
#include <stdint.h>

#include "rows.h"

#ifdef __arm__
/* Cortex-M0 code runs as a Linux program under qemu-arm, with no C library. */
static void system_call(int number, int a, const void *b, size_t c) {
    register int r0 __asm__("r0") = a;
    register const void *r1 __asm__("r1") = b;
    register size_t r2 __asm__("r2") = c;
    register int r7 __asm__("r7") = number;
    __asm__ volatile("svc 0" : "+r"(r0) : "r"(r1), "r"(r2), "r"(r7) : "memory");
}
#define write(file, bytes, size) system_call(4, file, bytes, size)
#define _exit(status) system_call(1, status, NULL, 0)
#define main _start
#elif defined __AVR__
#include <avr/io.h>
#define write(file, bytes, size) for (size_t n = 0; n < size; n++) GPIOR1 = ((const uint8_t *)bytes)[n]
#define _exit(status) GPIOR0 = status
#else
#include <unistd.h>
#endif

int main(void) {
    for (size_t at = 0; at < sizeof ROWS / sizeof *ROWS; at++) {
        uint64_t result = CALL(ROWS[at]);
        write(1, &result, sizeof result);
    }
    _exit(0);
    return 0;
}
