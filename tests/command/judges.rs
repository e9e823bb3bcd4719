//! `knight solve` on the judge formats.

use std::fmt::Write;

use crate::oracle;
use crate::run::{answers, assert_refuses};

const POJ: &str = "solve --format poj1915";
const BZOJ: &str = "solve --format bzoj1193";
const UVA: &str = "solve --format uva439";
const CSES: &str = "solve --format cses3218";

#[test]
fn poj1915_matches_search() {
    let (mut input, mut expected, mut count) = (String::new(), String::new(), 0);
    for side in 1..=9 {
        for ((a, b), (c, d), moves) in oracle::all_pairs(side, side) {
            writeln!(input, "{side}\n{a} {b}\n{c} {d}").unwrap();
            writeln!(expected, "{}", moves.map_or(-1, i64::from)).unwrap();
            count += 1;
        }
    }
    assert!(answers(POJ, &format!("{count}\n{input}")) == expected);
}

#[test]
fn uva439_matches_search() {
    let name =
        |(x, y): oracle::Point| format!("{}{}", char::from(b'a' + u8::try_from(x).unwrap()), y + 1);
    let (mut input, mut expected) = (String::new(), String::new());
    for (from, to, moves) in oracle::all_pairs(8, 8) {
        let (from, to, moves) = (name(from), name(to), moves.unwrap());
        writeln!(input, "{from} {}", to.to_uppercase()).unwrap();
        writeln!(expected, "To get from {from} to {to} takes {moves} knight moves.").unwrap();
    }
    assert!(answers(UVA, &input) == expected);
}

#[test]
fn cses3218_matches_search() {
    let search = oracle::Bfs::new(40, 40, (0, 0));
    let (mut input, mut expected) =
        ("901\n1000000000 1000000000\n".to_owned(), "666666666\n".to_owned());
    for (x, y) in oracle::squares(30, 30) {
        writeln!(input, "{} {}", x + 1, y + 1).unwrap();
        writeln!(expected, "{}", search.to((x, y)).unwrap()).unwrap();
    }
    assert_eq!(answers(CSES, &input), expected);
}

#[test]
fn bzoj1193_takes_negative_and_64_bit_coordinates() {
    assert_eq!(answers(BZOJ, "0 0 -1 -1"), "2\n");
    assert_eq!(answers(BZOJ, "-9223372036854775808 0 0 0"), format!("{}\n", 1_u64 << 62));
}

#[test]
fn line_breaks_do_not_matter() {
    assert_eq!(answers(POJ, "2 8 0\n0 7\n\n0 100 0 0 30\r50"), "5\n28\n");
    assert_eq!(answers(BZOJ, "1\n2\n7\n9\n"), "5\n");
    assert_eq!(answers(POJ, "0\n"), "");
}

#[test]
fn a_fault_names_its_line_after_the_answers_before_it() {
    for (arguments, input, before, phrases) in [
        (
            POJ,
            "2\n8\n0 0\n7 0\n9\n1 1\n9 8\n",
            "5\n",
            &["line 7", "'9 8'", "off the 9 x 9", "1-based"][..],
        ),
        (POJ, "1\r\n8\r\n-1\r\n0\r\n0 0", "", &["line 3", "'-1 0'", "off the 8 x 8"]),
        (POJ, "1\n0\n0 0\n0 0\n", "", &["line 2", "'0'", "side"]),
        (POJ, "1\n2147483649\n0 0\n0 0\n", "", &["line 2", "side"]),
        (POJ, "1\n8\n0 0.5\n0 0\n", "", &["line 3", "'0.5'", "fraction"]),
        (POJ, "2\n8\n0 0\n7 0\n", "5\n", &["line 1", "fewer cases", "after 1"]),
        (POJ, "9223372036854775807\n8 0 0 7 0\n", "5\n", &["fewer cases"]),
        (POJ, "1\n8\n0 0\n7 0\n8\n", "5\n", &["line 5", "more cases than the 1"]),
        (POJ, "1\n8\n0 0\n7", "", &["line 4", "missing value"]),
        (POJ, "-1\n", "", &["line 1", "negative"]),
        (POJ, "", "", &["line 1", "empty"]),
        (BZOJ, "1 2 7", "", &["line 1", "missing value"]),
        (BZOJ, "1 2 7 9 0", "5\n", &["line 1", "'0'", "extra value"]),
        (BZOJ, "1 2 7 9223372036854775808", "", &["out of range"]),
        (UVA, "a1 a9\n", "", &["line 1", "'a9'", "off the 8 x 8"]),
        (UVA, "a1\n", "", &["line 1", "missing value"]),
        (CSES, "2\n2 2\n0 3\n", "4\n", &["line 3", "'0'", "0-based"]),
        (CSES, "1\n2147483649 1\n", "", &["line 2", "off the board"]),
    ] {
        assert_refuses(arguments, input, before, phrases);
    }
}
