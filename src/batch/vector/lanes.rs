//! Reduction and lookup with a query in each lane.

use super::simd::Simd;
use crate::board::{Board, Shape};
use crate::error::{OFF_BOARD, UNREACHABLE};
use crate::table::{BLOCKING, DETOUR, EDGES, OPEN};
use crate::window::{CLEARANCE, Cell, NO_ROUTE, REACH, STRIDE};

/// The start of a table, as wide as a byte shuffle.
const fn shuffle_table(table: &[u8]) -> [u8; 16] {
    let mut bytes = [0; 16];
    let mut index = 0;
    while index < bytes.len() && index < table.len() {
        bytes[index] = table[index];
        index += 1;
    }
    bytes
}

/// These 16 entries hold the landings, and every cell whose offsets sum to at
/// most [`REACH`]. The window's other cells are left to the reduction: no edge
/// changes them, and it gives them the same total.
const OPEN_BYTES: [u8; 16] = shuffle_table(&OPEN);
const CELL_RULES: [u8; 16] = shuffle_table(&EDGES.cells);
const ALONG_RULES: [u8; 16] = shuffle_table(&EDGES.along);
const ACROSS_RULES: [u8; 16] = shuffle_table(&EDGES.across);
const STRIP_BYTES: [u8; 16] = shuffle_table(&EDGES.strip);

// What `Simd::lookup` asks for. The rules of a cell mask those of the rooms.
const _: () = assert!(OPEN_BYTES[0] == 0 && CELL_RULES[0] == 0 && STRIP_BYTES[0] == 0);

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

pub struct Solver<S, const LANES: usize> {
    simd: S,
    board: Board,
}

impl<S: Simd<LANES>, const LANES: usize> Solver<S, LANES> {
    #[inline(always)]
    pub fn new(simd: S, board: Board) -> Self {
        Solver { simd, board }
    }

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
        let (moves, landing) = self.reduce(long, short);
        let far = s.add(moves, s.lookup(&OPEN_BYTES, landing));

        // The maximum keeps a sum that wraps from passing as a small one.
        let near = s.le(s.max(long, s.add(long, short)), s.splat(REACH));
        let near_is_rare = self.board.far_beyond != u32::MAX;
        if near_is_rare && !s.any(near) {
            return far;
        }
        let cell = self.cell(long, short);
        let open = s.lookup(&OPEN_BYTES, cell);
        let detour = s.add(open, s.splat(DETOUR.into()));
        let zero = s.splat(0);
        let in_window = if self.board.shape == Shape::Roomy {
            let diagonal = s.eq(cell, self.cell(s.splat(1), s.splat(1)));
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

    /// `Offset::reduce`, giving the moves and the cell of the landing.
    #[inline(always)]
    fn reduce(&self, long: S::Vector, short: S::Vector) -> (S::Vector, S::Vector) {
        let (s, one) = (self.simd, self.simd.splat(1));
        // Moves of (2,1) lead to the axis or the diagonal, whichever comes first.
        let lead = s.sub(long, short);
        let straight = s.min(lead, short);
        // The diagonal takes two moves for three squares. The factor is 2/3 with
        // an error below 2^-32 / 3, which never reaches the next integer.
        let diagonal = s.mul_high(s.sub(short, straight), 0xAAAA_AAAB);
        let sideways = s.quarter(s.sub(lead, straight));

        let gains = s.add(s.add(straight, diagonal), sideways);
        let moves = s.add(s.sub(gains, one), sideways);
        let lead = s.sub(s.sub(s.add(long, short), s.add(gains, gains)), moves);
        (moves, self.cell(s.add(lead, one), one))
    }

    /// `Cell::new`.
    #[inline(always)]
    fn cell(&self, long: S::Vector, short: S::Vector) -> S::Vector {
        const _: () = assert!(Cell::new(0, 1).index() == REACH as usize);
        let s = self.simd;
        s.add(long, s.mul(short, s.splat(REACH)))
    }

    /// The squares between a coordinate and the nearer edge.
    #[inline(always)]
    fn to_edge(&self, coordinate: S::Vector, span: S::Vector) -> S::Vector {
        self.simd.min(coordinate, self.simd.sub(span, coordinate))
    }

    /// The rules that apply, as in `table::lookup`.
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
        let (s, clip) = (self.simd, self.simd.splat(CLEARANCE));
        let below = s.min(s.min(legs.from, legs.to), clip);
        let above = s.min(s.sub(legs.span, legs.high), clip);
        let rising = s.eq(legs.high, legs.to);
        let (behind, ahead) = (s.select(rising, below, above), s.select(rising, above, below));
        s.add(s.mul(behind, s.splat(CLEARANCE + 1)), ahead)
    }

    /// `Offset::reduce_on_strip`, then `table::strip`.
    #[inline(always)]
    fn on_strip(&self, x: Legs<S::Vector>, y: Legs<S::Vector>) -> S::Vector {
        let (s, unreachable) = (self.simd, self.simd.splat(UNREACHABLE));
        let (long, short) = (s.max(x.length, y.length), s.min(x.length, y.length));
        let index = s.add(s.and(long, s.splat(STRIDE - 1)), s.mul(short, s.splat(STRIDE)));
        let (strides, rest) = (s.quarter(long), s.lookup(&STRIP_BYTES, index));
        let moves = s.add(s.add(strides, strides), rest);
        let moves = s.select(s.eq(rest, s.splat(NO_ROUTE.into())), unreachable, moves);
        let furthest = if self.board.shape == Shape::Line { 0 } else { u32::MAX };
        s.select(s.le(long, s.splat(furthest)), moves, unreachable)
    }
}
