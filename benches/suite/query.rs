//! A function of two squares, compiled into each of the loops that time it.
#![expect(unsafe_code, reason = "the peers get the instructions that the library detects")]

use std::hint::black_box;

use knight_distance::{Backend, Square};

use super::workload::{Mode, Pair};

/// Answers each start and goal into the third slice.
pub type Batch = Box<dyn Fn(&[Square], &[Square], &mut [u32])>;

pub trait Query {
    fn once(&self, from: Square, to: Square) -> u32;

    /// Answers every pair, and keeps only a checksum.
    fn run(&self, mode: Mode, pairs: &[Pair]);

    /// A loop over it, compiled for the back end's instructions. It panics if this processor
    /// lacks them.
    fn batch(&self, backend: Backend) -> Batch;
}

/// What the loops are made from: any function of two squares, or a [`SixteenBits`].
pub trait Function: Clone + 'static {
    fn answer(&self, from: Square, to: Square) -> u32;

    #[inline(always)]
    fn answer_each(&self, from: &[Square], to: &[Square], out: &mut [u32]) {
        each(from, to, out, self);
    }
}

impl<Closure: Fn(Square, Square) -> u32 + Clone + 'static> Function for Closure {
    #[inline(always)]
    fn answer(&self, from: Square, to: Square) -> u32 {
        self(from, to)
    }
}

impl<Any: Function> Query for Any {
    fn once(&self, from: Square, to: Square) -> u32 {
        self.answer(from, to)
    }

    fn run(&self, mode: Mode, pairs: &[Pair]) {
        // What the function captures, the board above all, is opaque to the optimiser.
        let (pairs, query) = (black_box(pairs), black_box(self.clone()));
        black_box(match mode {
            Mode::Independent => independent(pairs, &query),
            Mode::Chain => chain(pairs, &query),
        });
    }

    fn batch(&self, backend: Backend) -> Batch {
        let query = self.clone();
        #[cfg(target_arch = "x86_64")]
        macro_rules! with_features {
            ($($feature:tt),+) => {{
                $(#[target_feature(enable = $feature)])+
                unsafe fn wide(
                    from: &[Square],
                    to: &[Square],
                    out: &mut [u32],
                    query: impl Function,
                ) {
                    query.answer_each(from, to, out);
                }
                assert!($(is_x86_feature_detected!($feature))&&+);
                // SAFETY: the features were detected just above.
                Box::new(move |from, to, out| unsafe { wide(from, to, out, query.clone()) })
            }};
        }
        match backend {
            #[cfg(all(target_arch = "x86_64", has_avx512_intrinsics))]
            Backend::Avx512 => with_features!("avx512vl", "avx512bw"),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => with_features!("avx2"),
            _ => Box::new(move |from, to, out| query.clone().answer_each(from, to, out)),
        }
    }
}

/// Runs a peer with the instructions that the library's flood detects.
pub fn with_avx2(work: impl FnOnce()) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn wide(work: impl FnOnce()) {
            work();
        }
        // SAFETY: the feature was detected just above.
        return unsafe { wide(work) };
    }
    work();
}

#[inline(never)]
fn independent(pairs: &[Pair], query: &impl Function) -> u32 {
    pairs.iter().fold(0, |sum, &(from, to)| sum.wrapping_add(query.answer(from, to)))
}

/// The link costs two cycles, the same for every query.
#[inline(never)]
fn chain(pairs: &[Pair], query: &impl Function) -> u32 {
    let zero = black_box(0);
    pairs.iter().fold(0, |last, &(from, to)| {
        let link = i32::from_ne_bytes((last & zero).to_ne_bytes());
        query.answer(Square::new(from.x ^ link, from.y ^ link), to)
    })
}

#[inline(always)]
fn each(from: &[Square], to: &[Square], out: &mut [u32], query: &impl Function) {
    for ((&from, &to), out) in from.iter().zip(to).zip(out) {
        *out = query.answer(from, to);
    }
}

/// A formula in 16 bits. In an ordinary loop the compiler gives it no more lanes than in 32, so a
/// batch is narrowed, answered and widened in blocks.
#[derive(Clone)]
pub struct SixteenBits<Narrow, Formula, const N: usize>(pub Narrow, pub Formula);

impl<Narrow, Formula, const N: usize> Function for SixteenBits<Narrow, Formula, N>
where
    Narrow: Fn(Square, Square) -> [i16; N] + Clone + 'static,
    Formula: Fn([i16; N]) -> i16 + Clone + 'static,
{
    #[inline(always)]
    fn answer(&self, from: Square, to: Square) -> u32 {
        widen(self.1(self.0(from, to)))
    }

    #[inline(always)]
    fn answer_each(&self, from: &[Square], to: &[Square], out: &mut [u32]) {
        // The fastest of 16, 32, 64 and 128.
        const BLOCK: usize = 32;
        let blocks = from.chunks_exact(BLOCK).zip(to.chunks_exact(BLOCK));
        for ((from, to), out) in blocks.zip(out.chunks_exact_mut(BLOCK)) {
            let (mut inputs, mut moves) = ([[0; BLOCK]; N], [0; BLOCK]);
            for lane in 0..BLOCK {
                for (input, value) in inputs.iter_mut().zip(self.0(from[lane], to[lane])) {
                    input[lane] = value;
                }
            }
            for lane in 0..BLOCK {
                moves[lane] = self.1(std::array::from_fn(|input| inputs[input][lane]));
            }
            for lane in 0..BLOCK {
                out[lane] = widen(moves[lane]);
            }
        }
        let done = to.len() / BLOCK * BLOCK;
        each(&from[done..], &to[done..], &mut out[done..], self);
    }
}

/// The sign keeps an error's code.
#[inline(always)]
fn widen(moves: i16) -> u32 {
    u32::from_ne_bytes(i32::from(moves).to_ne_bytes())
}
