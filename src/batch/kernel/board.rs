//! A board: the plane's distance in each lane, and what the edges make of it.

use super::plane::{self, Plane, TOO_LONG_FOR_16};
use super::simd::{Lanes, Simd};
use super::{Group, Kernel};
use crate::geometry::board::Board;
use crate::geometry::error::{OFF_BOARD, UNREACHABLE};
use crate::geometry::shape::Shape;
use crate::solver::table::layout::{CLEARANCE, NO_ROUTE, Near, Room, STRIDE};
use crate::solver::table::{BLOCKING, DETOUR, EDGES};

/// A byte shuffle has room for this many offsets on each axis. No edge changes a longer one.
const NEAR: u32 = 4;

/// Once the spans add up to this, few random pairs are diagonal neighbours.
const LARGE_SPANS: u32 = 128;

/// A table padded to the width of a byte shuffle.
const fn shuffle_table(table: &[u8]) -> [u8; 16] {
    let (mut bytes, mut index) = ([0; 16], 0);
    while index < table.len() {
        bytes[index] = table[index];
        index += 1;
    }
    bytes
}

/// The rules of the near offsets, at `long + NEAR * short`.
const OFFSET_RULES: [u8; 16] = {
    let (mut bytes, mut index) = ([0; 16], 0);
    while index < NEAR * NEAR {
        let near = Near::new(index % NEAR, index / NEAR).index();
        bytes[index as usize] = if near < EDGES.offsets.len() { EDGES.offsets[near] } else { 0 };
        index += 1;
    }
    bytes
};
const ALONG_RULES: [u8; 16] = shuffle_table(&EDGES.along);
const ACROSS_RULES: [u8; 16] = shuffle_table(&EDGES.across);
const STRIP_BYTES: [u8; 16] = shuffle_table(&EDGES.strip);

// What `Lanes::lookup` asks for. The rules of an offset mask those of the rooms.
const _: () = assert!(OFFSET_RULES[0] | STRIP_BYTES[0] == 0);

/// A board whose shape is known to the compiler, so that each has a loop of its own.
#[derive(Clone, Copy)]
pub struct Shaped<'a, const IS_ROOMY: bool>(pub &'a Board);

/// A roomy board whose own coordinates fit 16-bit lanes. Its data needs no test: a square that
/// does not fit is off the board, and stays off it when it is saturated.
#[derive(Clone, Copy)]
pub struct Short<'a>(pub &'a Board);

/// A roomy board too large for 16-bit lanes. Its pairs seldom touch an edge, and clear of the
/// edges it is the plane.
#[derive(Clone, Copy)]
pub struct Vast<'a>(pub &'a Board);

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

impl Short<'_> {
    #[inline]
    #[expect(clippy::cast_sign_loss, reason = "a negative coordinate has the high bits")]
    pub fn suits(Board { min, max, .. }: &Board) -> bool {
        (min.x | min.y | max.x | max.y) as u32 & TOO_LONG_FOR_16 == 0
    }
}

impl<const PIECE: usize, S: Simd<PIECE>> Kernel<PIECE, S> for Short<'_> {
    #[inline(always)]
    fn group(self, s: S, group: Group<S::Vector>) -> S::Vector {
        Shaped::<true>(self.0).group(s, group)
    }

    #[inline(always)]
    fn two_groups(self, s: S, [first, second]: [Group<S::Vector>; 2]) -> [S::Vector; 2] {
        let (l, min) = (s.in_16(), self.0.min);
        let (left, bottom) = (l.splat(min.x.unsigned_abs()), l.splat(min.y.unsigned_abs()));
        let (from, to) = (s.saturate([first.from, second.from]), s.saturate([first.to, second.to]));
        let from = (l.sub(from.0, left), l.sub(from.1, bottom));
        let to = (l.sub(to.0, left), l.sub(to.1, bottom));
        s.split(Shaped::<true>(self.0).distances(l, from, to))
    }
}

impl Vast<'_> {
    #[inline]
    pub fn suits(board: &Board) -> bool {
        (board.spans().0 | board.spans().1) & TOO_LONG_FOR_16 != 0
            && board.spans().0.min(board.spans().1) >= LARGE_SPANS
    }

    /// The lowest and the highest coordinates in a group, with x and y in turn.
    #[inline(always)]
    fn bounds<const PIECE: usize, S: Simd<PIECE>>(
        s: S,
        Group { from, to }: Group<S::Vector>,
    ) -> [S::Vector; 2] {
        [
            s.signed_min(s.signed_min(from[0], to[0]), s.signed_min(from[1], to[1])),
            s.signed_max(s.signed_max(from[0], to[0]), s.signed_max(from[1], to[1])),
        ]
    }

    #[inline(always)]
    fn is_clear<const PIECE: usize, S: Simd<PIECE>>(
        self,
        s: S,
        [low, high]: [S::Vector; 2],
    ) -> bool {
        s.all_less(s.repeat(self.0.min), low) && s.all_less(high, s.repeat(self.0.max))
    }
}

