//! Every case under Criterion, for its statistics and its comparison with a saved baseline.

mod suite;

use std::time::Duration;

use criterion::{BatchSize, Criterion, SamplingMode, Throughput};
use suite::Case;
use suite::workload::Mode;

fn group(criterion: &mut Criterion, name: &str, cases: Vec<Case>) {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    for Case { name, elements, mut run, mut prepare } in cases {
        group.throughput(Throughput::Elements(elements as u64));
        group.bench_function(name, |bencher| {
            bencher.iter_batched(&mut prepare, |()| run(), BatchSize::PerIteration);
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
    for side in suite::SIDES {
        for mode in [Mode::Independent, Mode::Chain] {
            group(&mut criterion, &format!("plane/{mode:?}/{side}"), suite::plane(side, mode));
            group(&mut criterion, &format!("board/{mode:?}/{side}"), suite::board(side, mode));
        }
    }
    for side in suite::BATCH_SIDES {
        group(&mut criterion, &format!("batch/{side}"), suite::batch(side, suite::BATCH_PAIRS));
    }
    group(&mut criterion, "route", suite::routes());
    criterion.final_summary();
}
