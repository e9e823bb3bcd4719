//! The plane distances are exact.

use knight_distance::{Square, plane_distance, plane_distance_i64};

use crate::support::{self, oracle};

#[test]
fn the_plane_matches_search_in_every_direction() {
    let search = oracle::Bfs::new(141, 141, (70, 70));
    for (x, y) in oracle::squares(121, 121).map(|(x, y)| (x - 60, y - 60)) {
        let moves = search.to((70 + x, 70 + y)).unwrap();
        assert_eq!(plane_distance(Square::new(0, 0), Square::new(x, y)), moves, "{x},{y}");
        assert_eq!(plane_distance_i64((0, 0), (x.into(), y.into())), moves.into(), "{x},{y}");
        let (x, y) = (x.unsigned_abs().into(), y.unsigned_abs().into());
        assert_eq!(oracle::plane(x, y), moves.into(), "the oracle at {x},{y}");
    }
}

#[test]
fn huge_offsets_take_the_fewest_moves_conceivable() {
    for (_, from, to) in support::queries(4).take(30_000) {
        let moves = oracle::plane(from.x.abs_diff(to.x).into(), from.y.abs_diff(to.y).into());
        assert_eq!(u64::from(plane_distance(from, to)), moves, "{from} to {to}");
    }
}

#[test]
fn sixty_four_bit_distance_is_one_more_than_the_least_among_neighbours() {
    let mut rng = fastrand::Rng::with_seed(5);
    // Two short of the ends, so that every neighbour fits.
    let mut coordinate = |other: i64| {
        let anchor = [i64::MIN, i64::MAX, other, other / 2, rng.i64(..)][rng.usize(..5)];
        anchor.saturating_add(rng.i64(-9..9)).clamp(i64::MIN + 2, i64::MAX - 2)
    };
    for _ in 0..30_000 {
        let from = (coordinate(0), coordinate(0));
        let to = (coordinate(from.0), coordinate(from.1));
        let moves = plane_distance_i64(from, to);
        let neighbours =
            oracle::leaps().map(|(x, y)| (from.0 + i64::from(x), from.1 + i64::from(y)));
        let least = neighbours.map(|next| plane_distance_i64(next, to)).min().unwrap();
        assert_eq!(moves, if from == to { 0 } else { least + 1 }, "{from:?} to {to:?}");
        assert_eq!(moves, oracle::plane(from.0.abs_diff(to.0), from.1.abs_diff(to.1)));
    }
}

#[test]
fn the_ends_of_i64_are_exact_at_compile_time() {
    const MOVES: u64 = plane_distance_i64((i64::MIN, i64::MIN), (i64::MAX, i64::MAX));
    assert_eq!(MOVES, oracle::plane(u64::MAX, u64::MAX));
}
