//! Counting from 1, and boards that are given by their corners.

use crate::run::{answers, assert_refuses, command, run};

#[test]
fn the_origin_holds_for_input_and_output() {
    assert_eq!(answers("distance 1,1 2,2 --board 8", ""), "2\n");
    assert_eq!(answers("distance 1,1 2,2 --board 8 --origin 1", ""), "4\n");
    assert_eq!(answers("distance a1 2,2 --origin 1", ""), "4\n");
    assert_eq!(answers("distance 1,1 2,2 --board quadrant --origin 1", ""), "4\n");
    assert_eq!(answers("solve --board 8 --origin 1", &"1 1 2 2\n".repeat(3)), "4\n4\n4\n");
    assert_eq!(answers("path 1,1 3,2 --board 3 --origin 1", ""), "1,1\n3,2\n");
    assert_eq!(answers("path 1,1 3,2 --board 3 --origin 1 --all", ""), "1,1 3,2\n");
    let drawing = answers("map 1,1 --board 3 --origin 1 --draw", "");
    assert!(drawing.contains("\n3 │ 2  1  4 │") && drawing.contains("1  2  3\n"), "{drawing}");
    let last = 1_u64 << 31;
    assert_eq!(answers(&format!("count {last},1 {last},1 --board {last} --origin 1"), ""), "1\n");
    assert_refuses(&format!("distance {},0 0,0 --origin 1", i64::MIN), "", "", &["out of range"]);
    assert_refuses("distance a1 b2 --origin 2", "", "", &["expected 0 or 1"]);
}

#[test]
fn a_square_just_off_the_board_names_the_remedy() {
    assert_refuses("distance 1,1 8,8 --board 8", "", "", &["looks 1-based: pass --origin 1"]);
    // A query that has both ends of the range fits neither origin.
    for (arguments, input) in [
        ("distance 0,0 8,8 --board 8", ""),
        ("distance 0,0 8,8 --board 8 --origin 1", ""),
        ("distance 0,0 1,1 --board 8 --avoid 8,8", ""),
        ("solve --board 8", "8 8 0 3"),
        ("solve --format poj1915", "1 8 0 0 8 8"),
    ] {
        let run = run(arguments, input);
        assert!(run.status == Some(2) && !run.err.contains("--origin"), "{arguments}: {}", run.err);
    }
    assert_refuses("solve --board 8 --origin 1", "0 0 7 7", "", &["from 1,1 to 8,8", "--origin 0"]);
    assert_refuses("solve --format poj1915", "1 8 1 1 8 8", "", &["--origin 1 --columns side,"]);
    for option in ["--origin 1", "--leaper zebra", "--avoid a1", "--columns from,to"] {
        assert_refuses(&format!("solve --format uva439 {option}"), "", "", &["only with pairs"]);
    }
}

#[test]
fn a_board_may_be_given_by_two_corners() {
    for board in ["-5,-5:2,2", "2,-5:-5,2", "(-5,-5):(2,2)", "-5,-5:2,2 --origin 1"] {
        assert_eq!(answers(&format!("distance -5,-5 -4,-4 --board {board}"), ""), "4\n");
        assert_refuses(&format!("distance 0,0 3,2 --board {board}"), "", "", &["-5,-5 to 2,2\n"]);
    }
    assert_eq!(answers("map c3 --board c3:e5", ""), "0 3 2\n3 -1 1\n2 1 4\n");
    assert!(answers("path c3 d4 --board c3:f6", "").lines().all(|square| square >= "c3"));
    assert_refuses("distance 0,0 1,1 --board 0,0:1,2147483648", "", "", &["32 bits"]);
}

#[test]
fn the_largest_square_board_is_not_the_quadrant() {
    assert_refuses("distance -1,0 0,0 --board 2147483648", "", "", &["2147483648 x 2147483648"]);
    assert_refuses("map 0,0 --board 2147483648 --draw", "", "", &["too many"]);
}

#[test]
fn a_square_may_be_bracketed() {
    let output = command("distance").args(["(1, 2)", "[7,9]"]).output().unwrap();
    assert_eq!(output.stdout, b"5\n");
}
