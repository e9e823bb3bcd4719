//! What the three firmware images share.
#![no_std]

mod platform;
// On wasm every symbol is exported, and the peers among these can panic.
#[cfg(not(feature = "forbid-panics"))]
pub mod subjects;

use knight_distance::{Board, Square};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    #[cfg(feature = "forbid-panics")]
    {
        #[cfg_attr(target_arch = "wasm32", link(wasm_import_module = "env"))]
        unsafe extern "C" {
            /// Defined nowhere.
            safe fn a_panic_is_reachable();
        }
        a_panic_is_reachable();
    }
    platform::exit(255)
}

/// The squares of a board, row by row.
pub fn squares(board: Board) -> impl Iterator<Item = Square> + Clone {
    let (min, max) = (board.min(), board.max());
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| Square::new(x, y)))
}
