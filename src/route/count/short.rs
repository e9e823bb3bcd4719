//! The count for short journeys, with a row of the ledger in one `u128`.

use super::Axis;
use super::ledger::{SPENDING, Slack};

const COUNTERS: u8 = 8;
const COUNTER_BITS: u32 = u128::BITS / COUNTERS as u32;

/// The last move of a route has no choice, so six moves give a counter at most 8^5.
const MOST_MOVES: u32 = 6;

/// For each `n`, the counters below it.
const BELOW: [u128; COUNTERS as usize + 1] = {
    let (mut below, mut counters) = ([u128::MAX; COUNTERS as usize + 1], 0);
    while counters < COUNTERS {
        below[counters as usize] = (1 << (COUNTER_BITS * counters as u32)) - 1;
        counters += 1;
    }
    below
};

/// The number of routes, if the journey is short enough. Every journey on a chessboard is.
#[inline]
pub fn count(x: Axis, y: Axis, moves: u32, slack: Slack) -> Option<u64> {
    if moves > MOST_MOVES || slack.p >= COUNTERS || slack.q >= COUNTERS {
        return None;
    }
    let below = |counters: i64| BELOW[usize::try_from(counters).unwrap_or(0).min(COUNTERS.into())];
    // The `span + 1` counters from `first`.
    let window =
        |first: i64, span: u32| below(first.wrapping_add(i64::from(span) + 1)) & !below(first);
    let mut rows = [0_u128; COUNTERS as usize];
    rows[0] = 1;
    for made in 1..=i64::from(moves) {
        let across =
            window(i64::from(x.start).wrapping_add(made << 1).wrapping_sub(x.span.into()), x.span);
        for q in (0..=slack.q).rev() {
            let row = |q: u8| rows.get(usize::from(q)).copied().unwrap_or(0);
            let routes = SPENDING.iter().fold(row(q), |routes, cost| {
                routes.wrapping_add(
                    row(q.wrapping_sub(cost.q)).wrapping_shl(COUNTER_BITS * u32::from(cost.p)),
                )
            });
            let up =
                window((2 * i64::from(q)).wrapping_sub(made).wrapping_sub(y.start.into()), y.span);
            *rows.get_mut(usize::from(q))? = routes & across & up;
        }
    }
    let counter = rows.get(usize::from(slack.q))?.wrapping_shr(COUNTER_BITS * u32::from(slack.p));
    u64::try_from(counter & BELOW[1]).ok()
}
