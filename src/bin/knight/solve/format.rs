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

    /// What input that starts with `head` looks like, if not like this format.
    pub fn hint(self, head: &str) -> Option<String> {
        if head.matches('\0').count() * 3 > head.len() {
            return Some("UTF-16 without a byte-order mark; save it as UTF-8".into());
        }
        let lines = head.split(['\r', '\n']).map(outline).filter(|line| !line.is_empty());
        let lines: Vec<String> = lines.take(2).collect();
        let likely: &[Format] = match lines.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["n", "n" | "nnnnn"] => &[Format::Poj1915],
            ["n", "nn"] => &[Format::Cses3218],
            ["ss", ..] => &[Format::Uva439, Format::Pairs],
            ["nnnn"] if !head.contains([',', ';']) => &[Format::Pairs, Format::Bzoj1193],
            ["nn", "nn"] => &[Format::Bzoj1193],
            ["nnnn", ..] | [_, "nnnn"] if lines[0] != "n" => &[Format::Pairs],
            _ if head.contains([',', ';', '#']) => &[Format::Pairs],
            _ => &[],
        };
        let other = likely.first().filter(|_| !likely.contains(&self))?;
        Some(format!("--format {}", other.name()))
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
