//! The generator of a leaper's table. Only `build.rs` compiles it.
//!
//! It searches the plane around one square. It then finds the reduction that leaves the fewest moves
//! to spare and still agrees with the search, and keeps the distances of whatever that can leave.

#[path = "reduce.rs"]
mod reduce;

use std::collections::{HashMap, VecDeque};

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use crate::generate::emit::{moves, rows};
use reduce::Reduction;

/// The reduction is tried on every offset up to so many long steps. By then, what it leaves repeats.
const LONG_STEPS: u8 = 24;

pub struct Window {
    name: &'static str,
    reduction: Reduction,
    lowest: i64,
    width: u64,
    pub entries: Vec<u8>,
}

impl Window {
    /// For a piece with `0 < a < b` that can reach every square.
    pub fn new(name: &'static str, a: u8, b: u8) -> Result<Window, String> {
        let reach = u32::from(LONG_STEPS) * u32::from(b);
        // A shortest route can be ordered so that it keeps near the straight line.
        let found = search(a.into(), b.into(), i64::from(reach) + 4 * i64::from(b));
        let distance = |x: u64, y: i64| found.get(&(x, y.unsigned_abs())).copied();
        let offsets = || (0..=reach).flat_map(|x| (0..=x).map(move |y| (x, y)));

        let is_exact = |reduction: &Reduction| {
            offsets().all(|(x, y)| {
                let left = reduction.reduce(x, y);
                let in_all = distance(left.x, left.y).map(|rest| left.moves + u64::from(rest));
                in_all.is_some() && in_all == distance(x.into(), y.into()).map(u64::from)
            })
        };
        let (spares, a, b) = (0..u64::from(LONG_STEPS / 2), a.into(), b.into());
        let with_turns = |spare_turns| {
            spares.clone().map(move |spare_steps| Reduction { a, b, spare_turns, spare_steps })
        };
        let reduction = spares.clone().flat_map(with_turns).find(is_exact);
        let reduction = reduction.ok_or(format!("no reduction is exact for ({a},{b})"))?;

        let (mut width, mut lowest, mut highest) = (0, 0, 0);
        for left in offsets().map(|(x, y)| reduction.reduce(x, y)) {
            (width, lowest, highest) =
                (width.max(left.x + 1), lowest.min(left.y), highest.max(left.y));
        }
        let entries = (lowest..=highest).flat_map(|y| (0..width).map(move |x| distance(x, y)));
        let entries = entries.collect::<Option<_>>().ok_or(format!("({a},{b}) misses a square"))?;
        Ok(Window { name, reduction, lowest, width, entries })
    }

    /// The items that `mod.rs` includes.
    pub fn emit(&self) -> TokenStream {
        let Window { name, reduction, lowest, width, ref entries } = *self;
        let Reduction { a, b, spare_turns, spare_steps } = reduction;
        let (table, window) = (format_ident!("{name}"), format_ident!("{name}_WINDOW"));
        let (length, lowest) =
            (Literal::usize_unsuffixed(entries.len()), Literal::i64_unsuffixed(lowest));
        let entries = rows(entries, width.try_into().expect("a small window"), moves);
        let [a, b, turns, steps, width] =
            [a, b, spare_turns, spare_steps, width].map(Literal::u64_unsuffixed);
        quote! {
            static #window: [u8; #length] = [#entries];

            pub const #table: Table = Table {
                reduction: Reduction { a: #a, b: #b, spare_turns: #turns, spare_steps: #steps, },
                lowest: #lowest,
                width: #width,
                entries: &#window,
            };
        }
    }
}

/// Breadth-first search from 0,0, out to `reach` on each axis. The plane is alike in every
/// quadrant, so a move that leaves the first is mirrored back into it.
fn search(a: i64, b: i64, reach: i64) -> HashMap<(u64, u64), u8> {
    let leaps = [(a, b), (b, a)].map(|(x, y)| [(x, y), (-x, y), (x, -y), (-x, -y)]);
    let (mut found, mut queue) = (HashMap::from([((0, 0), 0)]), VecDeque::from([(0, 0, 0)]));
    while let Some((x, y, moves)) = queue.pop_front() {
        for (across, up) in leaps.as_flattened() {
            let (x, y) = (i64::abs(x + across), i64::abs(y + up));
            let square = (x.unsigned_abs(), y.unsigned_abs());
            if x.max(y) <= reach && !found.contains_key(&square) {
                found.insert(square, moves + 1);
                queue.push_back((x, y, moves + 1));
            }
        }
    }
    found
}
