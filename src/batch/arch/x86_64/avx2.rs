//! AVX2 on x86-64: eight lanes of 32 bits, or sixteen of 16.
#![expect(unsafe_code, reason = "intrinsics")]
#![expect(
    clippy::cast_possible_wrap,
    clippy::cast_possible_truncation,
    reason = "lanes are given as signed"
)]

#[allow(clippy::wildcard_imports, reason = "intrinsics")]
use core::arch::x86_64::*;
use core::mem::transmute;

use crate::batch::job::{Ground, Slot, Starts};
use crate::batch::kernel::{self, Kernel, Lanes, Simd, register_methods, with_kernel};
use crate::geometry::square::Square;

/// The squares in a vector, and so the shortest batch.
pub const PIECE: usize = 4;

/// # Safety
///
/// AVX2 must be supported.
#[inline(always)]
pub unsafe fn run<'a>(
    ground: Ground<'_>,
    from: impl Into<Starts<'a>>,
    to: &[Square],
    out: &mut [impl Slot],
) {
    #[target_feature(enable = "avx2")]
    unsafe fn run<'a>(
        kernel: impl Kernel<PIECE, Avx2>,
        from: impl Into<Starts<'a>>,
        to: &[Square],
        out: &mut [impl Slot],
    ) {
        kernel::run(Avx2, kernel, from.into(), to, out);
    }
    // SAFETY: the caller vouches for the instructions.
    unsafe { with_kernel!(run(ground, from, to, out)) }
}

/// Made only under [`run`], as the next two are.
#[derive(Clone, Copy)]
struct Avx2;

#[derive(Clone, Copy)]
struct In32;

#[derive(Clone, Copy)]
struct In16;

impl Simd<PIECE> for Avx2 {
    type Vector = __m256i;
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

    #[inline(always)]
    fn load(self, squares: &[Square; PIECE]) -> __m256i {
        // SAFETY: `self` proves AVX2. `Square` is two `i32` in C layout, so four
        // of them are the 32 bytes that the unaligned load reads.
        unsafe { _mm256_loadu_si256(squares.as_ptr().cast()) }
    }

    register_methods! {
        fn repeat(square: Square) -> __m256i = _mm256_set1_epi64x(transmute::<Square, i64>(square));
        // Shuffles stay within each half of a register, so the order is 0 1 4 5 2 3 6 7.
        fn separate(first: __m256i, second: __m256i) -> (__m256i, __m256i) = {
            let (first, second) = (_mm256_castsi256_ps(first), _mm256_castsi256_ps(second));
            let x = _mm256_shuffle_ps::<0b10_00_10_00>(first, second);
            let y = _mm256_shuffle_ps::<0b11_01_11_01>(first, second);
            (_mm256_castps_si256(x), _mm256_castps_si256(y))
        };
        fn unload(answers: __m256i) -> [[u32; PIECE]; 2] =
            transmute::<__m256i, _>(_mm256_permute4x64_epi64::<0b11_01_10_00>(answers));
        fn signed_min(a: __m256i, b: __m256i) -> __m256i = _mm256_min_epi32(a, b);
        fn signed_max(a: __m256i, b: __m256i) -> __m256i = _mm256_max_epi32(a, b);
        fn all_less(a: __m256i, b: __m256i) -> bool = _mm256_movemask_epi8(_mm256_cmpgt_epi32(b, a)) == -1;
        fn has_none_of(a: __m256i, bits: u32) -> bool = _mm256_testz_si256(a, _mm256_set1_epi32(bits as i32)) == 1;
        fn join(low: __m256i, high: __m256i) -> __m256i = _mm256_or_si256(low, _mm256_slli_epi32::<16>(high));
        fn saturate(groups: [[__m256i; 2]; 2]) -> (__m256i, __m256i) = {
            let low = _mm256_packs_epi32(groups[0][0], groups[0][1]);
            let high = _mm256_packs_epi32(groups[1][0], groups[1][1]);
            let x = _mm256_blend_epi16::<0b1010_1010>(low, _mm256_slli_epi32::<16>(high));
            (x, _mm256_blend_epi16::<0b1010_1010>(_mm256_srli_epi32::<16>(low), high))
        };
        fn split(halves: __m256i) -> [__m256i; 2] =
            [_mm256_madd_epi16(halves, _mm256_set1_epi32(1)), _mm256_srai_epi32::<16>(halves)];
    }
}

