//! Every case under Criterion, for its statistics and its comparison with a saved baseline.

mod suite;

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};
use suite::workload::{MODES, Mode};
use suite::{Case, batches, kinds, leapers, obstacles, routes};

/// An iteration is one query, so that Criterion prints the time for one.
fn group(criterion: &mut Criterion, name: &str, cases: Vec<Case>) {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(1));
    for Case { name, elements, mut run, mut prepare } in cases {
        group.bench_function(name, |bencher| {
            bencher.iter_custom(|wanted| {
                let (runs, mut time) = (wanted.div_ceil(elements as u64), Duration::ZERO);
                for _ in 0..runs {
                    prepare();
                    let start = Instant::now();
                    run();
                    time += start.elapsed();
                }
                // Only whole runs can be timed.
                let nanoseconds =
                    time.as_nanos() * u128::from(wanted) / u128::from(runs * elements as u64);
                Duration::from_nanos(nanoseconds.try_into().unwrap())
            });
        });
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .nresamples(10_000)
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(700))
        .configure_from_args();
    let mut group = |name: String, cases| group(&mut criterion, &name, cases);
    for mode in MODES {
        for side in suite::SIDES {
            group(format!("plane/{mode:?}/{side}"), suite::plane(side, mode));
            group(format!("board/{mode:?}/{side}"), suite::board(side, mode));
        }
        group(format!("kinds/{mode:?}"), kinds::cases(mode));
    }
    for side in batches::SIDES {
        group(format!("batch/{side}"), batches::cases(side, batches::PAIRS));
        group(format!("moves/{side}"), routes::steps(side));
    }
    group("route".into(), routes::long());
    group("count".into(), routes::count());
    group("leaper/300".into(), leapers::cases(300, Mode::Independent));
    group("fill".into(), obstacles::fills(25));
    for (field, share) in obstacles::FIELDS {
        group(format!("search/100/{field}"), obstacles::searches(100, share));
    }
    criterion.final_summary();
}
