//! A word for each square, in memory that starts dirty.
//!
//! Entries are cleared a block at a time, when a flood first comes within a move of them.
//! So a flood that stays small touches little memory, however large the board.

use super::graph::Graph;
use super::seen::{Members, Seen};

/// An entry that has been cleared, and holds nothing yet.
pub const UNSEEN: u32 = u32::MAX;

/// The entries that are cleared together.
const BLOCK: u32 = 64;

pub struct Entries<'query> {
    words: &'query mut [u32],
    /// Two marks for each block: [`cleared_mark`], and the next for [`Entries::around`].
    marks: Seen<'query>,
}

/// The entries that a finished flood leaves.
#[derive(Clone)]
pub struct Finished<'query> {
    words: &'query [u32],
    marks: Members<'query>,
}

/// The mark which says that a square's block has been cleared.
#[inline]
fn cleared_mark(number: u32) -> u32 {
    number / BLOCK * 2
}

impl<'query> Entries<'query> {
    /// The marks are cleared outwards from the square numbered `near`.
    #[inline]
    pub fn new(words: &'query mut [u32], marks: &'query mut [u32], near: u32) -> Self {
        Entries { words, marks: Seen::new(marks, cleared_mark(near)) }
    }

    /// Clears every entry at once, which is quicker for a flood that will visit most of them.
    #[inline]
    pub fn cleared(words: &'query mut [u32]) -> Self {
        words.fill(UNSEEN);
        Entries { words, marks: Seen::full() }
    }

    /// Makes a square's entry fit to be read.
    pub fn clear(&mut self, number: u32) {
        let block = self.words.chunks_mut(BLOCK as usize).nth(index(number / BLOCK));
        if let Some(block) = block {
            self.marks.clear_around(cleared_mark(number), 0);
            if self.marks.insert(cleared_mark(number)) {
                block.fill(UNSEEN);
            }
        }
    }

    /// The entries, of which those one move from a cleared square are fit to be read.
    #[inline]
    pub fn around(&mut self, graph: &Graph, number: u32) -> &mut [u32] {
        // They are cleared for the square's whole block at once, and so only on the first visit.
        if self.marks.insert(cleared_mark(number) + 1) {
            self.clear_around_block(graph, number / BLOCK * BLOCK);
        }
        self.words
    }

    fn clear_around_block(&mut self, graph: &Graph, first: u32) {
        for step in graph.steps_in_number() {
            self.clear(first.wrapping_add(step));
            self.clear(first.wrapping_add(step).wrapping_add(BLOCK - 1));
        }
    }

    /// Writes an entry, and returns what it held.
    #[inline]
    pub fn replace(&mut self, number: u32, value: u32) -> Option<u32> {
        Some(core::mem::replace(self.words.get_mut(index(number))?, value))
    }

    #[inline]
    pub fn get(&self, number: u32) -> u32 {
        self.words.get(index(number)).copied().unwrap_or(UNSEEN)
    }

    #[inline]
    pub fn finish(self) -> Finished<'query> {
        Finished { words: self.words, marks: self.marks.finish() }
    }
}

impl Finished<'_> {
    #[inline]
    pub fn get(&self, number: u32) -> u32 {
        let entry =
            self.words.get(index(number)).filter(|_| self.marks.contains(cleared_mark(number)));
        entry.copied().unwrap_or(UNSEEN)
    }
}

/// A number that `usize` cannot hold is past the end of any memory.
#[inline]
fn index(number: u32) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}
