//! The header says what the exports are.

use core::mem::offset_of;
use core::ptr::{null, null_mut};
use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use crate::Square;
use crate::ffi::batch::*;
use crate::ffi::board::*;
use crate::ffi::code::*;
use crate::ffi::leaper::*;
use crate::ffi::map::*;
use crate::ffi::small_board::*;
use crate::ffi::small_map::*;
use crate::ffi::small_path::*;

/// How a type starts a declaration in C.
trait Spelling {
    const C: &'static str;
}

macro_rules! spell {
    ($($type:ty => $c:literal,)*) => {$(impl Spelling for $type { const C: &'static str = $c; })*};
}

spell! {
    u8 => "uint8_t ",
    *mut u8 => "uint8_t *",
    *const u8 => "const uint8_t *",
    u16 => "uint16_t ",
    *mut u16 => "uint16_t *",
    *const LentPath => "const knight_small_path *",
    *mut u32 => "uint32_t *",
    *mut u64 => "uint64_t *",
    *const LentMap => "const knight_small_map *",
    *const SmallSquare => "const knight_small_square *",
    i32 => "int32_t ",
    u32 => "uint32_t ",
    usize => "size_t ",
    Square => "knight_square ",
    *mut Square => "knight_square *",
    *const Square => "const knight_square *",
    *const Corners => "const knight_board *",
}

fn declare<T: Spelling>(_: &T, name: &str) -> String {
    format!("{}{name}", T::C)
}

/// The prototype of a function, with the types that the compiler infers from a call.
macro_rules! prototype {
    ($function:ident($($name:ident = $value:expr),*)) => {{
        $(let $name = $value;)*
        let parameters = [$(declare(&$name, stringify!($name))),*].join(", ");
        // SAFETY: every pointer below is null, with no capacity.
        #[allow(unused_unsafe, reason = "only some of the functions are unsafe")]
        let result = unsafe { $function($($name),*) };
        format!("{}({parameters});", declare(&result, stringify!($function)))
    }};
}

#[rustfmt::skip]
fn prototypes() -> Vec<String> {
    let at = Square::new(0, 0);
    vec![
        prototype!(knight_plane_distance(from = at, to = at)),
        prototype!(knight_plane_distance_at(from = null(), to = null())),
        prototype!(knight_board_distance(board = null(), from = at, to = at)),
        prototype!(knight_board_distance_at(board = null(), from = null(), to = null())),
        prototype!(knight_board_path(board = null(), from = at, to = at, out = null_mut(), capacity = 0)),
        prototype!(knight_board_path_at(board = null(), from = null(), to = null(), out = null_mut(), capacity = 0)),
        prototype!(knight_board_count_paths(board = null(), from = null(), to = null(), count = null_mut())),
        prototype!(knight_leaper_plane_distance(a = 1, b = 2, from = null(), to = null(), moves = null_mut())),
        prototype!(knight_leaper_distance(a = 1, b = 2, board = null(), from = null(), to = null(), moves = null_mut())),
        prototype!(knight_plane_distances_pairwise(from = null(), to = null(), out = null_mut(), count = 0)),
        prototype!(knight_plane_distances_from(from = null(), to = null(), out = null_mut(), count = 0)),
        prototype!(knight_board_distances_pairwise(board = null(), from = null(), to = null(), out = null_mut(), count = 0)),
        prototype!(knight_board_distances_from(board = null(), from = null(), to = null(), out = null_mut(), count = 0)),
        prototype!(knight_board_map(a = 1, b = 2, board = null(), goals = null(), goal_count = 0, blocked = null(), words = null_mut(), word_count = 0)),
        prototype!(knight_board_map_words(board = null())),
        prototype!(knight_small_distance(width = 1, height = 1, from_x = 0, from_y = 0, to_x = 0, to_y = 0)),
        prototype!(knight_small_next_move(width = 1, height = 1, x = null_mut(), y = null_mut(), to_x = 0, to_y = 0)),
        prototype!(knight_small_map_fill(map = null(), goals = null(), goal_count = 0, blocked = null(), blocked_size = 0)),
        prototype!(knight_small_map_distance(map = null(), x = 0, y = 0)),
        prototype!(knight_small_map_next_move(map = null(), x = null_mut(), y = null_mut())),
        prototype!(knight_small_map_count_paths(map = null(), x = 0, y = 0, scratch = null_mut(), scratch_count = 0, count = null_mut())),
        prototype!(knight_small_path_fill(path = null(), from_x = 0, from_y = 0, to_x = 0, to_y = 0, blocked = null(), blocked_size = 0)),
        prototype!(knight_small_path_distance(path = null(), moves = null_mut())),
        prototype!(knight_small_path_next_move(path = null(), x = null_mut(), y = null_mut())),
    ]
}

#[test]
fn the_header_matches_the_exports() {
    let (at, functions) = (Square::new(0, 0), prototypes());
    let codes = [
        ("UNREACHABLE", UNREACHABLE),
        ("OFF_BOARD", OFF_BOARD),
        ("INVALID_BOARD", INVALID_BOARD),
        ("NULL_POINTER", NULL_POINTER),
        ("OVERFLOW", OVERFLOW),
        ("TOO_SMALL", TOO_SMALL),
        ("INVALID_PIECE", INVALID_PIECE),
        ("TOO_LARGE", TOO_LARGE),
    ];
    let (Square { x, y }, Corners { min, max }) = (at, Corners { min: at, max: at });
    assert_eq!((offset_of!(Square, x), offset_of!(Corners, min)), (0, 0));
    let mut expected = vec![
        format!("struct knight_square {{ {}; {}; }}", declare(&x, "x"), declare(&y, "y")),
        format!("struct knight_board {{ {}; {}; }}", declare(&min, "min"), declare(&max, "max")),
    ];
    expected
        .extend(codes.map(|(name, code)| format!("#define KNIGHT_{name} KNIGHT_U32({code:#X})")));
    expected
        .extend(codes.map(|(name, code)| format!("#define KNIGHT_SMALL_{name} {}", code % 256)));
    expected.push(format!("#define KNIGHT_NEEDS_SEARCH KNIGHT_U32({NEEDS_SEARCH:#X})"));
    expected.extend(functions.clone());

    let header =
        include_str!("../knight_distance.h").split_whitespace().collect::<Vec<_>>().join(" ");
    for declaration in expected {
        assert!(header.contains(&declaration), "the header lacks {declaration}");
    }
    let declared = header.matches("_t knight_").count() - header.matches("static inline").count();
    assert_eq!(declared, functions.len(), "functions in the header");
    let sources = [
        include_str!("../batch.rs"),
        include_str!("../board.rs"),
        include_str!("../leaper.rs"),
        include_str!("../map.rs"),
        include_str!("../small_board.rs"),
        include_str!("../small_map.rs"),
        include_str!("../small_path.rs"),
    ]
    .concat();
    assert_eq!(sources.matches("no_mangle").count(), functions.len(), "exports");
}
