//! A table as C99 source.

use std::fmt::{self, Display, Formatter, Write};

use super::layout::{Layout, OFF_BOARD, UNREACHABLE};

/// The largest array that AVR compilers take.
const AVR_LIMIT: usize = 32_767;

pub struct Header<'a> {
    pub name: &'a str,
    /// The arguments that asked for it.
    pub words: &'a [String],
    pub title: String,
    /// The coordinates of the lowest corner.
    pub first: [u8; 2],
    pub sides: [u8; 2],
    pub layout: Layout,
}

/// An argument that a shell reads back, and that can neither end nor continue a comment.
struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let plain = |byte: u8| byte.is_ascii_alphanumeric() || b",.:/=_+-".contains(&byte);
        let quotable = |byte: u8| plain(byte) || b" ()[]".contains(&byte);
        if !self.0.is_empty() && self.0.bytes().all(plain) {
            return f.write_str(self.0);
        }
        f.write_str(if self.0.bytes().all(quotable) { "'" } else { "$'" })?;
        for byte in self.0.bytes() {
            if quotable(byte) { f.write_char(byte.into())? } else { write!(f, "\\x{byte:02x}")? }
        }
        f.write_char('\'')
    }
}

impl Header<'_> {
    fn array(
        &self,
        f: &mut Formatter<'_>,
        suffix: &str,
        bytes: &[u8],
        across: usize,
    ) -> fmt::Result {
        let (name, length) = (self.name, bytes.len());
        writeln!(f, "static const uint8_t {name}_{suffix}[{length}] {name}_FLASH = {{")?;
        for line in bytes.chunks(across).flat_map(|row| row.chunks(16)) {
            f.write_str("   ")?;
            line.iter().try_for_each(|byte| write!(f, " {byte:3},"))?;
            writeln!(f)?;
        }
        writeln!(f, "}};\n")
    }

    fn data(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let width = self.sides[0].into();
        match &self.layout {
            Layout::ByPair(distances) => {
                writeln!(f, "/* For each start, the distance to each square, a row at a time. */")?;
                self.array(f, "pairs", distances, width)
            }
            Layout::ByOffset { distances, exceptions } => {
                writeln!(f, "/* The usual distance for each offset, a row at a time. */")?;
                self.array(f, "offsets", distances, width)?;
                if exceptions.is_empty() {
                    return Ok(());
                }
                writeln!(
                    f,
                    "/* The pairs that differ, in order: x, y, x, y from the lowest corner, and the distance. */"
                )?;
                self.array(f, "exceptions", exceptions.as_flattened(), 5)
            }
        }
    }

    fn function(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (name, [width, height]) = (self.name, self.sides);
        writeln!(
            f,
            "static inline uint8_t {name}(uint8_t from_x, uint8_t from_y, uint8_t to_x, uint8_t to_y)\n{{"
        )?;
        for (axis, first) in ["x", "y"].into_iter().zip(self.first).filter(|&(_, first)| first > 0)
        {
            writeln!(f, "    from_{axis} = (uint8_t)(from_{axis} - {first});")?;
            writeln!(f, "    to_{axis} = (uint8_t)(to_{axis} - {first});")?;
        }
        writeln!(
            f,
            "    if (from_x >= {width} || from_y >= {height} || to_x >= {width} || to_y >= {height})"
        )?;
        writeln!(f, "        return {OFF_BOARD};")?;
        let Layout::ByOffset { exceptions, .. } = &self.layout else {
            let squares = u32::from(width) * u32::from(height);
            writeln!(
                f,
                "    size_t from = (size_t)from_y * {width} + from_x, to = (size_t)to_y * {width} + to_x;"
            )?;
            return writeln!(
                f,
                "    return {name}_READ(&{name}_pairs[from * {squares} + to]);\n}}"
            );
        };
        if !exceptions.is_empty() {
            let count = exceptions.len();
            let index = if count < 128 { "uint8_t" } else { "uint16_t" };
            write!(
                f,
                "    for ({index} low = 0, high = {count}; low < high;) {{
        {index} middle = ({index})(({index})(low + high) / 2);
        const uint8_t *entry = &{name}_exceptions[(size_t)middle * 5];
        uint8_t stored, given;
        if ((stored = {name}_READ(entry++)) == (given = from_x)
            && (stored = {name}_READ(entry++)) == (given = from_y)
            && (stored = {name}_READ(entry++)) == (given = to_x)
            && (stored = {name}_READ(entry++)) == (given = to_y))
            return {name}_READ(entry);
        if (stored < given)
            low = ({index})(middle + 1);
        else
            high = middle;
    }}
"
            )?;
        }
        for axis in ["x", "y"] {
            let (from, to) = (format!("from_{axis}"), format!("to_{axis}"));
            writeln!(
                f,
                "    uint8_t d{axis} = (uint8_t)({from} < {to} ? {to} - {from} : {from} - {to});"
            )?;
        }
        writeln!(f, "    return {name}_READ(&{name}_offsets[(size_t)dy * {width} + dx]);\n}}")
    }
}

impl Display for Header<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Header { name, title, first: [left, bottom], sides: [width, height], .. } = self;
        let (right, top, bytes) = (left + (width - 1), bottom + (height - 1), self.layout.bytes());
        write!(f, "/* {title}.\n * x runs from {left} to {right}, and y from {bottom} to {top}. ")?;
        writeln!(
            f,
            "{name} returns {UNREACHABLE} for\n * unreachable and {OFF_BOARD} for off the board. The data takes {bytes} bytes."
        )?;
        write!(f, " *\n * Generated by: knight table")?;
        self.words.iter().try_for_each(|word| write!(f, " {}", Quoted(word)))?;
        write!(
            f,
            "
 */
#ifndef {name}_TABLE_H
#define {name}_TABLE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __AVR__
"
        )?;
        if bytes > AVR_LIMIT {
            writeln!(
                f,
                "#error \"this table is too large for AVR, whose limit is {AVR_LIMIT} bytes\""
            )?;
        }
        write!(
            f,
            "#include <avr/pgmspace.h>
#define {name}_FLASH PROGMEM
#define {name}_READ(address) pgm_read_byte(address)
#else
#define {name}_FLASH
#define {name}_READ(address) (*(address))
#endif

"
        )?;
        self.data(f)?;
        self.function(f)?;
        writeln!(f, "\n#undef {name}_FLASH\n#undef {name}_READ\n\n#endif")
    }
}
