//! Batch queries: long ones, short ones, and on thin boards.

use std::time::Duration;

use knight_distance::{Backend, Square};

use crate::measure::{Race, best_peer, race, race_for, time_of};
use crate::print::{figure, header, ratio, ratios, remark, row, side_name, times};
use crate::suite::batches::{MEMORY_ONLY, PAIRS, PAIRWISE, SINGLY, cases};
use crate::suite::contenders::Kind;
use crate::suite::kinds;
use crate::suite::workload::{Ground, Pair, random_pairs};

const HUGE_SIDE: u32 = 10_000_000;
const OUT_OF_CACHE: usize = 10_000_000;
const LENGTHS: [usize; 12] = [1, 2, 3, 4, 7, 8, 16, 31, 32, 33, 100, PAIRS];

/// There are many lengths, and each run is short.
const LENGTH_BUDGET: Duration = Duration::from_millis(300);

fn pairwise(race: &Race) -> f64 {
    time_of(race, PAIRWISE).unwrap()
}

/// Our time over that of the best formula in lanes of 32 bits or more.
fn to_formula(race: &Race) -> f64 {
    let huge = [Ground::plane(HUGE_SIDE), Ground::square(HUGE_SIDE)];
    pairwise(race) / best_peer(race, |peer| huge.into_iter().any(peer.is_right_on))
}

fn to_single_queries(race: &Race) -> f64 {
    pairwise(race) / time_of(race, SINGLY).unwrap()
}

fn table(title: &str, workloads: &[(String, Ground, Vec<Pair>)]) {
    let backend = Backend::detect();
    let run = |backend, (_, ground, pairs): &(_, Ground, Vec<Pair>)| {
        race(cases(*ground, pairs, pairs.len(), backend))
    };
    let races: Vec<Race> = workloads.iter().map(|workload| run(backend, workload)).collect();
    header(&format!("{title}, {backend}"), workloads.iter().map(|(name, ..)| name));
    times(&races);
    ratios("ratio to the best formula in 32 bits or more", &races, to_formula);
    ratios("ratio to the best peer", &races, |race| pairwise(race) / best_peer(race, |_| true));
    ratios("ratio to memory only", &races, |race| {
        pairwise(race) / time_of(race, MEMORY_ONLY).unwrap()
    });
    #[cfg(all(target_arch = "x86_64", has_avx512_intrinsics))]
    if backend == Backend::Avx2 && is_x86_feature_detected!("avx512bw") {
        let races: Vec<Race> = workloads.iter().map(|it| run(Backend::Avx512, it)).collect();
        ratios("ratio to the best formula in 32 bits or more, in AVX-512", &races, to_formula);
    }
    remark("");
}

/// Our time over that of the best formula, 16-bit ones included.
fn to_any_formula(race: &Race) -> f64 {
    pairwise(race) / best_peer(race, |peer| peer.kind != Kind::Table)
}

pub fn summary() {
    let backend = Backend::detect();
    header(
        &format!("Ratio at each length, in {backend}"),
        ["3", "16", "33", "100", "4,096", "ns a query, at 4,096"],
    );
    let planes = [2000, HUGE_SIDE].map(|side| ("The plane", Ground::plane(side), side));
    let boards = [8, 300, HUGE_SIDE].map(|side| ("A board", Ground::square(side), side));
    for (name, ground, side) in planes.into_iter().chain(boards) {
        let pairs = random_pairs(side, PAIRS);
        let races =
            [3, 16, 33, 100, PAIRS].map(|length| race(cases(ground, &pairs, length, backend)));
        let ratios = races.iter().map(|race| ratio(to_any_formula(race)));
        row(
            &format!("{name}, side {}", side_name(side)),
            ratios.chain([figure(pairwise(&races[4]))]),
        );
    }
}

/// Batches of every pair at once, in cache and from memory.
pub fn long() {
    let workloads = |ground: fn(u32) -> Ground, sides: [u32; 3]| {
        let in_cache = sides.map(|side| (side_name(side), ground(side), random_pairs(side, PAIRS)));
        let name = side_name(HUGE_SIDE) + ", out of cache";
        let from_memory = (name, ground(HUGE_SIDE), random_pairs(HUGE_SIDE, OUT_OF_CACHE));
        in_cache.into_iter().chain([from_memory]).collect::<Vec<_>>()
    };
    let mut plane = workloads(Ground::plane, [8, 2000, HUGE_SIDE]);
    let mut rng = fastrand::Rng::with_seed(32);
    let mut square = || Square::new(rng.i32(..), rng.i32(..));
    let anywhere = (0..PAIRS).map(|_| (square(), square())).collect();
    plane.insert(3, ("2^32".into(), Ground::Plane { side: 1 << 32 }, anywhere));
    table("The plane's side", &plane);

    let mut boards = workloads(Ground::square, [8, 300, HUGE_SIDE]);
    let (board, mut near) = kinds::workload(10_000_000, 10_000_000, Some(1000));
    near.truncate(PAIRS);
    boards.insert(3, ("10^7, within 1000".into(), Ground::Board(board), near));
    table("The board's side", &boards);
}

/// The same pairs, a few at a time.
pub fn short() {
    let planes = [8, 2000, HUGE_SIDE].map(|side| ("plane", Ground::plane(side), side));
    let boards = [8, 300, HUGE_SIDE].map(|side| ("board", Ground::square(side), side));
    let races = |(name, ground, side)| {
        let pairs = random_pairs(side, PAIRS);
        let race =
            |length| race_for(LENGTH_BUDGET, cases(ground, &pairs, length, Backend::detect()));
        (format!("{name}, side {}", side_name(side)), LENGTHS.map(race))
    };
    let rows: Vec<_> = planes.into_iter().chain(boards).map(races).collect();
    let against = [
        ("the best formula in 32 bits or more", to_formula as fn(&Race) -> f64),
        ("the best formula", to_any_formula),
        ("single queries", to_single_queries),
    ];
    for (peer, of) in against {
        header(&format!("{} against {peer}", Backend::detect()), LENGTHS.map(|it| it.to_string()));
        for (name, races) in &rows {
            row(name, races.iter().map(|race| format!("{:.2}", of(race))));
        }
        remark("");
    }
}

/// No formula is right on these, so the peer is our own single query.
pub fn thin() {
    const BOARDS: [(i32, i32); 6] =
        [(1, 1000), (1000, 2), (3, 10), (1000, 3), (4, 4), (4, 100_000)];
    header(
        &format!("{} against single queries", Backend::detect()),
        LENGTHS.map(|it| it.to_string()),
    );
    for (width, height) in BOARDS {
        let (board, pairs) = kinds::workload(width, height, None);
        let cases =
            |length| cases(Ground::Board(board), &pairs[..PAIRS], length, Backend::detect());
        let ratios =
            LENGTHS.map(|length| to_single_queries(&race_for(LENGTH_BUDGET, cases(length))));
        row(&format!("{width} x {height}"), ratios.map(|ratio| format!("{ratio:.2}")));
    }
}
