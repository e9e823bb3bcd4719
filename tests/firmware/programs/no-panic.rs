//! Reaches every public query with opaque arguments. It links only if none can panic.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware as _;
use knight_distance::{
    Backend, Board, Leaper, Search, SmallBoard, Square, chess, plane_distance, plane_distance_i64,
};

unsafe extern "C" {
    safe fn knight_plane_distance_at(from: &Square, to: &Square) -> u32;
    safe fn knight_board_distance_at(board: &[Square; 2], from: &Square, to: &Square) -> u32;
    safe fn knight_small_distance(w: u8, h: u8, from_x: u8, from_y: u8, x: u8, y: u8) -> u8;
    safe fn knight_small_next_move(w: u8, h: u8, x: &mut u8, y: &mut u8, to_x: u8, to_y: u8) -> u8;
    fn knight_board_path_at(
        board: &[Square; 2],
        from: &Square,
        to: &Square,
        out: *mut Square,
        capacity: usize,
    ) -> u32;
}

/// Links each expression in a function of its own, so that what the optimiser
/// learns from one cannot excuse another.
macro_rules! reach {
    ($($expression:expr;)*) => {$(
        black_box((|| _ = black_box($expression)) as fn());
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

fn byte() -> u8 {
    black_box(1)
}

fn small() -> SmallBoard {
    black_box(SmallBoard::CHESS)
}

fn leaper() -> Leaper {
    black_box(Leaper::ZEBRA)
}

fn search() -> Option<Search<'static>> {
    black_box(None)
}

fn blocked(square: Square) -> bool {
    black_box(square).x == 1
}

fn walk(mut items: impl Iterator) {
    black_box(black_box(&items).size_hint());
    black_box(black_box(&mut items).next());
}

#[unsafe(no_mangle)]
extern "C" fn firmware_main() -> u8 {
    reach_knight();
    if !cfg!(feature = "knight-only") {
        reach_others();
    }
    if cfg!(feature = "control") {
        black_box(black_box(1_u32) + 1);
    }
    0
}

fn reach_knight() {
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
        walk(board().squares());
        board().next_move(square(), square());
        board().path(square(), square()).map(|path| (black_box(path.clone()).count(), path.last()));
        SmallBoard::new(byte(), byte()).map(Board::from);
        (small().width(), small().height(), small().contains((byte(), byte())));
        small().distance((byte(), byte()), (byte(), byte()));
        small().next_move((byte(), byte()), (byte(), byte()));
        chess::distance_avoiding(black_box(0), black_box(0), black_box(0));
        chess::ring(black_box(0), black_box(0), black_box(0));
        knight_plane_distance_at(&square(), &square());
        knight_board_distance_at(&[square(), square()], &square(), &square());
        // SAFETY: no capacity, so nothing is written.
        unsafe { knight_board_path_at(&[square(), square()], &square(), &square(), black_box([].as_mut_ptr()), black_box(0)) };
        knight_small_distance(byte(), byte(), byte(), byte(), byte(), byte());
        knight_small_next_move(byte(), byte(), &mut byte(), &mut byte(), byte(), byte());
    }
}

fn reach_others() {
    reach! {
        board().count_paths(square(), square());
        Leaper::new(black_box(1), black_box(1)).map(Leaper::steps);
        leaper().plane_distance(square(), square());
        leaper().distance(board(), square(), square());
        walk(leaper().moves(board(), square()));
        Search::words(board());
        Search::new(board(), leaper(), black_box(&mut []));
        search().map(|mut search| search.distance(square(), square(), blocked));
        search().map(|mut search| search.path(square(), square(), blocked).map(walk));
        search().map(|mut search| search.distances(square(), blocked).map(walk));
    }
}
