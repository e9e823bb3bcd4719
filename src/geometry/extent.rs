//! What a board's sides mean for a desktop's query, which branches on them.

use super::shape::{COMPACT_SIDE, Shape};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Extent {
    /// On a roomy board that is wider than a compact one, its [`Inland`] files. Elsewhere none.
    pub files: Inland,
    pub is_compact: bool,
    /// Whether the board is roomy, and taller than a compact one.
    pub is_tall: bool,
}

/// The pairs of coordinates on one axis that are surely not a corner and its diagonal neighbour.
///
/// Those two stand on the first two files or the last two, so their files add up to 1 or to
/// `2 * span - 1`. Any sum from 2 to `2 * span - 2` is safe, and one comparison tests that.
/// On the widest boards the sums wrap, which only turns away some safe ones too.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Inland {
    safe_sums: u32,
}

impl Extent {
    #[inline]
    pub const fn new(x_span: u32, y_span: u32) -> Extent {
        let is_roomy = matches!(Shape::new(x_span, y_span), Shape::Roomy);
        // Along a short side, too many pairs lie beside an edge for a branch to be predicted.
        let (is_wide, is_tall) =
            (is_roomy && x_span >= COMPACT_SIDE, is_roomy && y_span >= COMPACT_SIDE);
        let files = if is_wide { Inland::new(x_span) } else { Inland { safe_sums: 0 } };
        Extent { files, is_compact: is_roomy && !is_wide && !is_tall, is_tall }
    }
}

impl Inland {
    #[inline]
    pub const fn new(span: u32) -> Inland {
        Inland { safe_sums: span.wrapping_mul(2).wrapping_sub(3) }
    }

    /// The coordinates count from the board's lower edge.
    #[inline]
    pub const fn holds(self, from: u32, to: u32) -> bool {
        from.wrapping_add(to).wrapping_sub(2) < self.safe_sums
    }
}

#[test]
fn only_pairs_on_the_two_outer_files_are_turned_away() {
    for (from, to) in (0..=20).flat_map(|from| (0..=20).map(move |to| (from, to))) {
        assert_eq!(
            Inland::new(20).holds(from, to),
            (2..=38).contains(&(from + to)),
            "{from} to {to}"
        );
    }
}
