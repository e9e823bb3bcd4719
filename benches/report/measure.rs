//! Timing, and tables of times.

use std::time::{Duration, Instant};

use crate::suite::Case;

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

/// The median nanoseconds an element for each case. The cases take turns, so
/// that a busy moment on the machine slows them all alike.
pub fn race(mut cases: Vec<Case>) -> Vec<(&'static str, f64)> {
    let (start, mut samples) = (Instant::now(), vec![Vec::new(); cases.len()]);
    while start.elapsed() < BUDGET || samples[0].len() < LEAST_ROUNDS {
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

/// About three significant digits.
pub fn figure(value: f64) -> String {
    match value {
        ..10.0 => format!("{value:.2}"),
        ..100.0 => format!("{value:.1}"),
        ..100_000.0 => format!("{value:.0}"),
        _ => format!("{value:.1e}"),
    }
}

pub fn side_name(side: u32) -> String {
    if side > 1000 { format!("10^{}", side.ilog10()) } else { side.to_string() }
}

pub fn header(first: &str, rest: impl IntoIterator<Item = impl AsRef<str>>) {
    let columns = row(first, rest);
    println!("|---|{}", "--:|".repeat(columns));
}

/// Returns the number of cells after the first.
pub fn row(first: &str, rest: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    print!("| {first} |");
    let columns = rest.into_iter().inspect(|cell| print!(" {} |", cell.as_ref())).count();
    println!();
    columns
}

/// A row for each case of the first race, with a column for each race.
pub fn times(races: &[Vec<(&str, f64)>]) {
    for &(name, _) in &races[0] {
        let time = |race: &Vec<(&str, f64)>| {
            race.iter().find(|case| case.0 == name).map(|case| figure(case.1))
        };
        row(&label(name), races.iter().map(|race| time(race).unwrap_or_default()));
    }
}

/// Our own entry points are set as code.
pub fn label(name: &str) -> String {
    if name.contains(['_', ':']) { format!("`{name}`") } else { name.into() }
}
