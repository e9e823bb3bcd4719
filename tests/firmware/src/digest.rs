/// Folds one more answer into a checksum. The multiplier is odd, so a single
/// wrong answer always changes the result.
fn digest(sum: u32, answer: u32) -> u32 {
    sum.wrapping_mul(0x0100_0193).wrapping_add(answer)
}
