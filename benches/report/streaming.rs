//! `knight solve` against a C program.

use std::fmt::Write;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::measure::{nanoseconds, percentile};
use crate::print::{figure, header, remark, row};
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
    let (peer, queries) = (directory.join("scanf"), directory.join("queries"));
    let built =
        Command::new("cc").args(["-O2", "benches/report/scanf.c", "-o"]).arg(&peer).status();
    if !built.is_ok_and(|status| status.success()) {
        remark("Not measured: this needs a C compiler named `cc`.");
        return;
    }
    header("Input", ["`knight solve`, ms", "C, ms", "times as fast"]);
    for (name, format, side, offset) in [
        ("`poj1915`, side 300", "poj1915", 300, 0),
        ("`pairs`, 0 to 300", "pairs", 300, 0),
        ("`pairs`, 0 to 10^7", "pairs", 10_000_000, 0),
        ("`pairs`, -10^7 to 10^7", "pairs", 20_000_000, 10_000_000),
    ] {
        fs::write(&queries, input(format, side, offset)).unwrap();
        let (mut knight, mut c) = (Command::new(env!("CARGO_BIN_EXE_knight")), Command::new(&peer));
        knight.args(["solve", "--format", format]);
        c.args((format == "poj1915").then_some(format));
        let answers = |command: &mut Command| {
            command.stdin(File::open(&queries).unwrap()).output().unwrap().stdout
        };
        assert!(answers(&mut knight) == answers(&mut c), "{name}: the answers differ");

        let round = |_| (milliseconds(&mut knight, &queries), milliseconds(&mut c, &queries));
        let (mut ours, mut theirs): (Vec<f64>, Vec<f64>) = (0..ROUNDS).map(round).unzip();
        let (ours, theirs) = (percentile(&mut ours, 500), percentile(&mut theirs, 500));
        row(name, [figure(ours), figure(theirs), format!("**{:.1}**", theirs / ours)]);
    }
    fs::remove_file(queries).unwrap();
}
