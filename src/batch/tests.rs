//! Every back end that can run here, against the single query.

#[path = "../../tests/support/strays.rs"]
mod strays;

use std::vec::Vec;

use super::job::{Ground, Starts, run_singly};
use super::{Backend, LengthMismatch, plane_distances_from, plane_distances_pairwise, run};
use crate::{Board, Square};

/// Fills the output's surroundings, which must stay untouched.
const GUARD: u32 = 0xDEAD_BEEF;

fn assert_matches_single_queries(ground: Ground<'_>, from: Starts<'_>, to: &[Square], skew: usize) {
    let start = |index: usize| match from {
        Starts::One(from) => from,
        Starts::Each(from) => from[index],
    };
    for backend in [Backend::Portable, Backend::Avx2, Backend::detect()] {
        let mut buffer = std::vec![GUARD; skew + to.len() + 32];
        let (before, rest) = buffer.split_at_mut(skew);
        let (out, after) = rest.split_at_mut(to.len());
        match backend {
            Backend::Portable => run_singly(ground, from, to, out),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Backend::Avx2 if super::arch::run_on_avx2(ground, from, to, out) => {}
            _ => run(ground, from, to, out).unwrap(),
        }
        for (index, (&to, &moves)) in to.iter().zip(&*out).enumerate() {
            let from = start(index);
            let expected = ground.distance(from, to);
            assert_eq!(moves, expected, "{backend}: {from} to {to} on {ground:?}");
        }
        assert!(before.iter().chain(&*after).all(|&word| word == GUARD), "{backend} overran");
    }
}

#[test]
fn every_pair_on_and_around_small_boards() {
    let sides = (1..=9).flat_map(|width| (1..=9).map(move |height| (width, height)));
    for (width, height) in sides.chain([(3, 130), (130, 4), (5, 130), (2, 40), (40, 1)]) {
        let board = Board::spanning(Square::new(-3, 5), Square::new(width - 4, height + 4));
        let ring = (-4..=width - 3).flat_map(|x| (4..=height + 5).map(move |y| Square::new(x, y)));
        let squares: Vec<Square> = ring.collect();
        for &from in &squares {
            assert_matches_single_queries(Ground::Board(&board), Starts::One(from), &squares, 0);
        }
    }
}

#[test]
fn every_length_and_alignment_at_the_extremes() {
    let mut rng = fastrand::Rng::with_seed(11);
    let mut near = |anchors: [Square; 3]| {
        let mut coordinate = |anchors: [i32; 3]| {
            let anchor = anchors[rng.usize(..3)];
            let anchor = match rng.u8(..16) {
                0 => rng.i32(..),
                1 => anchor ^ (1 << 16),
                2..5 => rng.i32(anchors[0].min(anchors[1])..=anchors[0].max(anchors[1])),
                _ => anchor,
            };
            anchor.saturating_add(rng.i32(-3..=3))
        };
        Square::new(coordinate(anchors.map(|at| at.x)), coordinate(anchors.map(|at| at.y)))
    };
    // Where lanes overflow: the ends of i32 and of i16, and spans that sum to 2^15 and 2^31.
    let limits = [i32::MIN, i32::MAX, -(1 << 15), 1 << 15, 1 << 14, 1 << 30, 0, 0]
        .map(|n| Square::new(n, n));
    for round in 0..20_000 {
        let (length, skew) = (round % 83, round % 17);
        let (first, second) = (limits[round % 8], limits[round / 8 % 8]);
        let corner = near([first; 3]);
        let board = Board::spanning(corner, near([second, second, corner]));
        let anchors = [board.min, board.max, corner];
        let from: Vec<Square> = (0..skew + length).map(|_| near(anchors)).collect();
        let to: Vec<Square> = from.iter().map(|&from| near([board.min, board.max, from])).collect();
        assert_matches_single_queries(
            Ground::Board(&board),
            Starts::Each(&from[skew..]),
            &to[skew..],
            skew,
        );
        assert_matches_single_queries(
            Ground::Board(&board),
            Starts::One(corner),
            &to[skew..],
            skew,
        );
        assert_matches_single_queries(
            Ground::Plane,
            Starts::Each(&from[skew..]),
            &to[skew..],
            skew,
        );
        assert_matches_single_queries(Ground::Plane, Starts::One(corner), &to[skew..], skew);
    }
}

