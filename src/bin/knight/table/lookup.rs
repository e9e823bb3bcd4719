//! A function in C that looks its answer up in a [`Layout`].

use super::header::{Body, array};
use super::layout::Layout;

pub fn body(layout: &Layout, [width, height]: [u8; 2]) -> Body {
    match layout {
        Layout::ByPair(distances) => {
            let comment = "For each start, the distance to each square, a row at a time.";
            let squares = u32::from(width) * u32::from(height);
            let statements = format!(
                "    const size_t from = (size_t)y1 * {width} + x1, to = (size_t)y2 * {width} + x2;
    return NAME_READ(NAME_pairs, from * {squares} + to);
"
            );
            Body { above: array(comment, "pairs", width.into(), distances), statements }
        }
        Layout::ByOffset { distances, exceptions } => {
            let comment = "The usual distance for each offset, a row at a time.";
            let (mut above, mut statements) =
                (array(comment, "offsets", width.into(), distances), String::new());
            if !exceptions.is_empty() {
                let comment = "The pairs that differ, in order: x, y, x, y from the lowest corner, and the distance.";
                above += &array(comment, "exceptions", 5, exceptions.as_flattened());
                statements = binary_search(exceptions.len());
            }
            let statements = format!(
                "{statements}    const uint8_t dx = (uint8_t)(x1 < x2 ? x2 - x1 : x1 - x2);
    const uint8_t dy = (uint8_t)(y1 < y2 ? y2 - y1 : y1 - y2);
    return NAME_READ(NAME_offsets, (size_t)dy * {width} + dx);
"
            );
            Body { above, statements }
        }
    }
}

/// Returns the exception for the pair, if it has one.
fn binary_search(count: usize) -> String {
    let index = if count < 128 { "uint8_t" } else { "uint16_t" };
    format!(
        "    for ({index} low = 0, high = {count}; low < high;) {{
        const {index} middle = ({index})(({index})(low + high) / 2);
        const size_t entry = (size_t)middle * 5;
        uint8_t stored, given;
        if ((stored = NAME_READ(NAME_exceptions, entry)) == (given = x1)
            && (stored = NAME_READ(NAME_exceptions, entry + 1)) == (given = y1)
            && (stored = NAME_READ(NAME_exceptions, entry + 2)) == (given = x2)
            && (stored = NAME_READ(NAME_exceptions, entry + 3)) == (given = y2))
            return NAME_READ(NAME_exceptions, entry + 4);
        if (stored < given)
            low = ({index})(middle + 1);
        else
            high = middle;
    }}
"
    )
}
