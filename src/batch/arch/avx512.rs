//! AVX-512 on x86-64: 32 lanes of 16 bits where the board allows, and otherwise 16 of 32.
#![expect(unsafe_code, reason = "intrinsics")]
#![expect(
    clippy::cast_possible_wrap,
    clippy::cast_possible_truncation,
    reason = "lanes are given as signed"
)]
#![expect(clippy::incompatible_msrv, reason = "older compilers leave this file out")]

#[allow(clippy::wildcard_imports, reason = "intrinsics")]
use core::arch::x86_64::*;

use super::cpuid::{self, Vectors};
use crate::batch::job::{Job, Run};
use crate::batch::kernel::{self, Simd, register_methods};
use crate::geometry::square::Square;

/// How many squares ahead to prefetch. Without it, loads this wide fall behind
/// main memory.
const AHEAD: usize = 512;

/// The entry point, if AVX-512 can run here and is worth it.
#[inline]
pub fn detect() -> Option<Run> {
    // SAFETY: the closure is handed out only where AVX-512 is supported.
    (cpuid::vectors() == Vectors::Avx512).then_some(|job| unsafe { run(job) })
}

/// # Safety
///
/// AVX-512F and AVX-512BW must be supported.
#[target_feature(enable = "avx512f,avx512bw")]
unsafe fn run(job: Job<'_>) {
    kernel::run(Lanes32, kernel::run(Lanes16, job)).run_singly();
}

/// Made only under [`run`].
#[derive(Clone, Copy)]
struct Lanes32;

/// Made only under [`run`].
#[derive(Clone, Copy)]
struct Lanes16;

impl Simd<16> for Lanes32 {
    const BITS: u32 = 32;
    type Vector = __m512i;
    type Mask = __mmask16;

    #[inline(always)]
    fn load(self, squares: &[Square; 16]) -> (__m512i, __m512i) {
        // SAFETY: `self` proves AVX-512. `Square` is two `i32` in C layout, so
        // eight of them are the 64 bytes that each unaligned load reads.
        // A prefetch may point anywhere.
        unsafe {
            for line in [0, 8] {
                _mm_prefetch::<_MM_HINT_T0>(
                    squares.as_ptr().wrapping_add(AHEAD).wrapping_add(line).cast(),
                );
            }
            let first = _mm512_loadu_si512(squares.as_ptr().cast());
            let second = _mm512_loadu_si512(squares.as_ptr().add(8).cast());
            let even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            let odd = _mm512_add_epi32(even, _mm512_set1_epi32(1));
            let x = _mm512_permutex2var_epi32(first, even, second);
            (x, _mm512_permutex2var_epi32(first, odd, second))
        }
    }

    #[inline(always)]
    fn store(self, lanes: __m512i, out: &mut [u32; 16]) {
        // SAFETY: `self` proves AVX-512, and `out` is the 64 bytes that the store writes.
        unsafe { _mm512_storeu_si512(out.as_mut_ptr().cast(), lanes) }
    }

    #[inline(always)]
    fn lookup(self, table: &[u8; 16], index: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512, and `table` is the 16 bytes that the load reads.
        unsafe {
            let table = _mm512_cvtepu8_epi32(_mm_loadu_si128(table.as_ptr().cast()));
            _mm512_permutexvar_epi32(index, table)
        }
    }

    register_methods! {
        fn splat(value: u32) -> __m512i = _mm512_set1_epi32(value as i32);
        fn add(a: __m512i, b: __m512i) -> __m512i = _mm512_add_epi32(a, b);
        fn sub(a: __m512i, b: __m512i) -> __m512i = _mm512_sub_epi32(a, b);
        fn mul(a: __m512i, b: __m512i) -> __m512i = _mm512_mullo_epi32(a, b);
        fn min(a: __m512i, b: __m512i) -> __m512i = _mm512_min_epu32(a, b);
        fn max(a: __m512i, b: __m512i) -> __m512i = _mm512_max_epu32(a, b);
        fn and(a: __m512i, b: __m512i) -> __m512i = _mm512_and_si512(a, b);
        fn or(a: __m512i, b: __m512i) -> __m512i = _mm512_or_si512(a, b);
        fn mul_high(a: __m512i, factor: __m512i) -> __m512i = {
            let odd = _mm512_mul_epu32(_mm512_srli_epi64::<32>(a), factor);
            _mm512_mask_shuffle_epi32::<0b11_11_01_01>(odd, 0x5555, _mm512_mul_epu32(a, factor))
        };
        fn quarter(a: __m512i) -> __m512i = _mm512_srli_epi32::<2>(a);
        fn eq(a: __m512i, b: __m512i) -> __mmask16 = _mm512_cmpeq_epi32_mask(a, b);
        fn le(a: __m512i, b: __m512i) -> __mmask16 = _mm512_cmple_epu32_mask(a, b);
        fn both(a: __mmask16, b: __mmask16) -> __mmask16 = _kand_mask16(a, b);
        fn any(mask: __mmask16) -> bool = _cvtmask16_u32(mask) != 0;
        fn select(mask: __mmask16, yes: __m512i, no: __m512i) -> __m512i =
            _mm512_mask_blend_epi32(mask, no, yes);
    }
}

