//! Runs every kind of case once, untimed. Making a case checks its answers.

use knight_distance::{Backend, Board};

use crate::suite::field::Obstacles::{Maze, Random, Room, Wall};
use crate::suite::workload::{Ground, MODES, Mode, PAIRS, random_pairs};
use crate::suite::{self, batches, fills, journeys, kinds, leapers, maps, routes, within};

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
    let thin = Ground::Board(Board::new(100, 4).unwrap());
    cases.extend(suite::singles(thin, Mode::Chain, &thin.random_pairs()));
    cases.extend(MODES.into_iter().flat_map(kinds::cases));
    cases.extend(routes::long().into_iter().chain(routes::count()));
    cases.extend(leapers::on_the_plane(Mode::Independent).into_iter().chain(fills::cases(25)));
    for (_, piece, width, height) in leapers::BOARDS {
        cases.extend(leapers::on_a_board(piece, width, height, Mode::Independent));
    }
    for obstacles in [Random(0), Random(20), Random(50), Wall, Maze, Room] {
        for board in [12, 60].map(suite::square_board) {
            cases.extend(maps::whole::<1, 2>(board, obstacles, 20_000));
            cases.extend(maps::whole::<0, 1>(board, obstacles, 20_000));
            cases.extend(journeys::cases::<1, 2>(board, obstacles, 100_000));
            cases.extend(journeys::cases::<2, 3>(board, obstacles, 100_000));
        }
    }
    cases.extend(within::WORKLOADS.into_iter().flat_map(|workload| within::cases(workload, 120)));
    cases.extend(maps::counts(32, Random(20)));
    for case in &mut cases {
        (case.run)();
    }
    println!("{} cases give the right answers", cases.len());
}
