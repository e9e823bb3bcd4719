//! What the options say of the board, the piece and the numbering.

use knight_distance::Leaper;

use crate::ground::Ground;
use crate::obstacles::Obstacles;
use crate::place::{Origin, Place};

/// The pieces that have names.
pub const PIECES: [(&str, Leaper); 4] = [
    ("knight", Leaper::KNIGHT),
    ("camel", Leaper::CAMEL),
    ("zebra", Leaper::ZEBRA),
    ("giraffe", Leaper::GIRAFFE),
];

pub struct Setting {
    /// `None` leaves the board to each query's notation.
    pub ground: Option<Ground>,
    pub origin: Origin,
    pub leaper: Leaper,
    /// If there are any, they stand on `ground`.
    pub obstacles: Obstacles,
    /// The squares that a grid names with a letter.
    pub letters: Vec<(char, Place)>,
}

impl Default for Setting {
    fn default() -> Setting {
        Setting {
            ground: None,
            origin: Origin::Zero,
            leaper: Leaper::KNIGHT,
            obstacles: Obstacles::default(),
            letters: Vec::new(),
        }
    }
}

impl Setting {
    pub fn ground_for(&self, places: &[Place]) -> Ground {
        self.ground.unwrap_or(Ground::implied_by(places))
    }

    /// Whether [`Ground::distance`] answers everything.
    pub fn is_unhindered_knight(&self) -> bool {
        self.leaper == Leaper::KNIGHT && self.obstacles.is_empty()
    }

    /// The square that `text` names on the grid.
    pub fn letter(&self, text: &str) -> Option<Place> {
        let found = self.letters.iter().find(|&&(letter, _)| text.chars().eq([letter]));
        found.map(|&(_, place)| place)
    }

    /// The piece for a sentence, as in ` by the zebra`. The knight goes without saying.
    pub fn by_piece(&self) -> String {
        let (a, b) = self.leaper.steps();
        match PIECES.iter().find(|&&(_, piece)| piece == self.leaper) {
            Some((_, Leaper::KNIGHT)) => String::new(),
            Some((name, _)) => format!(" by the {name}"),
            None => format!(" by the {a},{b} leaper"),
        }
    }
}
