//! Boards that are drawn in a file.

use crate::run::{answers, assert_refuses, run};

const POND: &str = "K...\n.#..\n.#..\nx.xT\n";

#[test]
fn a_grid_has_its_highest_rank_first() {
    assert_eq!(
        answers("map a1 --grid -", "..#\n..#\n...\n"),
        answers("map a1 --board 3 --avoid c2 --avoid c3", "")
    );
}

#[test]
fn every_spelling_of_a_grid_gives_the_same_board() {
    let expected = answers("map a4 --board 4 --avoid b3 --avoid b2", "");
    let spaced: String = POND.chars().flat_map(|cell| [cell, ' ']).collect();
    for grid in [
        POND.into(),
        spaced,
        format!("\u{FEFF}{}\r\n\r\n", POND.replace('\n', " \r\n")),
        format!("4 4\n{POND}"),
        format!("\n4x4\n\n{}", POND.trim_end()),
    ] {
        assert_eq!(answers("map K --grid -", &grid), expected, "{grid:?}");
    }
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/pond.txt");
    std::fs::write(path, POND).unwrap();
    assert_eq!(answers("distance K T --grid -", POND), "2\n");
    assert_eq!(answers("path K T --grid -", POND), "a4\nc3\nd1\n");
    assert_eq!(run(&format!("solve --grid {path}"), "K K\nT b2\nT c3\nT K\n").out, "0\n-1\n1\n2\n");
}

#[test]
fn a_bad_grid_is_refused_with_its_place() {
    for (grid, phrases) in [
        ("...\n..\n", &["line 2", "ragged"][..]),
        ("...\n.*.\n", &["line 2", "column 2: '*'"]),
        ("...\n.\x1b.\n", &["line 2", r"'\u{1b}'"]),
        ("...\n010\n", &["line 2", "column 1", "digit"]),
        ("0 1 0\n", &["line 1", "digit"]),
        ("...\n\n...\n", &["line 2", "blank line"]),
        ("3 4\n...\n...\n", &["line 1", "3 x 2"]),
        ("\n", &["no squares"]),
    ] {
        assert_refuses("map a1 --grid -", grid, "", phrases);
    }
    assert_refuses("distance K x --grid -", POND, "", &["TO 'x'", "occurs once"]);
    assert_refuses("distance K T --grid - --avoid e1", POND, "", &["off the 4 x 4 board"]);
    assert_refuses("distance K T --grid - --board 5", POND, "", &["--grid sets its own"]);
    assert_refuses("solve --grid -", POND, "", &["both come from standard input"]);
    assert_refuses("map a1 --grid no-such-file", "", "", &["no-such-file: cannot open"]);
}
