//! What the algorithm needs from an instruction set.
//!
//! A value of a type that implements either trait is proof that its instructions can run.

use crate::geometry::square::Square;

/// Moving squares in and answers out. A vector holds `PIECE` squares with x and y in turn,
/// or twice as many 32-bit lanes.
pub trait Simd<const PIECE: usize>: Copy {
    type Vector: Copy;
    type In32: Lanes<Vector = Self::Vector>;
    type In16: Lanes<Vector = Self::Vector>;

    fn in_32(self) -> Self::In32;
    fn in_16(self) -> Self::In16;

    fn load(self, squares: &[Square; PIECE]) -> Self::Vector;
    /// The same square throughout.
    fn repeat(self, square: Square) -> Self::Vector;
    /// The x and the y of two vectors of squares, in an order that [`Simd::unload`] undoes.
    fn separate(self, first: Self::Vector, second: Self::Vector) -> (Self::Vector, Self::Vector);
    /// The answers for the first vector of squares, and for the second.
    fn unload(self, answers: Self::Vector) -> [[u32; PIECE]; 2];

    fn signed_min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn signed_max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Whether every 32-bit lane of `a` is less than that of `b`, as signed numbers.
    fn all_less(self, a: Self::Vector, b: Self::Vector) -> bool;
    /// Whether no lane has any of these bits.
    fn has_none_of(self, a: Self::Vector, bits: u32) -> bool;

    /// Two vectors of numbers below 2^16, as the low and the high half of each lane.
    fn join(self, low: Self::Vector, high: Self::Vector) -> Self::Vector;
    /// Undoes [`Simd::join`], and extends each sign.
    fn split(self, halves: Self::Vector) -> [Self::Vector; 2];
    /// The x and the y of two groups' squares, in the lanes that `join` and `separate` would give
    /// them. A coordinate beyond `i16` becomes the nearest that is not.
    fn saturate(self, groups: [[Self::Vector; 2]; 2]) -> (Self::Vector, Self::Vector);
}

/// Arithmetic on unsigned lanes of `BITS` bits. It wraps.
pub trait Lanes: Copy {
    const BITS: u32;
    type Vector: Copy;
    type Mask: Copy;

    /// The low bits of `value` in each lane.
    fn splat(self, value: u32) -> Self::Vector;

    /// `table[index]` in each lane, and anything for an index above 15.
    ///
    /// A byte shuffle also fills a lane's upper bytes, with `table[0]`.
    /// Unless that is 0, the caller must mask them off.
    fn lookup(self, table: &[u8; 16], index: Self::Vector) -> Self::Vector;

    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn mul(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The upper half of the full product, by the same factor in every lane.
    fn mul_high(self, a: Self::Vector, factor: Self::Vector) -> Self::Vector;
    fn quarter(self, a: Self::Vector) -> Self::Vector;

    fn eq(self, a: Self::Vector, b: Self::Vector) -> Self::Mask;
    fn le(self, a: Self::Vector, b: Self::Vector) -> Self::Mask;
    fn both(self, a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn any(self, mask: Self::Mask) -> bool;
    fn select(self, mask: Self::Mask, yes: Self::Vector, no: Self::Vector) -> Self::Vector;
}

/// Implements methods that are each one expression of intrinsics on
/// registers.
macro_rules! register_methods {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $result {
            // SAFETY: `self` proves that the instructions can run, and they touch no memory.
            unsafe { $body }
        }
    )*};
}
pub(crate) use register_methods;
