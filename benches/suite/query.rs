//! A function of two squares, compiled into each of the loops that time it.
#![expect(unsafe_code, reason = "the peers get the instructions that the library detects")]

use std::hint::black_box;

use knight_distance::{Backend, Square};

use super::workload::{Mode, Pair};

pub trait Query {
    fn once(&self, from: Square, to: Square) -> u32;

    /// Answers every pair, and keeps only a checksum.
    fn run(&self, mode: Mode, pairs: &[Pair]);

    /// Answers every pair into `out`, in a loop compiled for the back end's instructions.
    /// It panics if this processor lacks them.
    fn batch(&self, backend: Backend, from: &[Square], to: &[Square], out: &mut [u32]);
}

impl<Function: Fn(Square, Square) -> u32 + Clone> Query for Function {
    fn once(&self, from: Square, to: Square) -> u32 {
        self(from, to)
    }

    fn run(&self, mode: Mode, pairs: &[Pair]) {
        // What the function captures, the board above all, is opaque to the optimiser.
        let (pairs, query) = (black_box(pairs), black_box(self.clone()));
        black_box(match mode {
            Mode::Independent => independent(pairs, query),
            Mode::Chain => chain(pairs, query),
        });
    }

    fn batch(&self, backend: Backend, from: &[Square], to: &[Square], out: &mut [u32]) {
        #[cfg(target_arch = "x86_64")]
        macro_rules! with_features {
            ($($feature:tt),+) => {{
                $(#[target_feature(enable = $feature)])+
                unsafe fn wide(
                    from: &[Square],
                    to: &[Square],
                    out: &mut [u32],
                    query: impl Fn(Square, Square) -> u32,
                ) {
                    each(from, to, out, query);
                }
                assert!($(is_x86_feature_detected!($feature))&&+);
                // SAFETY: the features were detected just above.
                unsafe { wide(from, to, out, self.clone()) }
            }};
        }
        match backend {
            #[cfg(all(target_arch = "x86_64", has_avx512_intrinsics))]
            Backend::Avx512 => with_features!("avx512vl", "avx512bw"),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => with_features!("avx2"),
            _ => each(from, to, out, self.clone()),
        }
    }
}

#[inline(never)]
fn independent(pairs: &[Pair], query: impl Fn(Square, Square) -> u32) -> u32 {
    pairs.iter().fold(0, |sum, &(from, to)| sum.wrapping_add(query(from, to)))
}

/// The link costs two cycles, the same for every query.
#[inline(never)]
fn chain(pairs: &[Pair], query: impl Fn(Square, Square) -> u32) -> u32 {
    let zero = black_box(0);
    pairs.iter().fold(0, |last, &(from, to)| {
        let link = i32::from_ne_bytes((last & zero).to_ne_bytes());
        query(Square::new(from.x ^ link, from.y ^ link), to)
    })
}

#[inline(always)]
fn each(from: &[Square], to: &[Square], out: &mut [u32], query: impl Fn(Square, Square) -> u32) {
    for ((&from, &to), out) in from.iter().zip(to).zip(out) {
        *out = query(from, to);
    }
}
