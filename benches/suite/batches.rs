//! Batch queries, and loops over the peers that the compiler vectorises.
#![expect(unsafe_code, reason = "the peers get the instructions that the library detects")]

use std::cell::RefCell;
use std::hint::black_box;
use std::rc::Rc;

use knight_distance::Square;

use super::workload::random_pairs;
use super::{Case, branchless, on, patched, square_board};

pub const SIDES: [u32; 3] = [8, 300, 10_000_000];
pub const PAIRS: usize = 4096;

type Kernel = fn(u32, &[Square], &[Square], &mut [u32]);

#[inline(always)]
fn each(from: &[Square], to: &[Square], out: &mut [u32], query: impl Fn(Square, Square) -> u32) {
    for ((&from, &to), out) in from.iter().zip(to).zip(out) {
        *out = query(from, to);
    }
}

/// [`each`], compiled for the widest vectors that the processor has.
#[inline(always)]
fn each_widely(
    from: &[Square],
    to: &[Square],
    out: &mut [u32],
    query: impl Fn(Square, Square) -> u32,
) {
    #[cfg(target_arch = "x86_64")]
    macro_rules! if_detected {
        ($($feature:tt),+) => {
            if $(is_x86_feature_detected!($feature))&&+ {
                $(#[target_feature(enable = $feature)])+
                unsafe fn wide(
                    from: &[Square],
                    to: &[Square],
                    out: &mut [u32],
                    query: impl Fn(Square, Square) -> u32,
                ) {
                    each(from, to, out, query);
                }
                // SAFETY: the features were detected just above.
                return unsafe { wide(from, to, out, query) };
            }
        };
    }
    #[cfg(all(target_arch = "x86_64", has_avx512_intrinsics))]
    if_detected!("avx512vl", "avx512bw");
    #[cfg(target_arch = "x86_64")]
    if_detected!("avx2");
    each(from, to, out, query);
}

/// The two batch queries, the two peer loops, and a loop that only moves the memory.
pub fn cases(side: u32, count: usize) -> Vec<Case> {
    let kernels: [(&str, Kernel); 5] = [
        ("distances_pairwise", |side, from, to, out| {
            square_board(side).distances_pairwise(from, to, out).unwrap();
        }),
        ("distances_from", |side, from, to, out| {
            square_board(side).distances_from(from[0], to, out).unwrap();
        }),
        ("patched max form", |side, from, to, out| each_widely(from, to, out, patched(side))),
        ("patched max form, branchless", |side, from, to, out| {
            each_widely(from, to, out, branchless(side));
        }),
        ("memory only", |_, from, to, out| {
            each_widely(from, to, out, |from, to| (from.x ^ from.y ^ to.x ^ to.y).unsigned_abs());
        }),
    ];

    let (from, to): (Vec<Square>, Vec<Square>) = random_pairs(side, count).into_iter().unzip();
    // Every kernel uses the very same memory.
    let memory = Rc::new((from, to, RefCell::new(vec![0; count])));
    let case = |(name, kernel): (&'static str, Kernel)| {
        let (memory, truth) = (memory.clone(), on(square_board(side)));
        let (from, to, out) = &*memory;
        kernel(side, from, to, &mut out.borrow_mut());
        let start = |index: usize| from[if name == "distances_from" { 0 } else { index }];
        let right = (0..count).all(|index| out.borrow()[index] == truth(start(index), to[index]));
        assert!(right || name == "memory only", "{name} on side {side}");
        let run = move || {
            let (from, to, out) = &*memory;
            kernel(black_box(side), from, to, black_box(&mut out.borrow_mut()));
        };
        Case { name, elements: count, run: Box::new(run), prepare: Box::new(|| ()) }
    };
    kernels.map(case).into()
}
