//! AVX-512 on x86-64: sixteen lanes of 32 bits, or 32 of 16.
#![expect(unsafe_code, reason = "intrinsics")]
#![expect(
    clippy::cast_possible_wrap,
    clippy::cast_possible_truncation,
    reason = "lanes are given as signed"
)]
#![expect(clippy::incompatible_msrv, reason = "older compilers leave this file out")]

#[allow(clippy::wildcard_imports, reason = "intrinsics")]
use core::arch::x86_64::*;
use core::mem::transmute;

use crate::batch::job::{Ground, Slot, Starts};
use crate::batch::kernel::{self, Kernel, Lanes, Simd, register_methods, with_kernel};
use crate::geometry::square::Square;

/// The squares in a vector.
const PIECE: usize = 8;

/// How many squares ahead to prefetch. Without it, loads this wide fall behind
/// main memory.
const AHEAD: usize = 512;

/// # Safety
///
/// AVX-512F and AVX-512BW must be supported.
#[inline(always)]
pub unsafe fn run<'a>(
    ground: Ground<'_>,
    from: impl Into<Starts<'a>>,
    to: &[Square],
    out: &mut [impl Slot],
) {
    #[target_feature(enable = "avx512f,avx512bw")]
    unsafe fn run<'a>(
        kernel: impl Kernel<PIECE, Avx512>,
        from: impl Into<Starts<'a>>,
        to: &[Square],
        out: &mut [impl Slot],
    ) {
        kernel::run(Avx512, kernel, from.into(), to, out);
    }
    // SAFETY: the caller vouches for the instructions.
    unsafe { with_kernel!(run(ground, from, to, out)) }
}

/// Made only under [`run`], as the next two are.
#[derive(Clone, Copy)]
struct Avx512;

#[derive(Clone, Copy)]
struct In32;

#[derive(Clone, Copy)]
struct In16;

impl Simd<PIECE> for Avx512 {
    type Vector = __m512i;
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
    fn load(self, squares: &[Square; PIECE]) -> __m512i {
        // SAFETY: `self` proves AVX-512. `Square` is two `i32` in C layout, so eight of them
        // are the 64 bytes that the unaligned load reads. A prefetch may point anywhere.
        unsafe {
            _mm_prefetch::<_MM_HINT_T0>(squares.as_ptr().wrapping_add(AHEAD).cast());
            _mm512_loadu_si512(squares.as_ptr().cast())
        }
    }

    register_methods! {
        fn repeat(square: Square) -> __m512i = _mm512_set1_epi64(transmute::<Square, i64>(square));
        fn separate(first: __m512i, second: __m512i) -> (__m512i, __m512i) = {
            let even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            let odd = _mm512_add_epi32(even, _mm512_set1_epi32(1));
            (_mm512_permutex2var_epi32(first, even, second), _mm512_permutex2var_epi32(first, odd, second))
        };
        fn unload(answers: __m512i) -> [[u32; PIECE]; 2] = transmute::<__m512i, _>(answers);
        fn signed_min(a: __m512i, b: __m512i) -> __m512i = _mm512_min_epi32(a, b);
        fn signed_max(a: __m512i, b: __m512i) -> __m512i = _mm512_max_epi32(a, b);
        fn all_less(a: __m512i, b: __m512i) -> bool = _mm512_cmpge_epi32_mask(a, b) == 0;
        fn has_none_of(a: __m512i, bits: u32) -> bool = _mm512_test_epi32_mask(a, _mm512_set1_epi32(bits as i32)) == 0;
        fn join(low: __m512i, high: __m512i) -> __m512i = _mm512_or_si512(low, _mm512_slli_epi32::<16>(high));
        // A pack takes two squares from each vector in turn, which the permutation undoes.
        fn saturate(groups: [[__m512i; 2]; 2]) -> (__m512i, __m512i) = {
            let order = _mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7);
            let low = _mm512_permutexvar_epi64(order, _mm512_packs_epi32(groups[0][0], groups[0][1]));
            let high = _mm512_permutexvar_epi64(order, _mm512_packs_epi32(groups[1][0], groups[1][1]));
            let x = _mm512_mask_blend_epi16(0xAAAA_AAAA, low, _mm512_slli_epi32::<16>(high));
            (x, _mm512_mask_blend_epi16(0xAAAA_AAAA, _mm512_srli_epi32::<16>(low), high))
        };
        fn split(halves: __m512i) -> [__m512i; 2] =
            [_mm512_madd_epi16(halves, _mm512_set1_epi32(1)), _mm512_srai_epi32::<16>(halves)];
    }
}

impl Lanes for In32 {
    const BITS: u32 = 32;
    type Vector = __m512i;
    type Mask = __mmask16;

    register_methods! {
        fn lookup(table: &[u8; 16], index: __m512i) -> __m512i =
            _mm512_shuffle_epi8(_mm512_broadcast_i32x4(transmute::<[u8; 16], __m128i>(*table)), index);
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

impl Lanes for In16 {
    const BITS: u32 = 16;
    type Vector = __m512i;
    type Mask = __mmask32;

    register_methods! {
        fn lookup(table: &[u8; 16], index: __m512i) -> __m512i =
            _mm512_shuffle_epi8(_mm512_broadcast_i32x4(transmute::<[u8; 16], __m128i>(*table)), index);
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
