//! The meaning of one token.

use knight_distance::{ParseSquareError, Square};

use super::TOKEN_LIMIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Integer(i64),
    /// A square such as `e4`.
    Name(Square),
}

impl Value {
    pub fn coordinates(self) -> usize {
        if matches!(self, Value::Integer(_)) { 1 } else { 2 }
    }

    pub fn integer(self) -> Option<i64> {
        if let Value::Integer(integer) = self { Some(integer) } else { None }
    }

    /// Reads a token, or gives the cause of its refusal.
    pub fn parse(token: &str) -> Result<Value, String> {
        if token.len() > TOKEN_LIMIT {
            return Err(format!("value is longer than the limit of {TOKEN_LIMIT} characters"));
        }
        match Square::from_algebraic(token) {
            Ok(square) => Ok(Value::Name(square)),
            Err(ParseSquareError::OutOfRange) => {
                Err("rank is out of range: ranks start at 1".into())
            }
            Err(_) => {
                token.parse().or_else(|_| decimal(token)).map(Value::Integer).map_err(String::from)
            }
        }
    }
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// An integer as a spreadsheet or a script writes it: `7.0`, `1.20e+01` or `2e+05`.
fn decimal(token: &str) -> Result<i64, &'static str> {
    const MALFORMED: &str = "not an integer or a square";

    let (sign, unsigned) = token.split_at(usize::from(token.starts_with(['+', '-'])));
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if whole.len() + fraction.len() == 0 || !all_digits(whole) || !all_digits(fraction) {
        return Err(MALFORMED);
    }
    let shift: i16 = exponent.parse().map_err(|_| MALFORMED)?;
    let shift = usize::try_from(shift).map_err(|_| "a fraction; expected an integer")?;
    // A spreadsheet that rounds a long number shows several digits, and R a round one just one.
    let zeros = "0".repeat(if mantissa.len() == 1 { shift } else { 0 });
    let (shifted, rest) = if zeros.is_empty() { fraction } else { &zeros }
        .split_at_checked(shift)
        .ok_or("scientific notation may have lost digits; write the integer in full")?;
    if rest.bytes().any(|digit| digit != b'0') {
        return Err("a fraction; expected an integer");
    }
    let could_be_thousands =
        (1..=3).contains(&whole.len()) && !whole.starts_with('0') && fraction == "000";
    if could_be_thousands && mantissa == unsigned {
        return Err("ambiguous: the point may separate thousands; write the integer without it");
    }
    format!("{sign}0{whole}{shifted}").parse().map_err(|_| "out of range: the limit is 64 bits")
}
