//! `attacks` in AVX2, with a lane for each tile of a row. The fourth lane stays empty.
#![expect(unsafe_code, reason = "intrinsics")]

#[allow(clippy::wildcard_imports, reason = "intrinsics")]
use core::arch::x86_64::*;
use core::mem::transmute;

use super::attacks::{Attacks, FILE_A, FILE_H, FILES_AB, FILES_GH, STATE_WORDS};
use super::marks::Recorder;
use super::rings::Rings;
use crate::batch::Backend;

/// A value of this type is proof that the instructions can run.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        matches!(Backend::detect(), Backend::Avx2 | Backend::Avx512).then_some(Avx2(()))
    }

    pub fn spread(self, rings: Rings<'_>, recorder: &mut Recorder<'_>) {
        #[target_feature(enable = "avx2")]
        unsafe fn spread(avx2: Avx2, rings: Rings<'_>, recorder: &mut Recorder<'_>) {
            super::spread(avx2, rings, recorder);
        }
        // SAFETY: `self` proves AVX2.
        unsafe { spread(self, rings, recorder) }
    }

    /// Moves squares sideways by so many `files`. Those in `left` and `right` leave their tile.
    #[inline(always)]
    #[expect(clippy::unused_self, reason = "it proves AVX2")]
    fn across(self, squares: u64, files: u64, [left, right]: [u64; 2]) -> __m256i {
        // SAFETY: `self` proves AVX2, and any four `u64` are a vector.
        unsafe {
            let [squares, raised, up, lowered, down] = transmute::<[[u64; 4]; 5], [__m256i; 5]>([
                [squares; 4],
                [left, !right, 0, 0],
                [8 - files, files, 0, 0],
                [0, !left, right, 0],
                [0, files, 8 - files, 0],
            ]);
            let raised = _mm256_sllv_epi64(_mm256_and_si256(squares, raised), up);
            _mm256_or_si256(raised, _mm256_srlv_epi64(_mm256_and_si256(squares, lowered), down))
        }
    }
}

impl Attacks for Avx2 {
    type Row = __m256i;

    #[inline(always)]
    fn rows(self, squares: u64) -> [__m256i; 3] {
        let one = self.across(squares, 1, [FILE_A, FILE_H]);
        let two = self.across(squares, 2, [FILES_AB, FILES_GH]);
        // SAFETY: `self` proves AVX2.
        unsafe {
            let below = _mm256_or_si256(_mm256_slli_epi64::<48>(one), _mm256_slli_epi64::<56>(two));
            let up = _mm256_or_si256(_mm256_slli_epi64::<16>(one), _mm256_slli_epi64::<8>(two));
            let down = _mm256_or_si256(_mm256_srli_epi64::<16>(one), _mm256_srli_epi64::<8>(two));
            let above = _mm256_or_si256(_mm256_srli_epi64::<48>(one), _mm256_srli_epi64::<56>(two));
            [below, _mm256_or_si256(up, down), above]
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
        let squares = rng.u64(..) & rng.u64(..) & rng.u64(..);
        let states = [(); 12].map(|()| if rng.bool() { rng.u32(..) } else { 0 });
        assert_eq!(moved(avx2, squares, states), moved(super::attacks::Portable, squares, states));
    }
}
