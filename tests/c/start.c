/* Starts main on a Cortex-M, and hands its result to the emulator by semihosting. */
#include <stdint.h>

extern char stack_top[];
int main(void);

static void stop(uint32_t status) {
    const uint32_t application_exit[2] = {0x20026, status};
    register uint32_t exit_extended __asm__("r0") = 0x20;
    register const uint32_t *block __asm__("r1") = application_exit;
    __asm__ volatile("bkpt 0xAB" : : "r"(exit_extended), "r"(block) : "memory");
}

void _start(void) { stop((uint32_t)main()); }

static void fault(void) { stop(255); }

__attribute__((section(".vectors"), used)) static const struct {
    char *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vectors = {stack_top, _start, fault, fault};
