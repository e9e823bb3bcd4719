//! Grids in each style that we read, drawn at random and then damaged in one place.

use fastrand::Rng;

use crate::oracle::{Bfs, squares};
use crate::run::run;

/// The free symbols, the walls, and the options that say so.
const ALPHABETS: [(&str, &str, &str); 8] = [
    (".", "#", ""),
    (".", "X", "--blocked X"),
    ("0", "1", "--blocked 1"),
    ("1", "0", "--blocked 0"),
    ("0", "12", "--blocked 1,2"),
    ("_", "*@", "--blocked *@"),
    ("⬜", "⬛", "--blocked ⬛"),
    (".~o", "#", "--free ~o"),
];

/// What stands before a grid, before a rank, between its cells, after it, between ranks, and last.
const STYLES: [[&str; 6]; 10] = [
    ["", "", "", "", "\n", "\n"],
    ["# A maze\n", "", " ", "", "\r\n", ""],
    ["", "", ",", "", "\n", "\n"],
    ["", "", "\t", "", "\n", "\n"],
    ["", "\"", "\";\"", "\"", "\n", "\n"],
    ["[", "['", "', '", "']", ", ", "]"],
    ["[\n", "  [\"", "\",\"", "\"]", ",\n", "\n]\n"],
    ["[", "\"", "", "\"", ", ", "]\n"],
    ["+--+\n", "|", "", "|", "\n", "\n+--+\n"],
    ["", "| ", " | ", " |", "\n|---+---|\n", "\n"],
];

struct Drawing {
    /// From the top.
    ranks: Vec<Vec<String>>,
    style: [&'static str; 6],
    arguments: String,
    /// What those arguments should print.
    map: String,
}

impl Drawing {
    fn random(rng: &mut Rng) -> Drawing {
        // One in ten is tall enough for the shortcut that reads a rank like the one before.
        let (width, height) = (rng.i32(4..9), if rng.u8(..10) == 0 { 130 } else { rng.i32(4..9) });
        let (free, walls, options) = rng.choice(ALPHABETS).unwrap();
        // a1 is free and b1 is not, so each grid shows both.
        let is_a_wall = |&it: &(i32, i32)| it != (0, 0) && (it == (1, 0) || rng.u8(..5) == 0);
        let blocked: Vec<(i32, i32)> = squares(width, height).filter(is_a_wall).collect();
        let search = Bfs::avoiding((1, 2), width, height, (0, 0), |it| blocked.contains(&it));
        let (mut ranks, mut map) = (Vec::new(), String::new());
        for y in 0..height {
            let symbols = (0..width).map(|x| if blocked.contains(&(x, y)) { walls } else { free });
            let any = |it: &str| rng.choice(it.chars().collect::<Vec<_>>()).unwrap().to_string();
            ranks.insert(0, symbols.map(any).collect());
            let moves = |x| search.to((x, y)).map_or("-1".into(), |it| it.to_string());
            map += &((0..width).map(moves).collect::<Vec<_>>().join(" ") + "\n");
        }
        let arguments = format!("map a1 --grid - {options}");
        Drawing { ranks, style: rng.choice(STYLES).unwrap(), arguments, map }
    }

    fn text(&self) -> String {
        let [first, left, between, right, next, last] = self.style;
        let rank = |cells: &Vec<String>| format!("{left}{}{right}", cells.join(between));
        format!("{first}{}{last}", self.ranks.iter().map(rank).collect::<Vec<_>>().join(next))
    }
}

#[test]
fn a_grid_in_any_style_is_read_rightly() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..400 {
        let drawing = Drawing::random(&mut rng);
        let run = run(&drawing.arguments, drawing.text());
        assert!(run.out == drawing.map, "{}\n{}\n{}", drawing.arguments, drawing.text(), run.err);
    }
}

#[test]
fn a_grid_that_is_damaged_in_one_place_is_refused() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..600 {
        let mut drawing = Drawing::random(&mut rng);
        let (width, height) = (drawing.ranks[0].len(), drawing.ranks.len());
        let (x, y) = (rng.usize(1..width), rng.usize(..height));
        let title = "Board:12"[..width].chars().map(String::from).collect();
        let ranks = &mut drawing.ranks;
        match rng.u8(..4) {
            0 => ranks[y][x] = rng.choice(["x", "9", "%", "é"]).unwrap().into(),
            1 => drop(ranks[y].remove(x)),
            2 => ranks[y].extend_from_within(x..=x),
            _ => ranks.insert(0, title),
        }
        let run = run(&drawing.arguments, drawing.text());
        assert!(run.status == Some(2), "{}\n{}\n{}", drawing.arguments, drawing.text(), run.out);
    }
}
