//! A word for each square, in memory that starts dirty.
//!
//! A flood that may stay small clears a *block* of entries, or a quarter of one, when it first needs
//! it. So it changes little memory, however large the board and however far apart its goals.
//!
//! The blocks that it has touched are listed as *records*, and each block has a word for its record's
//! place. That word starts dirty too, so it counts only if the record there names the same block.
#![allow(clippy::cast_possible_truncation, reason = "the memory has a word for each number")]

use crate::invariant::surely;
use crate::map::graph::{Graph, Spot};
use crate::map::mark::NO_ROUTE;

const BLOCK: u32 = 64;
const QUARTER: u32 = BLOCK / 4;

/// A record is the block's first number, plus a bit for each quarter that is cleared. One more bit
/// says that so is every entry one move from the block.
const ALL_QUARTERS: u32 = 0b1111;
const SURROUNDED: u32 = 0b1_0000;

/// The most entries that surround a block: two blocks for each move.
const SURROUNDINGS: u32 = 16 * BLOCK;

/// The `Words` can be written while a flood runs, and only read in its map.
#[derive(Clone)]
pub struct Entries<Words> {
    /// The entries, the places and then the records. A search's memory has room for all three.
    pub words: Words,
    /// Where the places and the records start. There are no places if every entry is cleared.
    places: usize,
    records: usize,
    recorded: u32,
    /// Each visit to a square earns the clearing of a quarter. This much is not yet spent.
    credit: u32,
}

impl<'query> Entries<&'query mut [u32]> {
    /// With no route anywhere. Unless it `is_lazy`, every entry is cleared now.
    #[inline]
    pub fn new(graph: &Graph, words: &'query mut [u32], is_lazy: bool) -> Self {
        let (places, mut records) = (graph.size() as usize, graph.size() as usize);
        if is_lazy && graph.size() > SURROUNDINGS {
            records = records.wrapping_add(graph.size().div_ceil(BLOCK) as usize);
        } else {
            surely(words.get_mut(..places)).unwrap_or_default().fill(NO_ROUTE.into());
        }
        Entries { words, places, records, recorded: 0, credit: 0 }
    }

    #[inline]
    pub fn finish(self) -> Entries<&'query [u32]> {
        let Entries { words, places, records, recorded, credit } = self;
        Entries { words, places, records, recorded, credit }
    }

    /// Makes the entries one move from a cleared square fit to be read.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "it runs for each square, and mostly does nothing")]
    pub fn clear_around(&mut self, graph: &Graph, from: Spot, number: u32) {
        if self.places == self.records {
            return;
        }
        self.credit = self.credit.saturating_add(QUARTER);
        if self.state(number) & SURROUNDED == 0 {
            self.clear_neighbours(graph, from, number);
        }
        if cfg!(debug_assertions) {
            graph.for_each_neighbour(from, number, |_, next| _ = surely(self.get(next)));
        }
    }

    /// Clears as much as the flood has earned: for this square, for its whole block, or the whole board.
    #[cold]
    fn clear_neighbours(&mut self, graph: &Graph, from: Spot, number: u32) {
        if self.credit < SURROUNDINGS {
            return graph.for_each_neighbour(from, number, |_, next| self.clear(next));
        }
        if self.credit >= graph.size() {
            for block in 0..graph.size().div_ceil(BLOCK) {
                self.raise(block.wrapping_mul(BLOCK), ALL_QUARTERS);
            }
            self.records = self.places;
            return;
        }
        for first in graph.steps_in_number().map(|step| (number / BLOCK * BLOCK).wrapping_add(step))
        {
            for end in [first, first.wrapping_add(BLOCK - 1)] {
                self.raise(end.min(graph.size().wrapping_sub(1)), ALL_QUARTERS);
            }
        }
        self.raise(number, SURROUNDED);
    }

    /// Makes a square's entry fit to be read.
    #[inline]
    pub fn clear(&mut self, number: u32) {
        self.raise(number, quarter_of(number));
    }

    #[inline]
    fn raise(&mut self, number: u32, wanted: u32) {
        let state = self.state(number);
        if wanted & !state != 0 {
            surely(self.add(number / BLOCK, state, wanted & !state));
        }
    }

    /// Adds bits to a block's state, and clears the quarters that they stand for.
    fn add(&mut self, block: u32, state: u32, bits: u32) -> Option<()> {
        let (first, place) = (
            block.wrapping_mul(BLOCK),
            self.words.get_mut(self.places.wrapping_add(block as usize))?,
        );
        if state == 0 {
            (*place, self.recorded) = (self.recorded, self.recorded.wrapping_add(1));
        }
        let record = self.records.wrapping_add(*place as usize);
        *self.words.get_mut(record)? = first | state | bits;
        let mut quarters = bits & ALL_QUARTERS;
        while quarters != 0 {
            let start = first.wrapping_add(quarters.trailing_zeros() * QUARTER);
            // The last block may be short. With a constant length, any other needs no call.
            let rest = self.words.get_mut(start as usize..self.places).unwrap_or_default();
            match rest.first_chunk_mut() {
                Some(whole) => *whole = [NO_ROUTE.into(); QUARTER as usize],
                None => rest.fill(NO_ROUTE.into()),
            }
            (quarters, self.credit) =
                (quarters & (quarters - 1), self.credit.saturating_sub(QUARTER));
        }
        Some(())
    }
}

impl<Words: AsRef<[u32]>> Entries<Words> {
    #[inline]
    pub fn get(&self, number: u32) -> Option<u32> {
        let entry = surely(self.words.as_ref().get(number as usize));
        entry.copied().filter(|_| self.state(number) & quarter_of(number) != 0)
    }

    /// The bits of the record of a square's block, or 0 if it has none.
    #[inline]
    fn state(&self, number: u32) -> u32 {
        if self.places == self.records {
            return u32::MAX;
        }
        let word = |start: usize, at: u32| {
            surely(self.words.as_ref().get(start.wrapping_add(at as usize)))
        };
        let place = word(self.places, number / BLOCK).filter(|&&place| place < self.recorded);
        let record = place.and_then(|&place| word(self.records, place));
        record.filter(|&record| record / BLOCK == number / BLOCK).map_or(0, |record| record % BLOCK)
    }
}

#[inline]
fn quarter_of(number: u32) -> u32 {
    1 << (number / QUARTER % 4)
}
