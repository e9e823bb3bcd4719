//! A number for each square, written for many squares at once.
//!
//! A *block* holds one byte of the marks of one tile. While the flood runs, a block is eight
//! bitboards, one for each bit, so any set of squares is marked by eight `or`s, which vectorise.
//! At the end each block is transposed, and is then a byte for each square.
//!
//! The blocks of all the lowest bytes come first, then those of the next. A flood with short
//! routes never touches the later ones.

use core::array;

use super::{Layout, SIDE, load, store, words_at};
use crate::invariant::surely;

const BLOCK_WORDS: usize = 16;

/// The shift of each byte that a mark can have.
const PLACES: [u32; 3] = [0, 8, 16];
/// With a fourth byte, the marks alone would fill a search's memory.
pub const MOST_BYTES: usize = PLACES.len();

/// For four bits of a mark: a bitboard of every square for each 1, and of none for each 0.
static MASKS: [[u64; 4]; 16] = {
    let (mut table, mut entry) = ([[0; 4]; 16], 0);
    while entry < 16 * 4 {
        let (bits, bit) = (entry / 4, entry % 4);
        table[bits][bit] = if bits >> bit & 1 == 1 { u64::MAX } else { 0 };
        entry += 1;
    }
    table
};

pub struct Recorder<'memory> {
    blocks: &'memory mut [u32],
    /// The words of one byte's blocks.
    byte_words: usize,
    /// The bytes whose blocks have been cleared.
    bytes: u32,
}

#[derive(Clone)]
pub struct Marks<'memory> {
    blocks: &'memory [u32],
    byte_words: usize,
}

impl<'memory> Recorder<'memory> {
    #[inline]
    pub fn words(layout: Layout) -> usize {
        layout.tiles.wrapping_mul(BLOCK_WORDS).wrapping_mul(layout.mark_bytes)
    }

    /// With every mark 0, and room for marks of one byte.
    pub fn new(layout: Layout, blocks: &'memory mut [u32]) -> Self {
        let mut recorder =
            Recorder { blocks, byte_words: layout.tiles.wrapping_mul(BLOCK_WORDS), bytes: 0 };
        surely(recorder.clear_next_byte());
        recorder
    }

    #[inline]
    fn words_in_use(&self) -> usize {
        self.byte_words.wrapping_mul(self.bytes as usize)
    }

    fn clear_next_byte(&mut self) -> Option<()> {
        let start = self.words_in_use();
        self.bytes = self.bytes.wrapping_add(1);
        self.blocks.get_mut(start..self.words_in_use())?.fill(0);
        Some(())
    }

    /// Gives a mark to some squares of some tiles, or adds its bits to the one that they have.
    /// Marks rise one at a time. It is `None` if this one has no room.
    #[inline(always)]
    #[expect(clippy::needless_pass_by_value, reason = "it is run once for each byte")]
    pub fn record(
        &mut self,
        mark: u32,
        parts: impl Iterator<Item = (usize, u64)> + Clone,
    ) -> Option<()> {
        if mark.wrapping_shr(self.bytes.wrapping_mul(u8::BITS)) != 0 {
            self.clear_next_byte()?;
        }
        for (byte, value) in (0..self.bytes as usize).zip(mark.to_le_bytes()) {
            let masks = [MASKS[usize::from(value % 16)], MASKS[usize::from(value / 16)]];
            let blocks = surely(self.blocks.get_mut(byte.wrapping_mul(self.byte_words)..))
                .unwrap_or_default();
            for (tile, squares) in parts.clone() {
                if let Some(block) = words_at::<BLOCK_WORDS>(blocks, tile.wrapping_mul(BLOCK_WORDS))
                {
                    for (bit, mask) in masks.as_flattened().iter().enumerate() {
                        let marked = load(block, bit) | squares & mask;
                        store(block, bit, marked);
                    }
                }
            }
        }
        Some(())
    }

    /// Makes the marks fit to be read, and returns the words that they take. A tile that is not
    /// `marked` has nothing but zeros.
    #[inline(always)]
    pub fn finish(self, marked: &(impl Iterator<Item = bool> + Clone)) -> usize {
        let words = self.words_in_use();
        let in_use = surely(self.blocks.get_mut(..words)).unwrap_or_default();
        for byte in in_use.chunks_exact_mut(self.byte_words.max(1)) {
            // `zip` would link a division, with its panic.
            let mut marked = marked.clone();
            for block in byte.chunks_exact_mut(BLOCK_WORDS).filter(|_| marked.next() == Some(true))
            {
                if let Some(block) = words_at(block, 0) {
                    transpose(block);
                }
            }
        }
        words
    }
}

/// Turns a bitboard for each bit into a `u64` for each file, with a byte for each rank.
///
/// Each round swaps one bit of a bitboard's number with the same bit of a square's file.
#[inline(always)]
fn transpose(block: &mut [u32; BLOCK_WORDS]) {
    #[inline(always)]
    fn swap<const STEP: usize>(block: &mut [u32; BLOCK_WORDS], low: usize, low_files: u8) {
        let (first, second) = (load(block, low), load(block, low | STEP));
        let changed = (first >> STEP ^ second) & u64::from_le_bytes([low_files; 8]);
        store(block, low, first ^ changed << STEP);
        store(block, low | STEP, second ^ changed);
    }
    for low in [0, 2, 4, 6] {
        swap::<1>(block, low, 0b0101_0101);
    }
    for low in [0, 1, 4, 5] {
        swap::<2>(block, low, 0b0011_0011);
    }
    for low in [0, 1, 2, 3] {
        swap::<4>(block, low, 0b0000_1111);
    }
}

impl<'memory> Marks<'memory> {
    /// Over the words that [`Recorder::finish`] counted.
    #[inline]
    pub fn new(layout: Layout, blocks: &'memory [u32]) -> Self {
        Marks { blocks, byte_words: layout.tiles.wrapping_mul(BLOCK_WORDS) }
    }

    #[inline]
    pub fn of_square(&self, tile: usize, bit: usize) -> u32 {
        let (file, rank) = (bit % SIDE, bit / SIDE);
        let first = tile.wrapping_mul(BLOCK_WORDS).wrapping_add(word_of(file, rank));
        let words = self.in_each_byte(first).map_while(|at| self.blocks.get(at));
        words
            .zip(PLACES)
            .fold(0, |mark, (&word, place)| mark | byte_of(word, rank).wrapping_shl(place))
    }

    #[inline]
    pub fn of_rank(&self, tile: usize, rank: usize) -> [u32; SIDE] {
        let starts = self.in_each_byte(tile.wrapping_mul(BLOCK_WORDS));
        let blocks = starts.map_while(|at| self.blocks.get(at..)?.first_chunk::<BLOCK_WORDS>());
        blocks.zip(PLACES).fold([0; SIDE], |marks, (block, place)| {
            array::from_fn(|file| {
                marks[file] | byte_of(block[word_of(file, rank)], rank).wrapping_shl(place)
            })
        })
    }

    /// The index of a word among the lowest bytes' blocks, and of the same word among the others.
    #[inline(always)]
    fn in_each_byte(&self, first: usize) -> impl Iterator<Item = usize> {
        (0..PLACES.len()).map(move |byte| byte.wrapping_mul(self.byte_words).wrapping_add(first))
    }
}

/// The word of a transposed block that holds a square's byte.
#[inline(always)]
fn word_of(file: usize, rank: usize) -> usize {
    2 * (file % SIDE) + rank % SIDE / 4
}

#[inline(always)]
fn byte_of(word: u32, rank: usize) -> u32 {
    word >> (8 * (rank % 4)) & 0xFF
}
