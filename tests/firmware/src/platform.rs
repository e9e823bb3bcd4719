//! Starts `firmware_main` on each machine, and reports its status.

#[cfg(not(target_arch = "wasm32"))]
unsafe extern "C" {
    safe fn firmware_main() -> u8;
}

/// What each machine's `_start` calls.
#[cfg(not(target_arch = "wasm32"))]
#[cfg_attr(target_arch = "avr", unsafe(export_name = "main"))]
extern "C" fn run() -> ! {
    exit(firmware_main())
}

#[cfg(target_arch = "arm")]
core::arch::global_asm!(
    r#".section .vectors, "ax""#,
    ".word stack_top, _start, {fault}, {fault}",
    ".global _start",
    ".thumb_func",
    "_start: bl {start}",
    start = sym start,
    fault = sym fault,
);

#[cfg(target_arch = "arm")]
extern "C" fn start() -> ! {
    if cfg!(target_abi = "eabihf") {
        // SAFETY: this is CPACR, and the bits turn the floating-point unit on.
        unsafe { (0xE000_ED88 as *mut u32).write_volatile(0xF << 20) };
    }
    core::hint::black_box(run as extern "C" fn() -> !)()
}

#[cfg(target_arch = "arm")]
extern "C" fn fault() -> ! {
    exit(254)
}

#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
core::arch::global_asm!(
    r#".section .vectors, "ax""#,
    ".global _start",
    "_start: la sp, stack_top",
    "tail {run}",
    run = sym run,
);

#[cfg(target_arch = "aarch64")]
core::arch::global_asm!(".global _start", "_start: b {run}", run = sym run);

#[cfg(target_arch = "x86_64")]
core::arch::global_asm!(".global _start", "_start: call {run}", run = sym run);

/// Stops the emulator with `status`.
#[cfg(not(target_arch = "wasm32"))]
pub fn exit(status: u8) -> ! {
    let status = u32::from(status);
    // SAFETY: each is the way that its emulator, or Linux, is asked to stop.
    unsafe {
        #[cfg(target_arch = "arm")]
        core::arch::asm!("bkpt 0xAB", inout("r0") 0x20 => _, in("r1") &[0x20026, status]);
        #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
        (0x10_0000 as *mut u32).write_volatile(if status == 0 {
            0x5555
        } else {
            (status << 16) | 0x3333
        });
        #[cfg(target_arch = "avr")]
        (0x3E as *mut u8).write_volatile(status.to_le_bytes()[0]);
        #[cfg(target_arch = "aarch64")]
        core::arch::asm!("svc 0", in("x8") 93, in("x0") status);
        #[cfg(target_arch = "x86_64")]
        core::arch::asm!("syscall", in("rax") 60, in("rdi") status);
    }
    loop {
        core::hint::spin_loop();
    }
}

/// On wasm the host calls `firmware_main` itself, so only a panic comes here.
#[cfg(target_arch = "wasm32")]
pub fn exit(_: u8) -> ! {
    core::arch::wasm32::unreachable()
}
