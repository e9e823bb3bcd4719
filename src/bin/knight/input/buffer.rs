//! What one read brought, with an index of where numbers can end.

use std::io::{self, Read};

/// The most bytes held at once. Positions are taken modulo 2^16, which saves a
/// bounds check. Only a scanner that has passed the 0 after the input gets that
/// far, and it declines whatever it finds.
const CAPACITY: usize = u16::MAX as usize;
const BLOCK: usize = 64;

pub struct Buffer {
    /// The input, a 0 after it, and room to load eight bytes there.
    bytes: [u8; CAPACITY + 8],
    /// A bit for each byte, set for a *break*: anything but a digit or a minus.
    breaks: [u8; CAPACITY / 8 + 8],
    length: usize,
}

impl Buffer {
    #[expect(clippy::large_stack_arrays, reason = "made once, and moved to the heap")]
    pub fn new() -> Box<Buffer> {
        Box::new(Buffer {
            bytes: [0; CAPACITY + 8],
            breaks: [u8::MAX; CAPACITY / 8 + 8],
            length: 0,
        })
    }

    /// Replaces the contents with one read.
    pub fn fill(&mut self, source: &mut dyn Read) -> io::Result<()> {
        self.length = source.read(&mut self.bytes[..CAPACITY])?;
        self.bytes[self.length] = 0;
        let blocks = self.bytes.chunks_exact(BLOCK).zip(self.breaks.chunks_exact_mut(BLOCK / 8));
        for (block, breaks) in blocks.take(self.length / BLOCK + 1) {
            // In two steps, so that the compiler vectorises the first.
            let flags: [u8; BLOCK] =
                std::array::from_fn(|at| u8::from(!matches!(block[at], b'0'..=b'9' | b'-')));
            for (at, bits) in breaks.iter_mut().enumerate() {
                // The product gathers the low bit of each byte in its top byte.
                *bits = eight_bytes(&flags, 8 * at)
                    .wrapping_mul(0x0102_0408_1020_4080)
                    .to_le_bytes()[7];
            }
        }
        Ok(())
    }

    pub fn contents(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    #[inline]
    pub fn byte(&self, at: usize) -> u8 {
        self.bytes[at & CAPACITY]
    }

    /// Eight bytes, the first in the lowest place.
    #[inline]
    pub fn eight_bytes(&self, at: usize) -> u64 {
        eight_bytes(&self.bytes, at & CAPACITY)
    }

    /// The breaks among the next 57 bytes or more.
    #[inline]
    pub fn breaks(&self, at: usize) -> u64 {
        eight_bytes(&self.breaks, (at & CAPACITY) / 8) >> (at % 8)
    }
}

#[inline]
fn eight_bytes(bytes: &[u8], at: usize) -> u64 {
    bytes[at..].first_chunk().map_or(0, |&eight_bytes| u64::from_le_bytes(eight_bytes))
}
