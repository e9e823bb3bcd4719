//! The spread of single calls, with warm and with cold caches.

use std::hint::black_box;

use knight_distance::{Square, plane_distance};

use crate::measure::{nanoseconds, percentile};
use crate::print::{header, label, remark, row};
use crate::suite::workload::{PAIRS, random_pairs};
use crate::suite::{self, formulas, searches};

const COLD_SAMPLES: usize = 2000;
/// Larger than the last cache of most processors.
const SWEEP_BYTES: usize = 64 << 20;
const CACHE_LINE: usize = 64;

type Query = Box<dyn FnMut(Square, Square) -> u32>;

pub fn report() {
    let mut queries: [(&str, Query); 9] = [
        ("empty call (the timer's overhead)", Box::new(|_, _| 0)),
        ("plane_distance", Box::new(plane_distance)),
        ("max form", Box::new(formulas::max_form)),
        ("floor form", Box::new(formulas::floor_form)),
        ("published method", Box::new(searches::published)),
        ("Board::distance", Box::new(suite::on(black_box(suite::square_board(8))))),
        ("patched max form", Box::new(suite::patched(black_box(8)))),
        ("64 x 64 table", Box::new(suite::chess_table)),
        ("whole-board BFS", Box::new(suite::searching(8))),
    ];
    let (pairs, sweep) = (random_pairs(8, PAIRS), vec![1_u8; SWEEP_BYTES]);
    let (mut warm, mut cold) = (vec![Vec::new(); queries.len()], vec![Vec::new(); queries.len()]);
    for (samples, count, evict) in [(&mut warm, PAIRS, false), (&mut cold, COLD_SAMPLES, true)] {
        for &(from, to) in &pairs[..count] {
            for ((_, query), samples) in queries.iter_mut().zip(&mut *samples) {
                if evict {
                    black_box(
                        black_box(&sweep)
                            .iter()
                            .step_by(CACHE_LINE)
                            .fold(0, |all, byte| all | byte),
                    );
                }
                // The timer's own code is warm either way.
                time_call(&mut |_, _| 1, from, to);
                samples.push(time_call(query, from, to));
            }
        }
    }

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

#[inline(never)]
fn time_call(query: &mut dyn FnMut(Square, Square) -> u32, from: Square, to: Square) -> f64 {
    let query = black_box(query);
    nanoseconds(|| {
        black_box(query(from, to));
    })
}