/// The data chooses the lanes, so each batch keeps to one scale, with at most one square beyond.
#[test]
fn each_lane_width_up_to_its_limit_and_just_past_it() {
    let mut rng = fastrand::Rng::with_seed(19);
    for round in 0..30_000 {
        let limit: i32 = [7, (1 << 14) - 1, (1 << 15) - 1, (1 << 30) - 1, i32::MAX][round % 5];
        let corner = [0, -5, i32::MIN, i32::MAX - limit][round / 5 % 4].min(i32::MAX - limit);
        let mut coordinate = || {
            let near = rng.i32(0..4);
            corner + [near, limit - near, rng.i32(0..=limit)][rng.usize(..3)]
        };
        let mut squares =
            || (0..round % 71).map(|_| Square::new(coordinate(), coordinate())).collect();
        let (from, mut to): (Vec<_>, Vec<Square>) = (squares(), squares());
        if let Some(stray) = to.get_mut(rng.usize(..140)) {
            stray.y = (corner + limit).saturating_add(1);
        }
        let margin = [0, 1, 1 << 20][round / 20 % 3];
        let (low, high) = (corner.saturating_sub(margin), (corner + limit).saturating_add(margin));
        let board = Board::spanning(Square::new(low, low), Square::new(high, high));
        let from_corner = Board::spanning(Square::new(corner, corner), Board::MAX.max());
        for ground in [Ground::Plane, Ground::Board(&board), Ground::Board(&from_corner)] {
            assert_matches_single_queries(ground, Starts::Each(&from), &to, 0);
        }
    }
}

#[test]
fn one_stray_pair_at_each_index_of_an_ordinary_batch() {
    for board in strays::BOARDS {
        strays::each_batch(board, |from, to, start| {
            for ground in [Ground::Board(&board), Ground::Plane] {
                assert_matches_single_queries(ground, Starts::Each(from), to, 0);
                assert_matches_single_queries(ground, Starts::One(start), to, 0);
            }
        });
    }
}

#[test]
fn every_offset_near_the_ends_of_16_bit_lanes() {
    let ends = || (0..40).chain((1 << 13) - 10..(1 << 13) + 10).chain((1 << 14) - 40..1 << 14);
    let to: Vec<Square> = ends().flat_map(|x| ends().map(move |y| Square::new(x, -y))).collect();
    assert_matches_single_queries(Ground::Plane, Starts::One(Square::new(0, 0)), &to, 0);
}

#[test]
fn unequal_lengths_write_nothing() {
    let squares = [Square::new(1, 1); 20];
    let mut out = [GUARD; 20];
    for (from, to, length) in [(19, 20, 20), (20, 19, 20), (20, 20, 19)] {
        let (from, to, out) = (&squares[..from], &squares[..to], &mut out[..length]);
        assert_eq!(Board::CHESS.distances_pairwise(from, to, out), Err(LengthMismatch));
        assert_eq!(plane_distances_pairwise(from, to, out), Err(LengthMismatch));
    }
    for (to, length) in [(19, 20), (20, 19)] {
        let (to, out) = (&squares[..to], &mut out[..length]);
        assert_eq!(Board::CHESS.distances_from(squares[0], to, out), Err(LengthMismatch));
        assert_eq!(plane_distances_from(squares[0], to, out), Err(LengthMismatch));
    }
    assert_eq!(out, [GUARD; 20]);
}

#[test]
fn detection_agrees_with_the_standard_library() {
    #[cfg(target_arch = "x86_64")]
    let gains = cfg!(target_feature = "avx512bw")
        || std::is_x86_feature_detected!("avx512bw")
            && std::is_x86_feature_detected!("avx512vbmi2");
    #[cfg(target_arch = "x86_64")]
    let expected = match std::is_x86_feature_detected!("avx2") {
        _ if cfg!(miri) => Backend::Portable,
        _ if gains && cfg!(has_avx512_intrinsics) => Backend::Avx512,
        true => Backend::Avx2,
        false => Backend::Portable,
    };
    #[cfg(not(target_arch = "x86_64"))]
    let expected = if cfg!(target_arch = "aarch64") { Backend::Neon } else { Backend::Portable };
    assert_eq!(Backend::detect(), expected);
}
