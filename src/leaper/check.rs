//! The compiler compares every entry of the tables with the lattice, which shares nothing with the
//! generator. It does so for their reader too. A wrong one fails the build.
#![allow(dead_code, reason = "Rust 1.85 does not count a use in an unnamed constant")]

use super::lattice::Lattice;
use super::table::{GIRAFFE, Table, ZEBRA};

const _: () = assert!(agrees(ZEBRA, Lattice::new(2, 3)), "a table disagrees with the lattice");
const _: () = assert!(agrees(GIRAFFE, Lattice::new(1, 4)), "a table disagrees with the lattice");

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "a window is small"
)]
const fn agrees(table: Table, lattice: Lattice) -> bool {
    let (mut index, width) = (0, table.width as i64);
    while index < table.entries.len() {
        let (x, y) = (index as i64 % width, (index as i64 / width + table.lowest).abs());
        let moves = if x < y { lattice.fewest(y, x) } else { lattice.fewest(x, y) };
        let is_read = matches!(table.distance(x as u32, y as u32), Some(read) if read == moves);
        if table.entries[index] as u64 != moves || !is_read {
            return false;
        }
        index += 1;
    }
    true
}

#[test]
fn the_tables_agree_with_the_lattice_out_to_the_ends_of_i32() {
    let mut rng = fastrand::Rng::with_seed(37);
    for (table, (a, b)) in [(ZEBRA, (2, 3)), (GIRAFFE, (1, 4))] {
        let lattice = Lattice::new(a, b);
        let check = |x: u32, y: u32| {
            let expected = lattice.fewest(x.max(y).into(), x.min(y).into());
            assert_eq!(table.distance(x, y), Some(expected), "({a},{b}) over {x},{y}");
        };
        (0..400).for_each(|x| (0..400).for_each(|y| check(x, y)));
        for _ in 0..100_000 {
            let x = [u32::MAX - rng.u32(..100), rng.u32(..) >> rng.u8(..24)][rng.usize(..2)];
            // The counts change their kind at the axis, at the move (b,a) and at the diagonal.
            for y in [0, x / u32::from(b) * u32::from(a), x, rng.u32(..)] {
                check(x, y.saturating_add_signed(rng.i32(-60..60)));
            }
        }
    }
}

#[test]
fn the_tables_take_535_bytes() {
    assert_eq!([ZEBRA.entries.len(), GIRAFFE.entries.len()], [195, 340]);
}
