//! Batches against single queries, on a bare x86-64 processor. `boot.S` starts it.
#![no_std]

#[path = "../support/strays.rs"]
mod strays;

use core::fmt::{self, Write};

use knight_distance::{
    Backend, Board, DistanceError, OFF_BOARD, Square, UNREACHABLE, plane_distance,
    plane_distances_from, plane_distances_pairwise,
};

const LONGEST: usize = 128;

unsafe extern "C" {
    safe fn put(byte: u8);
    safe fn shut_down() -> !;
}

struct Console;

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| put(byte));
        Ok(())
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    _ = writeln!(Console, "result: wrong: {}", info.message());
    shut_down()
}

#[unsafe(no_mangle)]
extern "C" fn check() -> ! {
    _ = writeln!(Console, "back end: {}", Backend::detect());
    // `cargo test` covers the others.
    if Backend::detect() == Backend::Avx512 {
        for board in strays::BOARDS {
            strays::each_batch(board, |from, to, start| compare(board, from, to, start));
        }
        every_pair_on_and_around_small_boards();
        every_scale_and_length();
    }
    _ = writeln!(Console, "result: right");
    shut_down()
}

/// All four batch calls.
fn compare(board: Board, from: &[Square], to: &[Square], start: Square) {
    let on_board = |from, to| match board.distance(from, to) {
        Ok(moves) => moves,
        Err(DistanceError::OffBoard) => OFF_BOARD,
        Err(DistanceError::Unreachable) => UNREACHABLE,
    };
    let mut outs = [[0; LONGEST]; 4];
    let [first, second, third, fourth] = outs.each_mut().map(|out| &mut out[..to.len()]);
    board.distances_pairwise(from, to, first).unwrap();
    board.distances_from(start, to, second).unwrap();
    plane_distances_pairwise(from, to, third).unwrap();
    plane_distances_from(start, to, fourth).unwrap();
    for (index, (&from, &to)) in from.iter().zip(to).enumerate() {
        let given = [first[index], second[index], third[index], fourth[index]];
        let on_plane = [plane_distance(from, to), plane_distance(start, to)];
        let right = [on_board(from, to), on_board(start, to), on_plane[0], on_plane[1]];
        assert_eq!(given, right, "{from} or {start} to {to} on {board:?}");
    }
}

fn every_pair_on_and_around_small_boards() {
    for (width, height) in (1..=8).flat_map(|width| (1..=8).map(move |height| (width, height))) {
        let board = Board::spanning(Square::new(0, 0), Square::new(width - 1, height - 1));
        let around = Board::spanning(Square::new(-1, -1), Square::new(width, height)).squares();
        let mut all = around.clone().cycle();
        let to: [Square; 100] = core::array::from_fn(|_| all.next().unwrap());
        around.for_each(|from| compare(board, &[from; 100], &to, from));
    }
}

/// The data chooses the lanes, so each batch keeps to one scale.
fn every_scale_and_length() {
    let mut seed = 32_u64;
    for (bits, length) in
        (1..=32).flat_map(|bits| (1..LONGEST).step_by(3).map(move |it| (bits, it)))
    {
        let mut coordinate = || {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let number = u32::try_from(seed >> (64 - bits)).unwrap();
            // Every other batch lies on both sides of 0.
            number.wrapping_sub(u32::from(length % 2 == 0) << (bits - 1)).cast_signed()
        };
        let mut squares = || [(); LONGEST].map(|()| Square::new(coordinate(), coordinate()));
        let (from, to) = (squares(), squares());
        let narrow = Board::spanning(Square::new(0, 0), Square::new(i32::MAX, 3));
        for board in [Board::MAX, Board::QUADRANT, Board::spanning(from[0], to[0]), narrow] {
            compare(board, &from[..length], &to[..length], from[0]);
        }
    }
}
