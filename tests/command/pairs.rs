//! `knight solve` on files as people save them.

use crate::run::{answers, assert_refuses, run};

#[test]
fn every_spelling_of_a_row_gives_the_same_answer() {
    for row in [
        "1 2 7 9",
        "1,2,7,9",
        "1;2;7;9;;",
        "1,2 7,9",
        " 1 ,\t2,  7, 9 ",
        "1 2, 7 9",
        r#""1","2",7,"9""#,
        r#""1,2","7,9""#,
        "(1, 2) (7, 9)",
        "[(1, 2), (7, 9)]",
        "+1 2.0 7.00 9.",
        "1.000000e+00 2.0e0 7 9",
        "１，２，７，９",
        "−1\u{A0}−2\u{3000}−7 −9",
        "1 2 7 9 # a comment",
        "00000000000000000001 2 7 9",
        "a1 H1",
        "('a1', 'h1')",
        "a1 7,0",
        "a1-h1",
        "a1h1",
        "A1 to H1",
        "(1,2) -> (7,9)",
        "| 1 | 2 | 7 | 9 |",
        "\t1 2 7 9",
        "\t1\t2\t7\t9",
        "1\t\t2\t\t7\t\t9",
        "“1”,“2”,“7”,“9”",
        "1,2,7,9#comment",
    ] {
        // The first row and the later ones are read by different code.
        assert_eq!(answers("solve", &format!("{row}\n,,,\n\n{row}\n{row}")), "5\n5\n5\n", "{row}");
    }
}

#[test]
fn the_board_follows_the_notation_unless_given() {
    assert_eq!(answers("solve", "a1 b2\n0 0 1 1\n"), "4\n2\n");
    assert_eq!(answers("solve --board plane", "a1 b2\n0 0 1 1\n"), "2\n2\n");
    assert_eq!(answers("solve --board 3", "a1 b2\n0 0 1 1\n0 0 2 2\n"), "-1\n-1\n4\n");
}

#[test]
fn a_wrong_row_is_an_error_wherever_it_stands() {
    for (row, text, cause) in [
        ("1 2 7", "1 2 7", "missing value"),
        ("1 2 7 9 3", "1 2 7 9 3", "extra value"),
        ("e2", "e2", "missing value"),
        ("e2 e4 e6", "e2 e4 e6", "extra value"),
        ("1,,7,9", "1,,7,9", "empty cell"),
        (",1,2,7,9", ",1,2,7,9", "empty cell"),
        ("1 2 7 9.5", "9.5", "fraction"),
        ("1 2 7 9.000", "9.000", "thousands"),
        ("1 2 7 1.23E+11", "1.23E+11", "lost digits"),
        ("1 2 7 99999999999999999999", "99999999999999999999", "out of range"),
        ("1O 2 7 9", "1O", "not an integer"),
        ("one two 7 9", "one", "not an integer"),
        ("1 2 7 9 is the first query of this file", "is", "not an integer"),
        ("x=1 y=1 x=7 y=7", "x=1", "not an integer"),
        ("ee e4", "ee", "not an integer or a square"),
        ("e2-e", "e2-e", "not an integer or a square"),
        ("1 2 - 7 9", "1 2 - 7 9", "ambiguous"),
        ("1 e4 2", "1 e4 2", "does not fit"),
        ("1\t2\t\t9\t3", "9", "empty cell"),
        ("\"1,000\",\"2,000\"", "1,000", "ambiguous"),
        ("1,000 2,000", "1,000", "ambiguous"),
        ("1,5;2,5;;", "1,5", "ambiguous"),
        ("NA,NA,NA,NA", "NA", "not an integer"),
        ("k.A.;k.A.;k.A.;k.A.", "k.A.", "not an integer"),
        ("from a1 to a1", "from", "not an integer"),
        ("The knight goes from a1 to h8", "The", "not an integer"),
        ("1,2,#NV,9", "#NV", "not an integer"),
        (",,#N/A,", "#N/A", "empty cell"),
        ("a1 to hB", "hB", "not an integer"),
        ("hB -> a1", "hB", "not an integer"),
        ("Anna Lee,a1", "Anna", "not an integer"),
        ("one,two,three,9", "one", "not an integer"),
        ("-,-,-,-", "-", "not an integer"),
        ("e0 e4", "e0", "out of range"),
        ("e2 j4", "e2 j4", "off the 8 x 8 board"),
        ("1,5;2;7", "1,5;2;7", "ambiguous"),
        ("1;2,5;7", "1;2,5;7", "ambiguous"),
        ("\"1,000\",2,7", "1,000", "ambiguous"),
        ("1,2,(7),9", "(7)", "ambiguous"),
        ("(1, 2) (7, 9", "(7, 9", "unclosed"),
        ("1 2 7 \x1b[9", r"\u{1b}", "not an integer"),
    ] {
        assert_refuses("solve", &format!("{row}\n1 2 7 9\n"), "", &["line 1: ", text, cause]);
        assert_refuses("solve", &format!("1 2 7 9\r\r{row}\r"), "5\n", &["line 3: ", text, cause]);
    }
}

