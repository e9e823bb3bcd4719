//! What the algorithm needs from an instruction set.

use crate::geometry::square::Square;

/// Operations on `LANES` unsigned lanes of `BITS` bits. Arithmetic wraps.
///
/// A value of the implementing type is proof that its instructions can run.
pub trait Simd<const LANES: usize>: Copy {
    /// 16 or 32. Lanes of 16 bits saturate as signed numbers on loading, extend their
    /// sign on storing, and keep the low bits of a splat.
    const BITS: u32;
    type Vector: Copy;
    type Mask: Copy;

    /// The x and the y coordinates, in a lane order that [`Simd::store`] undoes.
    fn load(self, squares: &[Square; LANES]) -> (Self::Vector, Self::Vector);
    fn store(self, lanes: Self::Vector, out: &mut [u32; LANES]);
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

/// Implements methods of [`Simd`] that are each one expression of intrinsics on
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
