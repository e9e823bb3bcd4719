//! The palette that drawings and pictures share.

use std::fmt;

use crate::place::Point;

/// Red, green and blue.
#[derive(Clone, Copy)]
pub struct Colour(pub [u8; 3]);

/// From near to far. It darkens steadily, so it reads without colour vision too.
const HEAT: [[u8; 3]; 5] =
    [[255, 247, 200], [250, 200, 100], [232, 125, 72], [170, 60, 96], [72, 36, 100]];

impl Colour {
    pub const INK: Colour = Colour([28, 28, 32]);
    pub const PAPER: Colour = Colour([252, 251, 248]);
    pub const BLOCKED: Colour = Colour([58, 62, 70]);
    pub const STEP: Colour = Colour([40, 96, 176]);

    /// For a distance of `moves` on a map whose greatest is `highest`.
    pub fn heat(moves: Option<u64>, highest: u64) -> Colour {
        let Some(moves) = moves else { return Colour([190, 194, 200]) };
        // The position along the scale, in 256ths of the gap between two stops.
        let position = moves * (256 * (HEAT.len() as u64 - 1) - 1) / highest.max(1);
        let [weight, stop, ..] = position.to_le_bytes();
        let (near, far) = (HEAT[usize::from(stop)], HEAT[usize::from(stop) + 1]);
        let weight = u16::from(weight);
        Colour(std::array::from_fn(|channel| {
            let mixed =
                u16::from(near[channel]) * (256 - weight) + u16::from(far[channel]) * weight;
            mixed.to_be_bytes()[0]
        }))
    }

    pub fn step(step: u64, last: u64) -> Colour {
        match step {
            0 => Colour([24, 122, 72]),
            _ if step == last => Colour([184, 48, 48]),
            _ => Colour::STEP,
        }
    }

    /// An empty square. As on a chessboard, a1 is dark.
    pub fn square((x, y): Point) -> Colour {
        Colour(if (x ^ y) & 1 == 0 { [205, 180, 146] } else { [240, 228, 204] })
    }

    /// The colour for text on this one.
    pub fn ink(self) -> Colour {
        let [red, green, blue] = self.0.map(u32::from);
        if 3 * red + 6 * green + blue > 1250 { Colour::INK } else { Colour::PAPER }
    }

    /// The nearest in the colour cube of a 256-colour terminal, whose levels are 0, 95, 135 ... 255.
    pub fn terminal_code(self) -> u8 {
        let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
        let [red, green, blue] = self.0.map(level);
        16 + 36 * red + 6 * green + blue
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
