//! The one harness, which every benchmark uses.

use std::time::{Duration, Instant};

use super::Case;

pub const BUDGET: Duration = Duration::from_millis(1500);
const LEAST_ROUNDS: usize = 7;
/// Runs shorter than this many nanoseconds are repeated, to dwarf the timer.
const SHORT_RUN: f64 = 20_000.0;

/// The value that `thousandths` of the samples do not exceed.
pub fn percentile(samples: &mut [f64], thousandths: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() - 1) * thousandths / 1000]
}

pub fn nanoseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e9
}

pub fn float(count: usize) -> f64 {
    u32::try_from(count).unwrap().into()
}

/// For each case, its nanoseconds an element in each round. The cases take turns, so that a
/// busy moment on the machine slows them all alike.
pub fn rounds(budget: Duration, cases: &mut [Case]) -> Vec<Vec<f64>> {
    let (start, mut samples) = (Instant::now(), vec![Vec::new(); cases.len()]);
    while start.elapsed() < budget || samples[0].len() < LEAST_ROUNDS {
        for (case, samples) in cases.iter_mut().zip(&mut samples) {
            // An untimed run brings the input back into cache after the last case.
            let repeats = if nanoseconds(&mut case.run) < SHORT_RUN { 16 } else { 1 };
            (case.prepare)();
            let time = nanoseconds(|| (0..repeats).for_each(|_| (case.run)()));
            samples.push(time / float(repeats * case.elements));
        }
    }
    samples
}
