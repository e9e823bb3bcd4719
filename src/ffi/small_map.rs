//! The small map, for C: in bytes that the caller lends, with sides given at run time.
//!
//! The entries are read and written through the caller's pointer, and never as a slice: before
//! the first fill they need not be initialised.
#![allow(clippy::inline_always, reason = "an entry is read in a few instructions")]

use super::code::{self, INVALID_BOARD, INVALID_PIECE, NULL_POINTER, TOO_SMALL, low_byte};
use super::pointer::{deliver, input, output, zeroed};
use super::small_board::advance;
use crate::geometry::error::{CountError, DistanceError, encode};
use crate::invariant::surely;
use crate::map::small::entries::NO_ROUTE;
use crate::map::small::{FillError, fill, read};

/// Results from 240 up are errors, and a blocked start may be one move farther than this.
const FARTHEST: u8 = 238;

/// `knight_small_square`.
#[repr(C)]
pub struct SmallSquare(pub u8, pub u8);

/// `knight_small_map`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct LentMap {
    pub cells: *mut u8,
    pub size: usize,
    pub width: u8,
    pub height: u8,
    pub a: u8,
    pub b: u8,
}

impl LentMap {
    /// A copy that has cells, a board and a piece. Its size is for the caller to check.
    ///
    /// # Safety
    ///
    /// `lent` must be null or valid for reading.
    #[inline(always)]
    pub unsafe fn read(lent: *const LentMap) -> Result<LentMap, u8> {
        // SAFETY: the caller vouches for it.
        let lent = unsafe { lent.as_ref() }.filter(|lent| !lent.cells.is_null());
        match *lent.ok_or(low_byte(NULL_POINTER))? {
            LentMap { width: 0, .. } | LentMap { height: 0, .. } => Err(low_byte(INVALID_BOARD)),
            LentMap { a: 0, b: 0, .. } => Err(low_byte(INVALID_PIECE)),
            sound => Ok(sound),
        }
    }

    /// The shorter first.
    #[inline(always)]
    pub fn steps(self) -> (u8, u8) {
        (self.a.min(self.b), self.a.max(self.b))
    }
}

/// A map whose `cells` are valid for `width * height` bytes.
struct Checked {
    cells: *mut u8,
    width: u8,
    height: u8,
    /// The shorter first.
    steps: (u8, u8),
}

impl Checked {
    /// # Safety
    ///
    /// `map` must be null or valid for reading, and its `cells` null or valid for `size` bytes.
    unsafe fn new(map: *const LentMap) -> Result<Checked, u8> {
        // SAFETY: the caller vouches for it.
        let map @ LentMap { cells, size, width, height, .. } = unsafe { LentMap::read(map) }?;
        if size < usize::from(width) * usize::from(height) {
            return Err(low_byte(TOO_SMALL));
        }
        Ok(Checked { cells, width, height, steps: map.steps() })
    }

    #[inline(always)]
    const fn sides(&self) -> (usize, usize) {
        (self.width as usize, self.height as usize)
    }

    #[inline(always)]
    const fn address(&self, x: usize, y: usize) -> Option<*mut u8> {
        let index = y.wrapping_mul(self.sides().0).wrapping_add(x);
        surely(if self.holds(x, y) { Some(self.cells.wrapping_add(index)) } else { None })
    }

    #[inline(always)]
    const fn entry(&self, x: usize, y: usize) -> u8 {
        let Some(entry) = self.address(x, y) else { return NO_ROUTE };
        // SAFETY: a square of the board lies within the cells. A fill writes them all before it
        // reads any, and the header asks for a fill before any other call.
        unsafe { *entry }
    }

    #[inline(always)]
    const fn set(&mut self, x: usize, y: usize, value: u8) {
        let Some(entry) = self.address(x, y) else { return };
        // SAFETY: a square of the board lies within the cells, and only a fill writes to them.
        unsafe { *entry = value };
    }

    fill::fill!(SmallSquare);
    read::read!();
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_small_map_fill(
    map: *const LentMap,
    goals: *const SmallSquare,
    goal_count: usize,
    blocked: *const u8,
    blocked_size: usize,
) -> u8 {
    // SAFETY: the caller vouches for it.
    let mut map = match unsafe { Checked::new(map) } {
        Ok(map) => map,
        Err(code) => return code,
    };
    // SAFETY: the caller vouches for both.
    let arrays = unsafe { input(goals, goal_count).ok().zip(input(blocked, blocked_size).ok()) };
    // Even without its arrays, the map must forget its last position.
    let (goals, blocked) = arrays.unwrap_or_default();
    low_byte(match map.fill_from(goals, blocked, FARTHEST) {
        _ if arrays.is_none() => NULL_POINTER,
        Ok(()) => 0,
        Err(error) => code::of_fill(error),
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_small_map_distance(map: *const LentMap, x: u8, y: u8) -> u8 {
    // SAFETY: the caller vouches for it.
    match unsafe { Checked::new(map) } {
        Ok(map) => low_byte(encode(map.read_distance((x, y)).map(u32::from))),
        Err(code) => code,
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_small_map_next_move(
    map: *const LentMap,
    x: *mut u8,
    y: *mut u8,
) -> u8 {
    // SAFETY: the caller vouches for all three.
    unsafe {
        match Checked::new(map) {
            Ok(map) => advance(x, y, |from| map.read_next_move(from)),
            Err(code) => code,
        }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn knight_small_map_count_paths(
    map: *const LentMap,
    x: u8,
    y: u8,
    scratch: *mut u32,
    scratch_count: usize,
    count: *mut u32,
) -> u8 {
    let routes = || {
        // SAFETY: the caller vouches for both.
        let (map, scratch) = unsafe { (Checked::new(map)?, output(scratch, scratch_count)?) };
        let scratch = zeroed(scratch.get_mut(..map.sides().0 * map.sides().1).ok_or(TOO_SMALL)?);
        map.count_in((x, y), scratch).map_err(code::of_count)
    };
    // SAFETY: the caller vouches for it.
    low_byte(unsafe { deliver(count, routes) })
}