impl Lanes for In32 {
    const BITS: u32 = 32;
    type Vector = __m256i;
    type Mask = __m256i;

    register_methods! {
        fn lookup(table: &[u8; 16], index: __m256i) -> __m256i =
            _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(transmute::<[u8; 16], __m128i>(*table)), index);
        fn splat(value: u32) -> __m256i = _mm256_set1_epi32(value as i32);
        fn add(a: __m256i, b: __m256i) -> __m256i = _mm256_add_epi32(a, b);
        fn sub(a: __m256i, b: __m256i) -> __m256i = _mm256_sub_epi32(a, b);
        fn mul(a: __m256i, b: __m256i) -> __m256i = _mm256_mullo_epi32(a, b);
        fn min(a: __m256i, b: __m256i) -> __m256i = _mm256_min_epu32(a, b);
        fn max(a: __m256i, b: __m256i) -> __m256i = _mm256_max_epu32(a, b);
        fn and(a: __m256i, b: __m256i) -> __m256i = _mm256_and_si256(a, b);
        fn or(a: __m256i, b: __m256i) -> __m256i = _mm256_or_si256(a, b);
        fn mul_high(a: __m256i, factor: __m256i) -> __m256i = {
            let even = _mm256_srli_epi64::<32>(_mm256_mul_epu32(a, factor));
            let odd = _mm256_mul_epu32(_mm256_srli_epi64::<32>(a), factor);
            _mm256_blend_epi32::<0b1010_1010>(even, odd)
        };
        fn quarter(a: __m256i) -> __m256i = _mm256_srli_epi32::<2>(a);
        fn eq(a: __m256i, b: __m256i) -> __m256i = _mm256_cmpeq_epi32(a, b);
        fn le(a: __m256i, b: __m256i) -> __m256i = _mm256_cmpeq_epi32(_mm256_min_epu32(a, b), a);
        fn both(a: __m256i, b: __m256i) -> __m256i = _mm256_and_si256(a, b);
        fn any(mask: __m256i) -> bool = _mm256_movemask_epi8(mask) != 0;
        fn select(mask: __m256i, yes: __m256i, no: __m256i) -> __m256i =
            _mm256_blendv_epi8(no, yes, mask);
    }
}

impl Lanes for In16 {
    const BITS: u32 = 16;
    type Vector = __m256i;
    type Mask = __m256i;

    register_methods! {
        fn lookup(table: &[u8; 16], index: __m256i) -> __m256i =
            _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(transmute::<[u8; 16], __m128i>(*table)), index);
        fn splat(value: u32) -> __m256i = _mm256_set1_epi16(value as i16);
        fn add(a: __m256i, b: __m256i) -> __m256i = _mm256_add_epi16(a, b);
        fn sub(a: __m256i, b: __m256i) -> __m256i = _mm256_sub_epi16(a, b);
        fn mul(a: __m256i, b: __m256i) -> __m256i = _mm256_mullo_epi16(a, b);
        fn min(a: __m256i, b: __m256i) -> __m256i = _mm256_min_epu16(a, b);
        fn max(a: __m256i, b: __m256i) -> __m256i = _mm256_max_epu16(a, b);
        fn and(a: __m256i, b: __m256i) -> __m256i = _mm256_and_si256(a, b);
        fn or(a: __m256i, b: __m256i) -> __m256i = _mm256_or_si256(a, b);
        fn mul_high(a: __m256i, factor: __m256i) -> __m256i = _mm256_mulhi_epu16(a, factor);
        fn quarter(a: __m256i) -> __m256i = _mm256_srli_epi16::<2>(a);
        fn eq(a: __m256i, b: __m256i) -> __m256i = _mm256_cmpeq_epi16(a, b);
        fn le(a: __m256i, b: __m256i) -> __m256i = _mm256_cmpeq_epi16(_mm256_min_epu16(a, b), a);
        fn both(a: __m256i, b: __m256i) -> __m256i = _mm256_and_si256(a, b);
        fn any(mask: __m256i) -> bool = _mm256_movemask_epi8(mask) != 0;
        fn select(mask: __m256i, yes: __m256i, no: __m256i) -> __m256i =
            _mm256_blendv_epi8(no, yes, mask);
    }
}
