//! Reduction and lookup with a query in each lane.

use super::simd::Simd;
use crate::geometry::board::Board;
use crate::geometry::error::{OFF_BOARD, UNREACHABLE};
use crate::geometry::shape::Shape;
use crate::table::layout::{CLEARANCE, Cell, Landing, NO_ROUTE, Room, STRIDE};
use crate::table::{BLOCKING, DETOUR, EDGES, OPEN};

/// A byte shuffle has room for this many offsets on each axis. The rest of the
/// window is left to the reduction: no edge changes it, and the total is the same.
const NEAR: u32 = 4;

/// A table padded to the width of a byte shuffle.
const fn shuffle_table(table: &[u8]) -> [u8; 16] {
    let (mut bytes, mut index) = ([0; 16], 0);
    while index < table.len() {
        bytes[index] = table[index];
        index += 1;
    }
    bytes
}

/// The near cells of a table, at `long + NEAR * short`.
const fn near_cells(table: &[u8]) -> [u8; 16] {
    let (mut bytes, mut index) = ([0; 16], 0);
    while index < NEAR * NEAR {
        let cell = Cell::new(index % NEAR, index / NEAR).index();
        bytes[index as usize] = if cell < table.len() { table[cell] } else { 0 };
        index += 1;
    }
    bytes
}

const OPEN_BYTES: [u8; 16] = near_cells(&OPEN);
const CELL_RULES: [u8; 16] = near_cells(&EDGES.cells);
/// The window's row of landings, each less the 1 that `reduce` adds to its moves.
const LANDING_BYTES: [u8; 16] = {
    let (mut bytes, mut lead) = ([0; 16], 1);
    while lead <= Landing::COUNT {
        bytes[lead as usize - 1] = OPEN[Landing { lead }.cell().index()] - 1;
        lead += 1;
    }
    bytes
};
const ALONG_RULES: [u8; 16] = shuffle_table(&EDGES.along);
const ACROSS_RULES: [u8; 16] = shuffle_table(&EDGES.across);
const STRIP_BYTES: [u8; 16] = shuffle_table(&EDGES.strip);

// What `Simd::lookup` asks for. The rules of a cell mask those of the rooms.
const _: () = assert!(OPEN_BYTES[0] | LANDING_BYTES[0] | CELL_RULES[0] | STRIP_BYTES[0] == 0);

/// Journeys as seen on one axis, measured from the board's lower edge.
#[derive(Clone, Copy)]
struct Legs<Vector> {
    from: Vector,
    to: Vector,
    /// The coordinate of the upper edge.
    span: Vector,
    high: Vector,
    length: Vector,
}

pub struct Kernel<S, const LANES: usize> {
    pub simd: S,
    pub board: Board,
    /// Whether the two offsets always sum to less than half the range of a lane.
    pub sums_fit: bool,
    /// Whether a vector so seldom holds a near pair that a branch on it is predicted.
    pub near_is_rare: bool,
}

impl<S: Simd<LANES>, const LANES: usize> Kernel<S, LANES> {
    /// `Board::distance` in each lane, with codes for its errors.
    #[inline(always)]
    pub fn distances(&self, from: (S::Vector, S::Vector), to: (S::Vector, S::Vector)) -> S::Vector {
        let (s, Board { min, max, shape, .. }) = (self.simd, self.board);
        let x = self.legs(from.0, to.0, min.x, max.x);
        let y = self.legs(from.1, to.1, min.y, max.y);
        let moves = match shape {
            Shape::Roomy | Shape::Narrow => self.off_strips(x, y),
            Shape::Strip | Shape::Line => self.on_strip(x, y),
        };
        // A coordinate below the lower edge has wrapped to above the upper one.
        let on_board = s.both(s.le(x.high, x.span), s.le(y.high, y.span));
        s.select(on_board, moves, s.splat(OFF_BOARD))
    }

    #[inline(always)]
    #[expect(clippy::cast_sign_loss, reason = "lanes subtract modulo 2^32")]
    fn legs(&self, from: S::Vector, to: S::Vector, min: i32, max: i32) -> Legs<S::Vector> {
        let s = self.simd;
        let (from, to) = (s.sub(from, s.splat(min as u32)), s.sub(to, s.splat(min as u32)));
        let (high, span) = (s.max(from, to), s.splat(max.abs_diff(min)));
        Legs { from, to, span, high, length: s.sub(high, s.min(from, to)) }
    }

