//! Timing.

use std::time::{Duration, Instant};

use crate::suite::Case;
use crate::suite::contenders::{self, Contender, Kind};

const BUDGET: Duration = Duration::from_millis(1500);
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

/// The median nanoseconds an element, for each case by name.
pub type Race = Vec<(&'static str, f64)>;

/// The cases take turns, so that a busy moment on the machine slows them all alike.
pub fn race(cases: Vec<Case>) -> Race {
    race_for(BUDGET, cases)
}

pub fn race_for(budget: Duration, mut cases: Vec<Case>) -> Race {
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
    cases
        .iter()
        .zip(samples)
        .map(|(case, mut samples)| (case.name, percentile(&mut samples, 500)))
        .collect()
}

pub fn time_of(race: &Race, name: &str) -> Option<f64> {
    race.iter().find(|case| case.0 == name).map(|case| case.1)
}

/// The time of the first of our contenders in a race.
pub fn ours(race: &Race) -> f64 {
    let mut ours = contenders::all().into_iter().filter(|contender| contender.kind == Kind::Ours);
    ours.find_map(|contender| time_of(race, contender.name)).unwrap()
}

/// The least time among the peers in a race that `counts` accepts. It is NaN if there is none.
pub fn best_peer(race: &Race, counts: impl Fn(&Contender) -> bool) -> f64 {
    let peers = contenders::all().into_iter().filter(|it| it.kind != Kind::Ours && counts(it));
    peers.filter_map(|peer| time_of(race, peer.name)).fold(f64::NAN, f64::min)
}
