//! The knight among the pieces of a chessboard, as bitboards.

use std::cell::RefCell;
use std::hint::black_box;
use std::rc::Rc;

use knight_distance::chess;

use super::Case;
use super::workload::PAIRS;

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
pub fn cases(share: u8) -> Vec<Case> {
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
