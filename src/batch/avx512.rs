//! Sixteen lanes on x86-64, in builds that enable `avx512f`.
//!
//! These intrinsics are stable from Rust 1.89. Earlier compilers do not report
//! the feature, so they never see this file.
#![expect(unsafe_code, reason = "intrinsics")]
#![expect(clippy::cast_possible_wrap, reason = "intrinsics take lanes as i32")]
#![expect(clippy::incompatible_msrv, reason = "older compilers leave this file out")]

#[allow(clippy::wildcard_imports, reason = "intrinsics")]
use core::arch::x86_64::*;

use super::job::Job;
use super::vector::{self, Simd, register_methods};
use crate::square::Square;

pub fn run(job: Job<'_>) {
    vector::run(Avx512, job);
}

#[derive(Clone, Copy)]
struct Avx512;

impl Simd<16> for Avx512 {
    type Vector = __m512i;
    type Mask = __mmask16;

    #[inline(always)]
    fn load(self, squares: &[Square; 16]) -> (__m512i, __m512i) {
        // SAFETY: the build enables AVX-512. `Square` is two `i32` in C layout, so
        // eight of them are the 64 bytes that each unaligned load reads.
        unsafe {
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
        // SAFETY: the build enables AVX-512, and `out` is the 64 bytes that the store writes.
        unsafe { _mm512_storeu_si512(out.as_mut_ptr().cast(), lanes) }
    }

    #[inline(always)]
    fn lookup(self, table: &[u8; 16], index: __m512i) -> __m512i {
        // SAFETY: the build enables AVX-512, and `table` is the 16 bytes that the load reads.
        unsafe {
            let table = _mm512_cvtepu8_epi32(_mm_loadu_si128(table.as_ptr().cast()));
            _mm512_permutexvar_epi32(index, table)
        }
    }

    #[inline(always)]
    fn both(self, a: __mmask16, b: __mmask16) -> __mmask16 {
        a & b
    }

    #[inline(always)]
    fn any(self, mask: __mmask16) -> bool {
        mask != 0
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
        fn mul_high(a: __m512i, factor: u32) -> __m512i = {
            let factor = _mm512_set1_epi32(factor as i32);
            let odd = _mm512_mul_epu32(_mm512_srli_epi64::<32>(a), factor);
            _mm512_mask_shuffle_epi32::<0b11_11_01_01>(odd, 0x5555, _mm512_mul_epu32(a, factor))
        };
        fn quarter(a: __m512i) -> __m512i = _mm512_srli_epi32::<2>(a);
        fn eq(a: __m512i, b: __m512i) -> __mmask16 = _mm512_cmpeq_epi32_mask(a, b);
        fn le(a: __m512i, b: __m512i) -> __mmask16 = _mm512_cmple_epu32_mask(a, b);
        fn select(mask: __mmask16, yes: __m512i, no: __m512i) -> __m512i =
            _mm512_mask_blend_epi32(mask, no, yes);
    }
}
