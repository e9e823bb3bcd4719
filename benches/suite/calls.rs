//! Single calls, timed one by one.

use std::hint::black_box;

use knight_distance::Square;

use super::query::Query;
use super::timing::nanoseconds;
use super::workload::{PAIRS, Pair};

/// The test profile only checks that the report runs, and each sample takes a sweep.
const COLD_SAMPLES: usize = if cfg!(debug_assertions) { 10 } else { 1000 };
/// Larger than the last cache of most processors.
const SWEEP_BYTES: usize = 64 << 20;
const CACHE_LINE: usize = 64;

/// For each query, the nanoseconds of a call on each of the first pairs.
pub fn warm(queries: &[&dyn Query], pairs: &[Pair]) -> Vec<Vec<f64>> {
    sample(queries, &pairs[..PAIRS], false)
}

/// The same for fewer pairs, each after a sweep that evicts the code and the tables.
pub fn cold(queries: &[&dyn Query], pairs: &[Pair]) -> Vec<Vec<f64>> {
    sample(queries, &pairs[..COLD_SAMPLES], true)
}

fn sample(queries: &[&dyn Query], pairs: &[Pair], is_cold: bool) -> Vec<Vec<f64>> {
    let (sweep, mut all) = (vec![1_u8; SWEEP_BYTES], vec![Vec::new(); queries.len()]);
    for &(from, to) in pairs {
        for (&query, samples) in queries.iter().zip(&mut all) {
            if is_cold {
                black_box(
                    black_box(&sweep).iter().step_by(CACHE_LINE).fold(0, |all, byte| all | byte),
                );
            }
            // The clock's own code is warm either way.
            black_box(nanoseconds(|| ()));
            samples.push(time_call(query, from, to));
        }
    }
    all
}

#[inline(never)]
pub fn time_call(query: &dyn Query, from: Square, to: Square) -> f64 {
    let query = black_box(query);
    nanoseconds(|| {
        black_box(query.once(from, to));
    })
}