#[test]
fn a_file_that_is_not_what_it_claims_is_refused() {
    for (input, before, phrases) in [
        ("id,x1,y1,x2,y2\n1,1,2,7,9\n1,2,7,9\n", "5\n", &["line 3", "missing value"]),
        ("id,x1,y1,x2,y2\n1,1,2,7,9,9\n", "", &["line 2", "extra value"]),
        ("id,x1,y1,x2,y2\n1,1,2,7,9\n,,,,\n2,,,,\n", "5\n", &["line 4", "empty cell"]),
        ("from,to,note\na1 h8,,both in one\n", "", &["line 2", "not one square"]),
        ("name,x1,y1,x2,y2\nAlice,,,,\n", "", &["line 2", "empty cell"]),
        ("x1,y1,x2,y2\nNA,NA,NA,NA\n1,2,7,9\n", "", &["line 2", "'NA'"]),
        ("x1,y1,x2,y2\nRound two\n1,2,7,9\n", "", &["line 2", "'Round'"]),
        ("x1;y1;x2;y2\n1,5;2,5\n", "", &["line 2", "ambiguous"]),
        ("x1\ty1\tx2\ty2\n1,5\t2,5\n", "", &["line 2", "ambiguous"]),
        ("id;x1;y1;x2;y2\n1;1,5;2;7;9\n", "", &["line 2", "not an integer"]),
        ("id x1 y1 x2 y2\n1 1 2 7\n", "", &["line 2", "missing value"]),
        ("x1,y1,x2,y2,note\n1,2,7,9,\"oops\n3,4,5,6,\"fine\"\n", "", &["line 2", "unclosed"]),
        ("x1,y1,x2,y2,note\n1,2,7,9,\"oops\n3,4,5,6,\n", "", &["line 2", "unclosed"]),
        ("3\na1 h8\na1 c2\n", "6\n1\n", &["line 1", "fewer rows than announced"]),
        ("2\n1 2 7 9\n1 2 7 9\n1 2 7 9\n", "5\n5\n", &["line 4", "more rows than the 2"]),
        ("1 2 7 9\nTotal\n", "5\n", &["line 2", "'Total'"]),
        ("1 2 7 9\n\x1A\n1 2 7 9\n", "5\n", &["line 3", "after Ctrl-Z"]),
    ] {
        assert_refuses("solve", input, before, phrases);
    }
}

#[test]
fn round_numbers_may_have_an_exponent_as_r_writes_them() {
    assert_eq!(answers("solve", "0,0,4e+05,2e+05\n0,0,-2E3,1e+03\n"), "200000\n1000\n");
    for (number, cause) in [
        ("1.23457E+11", "lost digits"),
        ("12e3", "lost digits"),
        ("1e+19", "out of range"),
        ("1e-01", "fraction"),
    ] {
        assert_refuses("solve", &format!("0,0,0,{number}\n"), "", &["line 1: ", cause]);
    }
}

#[test]
fn a_file_that_is_not_text_has_one_refusal() {
    for bytes in [
        &b"PK\x03\x04\x14\x06,;#\n1 2 7 9\n"[..],
        b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0",
        b"1\0 \x002\0",
    ] {
        for arguments in ["solve", "solve --format poj1915", "map a1 --grid -"] {
            let run = run(arguments, bytes);
            assert_eq!((run.status, &*run.out), (Some(2), ""), "{}", run.err);
            assert!(run.err.contains("not text; save it as CSV"), "{}", run.err);
        }
    }
    // A spreadsheet may save names in its own code page.
    assert_eq!(run("solve", b"name,from,to\nRen\xE9e,a1,h8\n").out, "6\n");
}

#[test]
fn limits_are_exact_and_the_echo_is_short() {
    let value = |length: usize| format!("{}1 2 7 9\n", "0".repeat(length - 1));
    let padded = |length: usize| format!("1 2 7 9{}\n", " ".repeat(length - 7));
    assert_eq!(answers("solve", &padded(65_536)), "5\n");
    assert_refuses("solve", &padded(65_537), "", &["line 1", "65536"]);
    for arguments in ["solve", "solve --format bzoj1193"] {
        assert_eq!(answers(arguments, &value(1024)), "5\n");
        assert_refuses(arguments, &value(1025), "", &["line 1", "000...'", "1024"]);
        assert!(run(arguments, value(1025)).err.len() < 200);
    }
}

#[test]
fn a_message_names_the_file() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/queries.csv");
    std::fs::write(path, "1,2,7,9\n1,2,7\n").unwrap();
    let output = crate::run::command("solve").arg(path).output().unwrap();
    assert_eq!((output.status.code(), &*output.stdout), (Some(2), &b"5\n"[..]));
    assert!(String::from_utf8_lossy(&output.stderr).contains("queries.csv: line 2: "));
    assert_refuses("solve no-such-file", "", "", &["no-such-file: cannot open"]);
    assert_refuses("solve -", "1", "", &["standard input: line 1"]);
}