impl<const PIECE: usize, S: Simd<PIECE>> Kernel<PIECE, S> for Vast<'_> {
    const HAS_SHORTCUT: bool = true;

    #[inline(always)]
    fn group(self, s: S, group: Group<S::Vector>) -> S::Vector {
        if self.is_clear(s, Vast::bounds(s, group)) {
            Plane.group(s, group)
        } else {
            Shaped::<true>(self.0).group(s, group)
        }
    }

    #[inline(always)]
    fn two_groups(self, s: S, groups: [Group<S::Vector>; 2]) -> [S::Vector; 2] {
        Shaped::<true>(self.0).two_groups(s, groups)
    }

    #[inline(always)]
    fn shortcut(self, s: S, groups: [Group<S::Vector>; 2]) -> Option<[S::Vector; 2]> {
        let (first, second) = (Vast::bounds(s, groups[0]), Vast::bounds(s, groups[1]));
        if self.is_clear(s, [s.signed_min(first[0], second[0]), s.signed_max(first[1], second[1])])
        {
            Some(Plane.two_groups(s, groups))
        } else {
            None
        }
    }
}

impl<const PIECE: usize, S: Simd<PIECE>, const IS_ROOMY: bool> Kernel<PIECE, S>
    for Shaped<'_, IS_ROOMY>
{
    #[inline(always)]
    fn group(self, s: S, group: Group<S::Vector>) -> S::Vector {
        let Group { from, to } = self.relative(s, group);
        self.distances(s.in_32(), s.separate(from[0], from[1]), s.separate(to[0], to[1]))
    }

    #[inline(always)]
    fn two_groups(self, s: S, groups: [Group<S::Vector>; 2]) -> [S::Vector; 2] {
        let (l, first, second) =
            (s.in_32(), self.relative(s, groups[0]), self.relative(s, groups[1]));
        if !s.has_none_of(l.or(first.all_bits(l), second.all_bits(l)), TOO_LONG_FOR_16) {
            return [self.group(s, groups[0]), self.group(s, groups[1])];
        }
        let from = s
            .separate(s.join(first.from[0], second.from[0]), s.join(first.from[1], second.from[1]));
        let to = s.separate(s.join(first.to[0], second.to[0]), s.join(first.to[1], second.to[1]));
        s.split(self.distances(s.in_16(), from, to))
    }
}

impl<const IS_ROOMY: bool> Shaped<'_, IS_ROOMY> {
    /// From the lowest corner. A coordinate below that wraps to above the highest.
    #[inline(always)]
    fn relative<const PIECE: usize, S: Simd<PIECE>>(
        self,
        s: S,
        Group { from, to }: Group<S::Vector>,
    ) -> Group<S::Vector> {
        let (l, min) = (s.in_32(), s.repeat(self.0.min));
        Group {
            from: [l.sub(from[0], min), l.sub(from[1], min)],
            to: [l.sub(to[0], min), l.sub(to[1], min)],
        }
    }

    /// `Board::distance` in each lane, with codes for its errors.
    #[inline(always)]
    fn distances<L: Lanes>(
        self,
        l: L,
        from: (L::Vector, L::Vector),
        to: (L::Vector, L::Vector),
    ) -> L::Vector {
        let (x_span, y_span) = self.0.spans();
        let (x, y) = (legs(l, from.0, to.0, x_span), legs(l, from.1, to.1, y_span));
        let moves = match self.0.shape {
            _ if IS_ROOMY => roomy(l, x, y, x_span.saturating_add(y_span) >= LARGE_SPANS),
            Shape::Roomy | Shape::Narrow => narrow(l, x, y),
            shape => strip(l, x, y, shape == Shape::Line),
        };
        let on_board = l.both(l.le(x.high, x.span), l.le(y.high, y.span));
        l.select(on_board, moves, l.splat(OFF_BOARD))
    }
}

