/* Starts main on a machine with no C library, and hands its result to the emulator. */
#include <stdint.h>

int main(void);

#if defined(__arm__)

extern char stack_top[];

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

#elif defined(__riscv)

void run(void) {
    const uint32_t status = (uint32_t)main();
    *(volatile uint32_t *)0x100000 = status ? status << 16 | 0x3333 : 0x5555;
}

__asm__(".pushsection .vectors, \"ax\"; .global _start; _start: la sp, stack_top; call run; j .; .popsection");

#elif defined(__AVR__)

/* avr-libc starts main and then calls this. The simulator watches GPIOR0. */
void exit(int status) {
    for (;;) *(volatile uint8_t *)0x3E = (uint8_t)status;
}

#elif defined(__wasm__)

int firmware_main(void) { return main(); }

#endif
