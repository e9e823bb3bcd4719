//! The spread of single calls, with warm and with cold caches.

use std::rc::Rc;

use crate::measure::Race;
use crate::print::{header, label, remark, row};
use crate::suite::calls::{self, time_call};
use crate::suite::contenders::{self, Kind};
use crate::suite::query::Query;
use crate::suite::timing::percentile;
use crate::suite::workload::{Ground, PAIRS, Pair, random_pairs};

/// A contender that takes more nanoseconds than this would take minutes to sample.
const SLOWEST_CALL: f64 = 100_000.0;

pub fn report() {
    of(&[Ground::plane(8), Ground::square(8)], &random_pairs(8, PAIRS));
}

/// The contenders of each ground, on at least [`PAIRS`] pairs.
pub fn of(grounds: &[Ground], pairs: &[Pair]) {
    let mut queries: Vec<(&str, Rc<dyn Query>)> =
        vec![("empty call (the timer's overhead)", Rc::new(|_, _| 0))];
    for &ground in grounds {
        for contender in contenders::on_ground(ground) {
            let query = (contender.make)(ground);
            let is_slow = |&&(from, to): &&Pair| time_call(&*query, from, to) > SLOWEST_CALL;
            if pairs[..9].iter().filter(is_slow).count() > 4 {
                remark(format!("The {} is too slow to sample.\n", contender.name));
            } else {
                queries.push((contender.name, query));
            }
        }
    }
    let mut warm = calls::warm(&unnamed(&queries), pairs);
    let mut cold = calls::cold(&unnamed(&queries), pairs);

    header("ns a call", ["warm median", "99%", "99.9%", "cold median", "99%", "99.9%"]);
    for (((name, _), warm), cold) in queries.iter().zip(&mut warm).zip(&mut cold) {
        let spread = |samples: &mut [f64]| {
            [500, 990, 999].map(|rank| format!("{:.0}", percentile(samples, rank)))
        };
        row(&label(name), spread(warm).into_iter().chain(spread(cold)));
    }
    // A counter that moves in steps shows as clusters of times, a step apart.
    // Rounding to whole nanoseconds blurs each cluster by one.
    let steps = warm[0].windows(2).map(|pair| pair[1] - pair[0]).take(PAIRS * 99 / 100);
    let resolution = steps.filter(|&step| step > 1.5).reduce(f64::min).unwrap_or(1.0);
    let overhead = percentile(&mut warm[0], 500);
    remark(format!(
        "\nThe timer's overhead is {overhead:.0} ns, and its resolution about {resolution:.0} ns."
    ));
}

/// The median of a cold call, for each contender but the searches.
pub fn cold(ground: Ground, pairs: &[Pair]) -> Race {
    let contenders = contenders::on_ground(ground).filter(|it| it.kind != Kind::Search);
    let queries: Vec<_> = contenders.map(|it| (it.name, (it.make)(ground))).collect();
    let samples = calls::cold(&unnamed(&queries), pairs);
    queries
        .iter()
        .zip(samples)
        .map(|(query, mut samples)| (query.0, percentile(&mut samples, 500)))
        .collect()
}

fn unnamed<'a>(queries: &'a [(&str, Rc<dyn Query>)]) -> Vec<&'a dyn Query> {
    queries.iter().map(|(_, query)| &**query).collect()
}
