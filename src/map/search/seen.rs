//! The squares that a descent has met, in memory that starts dirty.

use core::ops::Range;

use crate::invariant::surely;
use crate::map::graph::{Graph, Neighbours, Spot};

/// A bit for each square. Words are cleared when the descent first comes near them.
pub struct Seen<'query> {
    words: &'query mut [u32],
    /// The squares whose words are cleared.
    clean: Range<u32>,
}

impl<'query> Seen<'query> {
    #[inline]
    pub const fn words(squares: u32) -> u32 {
        squares.div_ceil(u32::BITS)
    }

    /// Parts some memory into a list, and the words for the bits of a board, which come last.
    #[inline]
    pub fn split_off<'memory>(
        memory: &'memory mut [u32],
        graph: &Graph,
    ) -> (&'memory mut [u32], &'memory mut [u32]) {
        let list = memory.len().wrapping_sub(Seen::words(graph.size()) as usize);
        surely(memory.split_at_mut_checked(list)).unwrap_or_default()
    }

    /// The set of the one square with this number.
    #[inline]
    pub fn new(words: &'query mut [u32], number: u32) -> Self {
        let start = word_start(number);
        let mut seen = Seen { words, clean: start..start };
        seen.clear_to(number..number.wrapping_add(1));
        seen.insert_if(true, number);
        seen
    }

    /// The squares one move from a member that are not members.
    #[inline]
    pub fn around<'graph>(&mut self, graph: &'graph Graph, spot: Spot) -> Neighbours<'graph> {
        let number = graph.number(spot);
        let near =
            number.saturating_sub(graph.reach)..number.wrapping_add(graph.reach).wrapping_add(1);
        if near.start < self.clean.start || near.end > self.clean.end {
            self.clear_to(near);
        }
        graph.unseen(spot, |number| {
            let word = surely(self.words.get((number / u32::BITS) as usize));
            word.is_none_or(|word| word >> (number % u32::BITS) & 1 == 1)
        })
    }

    #[inline]
    pub fn insert_if(&mut self, wanted: bool, number: u32) {
        if let Some(word) = surely(self.words.get_mut((number / u32::BITS) as usize)) {
            *word |= u32::from(wanted) << (number % u32::BITS);
        }
    }

    /// Widens the clean range to take in `squares`, which may pass the board's end.
    fn clear_to(&mut self, squares: Range<u32>) {
        let start = self.clean.start.min(word_start(squares.start));
        let end = self.clean.end.max(word_start(squares.end.saturating_add(u32::BITS - 1)));
        for fresh in [start..self.clean.start, self.clean.end..end] {
            let index = |number| {
                usize::try_from(number / u32::BITS).unwrap_or(usize::MAX).min(self.words.len())
            };
            let fresh = index(fresh.start)..index(fresh.end);
            surely(self.words.get_mut(fresh)).unwrap_or_default().fill(0);
        }
        self.clean = start..end;
    }
}

/// The first square in the same word.
#[inline]
fn word_start(number: u32) -> u32 {
    number & !(u32::BITS - 1)
}
