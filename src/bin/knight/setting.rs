//! What the options say of the board, the piece and the numbering.

use knight_distance::{Board, Leaper};

use crate::ground::Ground;
use crate::input::cells::unbracketed;
use crate::obstacles::Obstacles;
use crate::place::{Origin, Place};

/// The pieces that have names.
pub const PIECES: [(&str, Leaper); 4] = [
    ("knight", Leaper::KNIGHT),
    ("camel", Leaper::CAMEL),
    ("zebra", Leaper::ZEBRA),
    ("giraffe", Leaper::GIRAFFE),
];

/// A piece by its name or its steps.
pub fn leaper(text: &str) -> Result<Leaper, String> {
    if let Some(&(_, piece)) = PIECES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
        return Ok(piece);
    }
    let steps = unbracketed(text).split_once(',');
    let (a, b) = steps
        .and_then(|(a, b)| a.trim().parse().ok().zip(b.trim().parse().ok()))
        .ok_or_else(|| {
            let names = PIECES.map(|(name, _)| name).join(", ");
            format!("expected A,B with steps from 0 to 65535, or one of {names}")
        })?;
    Leaper::new(a, b).ok_or_else(|| "a piece must move: at least one step must be above 0".into())
}

/// Which way y runs. On a grid, some count it from the first line and some from the last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum YAxis {
    Up,
    Down,
    Unsaid,
}

pub struct Setting {
    /// `None` leaves the board to each query's notation.
    pub ground: Option<Ground>,
    pub origin: Origin,
    pub y_axis: YAxis,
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
            y_axis: YAxis::Up,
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

    /// Whether the library may flood the board for each distance, so that a search beats many of those.
    pub fn is_cramped(&self, board: Board) -> bool {
        let (short, long) = (u64::from(self.leaper.steps().0), u64::from(self.leaper.steps().1));
        let has_a_formula = [0, long].contains(&short) || 2 * short == long;
        !has_a_formula && (long + 1..short + 2 * long).contains(&board.width().min(board.height()))
    }

    pub fn runs_down(&self) -> bool {
        self.y_axis == YAxis::Down
    }

    /// For whatever reads or prints a y as a number.
    pub fn check_numbers(&self) -> Result<(), String> {
        let cause = "the grid's y may run either way; give --y-axis down to count from its first \
                     line, as arrays do, or --y-axis up to count from its last; x is the column";
        if self.y_axis == YAxis::Unsaid { Err(cause.into()) } else { Ok(()) }
    }

    /// For whatever reads a name such as `e4`.
    pub fn check_names(&self) -> Result<(), String> {
        let cause = "a chess name counts ranks upwards, and y runs down; write the square as x,y";
        if self.runs_down() { Err(cause.into()) } else { Ok(()) }
    }

    /// A square for a sentence. While numbers would be a guess, its letter stands for it.
    pub fn mention(&self, place: Place) -> String {
        let found = self.letters.iter().find(|it| it.1 == place && self.y_axis == YAxis::Unsaid);
        found.filter(|_| !place.named).map_or(place.to_string(), |it| it.0.into())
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
