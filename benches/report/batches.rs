//! Batch queries, in cache and from memory.

use knight_distance::Backend;

use crate::measure::{header, race, row, side_name, times};
use crate::suite::{self, BATCH_PAIRS, BATCH_SIDES};

pub fn report() {
    let in_cache = BATCH_SIDES.map(|side| (side, BATCH_PAIRS, side_name(side)));
    let from_memory =
        [8, 10_000_000].map(|side| (side, 10_000_000, side_name(side) + ", 10^7 pairs"));
    let workloads: Vec<_> = in_cache.into_iter().chain(from_memory).collect();
    let races: Vec<_> =
        workloads.iter().map(|&(side, count, _)| race(suite::batch(side, count))).collect();

    header(&format!("{}, side", Backend::detect()), workloads.iter().map(|(_, _, name)| name));
    times(&races);
    let ratio = |ours: f64, other: f64| format!("**{:.2}**", ours / other);
    row(
        "**ratio to the faster peer**",
        races.iter().map(|race| ratio(race[0].1, race[2].1.min(race[3].1))),
    );
    row("**ratio to memory only**", races.iter().map(|race| ratio(race[0].1, race[4].1)));
}
