//! The knight's single queries.

use crate::measure::{best, race};
use crate::print::{figure, header, ratio, ratios, remark, row, side_name, times};
use crate::suite::workload::{MODES, Mode, PAIRS, random_pairs};
use crate::suite::{self, Case, SIDES};

/// The tables of both modes, with a ratio to the best of the first so many peers for each name.
fn against_peers(cases: fn(u32, Mode) -> Vec<Case>, peers: &[(&str, usize)]) {
    for mode in MODES {
        let races = SIDES.map(|side| race(cases(side, mode)));
        header(&format!("{mode}, side"), SIDES.map(side_name));
        times(&races);
        for &(name, count) in peers {
            ratios(name, &races, |race| race[0].1 / best(&race[1..=count]));
        }
        remark("");
    }
}

pub fn plane() {
    let peers = [("ratio to the best full-range formula", 3), ("ratio to the best formula", 4)];
    against_peers(suite::plane, &peers);
}

pub fn board() {
    against_peers(
        suite::board,
        &[("ratio to the best scalar patched form", 2), ("ratio to the best patched form", 3)],
    );
}

/// Each kind of input, against the best scalar patched form on side 300.
pub fn kinds() {
    let pairs = random_pairs(300, PAIRS);
    let [independent, chained] = MODES.map(|mode| {
        let mut race = race(
            suite::kinds::cases(mode)
                .into_iter()
                .chain(suite::patched_forms(300, mode, &pairs))
                .collect(),
        );
        let peer = best(&race.split_off(race.len() - 3)[..2]);
        race.into_iter().map(|(name, time)| (name, time, time / peer)).collect::<Vec<_>>()
    });
    header("Board and pairs", ["independent", "independent, ratio", "chained", "chained, ratio"]);
    for (first, second) in independent.iter().zip(&chained) {
        row(
            first.0,
            [first, second].iter().flat_map(|kind| [figure(kind.1), format!("{:.2}", kind.2)]),
        );
    }
    let slowest = |kinds: &[(&str, f64, f64)]| {
        [String::new(), ratio(kinds.iter().map(|kind| kind.2).fold(0.0, f64::max))]
    };
    row("**the slowest**", [slowest(&independent), slowest(&chained)].concat());
}
