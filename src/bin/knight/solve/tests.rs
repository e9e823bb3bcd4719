//! Seeded properties of the input layer. The fuzzer checks the first on its own inputs.

use fastrand::Rng;

use super::chunking::{assert_chunking_changes_nothing, outcome};
use super::{FORMATS, Format};

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Lines of four integers or two squares, which the format reads some way into.
fn clean_input(rng: &mut Rng, format: Format) -> String {
    let limit = 10_i64.pow(rng.u32(1..19));
    let (mut text, low) = match format {
        Format::Poj1915 => (format!("{}\n{limit}\n", rng.u8(..3)), 0),
        Format::Cses3218 => (format!("{}\n", rng.u8(..9)), 1),
        _ => (String::new(), -limit),
    };
    let named = format == Format::Uva439 || (format == Format::Pairs && rng.bool());
    for _ in 0..rng.usize(1..5) {
        let row = [(); 4].map(|()| match format {
            Format::Uva439 | Format::Pairs if named => {
                format!("{}{}", rng.char('a'..='h'), rng.u8(1..=8))
            }
            _ => rng.i64(low..limit).to_string(),
        });
        text += &(row[..if named { 2 } else { 4 }].join(" ") + "\n");
    }
    text
}

#[test]
fn damaged_input_reads_the_same_however_it_arrives() {
    let pieces = [
        "\r", "\r\n", "\n", " ", "\t", ",", ";", "-", "+", ".0", "\"", "(", ")", "#", "0", "e4",
        "x1", "\0", "\x1A", "\u{FEFF}", "\u{A0}", "９", "♞", "𝟗",
    ];
    let mut rng = Rng::with_seed(12);
    for _ in 0..4000 {
        let (_, format) = pick(&mut rng, &FORMATS);
        let mut bytes = clean_input(&mut rng, format).into_bytes();
        for _ in 0..rng.usize(..4) {
            let start = rng.usize(..bytes.len());
            bytes.splice(start..start + rng.usize(..2), pick(&mut rng, &pieces).bytes());
        }
        assert_chunking_changes_nothing(format, &bytes);
    }
}

#[test]
fn respelt_input_reads_like_the_clean_one() {
    let mut rng = Rng::with_seed(13);
    for _ in 0..2000 {
        let (_, format) = pick(&mut rng, &FORMATS);
        let clean = clean_input(&mut rng, format);
        let line_end = pick(&mut rng, &["\n", "\r\n", "\r", " \n"]);
        let mut respelt = String::from(pick(&mut rng, &["", "\u{FEFF}"]));
        for character in clean.chars() {
            match character {
                '\n' => respelt += line_end,
                ' ' => respelt += pick(&mut rng, &[" ", "\t", "   ", "\u{A0}", "\u{3000}"]),
                '-' => respelt.push(pick(&mut rng, &['-', '−', '－'])),
                '0'..='9' if rng.bool() => {
                    respelt.extend(char::from_u32(u32::from(character) + 0xFEE0));
                }
                _ if rng.bool() => respelt.push(character.to_ascii_uppercase()),
                _ => respelt.push(character),
            }
        }
        respelt += pick(&mut rng, &["", "\n\n", "\x1A", "\x1A\r\n"]);
        let units = || [0xFEFF].into_iter().chain(respelt.encode_utf16());
        let bytes: Vec<u8> = match rng.u8(..3) {
            0 => units().flat_map(u16::to_le_bytes).collect(),
            1 => units().flat_map(u16::to_be_bytes).collect(),
            _ => respelt.clone().into_bytes(),
        };
        let (expected, fault) = outcome(format, clean.as_bytes(), usize::MAX);
        let (answers, other_fault) = outcome(format, &bytes, rng.usize(1..40));
        let line =
            |fault: Option<String>| fault.map(|text| text.split(": ").take(2).collect::<String>());
        assert_eq!((answers, line(other_fault)), (expected, line(fault)), "{format:?} {respelt:?}");
    }
}

#[test]
fn rows_that_straddle_a_full_buffer_read_the_same() {
    for row in ["-1,22,-333,4444\r\n", "123456789 -5 0 77777\n"] {
        for padding in 0..row.len() {
            let input = "\n".repeat(padding) + &row.repeat(70_000 / row.len());
            assert_chunking_changes_nothing(Format::Pairs, input.as_bytes());
        }
    }
}

/// The scanner starts at the second row. These are the rows that it could be wrong to take.
#[test]
fn the_scanner_takes_just_the_rows_that_the_careful_path_takes() {
    let (numbers, gaps) =
        (["0", "1", "-2", "10", "000", "050", "0500"], [" ", ",", ";", "\t", "."]);
    let mut rng = Rng::with_seed(14);
    for _ in 0..5000 {
        let ([a, b, c, d], gap) =
            ([(); 4].map(|()| pick(&mut rng, &numbers)), pick(&mut rng, &gaps));
        let [middle, last] = [(); 2].map(|()| pick(&mut rng, &[gap, gap, " ", ",", ";"]));
        let header = pick(&mut rng, &["", "x1;y1;x2;y2\n", "x1 x2 y1 y2\n"]);
        let row = format!("{a}{gap}{b}{middle}{c}{last}{d}\n");
        assert_chunking_changes_nothing(
            Format::Pairs,
            format!("{header}0 0 0 0\n{row}").as_bytes(),
        );
    }
}
