//! The header says what the exports are. `tests/c` runs them.

extern crate std;

use core::mem::offset_of;
use std::string::String;
use std::vec::Vec;
use std::{format, vec};

use super::{Corners, INVALID_BOARD, NULL_POINTER};
use super::{knight_board_distance, knight_board_path, knight_plane_distance};
use crate::{OFF_BOARD, Square, UNREACHABLE};

/// How a type starts a declaration in C.
trait Spelling {
    const C: &'static str;
}

macro_rules! spell {
    ($($type:ty => $c:literal,)*) => {$(impl Spelling for $type { const C: &'static str = $c; })*};
}

spell! {
    i32 => "int32_t ",
    u32 => "uint32_t ",
    usize => "size_t ",
    Square => "knight_square ",
    *mut Square => "knight_square *",
    Option<&Corners> => "const knight_board *",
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
        #[allow(unused_unsafe, reason = "only one of the functions is unsafe")]
        let result = unsafe { $function($($name),*) };
        format!("{}({parameters});", declare(&result, stringify!($function)))
    }};
}

#[test]
fn the_header_matches_the_exports() {
    let (at, nowhere) = (Square::new(0, 0), core::ptr::null_mut::<Square>());
    let functions = [
        prototype!(knight_plane_distance(from = at, to = at)),
        prototype!(knight_board_distance(board = None, from = at, to = at)),
        prototype!(knight_board_path(
            board = None,
            from = at,
            to = at,
            out = nowhere,
            capacity = 0
        )),
    ];
    let codes = [
        ("UNREACHABLE", UNREACHABLE),
        ("OFF_BOARD", OFF_BOARD),
        ("INVALID_BOARD", INVALID_BOARD),
        ("NULL_POINTER", NULL_POINTER),
    ];
    let (Square { x, y }, Corners { min, max }) = (at, Corners { min: at, max: at });
    assert_eq!((offset_of!(Square, x), offset_of!(Corners, min)), (0, 0));
    let mut expected = vec![
        format!("struct knight_square {{ {}; {}; }}", declare(&x, "x"), declare(&y, "y")),
        format!("struct knight_board {{ {}; {}; }}", declare(&min, "min"), declare(&max, "max")),
    ];
    expected.extend(codes.map(|(name, code)| format!("#define KNIGHT_{name} UINT32_C({code:#X})")));
    expected.extend(functions.clone());

    let header = include_str!("knight_distance.h").split_whitespace().collect::<Vec<_>>().join(" ");
    for declaration in expected {
        assert!(header.contains(&declaration), "the header lacks {declaration}");
    }
    assert_eq!(header.matches("_t knight_").count(), functions.len(), "functions in the header");
    assert_eq!(include_str!("mod.rs").matches("no_mangle").count(), functions.len(), "exports");
}
