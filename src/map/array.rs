//! A map as an array that a program can keep.

use core::fmt;

use super::DistanceMap;
#[cfg(desktop)]
use super::mark::GOAL;
use super::source::Source;
use crate::batch::LengthMismatch;
use crate::geometry::board::Board;
use crate::geometry::error::{OFF_BOARD, UNREACHABLE};
use crate::leaper::Leaper;

/// Why [`DistanceMap::write_distances`] failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WriteError {
    /// The array does not have exactly one entry for each square of the board.
    LengthMismatch,
    /// A distance is too large for `u32`, or is one of the two codes at its top.
    Overflow,
}

impl<'memory> DistanceMap<'memory> {
    /// Writes the map into an array that outlives its search.
    ///
    /// A square's entry is `out[x + width * y]`, counted from the board's lowest corner. It is
    /// the moves left after landing there. No piece lands on a blocked square, so that one holds
    /// [`UNREACHABLE`], even if it is a goal. So does a square with no route within the map's limit.
    ///
    /// ```
    /// use knight_distance::{Board, DistanceMap, Leaper, Search, Square, UNREACHABLE};
    ///
    /// const BOARD: Board = Board::new(4, 3).unwrap();
    /// let mut memory = [0; Search::words(BOARD).unwrap()];
    /// let mut search = Search::new(BOARD, Leaper::KNIGHT, &mut memory)?;
    /// let (a1, b3, c2) = (Square::new(0, 0), Square::new(1, 2), Square::new(2, 1));
    ///
    /// let mut kept = [0; 4 * 3];
    /// search.map(&[a1], |square| square == c2)?.write_distances(&mut kept)?;
    /// assert_eq!(kept[4..8], [3, 4, UNREACHABLE, 2]); // the second rank
    ///
    /// let map = DistanceMap::from_distances(BOARD, Leaper::KNIGHT, &kept)?;
    /// assert!(map.path(Square::new(3, 1))?.eq([b3, a1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// See [`WriteError`]. After an overflow, a part of `out` has been written.
    pub fn write_distances(&self, out: &mut [u32]) -> Result<(), WriteError> {
        if !has_an_entry_a_square(out, self.board) {
            return Err(WriteError::LengthMismatch);
        }
        #[cfg(desktop)]
        match &self.source {
            Source::Tiles(tiled) if tiled.board() == self.board => {
                tiled.write_distances(out);
                return Ok(());
            }
            Source::Ranks { board, marks } if *board == self.board => {
                let moves = marks.iter().map(|mark| mark.checked_sub(GOAL).unwrap_or(UNREACHABLE));
                out.iter_mut().zip(moves).for_each(|(entry, moves)| *entry = moves);
                return Ok(());
            }
            _ => {}
        }
        for (square, entry) in self.board.squares().zip(out) {
            *entry = match self.after_landing(square).filter(|&moves| moves <= self.limit) {
                Some(moves) => narrowed(moves)?,
                None => UNREACHABLE,
            };
        }
        Ok(())
    }

    /// The map over an array that [`DistanceMap::write_distances`] wrote, in constant time.
    ///
    /// The array does not say which squares are blocked, so this map differs from the first in
    /// two ways. A goal that was blocked is no goal. A square one move past a limit has its
    /// distance, where the first map called it unreachable.
    ///
    /// Whatever the array holds, no call panics, and no path has more squares than the board.
    ///
    /// # Errors
    ///
    /// [`LengthMismatch`] unless the array has exactly one entry for each square of the board.
    #[inline]
    pub const fn from_distances(
        board: Board,
        leaper: Leaper,
        distances: &'memory [u32],
    ) -> Result<Self, LengthMismatch> {
        if has_an_entry_a_square(distances, board) {
            Ok(DistanceMap { board, leaper, source: Source::Array(distances), limit: u64::MAX })
        } else {
            Err(LengthMismatch)
        }
    }
}

const fn has_an_entry_a_square(array: &[u32], board: Board) -> bool {
    // Only `Board::MAX` saturates, and no array is that long.
    array.len() as u64 == board.width().saturating_mul(board.height())
}

fn narrowed(moves: u64) -> Result<u32, WriteError> {
    u32::try_from(moves).ok().filter(|&moves| moves < OFF_BOARD).ok_or(WriteError::Overflow)
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            WriteError::LengthMismatch => "array does not have one entry for each square",
            WriteError::Overflow => "a distance does not fit 32 bits",
        })
    }
}

impl core::error::Error for WriteError {}

/// A board with so long a route has an array of 16 GiB, so the rule is tested alone.
#[test]
fn a_distance_is_never_written_as_a_code() {
    assert_eq!(narrowed(u64::from(OFF_BOARD) - 1), Ok(OFF_BOARD - 1));
    for moves in [OFF_BOARD.into(), UNREACHABLE.into(), 1 << 32] {
        assert_eq!(narrowed(moves), Err(WriteError::Overflow), "{moves}");
    }
}
