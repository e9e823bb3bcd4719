//! Tables as programs print them, written at random and then damaged in one place.

use fastrand::Rng;

use crate::oracle::Bfs;
use crate::run::{answers, run};

#[derive(Clone, Copy, Debug)]
enum Style {
    Pandas,
    PandasWithNoIndex,
    SqliteColumn,
    SqliteBox,
    Markdown,
    Csv,
}
use Style::{Csv, Markdown, Pandas, PandasWithNoIndex, SqliteBox, SqliteColumn};
const STYLES: [Style; 6] = [Pandas, PandasWithNoIndex, SqliteColumn, SqliteBox, Markdown, Csv];

const NAMES: [&str; 7] = ["id", "max moves", "note", "player name", "t", "seen by", "elapsed"];
const CELLS: [&str; 9] = ["", "7", "1204", "ok", "Lee Anna", "2 of 3", "Knight", "a1", "Zoë"];

/// Each column starts with its name.
struct Table {
    columns: Vec<Vec<String>>,
    /// The columns that hold the squares.
    squares: Vec<usize>,
    answers: String,
}

impl Table {
    fn random(rng: &mut Rng) -> Table {
        let rows: Vec<[i32; 4]> =
            (0..rng.usize(1..5)).map(|_| [(); 4].map(|()| rng.i32(0..12))).collect();
        let moves = |&[x1, y1, x2, y2]: &[i32; 4]| Bfs::new(12, 12, (x1, y1)).to((x2, y2)).unwrap();
        let names = rng.choice([["x1", "y1", "x2", "y2"], ["from_x", "from_y", "to_x", "to_y"]]);
        let column = |(at, name): (usize, &str)| {
            [name.to_owned()].into_iter().chain(rows.iter().map(|it| it[at].to_string())).collect()
        };
        let mut columns: Vec<Vec<String>> =
            names.unwrap().into_iter().enumerate().map(column).collect();
        let count = rng.usize(..4);
        for name in rng.choose_multiple(NAMES, count) {
            let cells = rows.iter().map(|_| rng.choice(CELLS).unwrap());
            let extra = [name].into_iter().chain(cells).map(String::from).collect();
            columns.insert(rng.usize(..=columns.len()), extra);
        }
        let squares = (0..columns.len()).filter(|&at| !NAMES.contains(&&*columns[at][0])).collect();
        let answers = rows.iter().flat_map(|row| [moves(row).to_string(), "\n".into()]).collect();
        Table { columns, squares, answers }
    }

    fn lines(&self, style: Style) -> Vec<String> {
        let width = |column: &[String]| column.iter().map(|it| it.chars().count()).max().unwrap();
        let line = |cell: &dyn Fn(&[String]) -> String, [left, between, right]: [&str; 3]| {
            let cells: Vec<String> = self.columns.iter().map(|it| cell(it)).collect();
            format!("{left}{}{right}", cells.join(between))
        };
        let row = |at: usize| {
            let to_the_left = |it: &[String]| format!("{:<1$}", it[at], width(it));
            let to_the_right = |it: &[String]| format!("{:>1$}", it[at], width(it));
            let index = at.checked_sub(1).map_or("   ".into(), |index| format!("{index}  "));
            match style {
                Pandas => line(&to_the_right, [&index, "  ", ""]),
                PandasWithNoIndex => line(&to_the_right, [" ", "  ", ""]),
                SqliteColumn => line(&to_the_left, ["", "  ", ""]),
                SqliteBox => line(&to_the_left, ["│ ", " │ ", " │"]),
                Markdown => line(&to_the_left, ["| ", " | ", " |"]),
                Csv => line(&|it| it[at].clone(), ["", ",", ""]),
            }
        };
        let rule = |dash: &str, joints| line(&|it| dash.repeat(width(it)), joints);
        let mut lines: Vec<String> = (0..self.columns[0].len()).map(row).collect();
        match style {
            SqliteColumn => lines.insert(1, rule("-", ["", "  ", ""])),
            Markdown => lines.insert(1, rule("-", ["|-", "-|-", "-|"])),
            SqliteBox => {
                lines.insert(1, rule("─", ["├─", "─┼─", "─┤"]));
                lines.insert(0, rule("─", ["┌─", "─┬─", "─┐"]));
                lines.push(rule("─", ["└─", "─┴─", "─┘"]));
            }
            Pandas | PandasWithNoIndex | Csv => {}
        }
        lines
    }
}

#[test]
fn a_value_belongs_to_the_name_above_it() {
    let pandas = "   x1  y1  x2  y2  max moves\n\
                  0   0   0   7   7          6\n\
                  1   1   1   2   3          1\n";
    assert_eq!(answers("solve", pandas), "6\n1\n");
    // Pasting often loses the spaces before the first name.
    assert_eq!(run("solve", pandas.trim_start()).status, Some(2));
    let gap = "x1   y1    note   x2   y2\n0    78    3           70  183\n";
    assert_eq!(run("solve", gap).status, Some(2));
    let queen = "         piece  from  to\n0  black queen    a1  h8\n";
    assert!(run("solve", queen).err.contains("no leaper"));

    let mut rng = Rng::with_seed(1);
    for _ in 0..100 {
        let table = Table::random(&mut rng);
        for style in STYLES {
            let text = table.lines(style).join("\n");
            let run = run("solve --board 12", &text);
            assert_eq!(run.out, table.answers, "{style:?}\n{text}\n{}", run.err);
        }
    }
}

#[test]
fn a_table_that_was_never_lined_up_is_read_in_order() {
    for text in [
        "from   piece  to id\na1  knight h8 7\n",
        "x1  y1  x2  y2  name\n0    0    7    7 Beatrix\n",
        "name  x1  y1  x2  y2\nBeatrix 0    0    7    7\n",
    ] {
        assert_eq!(answers("solve", text), "6\n", "{text}");
    }
}

#[test]
fn a_table_that_is_damaged_in_one_place_is_read_rightly_or_refused() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..600 {
        let (mut table, style) = (Table::random(&mut rng), rng.choice(STYLES).unwrap());
        let loses_a_square = rng.bool();
        if loses_a_square {
            let column = &mut table.columns[rng.choice(table.squares.clone()).unwrap()];
            let row = rng.usize(1..column.len());
            column[row] = rng.choice(["", "NaN", "?", "1 or 2"]).unwrap().into();
        }
        let mut lines = table.lines(style);
        if !loses_a_square {
            // A space is added to one gap, or is taken from it.
            let line = rng.usize(..lines.len());
            let gaps: Vec<usize> = lines[line].match_indices("  ").map(|it| it.0).collect();
            let at = rng.choice(gaps).map_or(0..0, |at| at..at + 1);
            lines[line].replace_range(at, rng.choice(["", "  "]).unwrap());
        }
        let text = lines.join("\n");
        let run = run("solve --board 12", &text);
        let is_right = match run.status {
            Some(0) => !loses_a_square && run.out == table.answers,
            status => status == Some(2) && table.answers.starts_with(&run.out),
        };
        assert!(is_right, "{style:?}\n{text}\ngave\n{}{}", run.out, run.err);
    }
}
