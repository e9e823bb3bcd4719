/// Blocks a third of the squares, in no pattern that a move follows.
#[allow(dead_code, reason = "`check` has no room for a search on AVR")]
fn scattered(x: i32, y: i32) -> bool {
    (x * x * 7 + y * 5 + x * y * y) % 13 < 4
}

/// Folds one more answer into a checksum. The multiplier is odd, so a single
/// wrong answer always changes the result.
fn digest(sum: u32, answer: u32) -> u32 {
    sum.wrapping_mul(0x0100_0193).wrapping_add(answer)
}
