//! Known queries, written in many dialects and sometimes damaged: each row is
//! answered rightly and in its place, or refused at its line.

use std::fmt::Write;

use fastrand::Rng;

use crate::oracle::Bfs;
use crate::run::run;

const SIDE: i32 = 12;

const NAMES: [[&str; 4]; 5] = [
    ["x1", "y1", "x2", "y2"],
    ["from_x", "from_y", "to_x", "to_y"],
    ["xstart", "ystart", "xstop", "ystop"],
    ["srcCol", "srcRow", "dstCol", "dstRow"],
    ["from_lon", "from_lat", "to_lon", "to_lat"],
];
const TEXTS: [&str; 7] = ["7", "Alice", "No #1", "a, b; c", "5\" nail", "1 2\n3 4", ""];
const DAMAGE: [&str; 11] =
    ["", "NA", "#N/A", "#NV", "#¡REF!", "1,5", "2.5", "1O", "1,000", "-", "3 4"];

struct Dialect {
    delimiter: &'static str,
    quote_all: bool,
    /// For each column, which coordinate it holds, or `None` for text.
    columns: Vec<Option<usize>>,
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

impl Dialect {
    fn record(&self, cells: impl Iterator<Item = String>) -> String {
        let quote = |cell: String| {
            let blanks = self.delimiter == " " && (cell.is_empty() || cell.contains(' '));
            if self.quote_all
                || blanks
                || cell.contains(['"', '\n'])
                || cell.contains(self.delimiter)
            {
                format!("\"{}\"", cell.replace('"', "\"\""))
            } else {
                cell
            }
        };
        let record = cells.map(quote).collect::<Vec<_>>().join(self.delimiter);
        if self.delimiter == "|" { format!("|{record}|\n") } else { record + "\n" }
    }
}

#[test]
fn every_row_is_answered_rightly_or_refused_at_its_line() {
    let mut rng = Rng::with_seed(31);
    for _ in 0..1500 {
        let mut columns: Vec<Option<usize>> = (0..4).map(Some).collect();
        let (has_header, origin) = (rng.u8(..3) > 0, rng.i32(0..2));
        if has_header {
            rng.shuffle(&mut columns);
            (0..rng.usize(..3)).for_each(|_| columns.insert(rng.usize(..=4), None));
        }
        let delimiter = pick(&mut rng, &[",", ";", "\t", " ", "|"]);
        let dialect = Dialect { delimiter, quote_all: rng.u8(..4) == 0, columns };

        let mut input = String::from(pick(&mut rng, &["", "", "Sheet1\n", "# notes\n\n"]));
        if has_header {
            let names = pick(&mut rng, &NAMES);
            input += &dialect
                .record(dialect.columns.iter().map(|at| at.map_or("label", |at| names[at]).into()));
        }
        let (mut expected, mut damaged_line) = (String::new(), None);
        for _ in 0..rng.usize(1..6) {
            let query = [(); 4].map(|()| rng.i32(0..SIDE));
            let damaged = (damaged_line.is_none() && rng.u8(..8) == 0).then(|| rng.usize(..4));
            if damaged.is_some() {
                damaged_line = Some(input.lines().count() + 1);
            } else if damaged_line.is_none() {
                let moves = Bfs::new(SIDE, SIDE, (query[0], query[1])).to((query[2], query[3]));
                writeln!(expected, "{}", moves.unwrap()).unwrap();
            }
            input += &dialect.record(dialect.columns.iter().map(|&column| match column {
                None => pick(&mut rng, &TEXTS).into(),
                _ if column == damaged => pick(&mut rng, &DAMAGE).into(),
                Some(at) => (query[at] + origin).to_string(),
            }));
        }

        let input = input.replace('\n', pick(&mut rng, &["\n", "\r\n"]));
        let run = run(&format!("solve --board {SIDE} --origin {origin}"), &input);
        let status = if damaged_line.is_some() { 2 } else { 0 };
        assert_eq!((run.status, &run.out), (Some(status), &expected), "{input:?}: {}", run.err);
        if let Some(line) = damaged_line {
            assert!(run.err.contains(&format!("input: line {line}: ")), "{input:?}: {}", run.err);
        }
    }
}
