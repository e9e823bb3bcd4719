//! Squares print, and parse back.

use knight_distance::{ParseSquareError, Square};

use crate::support::notation as property;

#[test]
fn names_and_coordinates_parse() {
    for (text, x, y) in [
        ("a1", 0, 0),
        ("E4", 4, 3),
        ("z2147483648", 25, i32::MAX),
        ("+3,-4", 3, -4),
        ("-2147483648,2147483647", i32::MIN, i32::MAX),
    ] {
        assert_eq!(text.parse(), Ok(Square::new(x, y)), "{text}");
    }
}

#[test]
fn errors_name_their_cause() {
    for text in ["", "e", "4", "e+4", "e-4", "ee4", "é4", " e4", "1,", ",1", "1,2,3", "1.0,2"] {
        assert_eq!(text.parse::<Square>(), Err(ParseSquareError::Malformed), "{text:?}");
    }
    for text in ["a0", "a2147483649", "a99999999999", "2147483648,0", "0,-2147483649"] {
        assert_eq!(text.parse::<Square>(), Err(ParseSquareError::OutOfRange), "{text:?}");
    }
}

#[test]
fn only_lettered_files_and_positive_ranks_have_names() {
    let name = |x, y| Square::new(x, y).algebraic().map(|name| name.to_string());
    assert_eq!(name(25, i32::MAX).as_deref(), Some("z2147483648"));
    assert_eq!([name(26, 0), name(-1, 0), name(0, -1), name(256, 0)], [None, None, None, None]);
}

#[test]
fn random_text_parses_like_the_reference() {
    let pieces =
        ["a", "Z", "0", "1", "47", ",", ",", "-", "+", " ", "é", "2147483647", "2147483648"];
    let mut rng = fastrand::Rng::with_seed(10);
    for _ in 0..100_000 {
        let text: String = (0..rng.usize(..6)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        property::assert_parses_like_the_reference(&text);
    }
}

#[test]
fn squares_and_names_honour_a_format() {
    const E4: Result<Square, knight_distance::ParseSquareError> = Square::from_algebraic("e4");
    let square = E4.unwrap();
    let name = square.algebraic().unwrap();
    assert_eq!(format!("{square:5}|{square:>5}|{square:*^6}|{square:1}"), "4,3  |  4,3|*4,3**|4,3");
    assert_eq!(format!("{name:4}|{name:>4}"), "e4  |  e4");
    assert!(format!("{name:?}").contains("e4"));
}
