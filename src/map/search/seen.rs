//! The squares that a query has met, in memory that starts dirty.

use core::ops::Range;

use super::graph::{Graph, Neighbours, Spot};

/// A bit for each square. Words are cleared when the query first comes near them.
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
        let list = memory.len().saturating_sub(graph.seen_words());
        memory.split_at_mut_checked(list).unwrap_or_default()
    }

    /// An empty set, which will be cleared outwards from this number.
    #[inline]
    pub fn new(words: &'query mut [u32], number: u32) -> Self {
        let start = word_start(number);
        Seen { words, clean: start..start }
    }

    /// The set of every number. It needs no words, since a number past the last word is a member.
    #[inline]
    pub fn full() -> Self {
        Seen { words: &mut [], clean: 0..u32::MAX }
    }

    /// Makes the set fit to be asked about the numbers within `reach` of this one.
    #[inline]
    pub fn clear_around(&mut self, number: u32, reach: u32) {
        let near = number.saturating_sub(reach)..number.wrapping_add(reach).wrapping_add(1);
        if near.start < self.clean.start || near.end > self.clean.end {
            self.clear_to(near);
        }
    }

    /// The squares one move from a member that are not members.
    #[inline]
    pub fn around<'graph>(&mut self, graph: &'graph Graph, spot: Spot) -> Neighbours<'graph> {
        self.clear_around(graph.number(spot), graph.reach);
        graph.unseen(spot, |number| has(self.words, number))
    }

    /// Adds a square, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, number: u32) -> bool {
        let is_new = !has(self.words, number);
        if is_new {
            self.insert_if(true, number);
        }
        is_new
    }

    /// Gives up adding squares.
    #[inline]
    pub fn finish(self) -> Members<'query> {
        Members { words: self.words, clean: self.clean }
    }

    #[inline]
    pub fn insert_if(&mut self, wanted: bool, number: u32) {
        if let Some(word) = self.words.get_mut((number / u32::BITS) as usize) {
            *word |= u32::from(wanted) << (number % u32::BITS);
        }
    }

    /// Widens the clean range to take in `squares`.
    fn clear_to(&mut self, squares: Range<u32>) {
        let start = self.clean.start.min(word_start(squares.start));
        let end = self.clean.end.max(word_start(squares.end.saturating_add(u32::BITS - 1)));
        for fresh in [start..self.clean.start, self.clean.end..end] {
            let index = |number| usize::try_from(number / u32::BITS).unwrap_or(usize::MAX);
            let fresh = index(fresh.start)..index(fresh.end).min(self.words.len());
            self.words.get_mut(fresh).unwrap_or_default().fill(0);
        }
        self.clean = start..end;
    }
}

/// The squares that a finished query met.
#[derive(Clone)]
pub struct Members<'query> {
    words: &'query [u32],
    clean: Range<u32>,
}

impl Members<'_> {
    #[inline]
    pub fn contains(&self, number: u32) -> bool {
        self.clean.contains(&number) && has(self.words, number)
    }
}

#[inline]
fn has(words: &[u32], number: u32) -> bool {
    let word = words.get((number / u32::BITS) as usize);
    word.is_none_or(|word| word >> (number % u32::BITS) & 1 == 1)
}

/// The first square in the same word.
#[inline]
fn word_start(number: u32) -> u32 {
    number & !(u32::BITS - 1)
}
