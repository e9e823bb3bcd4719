//! The tables as Rust items, for `src/solver/table/` and `src/solver/check.rs` to include.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::desktop;
use super::factor::{Rules, Tables};
use super::layout::desktop::{COMPACT_ROW, Thin};
use super::layout::{NO_ROUTE, ROW, Residual, Room, STRIDE};
use super::placement::{Bfs, Placement};
use super::print::line;

pub fn tables(tables: &Tables) -> TokenStream {
    let Tables { open, exceptions, residuals, rules, detour, strip } = tables;
    let Rules { offsets, along, across, blocking, .. } = rules;
    let ruled_entries = Literal::usize_unsuffixed(offsets.len());
    let (open, offsets) = (rows(open, ROW.into(), moves), rows(offsets, ROW.into(), bits));
    let [along, across] = [along, across].map(|rooms| rows(rooms, Room::CLEARANCES as usize, bits));
    let (strip, blocking, detour) =
        (rows(strip, STRIDE.into(), moves), bits(*blocking), moves(*detour));
    let arms = residuals.iter().map(|&(Residual { lead }, entry)| {
        let (lead, entry) = (Literal::u32_unsuffixed(lead), moves(entry));
        quote!(#lead => #entry)
    });
    let exceptions = exceptions.iter().map(|&(placement, entry)| {
        let [long, short] = [placement.long, placement.short].map(Literal::u32_unsuffixed);
        let entry = moves(entry);
        quote!((#long, #short) => Some(#entry))
    });
    quote! {
        /// The open window: a row for each y offset, padded to a power of two.
        pub static OPEN: [u8; ENTRIES] = [#open];

        /// The rules by offset have a row for each short offset, and rooms a row for each clearance behind.
        pub static EDGES: Edges<#ruled_entries> = Edges {
            offsets: [#offsets],
            along: [#along],
            across: [#across],
            strip: [#strip],
        };

        /// The rules under which there is no route.
        pub const BLOCKING: u8 = #blocking;

        /// The moves that any other rule adds.
        pub const DETOUR: u8 = #detour;

        /// The entries of the open window that the reduction alone would miss.
        #[inline]
        pub const fn exception(long: u8, short: u8) -> Option<u8> {
            match (long, short) {
                #(#exceptions,)*
                _ => None,
            }
        }

        /// The last arm is never taken. It continues the row, so that no range check is left.
        #[inline]
        #[expect(clippy::needless_match, reason = "the search found these values")]
        const fn residual_entry(lead: u32) -> u32 {
            match lead {
                #(#arms,)*
                _ => lead,
            }
        }
    }
}

pub fn desktop(tables: &desktop::Tables) -> TokenStream {
    let desktop::Tables { compact, thin: Thin { rows: by_ranks, entries } } = tables;
    let compact = rows(compact, COMPACT_ROW as usize, moves);
    let by_ranks = by_ranks.iter().map(|by_start| {
        let by_start = by_start.iter().map(|by_end| array(by_end));
        line(quote!([#(#by_start),*],))
    });
    let entries = entries.iter().map(|row| array_line(row));
    quote! {
        /// A row for each y offset. Negative offsets count back from the end.
        pub static COMPACT: [u8; COMPACT_ENTRIES] = [#compact];

        /// The journeys on boards under five squares wide.
        pub static THIN: Thin = Thin {
            rows: [#(#by_ranks)*],
            entries: [#(#entries)*],
        };
    }
}

/// Everything that the search found, for the compiler to check the solver against.
pub fn windows(search: Bfs) -> TokenStream {
    let found: Vec<u8> =
        Placement::all().map(|placement| search(placement).unwrap_or(NO_ROUTE)).collect();
    let length = Placement::open_window().count();
    let windows = found.chunks(length).map(array_line);
    let length = Literal::usize_unsuffixed(length);
    quote! {
        /// By the room along, then across. Entries go by the long offset, then the short.
        const WINDOWS: [[u8; #length]; Room::COUNT * Room::COUNT] = [#(#windows)*];
    }
}

fn array(entries: &[u8]) -> TokenStream {
    let entries = entries.iter().copied().map(moves);
    quote!([#(#entries),*])
}

fn array_line(entries: &[u8]) -> TokenStream {
    let array = array(entries);
    line(quote!(#array,))
}

pub fn rows(entries: &[u8], length: usize, spell: fn(u8) -> TokenStream) -> TokenStream {
    let row = |row: &[u8]| {
        let entries = row.iter().copied().map(spell);
        line(quote!(#(#entries,)*))
    };
    entries.chunks(length).map(row).collect()
}

pub fn moves(entry: u8) -> TokenStream {
    let number = Literal::u8_unsuffixed(entry);
    if entry == NO_ROUTE { quote!(NO_ROUTE) } else { quote!(#number) }
}

fn bits(rules: u8) -> TokenStream {
    format!("0b{:04b}_{:04b}", rules >> 4, rules & 0xF).parse().expect("a binary literal")
}
