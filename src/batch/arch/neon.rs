//! NEON on 64-bit Arm: four lanes of 32 bits, or eight of 16.
#![expect(unsafe_code, reason = "intrinsics")]

#[allow(clippy::wildcard_imports, reason = "intrinsics")]
use core::arch::aarch64::*;
use core::mem::transmute;

use crate::batch::Backend;
use crate::batch::job::{Ground, Slot, Starts};
use crate::batch::kernel::{self, Kernel, Lanes, Simd, register_methods, with_kernel};
use crate::geometry::square::Square;

/// The squares in a vector.
const PIECE: usize = 2;

#[inline]
pub fn best() -> Backend {
    if cfg!(miri) { Backend::Portable } else { Backend::Neon }
}

/// Answers a batch if it fills a vector of answers, and says whether it did.
#[inline(always)]
pub fn run<'a>(
    ground: Ground<'_>,
    from: impl Into<Starts<'a>>,
    to: &[Square],
    out: &mut [impl Slot],
) -> bool {
    #[inline(never)]
    fn run<'a>(
        kernel: impl Kernel<PIECE, Neon>,
        from: impl Into<Starts<'a>>,
        to: &[Square],
        out: &mut [impl Slot],
    ) {
        kernel::run(Neon, kernel, from.into(), to, out);
    }
    let can_run = to.len() >= 2 * PIECE && best() == Backend::Neon;
    if can_run {
        with_kernel!(run(ground, from, to, out));
    }
    can_run
}

/// The build enables NEON, so this and the next two can be made anywhere.
#[derive(Clone, Copy)]
struct Neon;

#[derive(Clone, Copy)]
struct In32;

#[derive(Clone, Copy)]
struct In16;

/// An intrinsic for other lanes, on vectors that are kept as 32-bit ones.
macro_rules! on {
    (halves, $intrinsic:ident($($argument:ident),*)) => {
        vreinterpretq_u32_u16($intrinsic($(vreinterpretq_u16_u32($argument)),*))
    };
    (signed, $intrinsic:ident($($argument:ident),*)) => {
        vreinterpretq_u32_s32($intrinsic($(vreinterpretq_s32_u32($argument)),*))
    };
}

impl Simd<PIECE> for Neon {
    type Vector = uint32x4_t;
    type In32 = In32;
    type In16 = In16;

    #[inline(always)]
    fn in_32(self) -> In32 {
        In32
    }

    #[inline(always)]
    fn in_16(self) -> In16 {
        In16
    }

    register_methods! {
        // `Square` is two `i32` in C layout.
        fn load(squares: &[Square; PIECE]) -> uint32x4_t = transmute::<[Square; PIECE], _>(*squares);
        fn repeat(square: Square) -> uint32x4_t = transmute::<[Square; PIECE], _>([square; PIECE]);
        fn separate(first: uint32x4_t, second: uint32x4_t) -> (uint32x4_t, uint32x4_t) =
            (vuzp1q_u32(first, second), vuzp2q_u32(first, second));
        fn unload(answers: uint32x4_t) -> [[u32; PIECE]; 2] = transmute::<uint32x4_t, _>(answers);
        fn signed_min(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = on!(signed, vminq_s32(a, b));
        fn signed_max(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = on!(signed, vmaxq_s32(a, b));
        fn all_less(a: uint32x4_t, b: uint32x4_t) -> bool =
            vminvq_u32(vcltq_s32(vreinterpretq_s32_u32(a), vreinterpretq_s32_u32(b))) != 0;
        fn has_none_of(a: uint32x4_t, bits: u32) -> bool = vmaxvq_u32(vandq_u32(a, vdupq_n_u32(bits))) == 0;
        fn join(low: uint32x4_t, high: uint32x4_t) -> uint32x4_t = vsliq_n_u32::<16>(low, high);
        fn saturate(groups: [[uint32x4_t; 2]; 2]) -> (uint32x4_t, uint32x4_t) = {
            let [[a, b], [c, d]] = transmute::<[[uint32x4_t; 2]; 2], [[int32x4_t; 2]; 2]>(groups);
            let (low, high) = (vqmovn_high_s32(vqmovn_s32(a), b), vqmovn_high_s32(vqmovn_s32(c), d));
            (vreinterpretq_u32_s16(vtrn1q_s16(low, high)), vreinterpretq_u32_s16(vtrn2q_s16(low, high)))
        };
        fn split(halves: uint32x4_t) -> [uint32x4_t; 2] = {
            let extended = |high| vreinterpretq_u32_s32(vshrq_n_s32::<16>(vreinterpretq_s32_u32(high)));
            [extended(vshlq_n_u32::<16>(halves)), extended(halves)]
        };
    }
}

impl Lanes for In32 {
    const BITS: u32 = 32;
    type Vector = uint32x4_t;
    type Mask = uint32x4_t;

    register_methods! {
        fn lookup(table: &[u8; 16], index: uint32x4_t) -> uint32x4_t =
            vreinterpretq_u32_u8(vqtbl1q_u8(transmute::<[u8; 16], uint8x16_t>(*table), vreinterpretq_u8_u32(index)));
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

#[expect(clippy::cast_possible_truncation, reason = "a splat keeps the low bits")]
impl Lanes for In16 {
    const BITS: u32 = 16;
    type Vector = uint32x4_t;
    type Mask = uint32x4_t;

    #[inline(always)]
    fn lookup(self, table: &[u8; 16], index: uint32x4_t) -> uint32x4_t {
        In32.lookup(table, index)
    }

    register_methods! {
        fn splat(value: u32) -> uint32x4_t = vreinterpretq_u32_u16(vdupq_n_u16(value as u16));
        fn add(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = on!(halves, vaddq_u16(a, b));
        fn sub(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = on!(halves, vsubq_u16(a, b));
        fn mul(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = on!(halves, vmulq_u16(a, b));
        fn min(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = on!(halves, vminq_u16(a, b));
        fn max(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = on!(halves, vmaxq_u16(a, b));
        fn and(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = on!(halves, vandq_u16(a, b));
        fn or(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = on!(halves, vorrq_u16(a, b));
        fn eq(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = on!(halves, vceqq_u16(a, b));
        fn le(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = on!(halves, vcleq_u16(a, b));
        fn both(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t = on!(halves, vandq_u16(a, b));
        fn mul_high(a: uint32x4_t, factor: uint32x4_t) -> uint32x4_t = {
            let (a, factor) = (vreinterpretq_u16_u32(a), vreinterpretq_u16_u32(factor));
            let (low, high) = (vmull_u16(vget_low_u16(a), vget_low_u16(factor)), vmull_high_u16(a, factor));
            on!(halves, vuzp2q_u16(low, high))
        };
        fn quarter(a: uint32x4_t) -> uint32x4_t = vreinterpretq_u32_u16(vshrq_n_u16::<2>(vreinterpretq_u16_u32(a)));
        fn any(mask: uint32x4_t) -> bool = vmaxvq_u32(mask) != 0;
        fn select(mask: uint32x4_t, yes: uint32x4_t, no: uint32x4_t) -> uint32x4_t =
            vbslq_u32(mask, yes, no);
    }
}
