//! Files that are not text of ours, known by their first bytes.

/// After a fault: what input that starts with `head` is, and what to do about it.
pub fn what_it_is(head: &[u8]) -> Option<&'static str> {
    let marks: Vec<u8> = head.iter().copied().filter(u8::is_ascii_graphic).take(2).collect();
    // In UTF-16, every other byte of plain text is zero.
    let is_utf16 = |zeros: usize| {
        head.len() > 1
            && head.iter().enumerate().all(|(at, &byte)| (byte == 0) == (at % 2 == zeros))
    };
    Some(match (head, &marks[..]) {
        ([b'P', b'K', 3, 4, ..], _) => {
            "an xlsx or ods spreadsheet, or another zip file; save it as CSV"
        }
        ([0xD0, 0xCF, 0x11, 0xE0, ..], _) => "an xls spreadsheet; save it as CSV",
        _ if is_utf16(0) || is_utf16(1) => "UTF-16 without a byte-order mark; save it as UTF-8",
        (_, [b'{', b'"'] | [b'[', b'{' | b'[' | b'"']) => "JSON; save it as CSV",
        _ => return None,
    })
}
