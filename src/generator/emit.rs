//! The tables as Rust items, for `src/table/mod.rs` and `src/solver/check.rs` to include.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::factor::{Rules, Tables};
use super::layout::{Landing, NO_ROUTE, ROW, Room, STRIDE};
use super::placement::{Bfs, Placement};
use super::print::line;

pub fn tables(tables: &Tables) -> TokenStream {
    let Tables { open, landings, rules, detour, strip } = tables;
    let Rules { cells, along, across, blocking, .. } = rules;
    let ruled_cells = Literal::usize_unsuffixed(cells.len());
    let (open, cells) = (rows(open, ROW.into(), moves), rows(cells, ROW.into(), bits));
    let [along, across] = [along, across].map(|rooms| rows(rooms, Room::CLEARANCES as usize, bits));
    let (strip, blocking, detour) =
        (rows(strip, STRIDE.into(), moves), bits(*blocking), moves(*detour));
    let arms = landings.iter().map(|&(Landing { lead }, entry)| {
        let (lead, entry) = (Literal::u32_unsuffixed(lead), moves(entry));
        quote!(#lead => #entry)
    });
    quote! {
        /// The open window: a row for each y offset, padded to a power of two.
        pub static OPEN: [u8; CELLS] = [#open];

        /// Cells have a row for each short offset, and rooms a row for each clearance behind.
        pub static EDGES: Edges<#ruled_cells> = Edges {
            cells: [#cells],
            along: [#along],
            across: [#across],
            strip: [#strip],
        };

        /// The rules under which there is no route.
        pub const BLOCKING: u8 = #blocking;

        /// The moves that any other rule adds.
        pub const DETOUR: u8 = #detour;

        /// The last arm is never taken. It continues the row, so that no range check is left.
        #[inline]
        #[expect(clippy::needless_match, reason = "the search found these values")]
        const fn landing_entry(lead: u32) -> u32 {
            match lead {
                #(#arms,)*
                _ => lead,
            }
        }
    }
}

/// Everything that the search found, for the compiler to check the solver against.
pub fn windows(search: Bfs) -> TokenStream {
    let found: Vec<u8> =
        Placement::all().map(|placement| search(placement).unwrap_or(NO_ROUTE)).collect();
    let cells = Placement::open_window().count();
    let windows = found.chunks(cells).map(|window| {
        let entries = window.iter().copied().map(moves);
        line(quote!([#(#entries),*],))
    });
    let cells = Literal::usize_unsuffixed(cells);
    quote! {
        /// By the room along, then across. Cells go by the long offset, then the short.
        const WINDOWS: [[u8; #cells]; Room::COUNT * Room::COUNT] = [#(#windows)*];
    }
}

fn rows(entries: &[u8], length: usize, spell: fn(u8) -> TokenStream) -> TokenStream {
    let row = |row: &[u8]| {
        let entries = row.iter().copied().map(spell);
        line(quote!(#(#entries,)*))
    };
    entries.chunks(length).map(row).collect()
}

fn moves(entry: u8) -> TokenStream {
    let number = Literal::u8_unsuffixed(entry);
    if entry == NO_ROUTE { quote!(NO_ROUTE) } else { quote!(#number) }
}

fn bits(rules: u8) -> TokenStream {
    format!("0b{:04b}_{:04b}", rules >> 4, rules & 0xF).parse().expect("a binary literal")
}
