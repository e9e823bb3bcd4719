//! Boards that are drawn in a file.

use crate::run::{answers, assert_refuses, run};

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
        format!(" {spaced}"),
        "K,.,.,.\n.,#,.,.\n.,#,.,.\n.,.,.,T\n,,,\n".into(),
        "K\t.\t.\t.\n.\t#\t.\t.\n.\t#\t.\t.\n.\t.\t.\tT\n".into(),
        "\"K\";\".\";.;.;\n.;\"#\";.;.;\n.;#;.;.;\n.;.;.;T;\n".into(),
        "[['K','.','.','.'], ['.','#','.','.'],\n ['.','#','.','.'], ['.','.','.','T']]".into(),
        format!("\u{FEFF}{}\r\n\r\n", POND.replace('\n', " \r\n")),
        format!("4 4\n{POND}"),
        format!("\n4x4\n\n{}", POND.trim_end()),
        format!("# maze\n{POND}"),
        r#"["K...", ".#..", ".#..", "...T"]"#.into(),
        "[\n  'K...', '.#..',\n  '.#..',\n  '...T'\n]\n".into(),
        "+----+\n|K...|\n|.#..|\n|.#..|\n|...T|\n+----+\n".into(),
        "┌─────────┐\n│ K . . . │\n│ . # . . │\n│ . # . . │\n│ . . . T │\n└─────────┘\n".into(),
        "|K|.|.|.|\n|-|-|-|-|\n|.|#|.|.|\n|.|#|.|.|\n|.|.|.|T|\n".into(),
        format!("  ABCD\n{POND}abcd\n"),
        "4 K . . .\n3 . # . .\n2 . # . .\n1 . . . T\n  a b c d\n".into(),
        "4  K... 4\n3  .#.. 3\n2  .#.. 2\n1  ...T 1\n".into(),
        ",a,b,c,d\n4,K,.,.,.\n3,.,#,.,.\n2,.,#,.,.\n1,.,.,.,T\n".into(),
        "| |a|b|c|d|\n|-|-|-|-|-|\n|4|K|.|.|.|\n|3|.|#|.|.|\n|2|.|#|.|.|\n|1|.|.|.|T|\n".into(),
    ] {
        assert_eq!(answers("map K --grid - --y-axis up", &grid), expected, "{grid:?}");
    }
    let tall: String =
        (1..=12).rev().flat_map(|rank| [rank.to_string(), " . . .\n".into()]).collect();
    assert_eq!(answers("map a1 --grid -", &tall), answers("map a1 --board 3x12", ""));

    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/pond.txt");
    std::fs::write(path, POND).unwrap();
    assert_eq!(answers("path K T --grid -", POND), "a4\nc3\nd1\n");
    assert_eq!(answers(&format!("solve --grid {path}"), "K K\nT b2\nT c3\nT K\n"), "0\n-1\n1\n2\n");
}

