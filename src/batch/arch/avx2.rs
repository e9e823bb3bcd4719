//! AVX2 on x86-64: sixteen 16-bit lanes where the board allows, and otherwise eight of 32.
#![expect(unsafe_code, reason = "intrinsics")]
#![expect(
    clippy::cast_possible_wrap,
    clippy::cast_possible_truncation,
    reason = "lanes are given as signed"
)]

#[allow(clippy::wildcard_imports, reason = "intrinsics")]
use core::arch::x86_64::*;

use super::cpuid::{self, Vectors};
use crate::batch::job::{Job, Run};
use crate::batch::kernel::{self, Simd, register_methods};
use crate::geometry::square::Square;

/// The entry point, if AVX2 can run here.
#[inline]
pub fn detect() -> Option<Run> {
    // SAFETY: the closure is handed out only where AVX2 is supported.
    (cpuid::vectors() >= Vectors::Avx2).then_some(|job| unsafe { run(job) })
}

/// # Safety
///
/// AVX2 must be supported.
#[target_feature(enable = "avx2")]
unsafe fn run(job: Job<'_>) {
    kernel::run(Lanes32, kernel::run(Lanes16, job)).run_singly();
}

/// Made only under [`run`].
#[derive(Clone, Copy)]
struct Lanes32;

/// Made only under [`run`].
#[derive(Clone, Copy)]
struct Lanes16;

impl Simd<8> for Lanes32 {
    const BITS: u32 = 32;
    type Vector = __m256i;
    type Mask = __m256i;

    /// Shuffles stay within each half of a register, so the order is 0 1 4 5 2 3 6 7.
    #[inline(always)]
    fn load(self, squares: &[Square; 8]) -> (__m256i, __m256i) {
        // SAFETY: `self` proves AVX2. `Square` is two `i32` in C layout, so four
        // of them are the 32 bytes that each unaligned load reads.
        unsafe {
            let first = _mm256_loadu_ps(squares.as_ptr().cast());
            let second = _mm256_loadu_ps(squares.as_ptr().add(4).cast());
            let x = _mm256_shuffle_ps::<0b10_00_10_00>(first, second);
            let y = _mm256_shuffle_ps::<0b11_01_11_01>(first, second);
            (_mm256_castps_si256(x), _mm256_castps_si256(y))
        }
    }

    #[inline(always)]
    fn store(self, lanes: __m256i, out: &mut [u32; 8]) {
        // SAFETY: `self` proves AVX2, and `out` is the 32 bytes that the unaligned store writes.
        unsafe {
            let ordered = _mm256_permute4x64_epi64::<0b11_01_10_00>(lanes);
            _mm256_storeu_si256(out.as_mut_ptr().cast(), ordered);
        }
    }

    #[inline(always)]
    fn lookup(self, table: &[u8; 16], index: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2, and `table` is the 16 bytes that the unaligned load reads.
        unsafe {
            let table = _mm256_broadcastsi128_si256(_mm_loadu_si128(table.as_ptr().cast()));
            _mm256_shuffle_epi8(table, index)
        }
    }

    register_methods! {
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

impl Simd<16> for Lanes16 {
    const BITS: u32 = 16;
    type Vector = __m256i;
    type Mask = __m256i;

    #[inline(always)]
    fn load(self, squares: &[Square; 16]) -> (__m256i, __m256i) {
        // SAFETY: `self` proves AVX2, and sixteen squares are two arrays of eight.
        unsafe {
            let [first, second] = &*squares.as_ptr().cast::<[[Square; 8]; 2]>();
            let (first, second) = (Lanes32.load(first), Lanes32.load(second));
            (_mm256_packs_epi32(first.0, second.0), _mm256_packs_epi32(first.1, second.1))
        }
    }

    #[inline(always)]
    fn store(self, lanes: __m256i, out: &mut [u32; 16]) {
        // SAFETY: `self` proves AVX2, and sixteen words are two arrays of eight.
        unsafe {
            let [first, second] = &mut *out.as_mut_ptr().cast::<[[u32; 8]; 2]>();
            let signs = _mm256_srai_epi16::<15>(lanes);
            Lanes32.store(_mm256_unpacklo_epi16(lanes, signs), first);
            Lanes32.store(_mm256_unpackhi_epi16(lanes, signs), second);
        }
    }

    #[inline(always)]
    fn lookup(self, table: &[u8; 16], index: __m256i) -> __m256i {
        Lanes32.lookup(table, index)
    }

    register_methods! {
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
