/* A boot sector. It enters long mode, lets the processor use the registers that XCR0 names, and
 * calls `check`, which the emulator has loaded with the rest of the program at 2 MiB. */
        .intel_syntax noprefix
        .equ TABLES, 0x1000
        .equ PRESENT_AND_WRITABLE, 3

        .section .boot, "ax"
        .code16
        cli
        xor ax, ax
        mov ds, ax
        mov es, ax
        mov di, TABLES
        mov cx, 3 * 4096 / 2
        rep stosw

        /* Three levels of tables, and then four pages of 2 MiB that map to themselves. */
        mov dword ptr [TABLES], TABLES + 0x1000 + PRESENT_AND_WRITABLE
        mov dword ptr [TABLES + 0x1000], TABLES + 0x2000 + PRESENT_AND_WRITABLE
        .irp page, 0, 1, 2, 3
        mov dword ptr [TABLES + 0x2000 + 8 * \page], 0x200000 * \page + 0x80 + PRESENT_AND_WRITABLE
        .endr
        mov eax, TABLES
        mov cr3, eax

        mov eax, 1 << 5 | 1 << 9 | 1 << 18 /* PAE, OSFXSR and OSXSAVE */
        mov cr4, eax
        mov ecx, 0xC0000080 /* EFER, for its long mode bit */
        rdmsr
        or eax, 1 << 8
        wrmsr
        lgdt [descriptors_pointer]
        mov eax, 1 << 31 | 1 << 1 | 1 /* Paging, the coprocessor and protection */
        mov cr0, eax
        ljmp 8, offset long_mode

        .code64
long_mode:
        mov esp, 0x800000
        xor ecx, ecx
        xor edx, edx
        mov eax, XCR0
        xsetbv
        call check

descriptors:
        .quad 0, 0x00209A0000000000 /* The second is for 64-bit code. */
descriptors_pointer:
        .word descriptors_pointer - descriptors - 1
        .long descriptors

        .org 510
        .word 0xAA55

        .text
        .globl put, shut_down, memcpy, memset, bcmp, rust_eh_personality
/* Bochs prints what is written to one port, and stops on a word written to another. */
put:
        mov eax, edi
        out 0xE9, al
        ret
shut_down:
        mov edx, 0x8900
        lea rsi, [rip + the_word]
        mov ecx, 8
        rep outsb
rust_eh_personality:
        hlt
the_word:
        .ascii "Shutdown"

/* What Rust expects of a C library. */
memcpy:
        mov rax, rdi
        mov rcx, rdx
        rep movsb
        ret
memset:
        push rdi
        mov eax, esi
        mov rcx, rdx
        rep stosb
        pop rax
        ret
bcmp:
        xor eax, eax
        mov rcx, rdx
        repe cmpsb
        setne al
        ret
