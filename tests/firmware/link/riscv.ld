/* QEMU's virt machine starts at the first address of RAM, whatever the entry point. */
ENTRY(_start)
stack_top = 0x80100000;
SECTIONS {
    .text 0x80000000 : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.* .srodata .srodata.*) }
    /DISCARD/ : { *(.eh_frame) }
}
