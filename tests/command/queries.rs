//! `knight distance`, `path` and `map`.

use crate::oracle;
use crate::run::{answers, assert_refuses, run};

#[test]
fn distance_chooses_its_board() {
    for (arguments, moves) in [
        ("a1 b2", 4_u64),
        ("0,0 1,1", 2),
        ("A1 1,1", 4),
        ("-1,-1 0,0", 2),
        ("0,0 1,1 --board quadrant", 4),
        ("--board=4x9 0,0 3,0", 5),
        ("--board 2X9 -- 0,0 0,8", 4),
        ("a1 b2 --board plane", 2),
        ("0,0 9223372036854775804,0", 4_611_686_018_427_387_902),
    ] {
        assert_eq!(answers(&format!("distance {arguments}"), ""), format!("{moves}\n"));
    }
}

#[test]
fn unreachable_is_status_1_and_off_the_board_status_2() {
    for verb in ["distance", "path"] {
        let run = run(&format!("{verb} a1 b2 --board 3"), "");
        assert_eq!((run.status, &*run.out), (Some(1), ""));
        assert!(run.err.contains("unreachable"), "{}", run.err);
        assert_refuses(&format!("{verb} a1 i1"), "", "", &["i1", "off the 8 x 8 board"]);
        assert_refuses(&format!("{verb} 0,0 4294967296,0 --board 8"), "", "", &["off the"]);
    }
    assert_refuses("map -1,0 --board quadrant", "", "", &["off the quadrant"]);
}

#[test]
fn path_keeps_the_notation_and_the_start() {
    assert_eq!(answers("path B1 d5", ""), "b1\nc3\nd5\n");
    assert_eq!(answers("path 0,0 -4,-2", ""), "0,0\n-2,-1\n-4,-2\n");
    assert_eq!(answers("path e4 e4", ""), "e4\n");
    assert!(!answers("path a1 a5 --board plane", "").contains(','));
    assert_eq!(answers("path a1 b2 --board plane", ""), "a1\n-1,2\nb2\n");
}

#[test]
fn path_refuses_to_leave_32_bits() {
    for ends in ["2147483647,2147483647 2147483646,2147483646", "0,0 2147483648,0"] {
        assert_refuses(&format!("path {ends}"), "", "", &["32-bit", "knight distance"]);
    }
}

#[test]
fn map_matches_search() {
    for (width, height) in [(8, 8), (3, 3), (2, 7), (9, 4)] {
        let search = oracle::Bfs::new(width, height, (1, 1));
        let cell = |x, y| search.to((x, y)).map_or(-1, i64::from).to_string();
        let row = |y| (0..width).map(|x| cell(x, y)).collect::<Vec<_>>().join(" ") + "\n";
        let expected: String = (0..height).map(row).collect();
        assert_eq!(answers(&format!("map 1,1 --board {width}x{height}"), ""), expected);
    }
}

#[test]
fn map_covers_the_radius_as_far_as_the_ground_goes() {
    for (arguments, columns, rows) in [
        ("5,5", 15, 15),
        ("0,3 --board quadrant", 8, 11),
        ("a1 --radius 2", 3, 3),
        ("2147483647,0 --radius 1", 3, 3),
        ("9223372036854775807,0 --radius 1", 2, 3),
    ] {
        let map = answers(&format!("map {arguments}"), "");
        assert_eq!(
            map.lines().map(|row| row.split(' ').count()).collect::<Vec<_>>(),
            vec![columns; rows]
        );
    }
}

#[test]
fn drawings_have_y_upwards_and_no_colour_in_a_pipe() {
    let expected = "\
a1 to b3 on the 3 x 3 board: 1 move
  ┌─────────┐
3 │ ·  1  · │
2 │ ·  ·  · │
1 │ 0  ·  · │
  └─────────┘
    a  b  c
";
    assert_eq!(answers("path a1 b3 --board 3 --draw", ""), expected);
}

#[test]
fn pictures_hold_every_number_and_a_legend() {
    let route = answers("path a1 h8 --svg", "");
    assert_eq!(route.matches("<circle").count(), 7);
    assert!(route.contains(">start<") && route.contains(">end<") && route.ends_with("</svg>\n"));
    assert!(answers("map a1 --board 3 --svg", "").contains(">unreachable<"));
}

#[test]
fn drawings_stop_at_their_stated_limits() {
    for (flag, limit) in [("--draw", 64), ("--svg", 128)] {
        let size = format!("{limit} x {limit}");
        assert!(!answers(&format!("map 0,0 --board {limit} {flag}"), "").is_empty());
        assert_refuses(
            &format!("map 0,0 --board {} {flag}", limit + 1),
            "",
            "",
            &[&size, "--radius"],
        );
        assert_refuses(&format!("path 0,0 2000000000,0 {flag}"), "", "", &[&size, "the list"]);
        assert!(!answers(&format!("path 500,500 510,510 --board 1000 {flag}"), "").is_empty());
    }
}
