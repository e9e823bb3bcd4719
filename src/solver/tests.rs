//! The bulk reduction against the loop that it stands for.

use std::collections::HashSet;

use super::desktop;
use super::reduce::{Offset, Reduction};
use crate::solver::table::{self, loaded};

fn is_far(offset: Offset<u32>) -> bool {
    !loaded::is_near(offset.x, offset.y)
}

fn reduce(offset: Offset<u32>) -> Reduction<u32> {
    offset.reduce(offset.gains())
}

fn far_offsets(limit: u32) -> impl Iterator<Item = Offset<u32>> {
    (0..limit).flat_map(move |x| (0..limit).map(move |y| Offset { x, y })).filter(|&o| is_far(o))
}

/// Offsets drawn towards zero, the largest `u32`, and the line between the two regimes.
fn extreme_offsets() -> impl Iterator<Item = Offset<u32>> {
    let mut rng = fastrand::Rng::with_seed(7);
    let offsets = (0..100_000).map(move |_| {
        let x = [rng.u32(..), u32::MAX - rng.u32(..9)][rng.usize(..2)];
        let y = [rng.u32(..), 0, x / 2, x][rng.usize(..4)];
        Offset { x, y: y.saturating_add_signed(rng.i32(-9..9)) }
    });
    offsets.filter(|&offset| is_far(offset))
}

#[test]
fn moves_and_residual_add_up_to_a_legal_walk() {
    // Every displacement that a knight can make in exactly `n` moves, by `n`.
    let mut walks = std::vec![HashSet::from([(0_i64, 0_i64)])];
    for offset in far_offsets(40) {
        let Reduction { moves, residual } = reduce(offset);
        while walks.len() <= moves as usize {
            let leaps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
            let ends = walks[walks.len() - 1].iter();
            walks.push(ends.flat_map(|&(x, y)| leaps.map(|(a, b)| (x + a, y + b))).collect());
        }
        assert!((1..=4).contains(&residual.lead), "{offset:?} leaves {residual:?}");
        let walked = (i64::from(offset.long() - residual.lead - 1), i64::from(offset.short()) - 1);
        assert!(walks[moves as usize].contains(&walked), "{offset:?} in {moves}");
    }
}

#[test]
fn huge_walks_are_made_of_whole_greedy_moves() {
    for offset in extreme_offsets() {
        let Reduction { moves, residual } = reduce(offset);
        assert!((1..=4).contains(&residual.lead), "{offset:?} leaves {residual:?}");
        let moves = i64::from(moves);
        let x = i64::from(offset.long() - residual.lead - 1);
        let y = i64::from(offset.short()) - 1;
        // Made of (2,1) and (2,-1), or of (2,1) and (1,2).
        let by_axis = x == 2 * moves && y.abs() <= moves && (moves - y) % 2 == 0;
        let by_diagonal = x + y == 3 * moves && x >= moves && y >= moves;
        assert!(by_axis || by_diagonal, "{offset:?} in {moves}");
    }
}

#[test]
fn total_equals_the_move_by_move_loop() {
    for start in far_offsets(200) {
        let (mut offset, mut looped) = (start, 0);
        while offset.long() > 5 {
            offset = Offset { x: offset.long() - 2, y: offset.short().abs_diff(1) };
            looped += 1;
        }
        let Reduction { moves, residual } = reduce(start);
        let expected = looped + u32::from(loaded::open(offset.x, offset.y));
        assert_eq!(moves + table::residual(residual), expected, "{start:?}");
    }
}

#[test]
fn the_reduction_is_right_for_all_near_offsets_but_two() {
    let window = (0..6).flat_map(|x| (0..=x).map(move |y| Offset::<u32> { x, y }));
    let wrong = window.filter(|it| it.far_distance(it.gains()) != it.distance());
    assert_eq!(wrong.map(|it| (it.x, it.y)).collect::<HashSet<_>>(), [(1, 0), (2, 2)].into());
}

#[test]
fn every_width_reduces_alike() {
    for offset in far_offsets(60).chain(extreme_offsets()) {
        assert_eq!(desktop::plane::gains(offset), offset.gains(), "{offset:?}");
        let Reduction { moves, residual } = reduce(offset);
        let wide = Offset { x: u64::from(offset.x), y: u64::from(offset.y) };
        let expected = Reduction { moves: moves.into(), residual };
        assert_eq!(wide.reduce(wide.gains()), expected, "{offset:?}");
        let huge = Offset { x: wide.x * 0x1_0000_0001, y: wide.y * 0x1_0000_0001 };
        assert_eq!(desktop::plane::gains_u64(huge), huge.gains(), "{huge:?}");
    }
    for (x, y) in (0..=u8::MAX).flat_map(|x| (0..=u8::MAX).map(move |y| (x, y))) {
        let word = Offset { x: u32::from(x), y: u32::from(y) };
        assert_eq!(u32::from(Offset { x, y }.distance()), word.distance(), "{word:?}");
        if is_far(word) {
            let Reduction { moves, residual } = Offset { x, y }.reduce(Offset { x, y }.gains());
            assert_eq!(Reduction { moves: moves.into(), residual }, reduce(word), "{word:?}");
        }
    }
}
