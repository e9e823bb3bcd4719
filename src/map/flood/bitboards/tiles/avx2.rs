//! `attacks` in AVX2, with a lane for each tile of a row. The fourth lane stays empty.
#![expect(unsafe_code, reason = "intrinsics")]

#[allow(clippy::wildcard_imports, reason = "intrinsics")]
use core::arch::x86_64::*;
use core::mem::transmute;

use super::attacks::{Attacks, STATE_WORDS};
use crate::bits::tile::Step;
use crate::map::flood::bitboards::avx2::Avx2;

/// The proof that the instructions can run, and the short step and the long one.
#[derive(Clone, Copy)]
pub struct Lanes(pub Avx2, pub [Step; 2]);

impl Lanes {
    /// Where a step to either side leads, in the three tiles of a row.
    #[inline(always)]
    #[expect(clippy::unused_self, reason = "it proves AVX2")]
    fn sideways(self, step: Step, squares: u64) -> __m256i {
        let (across, back) = (u64::from(step.across), 8_u64.wrapping_sub(step.across.into()));
        // SAFETY: `self` proves AVX2, and any four `u64` are a vector.
        unsafe {
            let [squares, raised, up, lowered, down] = transmute::<[[u64; 4]; 5], [__m256i; 5]>([
                [squares; 4],
                [step.left_edge, !step.right_edge, 0, 0],
                [back, across, 0, 0],
                [0, !step.left_edge, step.right_edge, 0],
                [0, across, back, 0],
            ]);
            let raised = _mm256_sllv_epi64(_mm256_and_si256(squares, raised), up);
            _mm256_or_si256(raised, _mm256_srlv_epi64(_mm256_and_si256(squares, lowered), down))
        }
    }

    /// Where a step up or down leads from a row: in the row below, this one, and the one above.
    #[inline(always)]
    #[expect(clippy::unused_self, reason = "it proves AVX2")]
    fn vertically(self, step: Step, row: __m256i) -> [__m256i; 3] {
        // SAFETY: `self` proves AVX2.
        unsafe {
            // For a step of 0, `back` is 64, and such a shift gives 0.
            let along = _mm256_set1_epi64x((step.along % 64).into());
            let back = _mm256_sub_epi64(_mm256_set1_epi64x(64), along);
            [
                _mm256_sllv_epi64(row, back),
                _mm256_or_si256(_mm256_sllv_epi64(row, along), _mm256_srlv_epi64(row, along)),
                _mm256_srlv_epi64(row, back),
            ]
        }
    }
}

impl Attacks for Lanes {
    type Row = __m256i;

    #[inline(always)]
    fn rows(self, squares: u64) -> [__m256i; 3] {
        let Lanes(_, [short, long]) = self;
        let tall = self.vertically(long, self.sideways(short, squares));
        let wide = self.vertically(short, self.sideways(long, squares));
        // SAFETY: `self` proves AVX2.
        unsafe {
            [
                _mm256_or_si256(tall[0], wide[0]),
                _mm256_or_si256(tall[1], wide[1]),
                _mm256_or_si256(tall[2], wide[2]),
            ]
        }
    }

    /// Each state is moved by itself. The next tile's row overlaps this one, and a wider load
    /// could not take its data from these stores.
    #[inline(always)]
    #[expect(clippy::cast_ptr_alignment, reason = "the loads and stores are unaligned")]
    #[expect(clippy::cast_sign_loss, reason = "the mask has four bits")]
    fn reach(self, states: &mut [u32; 3 * STATE_WORDS], row: __m256i) -> u32 {
        let left = states.as_mut_ptr().cast::<__m128i>();
        // SAFETY: `self` proves AVX2, and the three states are three times 16 bytes.
        unsafe {
            let (middle, right) = (left.add(1), left.add(2));
            let outer = _mm256_loadu2_m128i(right, left);
            let inner = _mm256_zextsi128_si256(_mm_loadu_si128(middle));
            let (open, before) =
                (_mm256_unpacklo_epi64(outer, inner), _mm256_unpackhi_epi64(outer, inner));
            let after = _mm256_or_si256(before, _mm256_and_si256(open, row));
            _mm256_storeu2_m128i(right, left, _mm256_unpacklo_epi64(open, after));
            _mm_storeu_si128(middle, _mm256_castsi256_si128(_mm256_unpackhi_epi64(open, after)));

            let zero = _mm256_setzero_si256();
            let is_new = _mm256_andnot_si256(
                _mm256_cmpeq_epi64(after, zero),
                _mm256_cmpeq_epi64(before, zero),
            );
            _mm256_movemask_pd(_mm256_castsi256_pd(is_new)) as u32
        }
    }
}

/// The tests of whole maps run only the form that this processor takes.
#[test]
fn it_moves_as_the_portable_form_does() {
    fn moved<Set: Attacks>(set: Set, squares: u64, mut states: [u32; 12]) -> [([u32; 12], u32); 3] {
        set.rows(squares).map(|row| {
            let newly_reached = set.reach(&mut states, row);
            (states, newly_reached)
        })
    }
    assert_eq!(Avx2::detect().is_some(), std::is_x86_feature_detected!("avx2"));
    let Some(avx2) = Avx2::detect() else { return };
    let mut rng = fastrand::Rng::with_seed(27);
    for _ in 0..10_000 {
        let steps = Step::both((rng.u16(..8), rng.u16(1..8)));
        let squares = rng.u64(..) & rng.u64(..) & rng.u64(..);
        let states = [(); 12].map(|()| if rng.bool() { rng.u32(..) } else { 0 });
        let portable = super::attacks::Portable(steps);
        assert_eq!(moved(Lanes(avx2, steps), squares, states), moved(portable, squares, states));
    }
}
