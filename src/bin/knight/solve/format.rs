//! The formats.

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
}
