//! Batch queries, in cache and from memory.

use knight_distance::Backend;

use crate::measure::{best, race};
use crate::print::{header, ratios, side_name, times};
use crate::suite::batches::{PAIRS, SIDES, cases};

pub fn report() {
    let in_cache = SIDES.map(|side| (side, PAIRS, side_name(side)));
    let from_memory =
        [8, 10_000_000].map(|side| (side, 10_000_000, side_name(side) + ", out of cache"));
    let workloads: Vec<_> = in_cache.into_iter().chain(from_memory).collect();
    let races: Vec<_> =
        workloads.iter().map(|&(side, count, _)| race(cases(side, count))).collect();

    header(&format!("{}, side", Backend::detect()), workloads.iter().map(|(_, _, name)| name));
    times(&races);
    ratios("ratio to the faster peer", &races, |race| race[0].1 / best(&race[2..4]));
    ratios("ratio to memory only", &races, |race| race[0].1 / race[4].1);
}
