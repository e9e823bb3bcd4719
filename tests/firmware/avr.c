/* Runs an ELF file on a simulated ATmega328P, or the chip named by AVR_CHIP. The exit status is the byte that the
 * firmware writes to GPIOR0, and GPIOR1 and the UART are its output. With a second argument it also prints,
 * for each instruction: its address, the stack pointer, the return address and the cycles so far. */
#include <stdio.h>
#include <stdlib.h>

#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <simavr/sim_io.h>

enum { GPIOR0 = 0x3E, GPIOR1 = 0x4A, OUT_MASK = 0xFE0F, OUT_SPL = 0xBE0D, OUT_SPH = 0xBE0E, BROKEN = 253 };

static void stop(avr_t *avr, avr_io_addr_t address, uint8_t status, void *unused) {
    (void)avr, (void)address, (void)unused;
    exit(status);
}

static void put(avr_t *avr, avr_io_addr_t address, uint8_t byte, void *unused) {
    (void)avr, (void)address, (void)unused;
    putchar(byte);
}

static void send(avr_irq_t *irq, uint32_t byte, void *unused) {
    (void)irq, (void)unused;
    putchar((int)byte);
}

static void quiet(avr_t *avr, const int level, const char *format, va_list arguments) {
    (void)avr;
    if (level <= LOG_ERROR && level != LOG_OUTPUT) vfprintf(stderr, format, arguments);
}

int main(int argc, char **argv) {
    static elf_firmware_t firmware;
    avr_t *avr;
    unsigned stack = 0;
    int half_written = 0;

    avr_global_logger_set(quiet);
    avr = avr_make_mcu_by_name(getenv("AVR_CHIP") ? getenv("AVR_CHIP") : "atmega328p");
    if (argc < 2 || !avr || elf_read_firmware(argv[1], &firmware) != 0) return BROKEN;
    avr_init(avr);
    avr_load_firmware(avr, &firmware);
    avr_register_io_write(avr, GPIOR0, stop, NULL);
    avr_register_io_write(avr, GPIOR1, put, NULL);
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT), send, NULL);
    do {
        if (argc > 2) {
            unsigned opcode = (avr->flash[avr->pc] | avr->flash[avr->pc + 1] << 8) & OUT_MASK, caller = 0;
            /* The stack pointer is written a byte at a time, and means nothing in between. */
            if (!half_written) stack = avr->data[R_SPL] | avr->data[R_SPH] << 8;
            half_written = opcode == OUT_SPH || (half_written && opcode != OUT_SPL);
            if (stack + 2 <= avr->ramend) caller = 2u * (avr->data[stack + 1] << 8 | avr->data[stack + 2]);
            printf("%08x %08x %08x %llu\n", avr->pc, stack, caller, (unsigned long long)avr->cycle);
        }
    } while (avr_run(avr) == cpu_Running);
    return BROKEN;
}
