SECTIONS {
    .boot 0x7C00 : { KEEP(*(.boot)) }
    .program 0x200000 : { *(.text .text.* .rodata .rodata.* .data .data.* .got .got.* .bss .bss.*) }
    /DISCARD/ : { *(.eh_frame .note.*) }
}