    #[inline(always)]
    fn off_strips(&self, x: Legs<S::Vector>, y: Legs<S::Vector>) -> S::Vector {
        let s = self.simd;
        let (long, short) = (s.max(x.length, y.length), s.min(x.length, y.length));
        let (moves, landing) = self.reduce(x.length, y.length);
        let far = s.add(moves, s.lookup(&LANDING_BYTES, landing));

        let near = s.le(long, s.splat(NEAR - 1));
        if self.near_is_rare && !s.any(near) {
            return far;
        }
        let cell = s.add(long, s.mul(short, s.splat(NEAR)));
        let open = s.lookup(&OPEN_BYTES, cell);
        let detour = s.add(open, s.splat(DETOUR.into()));
        let zero = s.splat(0);
        let in_window = if self.board.shape == Shape::Roomy {
            let diagonal = s.eq(cell, s.splat(1 + NEAR));
            let from = s.or(self.to_edge(x.from, x.span), self.to_edge(y.from, y.span));
            let to = s.or(self.to_edge(x.to, x.span), self.to_edge(y.to, y.span));
            s.select(s.both(diagonal, s.eq(s.min(from, to), zero)), detour, open)
        } else {
            let rules = self.rules(cell, x, y);
            let passable = s.eq(s.and(rules, s.splat(BLOCKING.into())), zero);
            s.select(s.eq(rules, zero), open, s.select(passable, detour, s.splat(UNREACHABLE)))
        };
        s.select(near, in_window, far)
    }

    /// `Offset::reduce`, giving the moves plus one, and the landing's lead less one.
    #[inline(always)]
    fn reduce(&self, x: S::Vector, y: S::Vector) -> (S::Vector, S::Vector) {
        let s = self.simd;
        let (sum, short) = (s.add(x, y), s.min(x, y));
        // `descent` is the forward moves that no sideways move has to pay for.
        let (descent, gains);
        if self.sums_fit {
            descent = s.min(short, self.thirds(1, sum));
            gains = s.quarter(s.add(sum, descent));
        } else {
            // Moves of (2,1) lead to the axis or the diagonal, whichever comes first.
            let lead = s.sub(s.max(x, y), short);
            let straight = s.min(lead, short);
            descent = s.add(straight, self.thirds(2, s.sub(short, straight)));
            gains = s.add(descent, s.quarter(s.sub(lead, straight)));
        }
        let sideways = s.sub(gains, descent);
        (s.add(gains, sideways), s.and(s.add(sum, descent), s.splat(Landing::COUNT - 1)))
    }

    /// `count * n / 3`. The factor is rounded up, by too little to reach the next
    /// integer: for two thirds of any `n`, and for a third below half the range.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "the factor is below 2^BITS")]
    fn thirds(&self, count: u64, n: S::Vector) -> S::Vector {
        self.simd.mul_high(n, self.simd.splat((count << S::BITS).div_ceil(3) as u32))
    }

    /// The squares between a coordinate and the nearer edge.
    #[inline(always)]
    fn to_edge(&self, coordinate: S::Vector, span: S::Vector) -> S::Vector {
        self.simd.min(coordinate, self.simd.sub(span, coordinate))
    }

    /// The rules that apply, as in `loaded::rules`.
    #[inline(always)]
    fn rules(&self, cell: S::Vector, x: Legs<S::Vector>, y: Legs<S::Vector>) -> S::Vector {
        let s = self.simd;
        let (x_room, y_room, x_is_long) = (self.room(x), self.room(y), s.le(y.length, x.length));
        let along = s.lookup(&ALONG_RULES, s.select(x_is_long, x_room, y_room));
        let across = s.lookup(&ACROSS_RULES, s.select(x_is_long, y_room, x_room));
        s.and(s.lookup(&CELL_RULES, cell), s.and(along, across))
    }

    /// `Room::index`.
    #[inline(always)]
    fn room(&self, legs: Legs<S::Vector>) -> S::Vector {
        let (s, clip) = (self.simd, self.simd.splat(CLEARANCE.into()));
        let below = s.min(s.min(legs.from, legs.to), clip);
        let above = s.min(s.sub(legs.span, legs.high), clip);
        let rising = s.eq(legs.high, legs.to);
        let (behind, ahead) = (s.select(rising, below, above), s.select(rising, above, below));
        s.add(s.mul(behind, s.splat(Room::CLEARANCES)), ahead)
    }

    /// Whole strides, then `loaded::strip`.
    #[inline(always)]
    fn on_strip(&self, x: Legs<S::Vector>, y: Legs<S::Vector>) -> S::Vector {
        let (s, unreachable) = (self.simd, self.simd.splat(UNREACHABLE));
        let (long, short) = (s.max(x.length, y.length), s.min(x.length, y.length));
        let stride = u32::from(STRIDE);
        let index = s.add(s.and(long, s.splat(stride - 1)), s.mul(short, s.splat(stride)));
        let (strides, rest) = (s.quarter(long), s.lookup(&STRIP_BYTES, index));
        let moves = s.add(s.add(strides, strides), rest);
        let moves = s.select(s.eq(rest, s.splat(NO_ROUTE.into())), unreachable, moves);
        let furthest = if self.board.shape == Shape::Line { 0 } else { u32::MAX };
        s.select(s.le(long, s.splat(furthest)), moves, unreachable)
    }
}
