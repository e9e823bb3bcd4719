//! Writes the tables as Rust source, for `src/table.rs` to include.

use proc_macro2::TokenStream;
use quote::quote;

use super::factor::{Rules, Tables};
use super::layout::Landing;

pub fn source(tables: &Tables) -> TokenStream {
    let Tables { open, landings, rules, detour, strip } = tables;
    let Rules { cells, along, across, blocking, .. } = rules;
    let ruled_cells = cells.len();
    let arms = landings.iter().map(|(Landing { lead }, moves)| quote!(#lead => #moves));
    quote! {
        pub static OPEN: [u8; CELLS] = [#(#open),*];

        pub static EDGES: Edges<#ruled_cells> = Edges {
            cells: [#(#cells),*],
            along: [#(#along),*],
            across: [#(#across),*],
            strip: [#(#strip),*],
        };

        pub const BLOCKING: u8 = #blocking;
        pub const DETOUR: u8 = #detour;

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
