//! The formats, and how to tell them apart.

use crate::input::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pairs,
    Poj1915,
    Bzoj1193,
    Uva439,
    Cses3218,
}

impl Format {
    pub const ALL: [Format; 5] =
        [Format::Pairs, Format::Poj1915, Format::Bzoj1193, Format::Uva439, Format::Cses3218];

    pub fn name(self) -> &'static str {
        match self {
            Format::Pairs => "pairs",
            Format::Poj1915 => "poj1915",
            Format::Bzoj1193 => "bzoj1193",
            Format::Uva439 => "uva439",
            Format::Cses3218 => "cses3218",
        }
    }

    /// The question that it asks, which its layout does not show.
    fn question(self) -> &'static str {
        match self {
            Format::Pairs => "takes a query a line, on the board that --board gives",
            Format::Poj1915 => "has a square board for each case, and counts from 0",
            Format::Bzoj1193 => "has one query, on the plane",
            Format::Uva439 => "is on a chessboard",
            Format::Cses3218 => "counts from 1, and goes to the corner of a quadrant",
        }
    }

    /// What input that starts with `head` looks like, if not like this format.
    pub fn hint(self, head: &str, may_switch: bool) -> Option<String> {
        let is_text = |c: char| !c.is_control() || matches!(c, '\t' | '\r' | '\n' | '\x1A');
        if !head.chars().all(is_text) {
            // In UTF-16, every other byte of plain text is zero.
            let halves = [0, 1].map(|start| head.chars().skip(start).step_by(2));
            let wide = |zeros: usize| {
                halves[zeros].clone().all(|c| c == '\0') && halves[1 - zeros].clone().all(is_text)
            };
            let hint = "UTF-16 without a byte-order mark; save it as UTF-8";
            return (head.len() > 1 && (wide(0) || wide(1))).then(|| hint.into());
        }
        let lines = head.split(['\r', '\n']).map(outline).filter(|line| !line.is_empty());
        let lines: Vec<String> = lines.take(2).collect();
        let likely: &[Format] = match lines.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["n", "n" | "nnnnn"] => &[Format::Poj1915],
            ["n", "nn"] => &[Format::Cses3218],
            ["ss", ..] => &[Format::Uva439, Format::Pairs],
            ["nnnn"] if !head.contains([',', ';']) => &[Format::Pairs, Format::Bzoj1193],
            // Problems on a chessboard are laid out like this too, and bzoj1193 is on the plane.
            ["nn", "nn"] => &[],
            ["nnnn", ..] | [_, "nnnn"] if lines[0] != "n" => &[Format::Pairs],
            [first, ..] if first.ends_with("ssss") => &[Format::Pairs],
            _ => &[],
        };
        let other = likely.first().filter(|_| may_switch && !likely.contains(&self))?;
        Some(format!("--format {}, which {}", other.name(), other.question()))
    }
}

/// A letter for each value on a line: `n` for a number, `s` for a square, `?` for the rest.
fn outline(line: &str) -> String {
    let tokens = line.split([' ', '\t', ',', ';']).filter(|token| !token.is_empty());
    let letter = |token| match Value::parse(token) {
        Ok(Value::Integer(_)) => 'n',
        Ok(Value::Name(_)) => 's',
        Err(_) => '?',
    };
    tokens.map(letter).collect()
}
