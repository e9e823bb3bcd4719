//! Races, and the figures that are read off them.

use std::time::Duration;

use crate::suite::Case;
use crate::suite::contenders::{self, Contender, Kind};
use crate::suite::timing::{self, BUDGET, percentile};

/// The median nanoseconds an element, for each case by name.
pub type Race = Vec<(&'static str, f64)>;

pub fn race(cases: Vec<Case>) -> Race {
    race_for(BUDGET, cases)
}

pub fn race_for(budget: Duration, mut cases: Vec<Case>) -> Race {
    let samples = timing::rounds(budget, &mut cases);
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