#[inline(always)]
fn legs<L: Lanes>(l: L, from: L::Vector, to: L::Vector, span: u32) -> Legs<L::Vector> {
    // An edge beyond a lane's range is as far from these squares as one at its end.
    let (span, high) = (l.splat(span.min(u32::MAX >> (32 - L::BITS))), l.max(from, to));
    Legs { from, to, span, high, length: l.sub(high, l.min(from, to)) }
}

/// Squares are put in 16-bit lanes only if they are small enough for the quicker form.
#[inline(always)]
fn open<L: Lanes>(l: L, x: Legs<L::Vector>, y: Legs<L::Vector>) -> L::Vector {
    if L::BITS == 16 {
        plane::distance(l, x.length, y.length)
    } else {
        plane::any_distance(l, x.length, y.length)
    }
}

/// The corner rule. If diagonal neighbours are rare, a branch past it is predicted.
#[inline(always)]
fn roomy<L: Lanes>(l: L, x: Legs<L::Vector>, y: Legs<L::Vector>, are_rare: bool) -> L::Vector {
    let (moves, one) = (open(l, x, y), l.splat(1));
    // This asks about any neighbour. A mask that is kept across a branch is packed and unpacked.
    if are_rare && !l.any(l.eq(l.or(x.length, y.length), one)) {
        return moves;
    }
    let is_diagonal = l.both(l.eq(x.length, one), l.eq(y.length, one));
    let from = l.or(to_edge(l, x.from, x.span), to_edge(l, y.from, y.span));
    let to = l.or(to_edge(l, x.to, x.span), to_edge(l, y.to, y.span));
    let is_cornered = l.both(is_diagonal, l.eq(l.min(from, to), l.splat(0)));
    l.select(is_cornered, l.add(moves, l.splat(DETOUR.into())), moves)
}

/// The squares between a coordinate and the nearer edge.
#[inline(always)]
fn to_edge<L: Lanes>(l: L, coordinate: L::Vector, span: L::Vector) -> L::Vector {
    l.min(coordinate, l.sub(span, coordinate))
}

/// The rules that apply, as in `loaded::rules`, and their detour.
#[inline(always)]
fn narrow<L: Lanes>(l: L, x: Legs<L::Vector>, y: Legs<L::Vector>) -> L::Vector {
    let (long, short, zero) = (l.max(x.length, y.length), l.min(x.length, y.length), l.splat(0));
    let near =
        l.select(l.le(long, l.splat(NEAR - 1)), l.add(long, l.mul(short, l.splat(NEAR))), zero);
    let (x_room, y_room, x_is_long) = (room(l, x), room(l, y), l.le(y.length, x.length));
    let along = l.lookup(&ALONG_RULES, l.select(x_is_long, x_room, y_room));
    let across = l.lookup(&ACROSS_RULES, l.select(x_is_long, y_room, x_room));
    let rules = l.and(l.lookup(&OFFSET_RULES, near), l.and(along, across));

    let (moves, is_passable) = (open(l, x, y), l.eq(l.and(rules, l.splat(BLOCKING.into())), zero));
    let detour = l.select(is_passable, l.add(moves, l.splat(DETOUR.into())), l.splat(UNREACHABLE));
    l.select(l.eq(rules, zero), moves, detour)
}

/// `Room::index`.
#[inline(always)]
fn room<L: Lanes>(l: L, legs: Legs<L::Vector>) -> L::Vector {
    let clip = l.splat(CLEARANCE.into());
    let below = l.min(l.min(legs.from, legs.to), clip);
    let above = l.min(l.sub(legs.span, legs.high), clip);
    let is_rising = l.eq(legs.high, legs.to);
    let (behind, ahead) = (l.select(is_rising, below, above), l.select(is_rising, above, below));
    l.add(l.mul(behind, l.splat(Room::CLEARANCES)), ahead)
}

/// Whole strides, then `loaded::strip`.
#[inline(always)]
fn strip<L: Lanes>(l: L, x: Legs<L::Vector>, y: Legs<L::Vector>, is_line: bool) -> L::Vector {
    let (long, short) = (l.max(x.length, y.length), l.min(x.length, y.length));
    let (stride, unreachable) = (u32::from(STRIDE), l.splat(UNREACHABLE));
    let index = l.add(l.and(long, l.splat(stride - 1)), l.mul(short, l.splat(stride)));
    let (strides, rest) = (l.quarter(long), l.lookup(&STRIP_BYTES, index));
    let moves = l.add(l.add(strides, strides), rest);
    let moves = l.select(l.eq(rest, l.splat(NO_ROUTE.into())), unreachable, moves);
    l.select(l.le(long, l.splat(if is_line { 0 } else { u32::MAX })), moves, unreachable)
}
