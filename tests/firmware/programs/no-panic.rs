//! Reaches every public query with opaque arguments. It links only if none can panic.
#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::c;
use knight_distance::{
    Backend, Board, DistanceMap, Leaper, Search, SmallBoard, SmallMap, SmallPath, Square, chess,
    plane_distance, plane_distance_i64, plane_distances_from, plane_distances_pairwise,
};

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

fn map() -> Option<DistanceMap<'static>> {
    black_box(None)
}

fn small_map<const WIDTH: usize, const HEIGHT: usize>()
-> Option<&'static mut SmallMap<WIDTH, HEIGHT>> {
    black_box(None)
}

fn point() -> (u8, u8) {
    (byte(), byte())
}

fn corners() -> c::Corners {
    [square(), square()]
}

/// For C, with a length of [`none`].
fn null<T>() -> *mut T {
    black_box(core::ptr::null_mut())
}

fn none() -> usize {
    black_box(0)
}

fn c_map() -> c::Map {
    black_box(c::Map { cells: null(), size: 0, sides: [0; 2], steps: [0; 2] })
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
    reach_small_map::<8, 8>();
    reach_small_map::<255, 3>();
    reach_small_path::<8, 8>();
    reach_small_path::<13, 32>();
    reach_small_path::<21, 3>();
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
        (Square::try_from((none(), none())), <(usize, usize)>::try_from(square()), <(u8, u8)>::try_from(square()));
        Square::from_algebraic(black_box(""));
        black_box("").parse::<Square>();
        walk(board().squares());
        board().next_move(square(), square());
        board().path(square(), square()).map(|path| (black_box(path.clone()).count(), path.last()));
        SmallBoard::new(byte(), byte()).map(Board::from);
        (small().width(), small().height(), small().contains(point()));
        small().distance(point(), point());
        small().next_move(point(), point());
        chess::distance_avoiding(black_box(0), black_box(0), black_box(0));
        chess::ring(black_box(0), black_box(0), black_box(0));
        chess::best_moves(black_box(0), black_box(0), black_box(0));
        plane_distances_pairwise(squares(), squares(), black_box(&mut []));
        plane_distances_from(square(), squares(), black_box(&mut []));
        c::knight_plane_distance_at(&square(), &square());
        c::knight_board_distance_at(&corners(), &square(), &square());
        c::knight_small_distance(byte(), byte(), byte(), byte(), byte(), byte());
        c::knight_small_next_move(byte(), byte(), &mut byte(), &mut byte(), byte(), byte());
    }
    // SAFETY: every array is null and empty.
    unsafe {
        reach! {
            c::knight_board_path_at(&corners(), &square(), &square(), null(), none());
            c::knight_plane_distances_pairwise(null(), null(), null(), none());
            c::knight_plane_distances_from(&square(), null(), null(), none());
            c::knight_board_distances_pairwise(&corners(), null(), null(), null(), none());
            c::knight_board_distances_from(&corners(), &square(), null(), null(), none());
            c::knight_small_map_fill(&c_map(), null(), none(), null(), none());
            c::knight_small_map_distance(&c_map(), byte(), byte());
            c::knight_small_map_next_move(&c_map(), &mut byte(), &mut byte());
            c::knight_small_map_count_paths(&c_map(), byte(), byte(), null(), none(), &mut 0);
            c::knight_small_path_fill(&c_map(), byte(), byte(), byte(), byte(), null(), none());
            c::knight_small_path_distance(&c_map(), &mut 0);
            c::knight_small_path_next_move(&c_map(), &mut 0, &mut 0);
        }
    }
}

fn reach_small_map<const WIDTH: usize, const HEIGHT: usize>() {
    reach! {
        SmallMap::<WIDTH, HEIGHT>::new(leaper());
        small_map::<WIDTH, HEIGHT>().map(|map| map.fill(black_box(&[]), black_box(&[])));
        small_map::<WIDTH, HEIGHT>().map(|map| map.distance(point()));
        small_map::<WIDTH, HEIGHT>().map(|map| map.next_move(point()));
        small_map::<WIDTH, HEIGHT>().map(|map| map.best_moves(point()).map(walk));
        small_map::<WIDTH, HEIGHT>().map(|map| map.path(point()).map(walk));
        small_map::<WIDTH, HEIGHT>().map(|map| map.count_paths(point()));
    }
}

fn reach_small_path<const WIDTH: usize, const HEIGHT: usize>() {
    fn any<T>() -> Option<&'static mut T> {
        black_box(None)
    }
    reach! {
        SmallPath::<WIDTH, HEIGHT>::new(leaper());
        any().map(|path| SmallPath::<WIDTH, HEIGHT>::fill(path, point(), point(), black_box(&[])));
        any().map(|path| SmallPath::<WIDTH, HEIGHT>::distance(path));
        any().map(SmallPath::<WIDTH, HEIGHT>::next_move);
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
        search().map(|mut search| _ = black_box(search.map(squares(), blocked)));
        search().map(|mut search| _ = black_box(search.map_within(squares(), black_box(0), blocked)));
        leaper().map(board(), square());
        leaper().map_within(board(), square(), black_box(0));
        map().map(|map| map.distance(square()));
        map().map(|map| map.best_moves(square()).map(walk));
        map().map(|map| map.next_move(square()));
        map().map(|map| map.path(square()).map(walk));
        map().map(|map| map.count_paths(square(), black_box(&mut [])));
        map().map(|map| map.write_distances(black_box(&mut [])));
        DistanceMap::from_distances(board(), leaper(), black_box(&[]));
        c::knight_board_map_words(&corners());
        c::knight_board_count_paths(&corners(), &square(), &square(), &mut 0);
        c::knight_leaper_plane_distance(black_box(1), black_box(1), &square(), &square(), &mut 0);
        c::knight_leaper_distance(black_box(1), black_box(1), &corners(), &square(), &square(), &mut 0);
    }
    // SAFETY: every array is null and empty.
    black_box(unsafe {
        c::knight_board_map(
            black_box(1),
            black_box(1),
            &corners(),
            null(),
            none(),
            null(),
            null(),
            none(),
        )
    });
}
