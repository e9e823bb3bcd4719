//! What a small map's bytes hold, and how to walk over them.
//!
//! An entry holds [`GOAL_ENTRY`] less its distance, so the nearest neighbour is the one with the
//! greatest entry. The three lowest values are for squares that no route lands on.

pub use crate::map::mark::{BLOCKED, BLOCKED_GOAL, NO_ROUTE};

pub const GOAL_ENTRY: u8 = u8::MAX;

/// The greatest distance that an entry can hold.
pub const FARTHEST: u8 = GOAL_ENTRY - BLOCKED_GOAL - 1;

/// Runs `$body` for each square, rank by rank. A `const fn` has no `for`, and no closures.
macro_rules! for_each_square {
    ($map:ident, |$x:ident, $y:ident| $body:block) => {
        let ((width, height), mut $y) = ($map.sides(), 0);
        while $y < height {
            let mut $x = 0;
            while $x < width {
                $body
                $x += 1;
            }
            $y += 1;
        }
    };
}

/// Runs `$body` for each square of the board that is one move from `$from`. Negating and
/// swapping the steps gives each distinct move once, in fewer registers than any list would take.
macro_rules! for_each_neighbour {
    ($map:ident, $steps:expr, $from:expr, |$x:ident, $y:ident| $body:block) => {
        let (from, (short, long)): ((usize, usize), (u8, u8)) = ($from, $steps);
        let (mut across, mut up) = (long as isize, short as isize);
        // The long step across, and then up.
        loop {
            // Up, and then down. A step of 0 is its own opposite, and is made once.
            loop {
                let $y = from.1.wrapping_add_signed(up);
                // Right, and then left, if that rank is on the board.
                while $y < $map.sides().1 {
                    let $x = from.0.wrapping_add_signed(across);
                    if $x < $map.sides().0 $body
                    across = across.wrapping_neg();
                    if across >= 0 {
                        break;
                    }
                }
                up = up.wrapping_neg();
                if up >= 0 {
                    break;
                }
            }
            (across, up) = (up, across);
            if across >= up {
                break;
            }
        }
    };
}

pub(crate) use {for_each_neighbour, for_each_square};
