//! Reaches every public query with opaque arguments. It links only if none can panic.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware as _;
use knight_distance::{Backend, Board, Square, plane_distance, plane_distance_i64};

unsafe extern "C" {
    safe fn knight_plane_distance(from: Square, to: Square) -> u32;
    safe fn knight_board_distance(board: &[Square; 2], from: Square, to: Square) -> u32;
    fn knight_board_path(
        board: &[Square; 2],
        from: Square,
        to: Square,
        out: *mut Square,
        capacity: usize,
    ) -> u32;
}

/// Evaluates each expression in a function of its own, so that what the optimiser
/// learns from one cannot excuse another.
macro_rules! reach {
    ($($expression:expr;)*) => {$(
        black_box((|| _ = black_box($expression)) as fn())();
    )*};
}

fn square() -> Square {
    black_box(Square::new(0, 0))
}

fn board() -> Board {
    black_box(Board::CHESS)
}

fn squares() -> &'static [Square] {
    black_box(&[])
}

fn walk(mut squares: impl Iterator<Item = Square>) {
    black_box(black_box(&squares).size_hint());
    black_box(black_box(&mut squares).next());
}

#[unsafe(no_mangle)]
extern "C" fn firmware_main() -> u8 {
    reach! {
        plane_distance(square(), square());
        plane_distance_i64(black_box((0, 0)), black_box((0, 0)));
        Board::new(black_box(1), black_box(1));
        Board::spanning(square(), square());
        (board().width(), board().height(), board().min(), board().max());
        board().contains(square());
        board().distance(square(), square());
        walk(board().moves(square()));
        board().best_moves(square(), square()).map(walk);
        board().path(square(), square()).map(walk);
        board().path(square(), square()).map(|path| black_box(&path).remaining());
        board().distances_pairwise(squares(), squares(), black_box(&mut []));
        board().distances_from(square(), squares(), black_box(&mut []));
        Backend::detect();
        square().algebraic();
        Square::from_algebraic(black_box(""));
        black_box("").parse::<Square>();
        knight_plane_distance(square(), square());
        knight_board_distance(&[square(), square()], square(), square());
        // SAFETY: no capacity, so nothing is written.
        unsafe { knight_board_path(&[square(), square()], square(), square(), black_box([].as_mut_ptr()), black_box(0)) };
    }
    if cfg!(feature = "control") {
        black_box(black_box(1_u32) + 1);
    }
    0
}
