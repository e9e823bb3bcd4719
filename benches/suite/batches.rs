//! Batch queries, and loops over the peers that the compiler vectorises.

use std::cell::RefCell;
use std::hint::black_box;
use std::rc::Rc;

use knight_distance::{Backend, Square, plane_distances_from, plane_distances_pairwise};

use super::Case;
use super::contenders::{self, Kind};
use super::query::{Batch, Query};
use super::workload::{Ground, Pair};

pub const PAIRS: usize = 4096;

pub const PAIRWISE: &str = "batch, pairwise";
pub const FROM_ONE: &str = "batch, from one square";
pub const SINGLY: &str = "a loop of single queries";
pub const MEMORY_ONLY: &str = "memory only";

/// The two batch queries, a loop of our single query, and a loop that only moves the memory.
fn ours(ground: Ground) -> [(&'static str, Batch); 4] {
    let (pairwise, from_one): (Batch, Batch) = match ground {
        Ground::Plane { .. } => (
            Box::new(|from, to, out| plane_distances_pairwise(from, to, out).unwrap()),
            Box::new(|from, to, out| plane_distances_from(from[0], to, out).unwrap()),
        ),
        Ground::Board(board) => (
            Box::new(move |from, to, out| board.distances_pairwise(from, to, out).unwrap()),
            Box::new(move |from, to, out| board.distances_from(from[0], to, out).unwrap()),
        ),
    };
    let single = contenders::on_ground(ground).find(|contender| contender.kind == Kind::Ours);
    let mix = |from: Square, to: Square| (from.x ^ from.y ^ to.x ^ to.y).unsigned_abs();
    [
        (PAIRWISE, pairwise),
        (FROM_ONE, from_one),
        (SINGLY, (single.unwrap().make)(ground).batch(Backend::Portable)),
        (MEMORY_ONLY, mix.batch(Backend::detect())),
    ]
}

/// Ours, then each peer in a loop that is compiled for `backend`. Each is given the pairs
/// `length` at a time, and every one uses the very same memory.
pub fn cases(ground: Ground, pairs: &[Pair], length: usize, backend: Backend) -> Vec<Case> {
    let pairs = &pairs[..pairs.len() / length * length];
    let (from, to): (Vec<Square>, Vec<Square>) = pairs.iter().copied().unzip();
    let memory = Rc::new((from, to, RefCell::new(vec![0; pairs.len()])));
    let case = |(name, batch): (&'static str, Batch)| {
        let shared = memory.clone();
        let run = move || {
            let ((from, to, out), length) = (&*shared, black_box(length));
            let ends = from.chunks_exact(length).zip(to.chunks_exact(length));
            for ((from, to), out) in ends.zip(out.borrow_mut().chunks_exact_mut(length)) {
                batch(from, to, out);
            }
        };
        run();
        for (index, &moves) in memory.2.borrow().iter().enumerate() {
            let first = if name == FROM_ONE { index / length * length } else { index };
            let (from, to) = (pairs[first].0, pairs[index].1);
            // Either code stands for no distance.
            let is_right = moves.min(knight_distance::OFF_BOARD) == ground.distance(from, to);
            assert!(is_right || name == MEMORY_ONLY, "{name}: {from} to {to} on {ground:?}");
        }
        Case::new(name, pairs.len(), run)
    };
    let peers = contenders::on_ground(ground)
        .filter(|contender| !matches!(contender.kind, Kind::Ours | Kind::Search))
        .map(|contender| (contender.name, (contender.make)(ground).batch(backend)));
    ours(ground).into_iter().chain(peers).map(case).collect()
}
