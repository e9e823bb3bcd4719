//! Four lanes on 64-bit Arm, in builds that enable `neon`.
#![expect(unsafe_code, reason = "intrinsics")]

#[allow(clippy::wildcard_imports, reason = "intrinsics")]
use core::arch::aarch64::*;

use crate::batch::job::Job;
use crate::batch::kernel::{self, Simd, register_methods};
use crate::geometry::square::Square;

pub fn run(job: Job<'_>) {
    kernel::run(Neon, job).run_singly();
}

#[derive(Clone, Copy)]
struct Neon;

impl Simd<4> for Neon {
    const BITS: u32 = 32;
    type Vector = uint32x4_t;
    type Mask = uint32x4_t;

    #[inline(always)]
    fn load(self, squares: &[Square; 4]) -> (uint32x4_t, uint32x4_t) {
        // SAFETY: the build enables NEON. `Square` is two `i32` in C layout, so
        // four of them are the eight words that the load reads.
        let uint32x4x2_t(x, y) = unsafe { vld2q_u32(squares.as_ptr().cast()) };
        (x, y)
    }

    #[inline(always)]
    fn store(self, lanes: uint32x4_t, out: &mut [u32; 4]) {
        // SAFETY: the build enables NEON, and `out` is the four words that the store writes.
        unsafe { vst1q_u32(out.as_mut_ptr(), lanes) }
    }

    #[inline(always)]
    fn lookup(self, table: &[u8; 16], index: uint32x4_t) -> uint32x4_t {
        // SAFETY: the build enables NEON, and `table` is the 16 bytes that the load reads.
        unsafe {
            vreinterpretq_u32_u8(vqtbl1q_u8(vld1q_u8(table.as_ptr()), vreinterpretq_u8_u32(index)))
        }
    }

    register_methods! {
        fn splat(value: u32) -> uint32x4_t = vdupq_n_u32(value);
        fn add(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = vaddq_u32(a, b);
        fn sub(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = vsubq_u32(a, b);
        fn mul(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = vmulq_u32(a, b);
        fn min(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = vminq_u32(a, b);
        fn max(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = vmaxq_u32(a, b);
        fn and(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = vandq_u32(a, b);
        fn or(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = vorrq_u32(a, b);
        fn mul_high(a: uint32x4_t, factor: uint32x4_t) -> uint32x4_t = {
            let (low, high) = (vmull_u32(vget_low_u32(a), vget_low_u32(factor)), vmull_high_u32(a, factor));
            vuzp2q_u32(vreinterpretq_u32_u64(low), vreinterpretq_u32_u64(high))
        };
        fn quarter(a: uint32x4_t) -> uint32x4_t = vshrq_n_u32::<2>(a);
        fn eq(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = vceqq_u32(a, b);
        fn le(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = vcleq_u32(a, b);
        fn both(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = vandq_u32(a, b);
        fn any(mask: uint32x4_t) -> bool = vmaxvq_u32(mask) != 0;
        fn select(mask: uint32x4_t, yes: uint32x4_t, no: uint32x4_t) -> uint32x4_t =
            vbslq_u32(mask, yes, no);
    }
}
