//! Every case under Criterion, for its statistics and its comparison with a saved baseline.

mod suite;

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};
use knight_distance::Backend;
use suite::workload::{Ground, MODES, Mode, PAIRS, random_pairs};
use suite::{Case, batches, kinds, leapers, maps, obstacles, routes};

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
    for side in suite::SIDES {
        let pairs = random_pairs(side, PAIRS);
        for (name, ground) in [("plane", Ground::plane(side)), ("board", Ground::square(side))] {
            for mode in MODES {
                group(format!("{name}/{mode:?}/{side}"), suite::singles(ground, mode, &pairs));
            }
            for length in [16, batches::PAIRS] {
                let cases =
                    batches::cases(ground, &pairs[..batches::PAIRS], length, Backend::detect());
                group(format!("batch/{name}/{side}/{length}"), cases);
            }
        }
        group(format!("moves/{side}"), routes::steps(side));
    }
    for mode in MODES {
        group(format!("kinds/{mode:?}"), kinds::cases(mode));
    }
    group("route".into(), routes::long());
    group("count".into(), routes::count());
    group("leaper/300".into(), leapers::cases(300, Mode::Independent));
    group("fill".into(), obstacles::fills(25));
    for (field, share) in obstacles::FIELDS {
        group(format!("search/100/{field}"), obstacles::searches(100, share));
    }
    for share in maps::SHARES {
        group(format!("map/100/{share}"), maps::whole(100, share));
        group(format!("map/count/32/{share}"), maps::counts(32, share));
    }
    criterion.final_summary();
}
