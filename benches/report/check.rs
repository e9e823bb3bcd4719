//! Runs every kind of case once, untimed. Making a case checks its answers.

use knight_distance::Backend;

use crate::suite::workload::{Ground, MODES, Mode, PAIRS, random_pairs};
use crate::suite::{self, batches, kinds, leapers, maps, obstacles, routes};

pub fn all() {
    let mut cases = Vec::new();
    for side in suite::SIDES {
        let pairs = random_pairs(side, PAIRS);
        for ground in [Ground::plane(side), Ground::square(side)] {
            cases.extend(MODES.into_iter().flat_map(|mode| suite::singles(ground, mode, &pairs)));
            for length in [16, batches::PAIRS] {
                cases.extend(batches::cases(
                    ground,
                    &pairs[..batches::PAIRS],
                    length,
                    Backend::detect(),
                ));
            }
        }
        cases.extend(routes::steps(side));
    }
    cases.extend(MODES.into_iter().flat_map(kinds::cases));
    cases.extend(routes::long().into_iter().chain(routes::count()));
    cases.extend(leapers::cases(300, Mode::Independent).into_iter().chain(obstacles::fills(25)));
    cases.extend(
        obstacles::FIELDS.into_iter().flat_map(|(_, share)| obstacles::searches(100, share)),
    );
    for share in maps::SHARES {
        cases.extend(maps::whole(100, share).into_iter().chain(maps::counts(32, share)));
    }
    for case in &mut cases {
        (case.run)();
    }
    println!("{} cases give the right answers", cases.len());
}
