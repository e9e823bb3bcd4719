//! Boards that are drawn in a file.

use crate::run::{answers, assert_notes, assert_refuses, run};

const POND: &str = "K...\n.#..\n.#..\n...T\n";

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
        "K,.,.,.\n.,#,.,.\n.,#,.,.\n.,.,.,T\n".into(),
        "K\t.\t.\t.\n.\t#\t.\t.\n.\t#\t.\t.\n.\t.\t.\tT\n".into(),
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
        ("...\n.*.\n", &["line 2", "column 2: '*'", "--blocked"]),
        ("...\n.\x1b.\n", &["line 2", r"'\u{1b}'"]),
        ("...\n010\n", &["line 2", "column 1", "digit"]),
        ("0 1 0\n", &["line 1", "digit"]),
        ("0100\n", &["line 1", "--blocked 1"]),
        ("S  # \n #  #\n#   T\n", &["line 1", "may stand for free squares"]),
        ("S   #\n#   T\n", &["line 1", "may stand for free squares"]),
        ("S.  #\n# . .\n", &["line 2", "may stand for free squares"]),
        ("#####\n#S T#\n", &["line 2", "ragged", "may stand for free squares"]),
        ("S\t\t\t#\t\n\t#\t\t\t#\n#\t\t\t\tT\n", &["line 1", "empty cells"]),
        (".,,#\n,.,#\n", &["line 2", "empty cells"]),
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

#[test]
fn blocked_names_the_characters_that_block() {
    let expected = answers("map a1 --grid -", ".#..\n..#.\n....\n");
    for (blocked, grid) in [
        ("X", ".X..\n..X.\n....\n"),
        ("*@", "~*~~\n#+@_\n····\n"),
        ("1", "0100\n0010\n0000\n"),
        ("0", "1011\n1101\n1111\n"),
        ("1", "3 4\n0 1 0 0\n0 0 1 0\n0 0 0 0\n"),
        ("1", "0,1,0,0\n0,0,1,0\n0,0,0,0\n"),
        ("⬛", "⬜⬛\u{FE0F}⬜⬜\n⬜⬜⬛⬜\n⬜⬜⬜⬜\n"),
    ] {
        assert_eq!(
            answers(&format!("map a1 --grid - --blocked {blocked}"), grid),
            expected,
            "{grid}"
        );
    }
    assert_eq!(answers("map a1 --grid - --blocked 1", "1 0\n0 0\n0 0\n"), "0 -1\n-1 -1\n-1 1\n");
    assert_eq!(run("distance S T --grid - --blocked X", ".X..\n..X.\nS..T\n").status, Some(1));
    assert_refuses("map a1 --blocked X", "", "", &["--grid"]);
    assert_refuses("map a1 --grid - --blocked=", "", "", &["visible characters"]);
    assert_refuses("map a1 --grid - --blocked 1", "3 3\n010\n", "", &["line 1", "3 x 1"]);
}

#[test]
fn what_may_be_misread_gets_a_note() {
    let map = answers("map a1 --grid -", "..#..\n.....\n.....\n");
    for (grid, phrase) in [
        ("# maze\n..#..\n.....\n.....\n", "line 1 of the grid: skipped '# maze'"),
        (". . # . .\n. . . . .\n. . . . .\na b c d e\n", "line 4 of the grid: skipped"),
        ("  ABCDE\n..#..\n.....\n.....\n", "line 1 of the grid: skipped"),
        (". .  # . .\n. . . . .\n. . . . .\n", "uneven"),
        ("xx#..\n.....\n.....\n", "--blocked x"),
    ] {
        assert_notes("map a1 --grid -", grid, &map, phrase);
    }
    assert_notes("distance S T --grid -", ".X..\n..X.\nS..T\n", "5\n", "--blocked X");
    assert_notes("distance a1 a1 --grid -", "maze\n....\n", "0\n", "read as a rank");
    assert_notes("distance a1 a1 --grid - --blocked 1", "[01]\n", "0\n", "each '['");
    assert_notes("distance a1 a1 --grid - --blocked X", "3 . X\n2 . .\n1 . .\n", "0\n", "digits");
    assert_eq!(answers("distance a h --grid -", "abc\ndef\nghi\n"), "1\n");
}
