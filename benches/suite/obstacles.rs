//! The knight among blocked squares.
#![allow(clippy::cast_sign_loss, reason = "coordinates are on the board")]

use std::cell::RefCell;
use std::hint::black_box;
use std::rc::Rc;

use knight_distance::{Leaper, Search, Square, UNREACHABLE, chess};

use super::flat::Flat;
use super::workload::{Mode, PAIRS, Pair};
use super::{Case, on, single, square_board};

pub const SIDES: [u32; 3] = [32, 100, 1000];

/// A name, and the percentage blocked at random. `None` is a wall, two squares thick, up the
/// middle nine tenths of the way, with the two ends of each query on opposite sides.
pub const FIELDS: [(&str, Option<u8>); 4] =
    [("20%", Some(20)), ("50%", Some(50)), ("70%", Some(70)), ("wall", None)];

/// `Search`, A* with the same heuristic, and a flat search, between random free squares.
pub fn searches(side: u32, share: Option<u8>) -> Vec<Case> {
    let (board, width) = (square_board(side), i32::try_from(side).unwrap());
    let mut rng = fastrand::Rng::with_seed(side.into());
    let in_wall = |at: Square| (at.x - width / 2) >> 1 == 0 && at.y < width * 9 / 10;
    let field: Rc<[bool]> = board
        .squares()
        .map(|at| share.map_or(in_wall(at), |share| rng.u8(..100) < share))
        .collect();
    let index = move |at: Square| (at.y * width + at.x) as usize;
    let mut free = |files: std::ops::Range<i32>| loop {
        let square = Square::new(rng.i32(files.clone()), rng.i32(0..width));
        if !field[index(square)] {
            break square;
        }
    };
    let middle = if share.is_some() { (width, 0) } else { (width / 2, width / 2) };
    // Too many for a branch predictor to learn.
    let count = (4_000_000 / side.pow(2)).max(24);
    let pairs: &[Pair] =
        &(0..count).map(|_| (free(0..middle.0), free(middle.1..width))).collect::<Vec<_>>();

    let (blocked, memory) =
        (field.clone(), Rc::new(RefCell::new(vec![0; Search::words(board).unwrap()])));
    let ours = move |from, to| {
        let mut memory = memory.borrow_mut();
        let mut search = Search::new(board, Leaper::KNIGHT, &mut memory).unwrap();
        search.distance(from, to, |at| blocked[index(at)]).unwrap_or(UNREACHABLE)
    };
    let blocked = field.clone();
    let astar = move |from, to| {
        let next =
            |&at: &Square| board.moves(at).filter(|&at| !blocked[index(at)]).map(|at| (at, 1));
        let found =
            pathfinding::prelude::astar(&from, next, |&at| on(board)(at, to), |&at| at == to);
        found.map_or(UNREACHABLE, |(_, moves)| moves)
    };
    let flat = Rc::new(RefCell::new(Flat::new(side)));
    let flat = move |from, to| flat.borrow_mut().distance(Leaper::KNIGHT, from, to, |at| field[at]);
    vec![
        single("Search::distance", Mode::Independent, pairs, &flat, ours),
        single("A*", Mode::Independent, pairs, &flat, astar.clone()),
        single("flat BFS", Mode::Independent, pairs, astar, flat),
    ]
}

/// The fill that an engine's author writes.
#[inline]
fn plain_fill(from: u64, to: u64, blocked: u64) -> Option<u32> {
    let (mut front, mut open, mut moves) = (from, !blocked & !from, 0);
    while front & to == 0 {
        let one = ((front >> 1) & 0x7F7F_7F7F_7F7F_7F7F) | ((front << 1) & 0xFEFE_FEFE_FEFE_FEFE);
        let two = ((front >> 2) & 0x3F3F_3F3F_3F3F_3F3F) | ((front << 2) & 0xFCFC_FCFC_FCFC_FCFC);
        front = ((one << 16) | (one >> 16) | (two << 8) | (two >> 8)) & open;
        if front == 0 {
            return None;
        }
        open ^= front;
        moves += 1;
    }
    Some(moves)
}

/// `chess::distance_avoiding` and a usual fill, on random positions with `share` percent blocked.
pub fn fills(share: u8) -> Vec<Case> {
    fn case(
        name: &'static str,
        share: u8,
        fill: impl Fn(u64, u64, u64) -> Option<u32> + 'static,
    ) -> Case {
        let mut rng = fastrand::Rng::with_seed(share.into());
        let mut position = || {
            let (from, to) = (1 << rng.u8(..64), 1 << rng.u8(..64));
            (from, to, (0..64).fold(0, |set, _| set << 1 | u64::from(rng.u8(..100) < share)) & !to)
        };
        let positions: Vec<(u64, u64, u64)> = (0..PAIRS).map(|_| position()).collect();
        for &(from, to, blocked) in &positions {
            assert_eq!(chess::distance_avoiding(from, to, blocked), plain_fill(from, to, blocked));
        }
        let positions = Rc::new(RefCell::new(positions));
        let shuffled = positions.clone();
        let run = move || {
            let moves =
                |&(from, to, blocked): &(u64, u64, u64)| fill(from, to, blocked).unwrap_or(0);
            black_box(black_box(positions.borrow()).iter().map(moves).sum::<u32>());
        };
        let prepare = move || rng.shuffle(&mut shuffled.borrow_mut());
        Case { name, elements: PAIRS, run: Box::new(run), prepare: Box::new(prepare) }
    }
    vec![
        case("chess::distance_avoiding", share, chess::distance_avoiding),
        case("usual fill", share, plain_fill),
    ]
}
