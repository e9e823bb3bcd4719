//! Division by 3 that is cheap on every processor.

/// `n / 3` without a division routine.
#[inline]
pub const fn third_u8(n: u8) -> u8 {
    // 171 / 512 exceeds a third by too little to reach the next integer.
    ((n as u16 * 171) >> 9) as u8
}

/// The same in a word, where it is exact for the sum of two bytes.
#[inline]
pub const fn third_of_nine_bits(n: u32) -> u32 {
    n.wrapping_mul(171) >> 9
}

/// `n / 3` without a division routine or a widening multiply.
#[inline]
pub const fn third_u32(n: u32) -> u32 {
    // 2^16 = 3 * 0x5555 + 1, so each unit of the high half gives 0x5555 and
    // leaves 1 over, to be divided with the low half.
    let high = n >> 16;
    let rest = high + (n & 0xFFFF);
    // This is rest * 0xAAAB >> 17, exact below 2^17, halved so as to fit.
    high * 0x5555 + ((rest * 0x5555 + rest / 2) >> 16)
}

/// `n / 3` from its two halves, without a 64-bit routine.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "splits n into its halves")]
pub const fn third_u64(n: u64) -> u64 {
    let (high, low) = ((n >> 32) as u32, n as u32);
    let (high_third, low_third) = (third_u32(high), third_u32(low));
    // Both remainders are below 3, and 2^32 = 3 * 0x5555_5555 + 1.
    let carried = high.wrapping_sub(high_third.wrapping_mul(3));
    let rest = low.wrapping_sub(low_third.wrapping_mul(3)).wrapping_add(carried);
    let low_third = low_third.wrapping_add(carried.wrapping_mul(0x5555_5555));
    ((high_third as u64) << 32) | low_third.wrapping_add((rest >= 3) as u32) as u64
}

#[cfg(test)]
mod tests {
    use super::{third_of_nine_bits, third_u8, third_u32, third_u64};

    /// The result is an exact term plus a function of the sum of the halves, and
    /// these inputs give every such sum.
    #[test]
    fn third_u32_is_exact_for_every_sum_of_halves() {
        for n in (0..=0xFFFF).chain(0xFFFF_0000..=u32::MAX) {
            assert_eq!(third_u32(n), n / 3, "{n}");
        }
    }

    #[test]
    fn other_thirds_are_exact() {
        assert!((0..=u8::MAX).all(|n| third_u8(n) == n / 3));
        assert!((0..512).all(|n| third_of_nine_bits(n) == n / 3));
        let mut rng = fastrand::Rng::with_seed(3);
        let ends = || (0..6).chain(u64::from(u32::MAX) - 5..=u64::from(u32::MAX));
        let corners = ends().flat_map(|high| ends().map(move |low| (high << 32) | low));
        for n in corners.chain((0..100_000).map(|_| rng.u64(..))) {
            assert_eq!(third_u64(n), n / 3, "{n}");
        }
    }
}
