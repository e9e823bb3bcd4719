//! What must hold of `Square`'s parser on any text. The fuzzer checks it too.

use knight_distance::Square;

/// Reads a square by other means than the library's.
fn reference(text: &str) -> Option<Square> {
    let (x, y): (i128, i128) = if let Some((x, y)) = text.split_once(',') {
        (x.parse().ok()?, y.parse().ok()?)
    } else {
        let file = text.chars().next().filter(char::is_ascii_alphabetic)?.to_digit(36)? - 10;
        let rank = text[1..].parse().ok().filter(|&rank: &i128| rank > 0 && !text.contains('+'))?;
        (file.into(), rank - 1)
    };
    Some(Square::new(x.try_into().ok()?, y.try_into().ok()?))
}

pub fn assert_parses_like_the_reference(text: &str) {
    let square = text.parse::<Square>().ok();
    assert_eq!(square, reference(text), "{text:?}");
    if let Some(square) = square {
        assert_eq!(square.to_string().parse(), Ok(square));
        if let Some(name) = square.algebraic() {
            assert_eq!(Square::from_algebraic(&name.to_string()), Ok(square));
        }
    }
}
