//! Numbers in decimal, eight digits at a time.

const EIGHT_DIGITS: u64 = 100_000_000;

/// The digits of the largest `u64`, and one byte after them.
const LONGEST: usize = 21;

/// Appends each number, followed by the byte `end`.
#[inline]
pub fn append(text: &mut Vec<u8>, numbers: &[u64], end: u8) {
    let mut at = text.len();
    text.resize(at + numbers.len() * LONGEST, 0);
    let room = text.as_mut_slice();
    for &number in numbers {
        at = if number < EIGHT_DIGITS { short(room, at, number) } else { long(room, at, number) };
        room[at] = end;
        at += 1;
    }
    text.truncate(at);
}

/// Writes eight bytes and counts only the digits, so no branch depends on the length.
#[inline]
fn short(room: &mut [u8], at: usize, number: u64) -> usize {
    let digits = eight_digits(number);
    // The added bit keeps the last digit of 0.
    let zeros = (digits | (1 << 56)).trailing_zeros() / 8;
    room[at..][..8].copy_from_slice(&ascii(digits >> (8 * zeros)));
    at + 8 - zeros as usize
}

fn long(room: &mut [u8], at: usize, number: u64) -> usize {
    let high = number / EIGHT_DIGITS;
    let at = if high < EIGHT_DIGITS { short(room, at, high) } else { long(room, at, high) };
    room[at..][..8].copy_from_slice(&ascii(eight_digits(number % EIGHT_DIGITS)));
    at + 8
}

/// A decimal digit in each byte, the first in the lowest. Each step splits every
/// group of digits in two, dividing by a multiplication that is exact at that size.
#[inline]
fn eight_digits(number: u64) -> u64 {
    let fours = (number / 10_000) | ((number % 10_000) << 32);
    let hundreds = ((fours * 5243) >> 19) & 0x0000_007F_0000_007F;
    let twos = hundreds | ((fours - 100 * hundreds) << 16);
    let tens = ((twos * 103) >> 10) & 0x000F_000F_000F_000F;
    tens | ((twos - 10 * tens) << 8)
}

#[inline]
fn ascii(digits: u64) -> [u8; 8] {
    (digits | u64::from_le_bytes([b'0'; 8])).to_le_bytes()
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_print_as_the_standard_library_prints_them() {
        let powers = (0..20).flat_map(|power| [10_u64.pow(power) - 1, 10_u64.pow(power)]);
        let every_group = (0..10_000).map(|group| group * 10_001);
        for number in powers.chain(every_group).chain([u64::MAX]) {
            let mut text = b">".to_vec();
            super::append(&mut text, &[number; 2], b' ');
            assert_eq!(text, format!(">{number} {number} ").as_bytes());
        }
    }
}