impl Simd<32> for Lanes16 {
    const BITS: u32 = 16;
    type Vector = __m512i;
    type Mask = __mmask32;

    /// Packing interleaves its two inputs four lanes at a time, and unpacking undoes that.
    #[inline(always)]
    fn load(self, squares: &[Square; 32]) -> (__m512i, __m512i) {
        // SAFETY: `self` proves AVX-512, and 32 squares are two arrays of 16.
        unsafe {
            let [first, second] = &*squares.as_ptr().cast::<[[Square; 16]; 2]>();
            let (first, second) = (Lanes32.load(first), Lanes32.load(second));
            (_mm512_packs_epi32(first.0, second.0), _mm512_packs_epi32(first.1, second.1))
        }
    }

    #[inline(always)]
    fn store(self, lanes: __m512i, out: &mut [u32; 32]) {
        // SAFETY: `self` proves AVX-512, and 32 words are two arrays of 16.
        unsafe {
            let [first, second] = &mut *out.as_mut_ptr().cast::<[[u32; 16]; 2]>();
            let signs = _mm512_srai_epi16::<15>(lanes);
            Lanes32.store(_mm512_unpacklo_epi16(lanes, signs), first);
            Lanes32.store(_mm512_unpackhi_epi16(lanes, signs), second);
        }
    }

    #[inline(always)]
    fn lookup(self, table: &[u8; 16], index: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512, and `table` is the 16 bytes that the load reads.
        unsafe {
            _mm512_shuffle_epi8(
                _mm512_broadcast_i32x4(_mm_loadu_si128(table.as_ptr().cast())),
                index,
            )
        }
    }

    register_methods! {
        fn splat(value: u32) -> __m512i = _mm512_set1_epi16(value as i16);
        fn add(a: __m512i, b: __m512i) -> __m512i = _mm512_add_epi16(a, b);
        fn sub(a: __m512i, b: __m512i) -> __m512i = _mm512_sub_epi16(a, b);
        fn mul(a: __m512i, b: __m512i) -> __m512i = _mm512_mullo_epi16(a, b);
        fn min(a: __m512i, b: __m512i) -> __m512i = _mm512_min_epu16(a, b);
        fn max(a: __m512i, b: __m512i) -> __m512i = _mm512_max_epu16(a, b);
        fn and(a: __m512i, b: __m512i) -> __m512i = _mm512_and_si512(a, b);
        fn or(a: __m512i, b: __m512i) -> __m512i = _mm512_or_si512(a, b);
        fn mul_high(a: __m512i, factor: __m512i) -> __m512i = _mm512_mulhi_epu16(a, factor);
        fn quarter(a: __m512i) -> __m512i = _mm512_srli_epi16::<2>(a);
        fn eq(a: __m512i, b: __m512i) -> __mmask32 = _mm512_cmpeq_epi16_mask(a, b);
        fn le(a: __m512i, b: __m512i) -> __mmask32 = _mm512_cmple_epu16_mask(a, b);
        fn both(a: __mmask32, b: __mmask32) -> __mmask32 = _kand_mask32(a, b);
        fn any(mask: __mmask32) -> bool = _cvtmask32_u32(mask) != 0;
        fn select(mask: __mmask32, yes: __m512i, no: __m512i) -> __m512i =
            _mm512_mask_blend_epi16(mask, no, yes);
    }
}
