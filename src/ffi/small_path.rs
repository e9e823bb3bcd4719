//! The small path, for C: in bytes that the caller lends, with sides given at run time.
//!
//! The cells hold a [`Progress`], and then the ranks.

use core::slice;

use super::code::{self, NULL_POINTER, TOO_LARGE, TOO_SMALL, low_byte};
use super::pointer::{deliver, input};
use super::small_board::land;
use super::small_map::LentMap;
use crate::bits::ranks::{Rank, WORDS, word_size};
use crate::geometry::error::DistanceError;
use crate::map::small::FillError;
use crate::map::small::path::{LONGEST_SIDE, Progress};

/// `knight_small_path`, which has the fields of a map.
#[repr(transparent)]
pub struct LentPath(pub LentMap);

/// `KNIGHT_SMALL_PATH_SIZE`.
pub const fn path_size(width: u8, height: u8) -> usize {
    size_of::<Progress>() + WORDS * word_size(width as usize) * height as usize
}

/// A path whose `cells` are valid for [`path_size`] bytes.
#[derive(Clone, Copy)]
struct Checked(LentMap);

impl Checked {
    /// # Safety
    ///
    /// `path` must be null or valid for reading, and its `cells` null or valid for `size` bytes.
    unsafe fn new(path: *const LentPath) -> Result<Checked, u8> {
        // SAFETY: the caller vouches for it, and a path is laid out as a map is.
        let path = unsafe { LentMap::read(path.cast()) }?;
        if usize::from(path.width.max(path.height)) > LONGEST_SIDE {
            Err(low_byte(TOO_LARGE))
        } else if path.size < path_size(path.width, path.height) {
            Err(low_byte(TOO_SMALL))
        } else {
            Ok(Checked(path))
        }
    }

    fn progress(self) -> Progress {
        // SAFETY: the cells start with one, which any bytes are. The header asks for a fill first.
        unsafe { self.0.cells.cast::<Progress>().read_unaligned() }
    }

    fn keep(self, progress: Progress) {
        // SAFETY: the cells start with one.
        unsafe { self.0.cells.cast::<Progress>().write_unaligned(progress) };
    }

    fn first_rank<const ROOM: usize>(self) -> *mut Rank<ROOM> {
        self.0.cells.wrapping_add(size_of::<Progress>()).cast()
    }

    /// `BYTES` is the size of the board's words, and `ROOM` that of its ranks.
    fn fill<const BYTES: usize, const ROOM: usize>(
        self,
        ends: [(u8, u8); 2],
        blocked: &[u8],
    ) -> Result<(), FillError> {
        let (first, height) = (self.first_rank::<ROOM>(), usize::from(self.0.height));
        // SAFETY: the cells have that many ranks, which are initialised before they are borrowed.
        let ranks = unsafe {
            first.write_bytes(0, height);
            slice::from_raw_parts_mut(first, height)
        };
        let (mut progress, width) = (Progress::NO_ROUTE, self.0.width.into());
        progress.start::<BYTES, ROOM>(ranks, width, self.0.steps(), ends, blocked)?;
        self.keep(progress);
        Ok(())
    }

    fn next_move<const BYTES: usize, const ROOM: usize>(
        self,
    ) -> Result<Option<(u8, u8)>, DistanceError> {
        let mut progress = self.progress();
        progress.moves_left()?;
        // SAFETY: the cells have that many ranks, and the fill that found a route wrote them.
        let ranks = unsafe { slice::from_raw_parts(self.first_rank(), self.0.height.into()) };
        let next = progress.advance::<BYTES, ROOM>(ranks, self.0.width.into(), self.0.steps());
        self.keep(progress);
        next
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_small_path_fill(
    path: *const LentPath,
    from_x: u8,
    from_y: u8,
    to_x: u8,
    to_y: u8,
    blocked: *const u8,
    blocked_size: usize,
) -> u8 {
    // SAFETY: the caller vouches for it.
    let path = match unsafe { Checked::new(path) } {
        Ok(path) => path,
        Err(code) => return code,
    };
    path.keep(Progress::NO_ROUTE);
    let ends = [(from_x, from_y), (to_x, to_y)];
    low_byte(code::status(|| {
        // SAFETY: the caller vouches for it.
        let blocked = unsafe { input(blocked, blocked_size) }?;
        let result = match word_size(path.0.width.into()) {
            1 => path.fill::<1, 4>(ends, blocked),
            2 => path.fill::<2, 8>(ends, blocked),
            _ => path.fill::<4, 16>(ends, blocked),
        };
        result.map_err(code::of_fill)
    }))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_small_path_distance(path: *const LentPath, moves: *mut u16) -> u8 {
    // SAFETY: the caller vouches for both.
    low_byte(unsafe {
        deliver(moves, || Checked::new(path)?.progress().moves_left().map_err(code::of_distance))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_small_path_next_move(
    path: *const LentPath,
    x: *mut u8,
    y: *mut u8,
) -> u8 {
    if x.is_null() || y.is_null() {
        return low_byte(NULL_POINTER);
    }
    // SAFETY: the caller vouches for it.
    let path = match unsafe { Checked::new(path) } {
        Ok(path) => path,
        Err(code) => return code,
    };
    let next = match word_size(path.0.width.into()) {
        1 => path.next_move::<1, 4>(),
        2 => path.next_move::<2, 8>(),
        _ => path.next_move::<4, 16>(),
    };
    // SAFETY: neither is null, so the caller vouches for both.
    unsafe { land(x, y, next) }
}
