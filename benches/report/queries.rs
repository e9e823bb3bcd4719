//! The knight's single queries.

use knight_distance::Board;

use crate::measure::{Race, best_peer, ours, race};
use crate::percentiles;
use crate::print::{figure, header, ratio, ratios, remark, row, side_name, times};
use crate::suite::contenders::{Contender, Kind};
use crate::suite::workload::{Ground, MODES, PAIRS, random_pairs};
use crate::suite::{self, SIDES};

fn is_scalar_formula(peer: &Contender) -> bool {
    peer.kind == Kind::Formula
}

/// Each contender's time in each race, and our ratios.
pub fn against_peers(races: &[Race]) {
    times(races);
    ratios("ratio to the best scalar formula", races, |race| {
        ours(race) / best_peer(race, is_scalar_formula)
    });
    ratios("ratio to the best peer", races, |race| ours(race) / best_peer(race, |_| true));
    remark("");
}

pub fn summary() {
    header(
        "Nanoseconds a query",
        ["ours", "best scalar formula", "ratio", "ratio to the best peer"],
    );
    let grounds = [
        ("The plane, side 10^7", Ground::plane(10_000_000)),
        ("8 x 8", Ground::square(8)),
        ("300 x 300", Ground::square(300)),
        ("10^7 x 10^7", Ground::square(10_000_000)),
        ("100 x 4", Ground::Board(Board::new(100, 4).unwrap())),
    ];
    for (name, ground) in grounds {
        let pairs = ground.random_pairs();
        let [independent, chained] = MODES.map(|mode| race(suite::singles(ground, mode, &pairs)));
        let cold = percentiles::cold(ground, &pairs);
        for (mode, race) in [("chained", chained), ("independent", independent), ("cold", cold)] {
            let (ours, formula) = (ours(&race), best_peer(&race, is_scalar_formula));
            let ratios = [formula, best_peer(&race, |_| true)].map(|peer| ratio(ours / peer));
            row(&format!("{name}, {mode}"), [[ours, formula].map(figure), ratios].concat());
        }
    }
}

fn by_side(ground: fn(u32) -> Ground) {
    for mode in MODES {
        let cases = |side| suite::singles(ground(side), mode, &random_pairs(side, PAIRS));
        header(&format!("{mode}, side"), SIDES.map(side_name));
        against_peers(&SIDES.map(|side| race(cases(side))));
    }
}

pub fn plane() {
    by_side(Ground::plane);
}

pub fn board() {
    by_side(Ground::square);
}

/// Each kind of input, against the best scalar formula on side 300.
pub fn kinds() {
    let [independent, chained] = MODES.map(|mode| {
        let mut cases = suite::kinds::cases(mode);
        cases.extend(suite::singles(Ground::square(300), mode, &random_pairs(300, PAIRS)));
        let race = race(cases);
        let peer = best_peer(&race, is_scalar_formula);
        let kinds = race.into_iter().take(suite::kinds::KINDS.len());
        kinds.map(|(name, time)| (name, time, time / peer)).collect::<Vec<_>>()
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
