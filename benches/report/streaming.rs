//! `knight solve` against two C programs.

use std::fmt::Write;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::print::{figure, header, ratio, remark, row};
use crate::suite::timing::{nanoseconds, percentile};
use crate::suite::workload::random_pairs;

const QUERIES: usize = 2_000_000;
const ROUNDS: usize = 7;

/// `offset` is taken from every coordinate.
fn input(format: &str, side: u32, offset: i32) -> String {
    let mut text = if format == "poj1915" { format!("{QUERIES}\n") } else { String::new() };
    for (from, to) in random_pairs(side, QUERIES) {
        let [a, b, c, d] = [from.x, from.y, to.x, to.y].map(|coordinate| coordinate - offset);
        match format {
            "poj1915" => writeln!(text, "{side}\n{a} {b}\n{c} {d}").unwrap(),
            _ => writeln!(text, "{a} {b} {c} {d}").unwrap(),
        }
    }
    text
}

/// The output is dropped, so that the disk's speed does not count.
fn milliseconds(command: &mut Command, input: &Path) -> f64 {
    command.stdin(File::open(input).unwrap()).stdout(Stdio::null());
    nanoseconds(|| assert!(command.status().unwrap().success())) / 1e6
}

pub fn report() {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (peers, queries) = (["USUAL", "TUNED"], directory.join("queries"));
    let build = |peer| {
        let mut cc = Command::new("cc");
        cc.args(["-O2", "benches/report/scanf.c", "-D", peer, "-o"]).arg(directory.join(peer));
        cc.status().is_ok_and(|status| status.success())
    };
    if !peers.into_iter().all(build) {
        remark("Not measured: this needs a C compiler named `cc`.");
        return;
    }
    header("Input", ["`knight solve`, ms", "`scanf`, ms", "tuned C, ms", "ratio to the faster"]);
    for (name, format, side, offset) in [
        ("`poj1915`, side 300", "poj1915", 300, 0),
        ("`pairs`, 0 to 300", "pairs", 300, 0),
        ("`pairs`, 0 to 10^7", "pairs", 10_000_000, 0),
        ("`pairs`, -10^7 to 10^7", "pairs", 20_000_000, 10_000_000),
    ] {
        fs::write(&queries, input(format, side, offset)).unwrap();
        let mut knight = Command::new(env!("CARGO_BIN_EXE_knight"));
        knight.args(["solve", "--format", format]);
        let [usual, tuned] = peers.map(|peer| {
            let mut c = Command::new(directory.join(peer));
            c.args((format == "poj1915").then_some(format));
            c
        });
        let mut commands = [knight, usual, tuned];
        let answers = |command: &mut Command| {
            command.stdin(File::open(&queries).unwrap()).output().unwrap().stdout
        };
        let outputs = commands.each_mut().map(answers);
        assert!(outputs.iter().all(|it| *it == outputs[0]), "{name}: the answers differ");

        let mut times = [const { Vec::new() }; 3];
        for _ in 0..ROUNDS {
            for (command, times) in commands.iter_mut().zip(&mut times) {
                times.push(milliseconds(command, &queries));
            }
        }
        let [ours, usual, tuned] = times.map(|mut times| percentile(&mut times, 500));
        row(name, [figure(ours), figure(usual), figure(tuned), ratio(ours / usual.min(tuned))]);
    }
    fs::remove_file(queries).unwrap();
}
