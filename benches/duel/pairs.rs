//! The pairs on which a user's function is checked and timed.

use knight_distance::{Board, Square};

use crate::suite::workload::{PAIRS, Pair};

/// No edge changes the distance of squares that are farther apart than this on an axis.
const NEAR: i32 = 7;

/// Every offset up to this is checked, in each direction.
pub const EVERY_OFFSET: i32 = 64;

/// The pairs on which formulas go wrong, with the smallest coordinates first.
pub fn hard(area: Board) -> Vec<Pair> {
    let mut pairs = [near_pairs(area), every_offset(area), pairs_at_every_scale(area)].concat();
    let size = |at: Square| at.x.unsigned_abs().max(at.y.unsigned_abs());
    pairs.sort_unstable_by_key(|&(from, to)| (size(from).max(size(to)), from, to));
    pairs.dedup();
    pairs
}

pub fn random(area: Board) -> Vec<Pair> {
    let (mut rng, min, max) = (fastrand::Rng::with_seed(27), area.min(), area.max());
    let mut square = || Square::new(rng.i32(min.x..=max.x), rng.i32(min.y..=max.y));
    (0..PAIRS).map(|_| (square(), square())).collect()
}

/// From each square near a corner, an edge's middle or the centre: to every square that is near
/// it, and to each corner. On a small board that is every pair.
fn near_pairs(area: Board) -> Vec<Pair> {
    let (min, max) = (area.min(), area.max());
    let around = |at: i32, low: i32, high: i32| {
        at.saturating_sub(NEAR).max(low)..=at.saturating_add(NEAR).min(high)
    };
    let starts = |low: i32, high: i32| {
        let middle = low.saturating_add_unsigned(low.abs_diff(high) / 2);
        let mut all: Vec<i32> =
            [low, middle, high].into_iter().flat_map(|at| around(at, low, high)).collect();
        all.sort_unstable();
        all.dedup();
        all
    };
    let corners = [min, Square::new(max.x, min.y), Square::new(min.x, max.y), max];
    let mut pairs = Vec::new();
    for y in starts(min.y, max.y) {
        for x in starts(min.x, max.x) {
            let (files, ranks) = (around(x, min.x, max.x), around(y, min.y, max.y));
            let near = Board::spanning(
                Square::new(*files.start(), *ranks.start()),
                Square::new(*files.end(), *ranks.end()),
            );
            let far_corners = corners.into_iter().filter(|&corner| !near.contains(corner));
            pairs.extend(near.squares().chain(far_corners).map(|to| (Square::new(x, y), to)));
        }
    }
    pairs
}

/// Each offset that fits: from as near to 0,0 as it can start, and from as near to the middle.
fn every_offset(area: Board) -> Vec<Pair> {
    let ends = |offset: i32, low: i32, high: i32| {
        let first = low.checked_add((-offset).max(0))?;
        let last = high.checked_sub(offset.max(0)).filter(|&last| first <= last)?;
        let middle = first.saturating_add_unsigned(first.abs_diff(last) / 2);
        Some([0.clamp(first, last), middle].map(|from| (from, from + offset)))
    };
    let (min, max, offsets) = (area.min(), area.max(), -EVERY_OFFSET..=EVERY_OFFSET);
    let mut pairs = Vec::new();
    for ys in offsets.clone().filter_map(|y| ends(y, min.y, max.y)) {
        for xs in offsets.clone().filter_map(|x| ends(x, min.x, max.x)) {
            let both = xs.into_iter().zip(ys);
            pairs.extend(both.map(|(x, y)| (Square::new(x.0, y.0), Square::new(x.1, y.1))));
        }
    }
    pairs
}

/// Offsets around each power of two and between them, where a short cut in arithmetic gives way.
/// Each goes in both directions, from the square nearest to 0,0 and from each corner.
fn pairs_at_every_scale(area: Board) -> Vec<Pair> {
    let (mut rng, min, max) = (fastrand::Rng::with_seed(32), area.min(), area.max());
    let origin = Square::new(0.clamp(min.x, max.x), 0.clamp(min.y, max.y));
    let starts = [origin, min, max, Square::new(min.x, max.y), Square::new(max.x, min.y)];
    let towards_the_room = |from: i32, offset: u32, low: i32, high: i32| {
        if from.abs_diff(high) >= from.abs_diff(low) {
            from.saturating_add_unsigned(offset).min(high)
        } else {
            from.saturating_sub_unsigned(offset).max(low)
        }
    };
    let mut pairs = Vec::new();
    for most in (0..32).map(|unused_bits| u32::MAX >> unused_bits) {
        let around = (-3..=4).map(|it| most.saturating_add_signed(it));
        let lengths: Vec<u32> = around.chain((0..24).map(|_| rng.u32(most / 2..=most))).collect();
        for long in lengths {
            for short in [0, 1, long / 2, long - long / 2 + 1, long, rng.u32(..=long)] {
                for (from, (x, y)) in
                    starts.map(|it| [(it, (long, short)), (it, (short, long))]).concat()
                {
                    let x = towards_the_room(from.x, x, min.x, max.x);
                    let to = Square::new(x, towards_the_room(from.y, y, min.y, max.y));
                    pairs.extend([(from, to), (to, from)]);
                }
            }
        }
    }
    pairs
}