#[test]
fn blocked_names_the_characters_that_block_and_a_number_is_read_by_its_value() {
    let (expected, digits) =
        (answers("map a1 --grid -", ".#..\n..#.\n....\n"), "0 1 0 0\n0 0 1 0\n0 0 0 0\n");
    for (blocked, grid) in [
        ("X", ".X..\n..X.\n....\n"),
        ("X", "oXoo\nooXo\noooo\n"),
        ("*@ --free ~#+_·", "~*~~\n#+@_\n····\n"),
        ("⬛", "⬜⬛\u{FE0F}⬜⬜\n⬜⬜⬛⬜\n⬜⬜⬜⬜\n"),
        ("0", "1011\n1101\n1111\n"),
        ("1", "0100\n0010\n0000\n"),
        ("1", &format!("3 4\n{digits}")),
        ("1", &digits.replace(' ', ",")),
        ("1", "0.0,1.0,0.0,0.0\n0.0,0.0,1.0,0.0\n0.0,0.0,0.0,0.0\n"),
        ("1", &digits.replace('0', "0.000e+00").replace('1', "1.000000e+00")),
        ("1", "[0, 1, 0, 0]\n[0, 0, 1, 0]\n[0, 0, 0, 0]\n"),
        ("1", "[[0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 0]]"),
        ("1", "[\n  [0,1,0,0],\n  [0,0,1,0],\n  [0,0,0,0]\n]\n"),
        ("1", "[[0. 1. 0. 0.]\n [0. 0. 1. 0.]\n [0. 0. 0. 0.]]\n"),
        ("1", "[[0 1 0 0]\n [0 0 1 0]\n [0 0 0 0]]\n"),
        ("1", "3 0 1 0 0\n2 0 0 1 0\n1 0 0 0 0\n"),
        ("1", "```csv\nsep=,\n0,1,0,0\n0,0,1,0\n0,0,0,0\n```\n"),
        ("1", r#"["0100","0010","0000"]"#),
        ("1", "[[0 1 0\n  0]\n [0 0 1\n  0]\n [0 0 0\n  0]]\n"),
        ("1", "{\n0, 1, 0, 0,\n0, 0, 1, 0,\n0, 0, 0, 0\n};\n"),
        (
            "1",
            &"[[0,1,0,0],[0,0,1,0],[0,0,0,0]]"
                .replace(',', ",\n  ")
                .replace('[', "[\n  ")
                .replace(']', "\n]"),
        ),
        (
            "1",
            &"[0,1,0,0][0,0,1,0][0,0,0,0]"
                .replace(',', ",\n")
                .replace('[', "[\n")
                .replace(']', "\n]\n"),
        ),
        ("1,2", "0,1,0,0\n0,0,2,0\n0,0,0,0\n"),
        ("1;2", "0;1;0;0\n0;0;2;0\n0;0;0;0\n"),
        (",#", ".,..\n..#.\n....\n"),
        ("#", "|a|b|c|d|\n|-|-|-|-|\n|-|#|-|-|\n|-|-|#|-|\n|-|-|-|-|\n"),
        ("#", "|-|#|-|-|\n|---|---|---|---|\n|-|-|#|-|\n|-|-|-|-|\n"),
        ("#", "| - | # | - | - |\n|:-:|:-:|:-:|:-:|\n| - | - | # | - |\n| - | - | - | - |\n"),
        ("# --free=-+", "-#--\n--#-\n+---\n"),
        ("#", "|.|#|.|.|\n|---+---+---+---|\n|.|.|#|.|\n|.|.|.|.|\n"),
        ("#", "## Tests from a1 to h8\n.#..\n..#.\n....\n"),
        ("#", "+----+\n|-#--|\n|--#-|\n|----|\n+----+\n"),
        ("1", "3 0100\n2 0010\n1 0000\n"),
    ] {
        assert_eq!(
            answers(&format!("map a1 --grid - --blocked {blocked}"), grid),
            expected,
            "{grid}"
        );
    }
    assert_eq!(answers("map a1 --grid - --blocked 1", "1 1\n0 0\n0 0\n"), "0 -1\n-1 -1\n-1 -1\n");
    assert_eq!(run("distance S T --grid - --blocked X", ".X..\n..X.\nS..T\n").status, Some(1));
    assert_refuses("map a1 --blocked X", "", "", &["--grid"]);
    assert_refuses("map a1 --grid - --blocked=", "", "", &["visible characters"]);
}

#[test]
fn a_bad_grid_is_refused_with_its_place() {
    for (grid, phrases) in [
        ("...\n..\n", &["line 2", "ragged"][..]),
        ("...\n.*.\n", &["line 2", "column 2", "'*'", "--blocked"]),
        ("...\n.\x1b.\n", &["line 2", r"'\u{1b}'"]),
        ("...\n010\n", &["line 2", "column 1", "--blocked 1"]),
        ("1100\n0010\n", &["line 1", "--blocked 1"]),
        ("[.][#][.]\n[.][.][.]\n", &["line 1", "one pair of brackets"]),
        ("2\n3\n...\n...\n", &["line 3", "one line of numbers"]),
        ("S  # \n #  #\n#   T\n", &["free squares"]),
        ("S   #\n#   T\n", &["line 1", "free squares"]),
        ("S#  \n#T  \n", &["line 1", "free squares"]),
        ("S.  #\n# . .\n", &["line 1", "not one square"]),
        (". .  #\n# . .\n", &["line 1", "free squares"]),
        (" .#\n#.\n", &["line 2", "free squares"]),
        ("#####\n#S T#\n", &["line 2", "ragged", "free squares"]),
        (".,,#\n,.,#\n", &["line 1", "empty cells"]),
        ("...\n\n...\n", &["line 3", "on line 2"]),
        ("3 4\n...\n...\n", &["line 1", "3 x 2"]),
        ("abc\n....\n", &["line 1", "labels"]),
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
fn what_may_be_a_wall_or_a_title_is_refused_until_free_settles_it() {
    for (grid, line, free) in [
        (".X..\n..X.\nS..T\n", "line 1", "X"),
        ("....\n..X.\nS..T\n", "line 2", "X"),
        ("RUNE\n....\nS..T\n", "line 1", "RUNE"),
        ("....\n.ww.\nS..T\n", "line 2", "w"),
        ("k...\n.K..\nS..T\n", "line 1", "Kk"),
    ] {
        assert_refuses("distance S T --grid -", grid, "", &[line, "--free"]);
        assert_refuses("distance S T --grid - --blocked #", grid, "", &[line, "--free"]);
        assert_eq!(answers(&format!("distance S T --grid - --free {free}"), grid), "5\n");
    }
    assert_eq!(answers("distance S X --grid -", "....\n..X.\nS...\n"), "1\n");
}

#[test]
fn what_would_shift_the_board_is_refused_whatever_blocks() {
    for (grid, cause) in [
        ("1 0 1\n2 0 0\n3 0 0\n", "counted from the top"),
        ("0,0,1\n1,0,0\n2,0,0\n", "counted from the top"),
        ("0,1,2,3\n0,1,0,0\n0,0,0,0\n", "numbers of the files"),
        (",0,1\n0,0,1\n1,0,0\n", "empty cells"),
        ("\"V1\",\"V2\"\n0,1\n", "not one square"),
        ("ROOM\n0100\n0000\n", "title"),
        ("Map1\n0100\n0000\n", "title"),
        ("0,-1,0\n0,0,0\n", "no square"),
        ("0,0.5,0\n0,0,0\n", "no square"),
        ("3 3\n010\n", "3 x 1"),
        ("abc\ndef\nghi\n", "labels"),
        ("A . . . .\nB . # . .\nC . . # .\n", "labels"),
        ("c,0,0\nb,0,1\na,0,0\n", "labels"),
        ("D C B A\n. . # .\n. . . .\n", "labels"),
        ("----\n.#..\n....\n----\n", "frame"),
        (":.#.:\n:...:\n", "frame"),
        ("/~~\\\n!.#!\n\\~~/\n", "frame"),
        ("{\"grid\":[\n\".......\"\n]}\n", "only lists"),
        ("[\"\\u2b1c\", \"\\u2b1b\"]", "escape"),
    ] {
        assert_refuses("map a1 --grid - --blocked 1", grid, "", &["line 1", cause]);
    }
}

#[test]
fn a_slip_in_blocked_frees_no_wall() {
    for (grid, blocked, left_over) in [
        (".#.\n..X\n...\n", "X", "over '#';"),
        ("###\n##X\n###\n", "X", "over '#';"),
        (".x.\n...\n..x\n", "X", "over 'x';"),
        (".x.\n...\n...\n", "X", "over 'x';"),
        ("0 2 0\n0 0 0\n0 0 0\n", "1-9", "over '0' '2';"),
        ("Board:\n010000\n000000\n", "1", "a title"),
    ] {
        let arguments = format!("distance a1 b3 --grid - --blocked {blocked}");
        assert_refuses(&arguments, grid, "", &["line 1", left_over]);
    }
    assert_eq!(answers("distance a1 b3 --grid - --blocked X --free #", ".#.\n..X\n...\n"), "1\n");
    assert_refuses("map a1 --free o", "", "", &["--grid"]);
    assert_refuses("map a1 --grid - --free o --blocked o", "", "", &["--free", "--blocked"]);
}

#[test]
fn a_hash_that_is_free_stays_free_far_down_a_grid() {
    let grid = format!("{}.#.\n...\n...\n", "...\n".repeat(120));
    assert_eq!(answers("distance a1 b3 --grid - --free #", &grid), "1\n");
}

#[test]
fn a_list_may_be_as_long_as_its_grid() {
    let expected = answers("map a1 --board 200", "");
    for rank in [format!("{:?}", [0; 200]), format!("{:?}", "0".repeat(200).replace("", " "))] {
        let grid = format!("[{}]", vec![rank; 200].join(", "));
        assert_eq!(answers("map a1 --grid - --blocked 1", &grid), expected);
    }
}

#[test]
fn a_title_is_not_split_as_the_ranks_are() {
    assert_refuses("map a1 --grid - --blocked 1", "Map2\n0,1,0,0\n", "", &["line 2", "title"]);
}

#[test]
fn a_fen_gets_no_hint_that_would_misread_it() {
    for fen in
        ["8/8/8/3p4/8/8/8/N7 w - - 0 1", "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "8\n8\n8\n"]
    {
        let run = run("map a1 --grid -", fen);
        assert!(run.status == Some(2) && !run.err.contains("--blocked"), "{fen}: {}", run.err);
    }
    assert_refuses("map a1 --grid - --blocked p", "8/8/8/3p4/8/8/8/N7", "", &["line 1", "FEN"]);
}

#[test]
fn a_rank_is_never_lost_as_a_rule_or_to_a_file_that_is_cut_short() {
    let either = "|-|#|-|\n|-|-|-|\n|-|-|-|\n";
    assert_refuses("map a1 --grid - --blocked #", either, "", &["line 2", "a rule, or a rank"]);
    assert_refuses("map a1 --grid - --blocked 1", "[[0, 1],\n [0, 0],\n", "", &["bracket"]);
}

#[test]
fn letters_along_an_edge_are_squares_if_the_query_names_one() {
    assert_eq!(answers("distance A C --grid -", "A..\nB..\nC..\n"), "2\n");
}
