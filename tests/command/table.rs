//! What `knight table` chooses and refuses. `compiled.rs` checks its numbers.

use crate::run::{answers, assert_refuses, command};

#[test]
fn the_smallest_form_is_chosen() {
    for (arguments, array) in [
        ("", "knight_moves_residuals[4]"),
        ("--board 255x3", "knight_moves_along[9]"),
        ("--board 2x255", "knight_moves_strip[8]"),
        ("--board 4", "knight_moves_offsets[16]"),
        ("--leaper camel", "knight_moves_offsets[64]"),
        ("--board 4 --avoid b2 --avoid c2 --avoid b3", "knight_moves_pairs[256]"),
    ] {
        assert!(answers(&format!("table {arguments}"), "").contains(array), "{arguments}");
    }
    for board in ["any", "plane", "quadrant", "100", "255x3", "3x20", "4x2000000"] {
        assert!(answers(&format!("table --board {board}"), "").len() < 8000, "{board}");
    }
}

#[test]
fn what_does_not_fit_is_refused_with_its_reason() {
    for (arguments, phrase) in [
        ("--board 256x3 --avoid a1", "sides up to 255"),
        ("--board plane --leaper zebra", "the plane does not fit"),
        ("--board any --leaper zebra", "any board does not fit"),
        ("--board every", "or, for a table, any"),
        ("--board any --avoid a1", "--avoid is for one board"),
        ("--board -1,0:3,3 --leaper camel", "coordinates from 0 to 255"),
        ("--board 255x1 --leaper 0,1", "a distance of 254 does not fit"),
        ("--board 65 --avoid 5,5", "at most 4096 squares"),
        ("--name 2fast", "not a C identifier"),
        ("--name a-b", "not a C identifier"),
        ("--name=", "not a C identifier"),
        ("--name class", "reserves it"),
        ("--name uint8_t", "reserves it"),
        ("a1", "unexpected argument"),
    ] {
        assert_refuses(&format!("table {arguments}"), "", "", &[phrase]);
    }
    let stripes = format!("{}\n", ".#".repeat(15)).repeat(30);
    assert_refuses("table --y-axis up --grid -", &stripes, "", &["the limit of 131072 bytes"]);
}

#[test]
#[cfg(unix)]
fn the_command_in_the_comment_stays_text() {
    let directory = concat!(env!("CARGO_TARGET_TMPDIR"), "/odd*");
    std::fs::create_dir_all(directory).unwrap();
    let path = format!("{directory}/int x;\n??\\'");
    std::fs::write(&path, "...\n").unwrap();
    let header =
        String::from_utf8(command("table --y-axis up --grid").arg(path).output().unwrap().stdout)
            .unwrap();
    assert!(header.contains("odd\\x2a/int x\\x3b\\x0a\\x3f\\x3f\\x5c\\x27'\n */\n"), "{header}");
}

#[test]
fn the_arduino_header_has_the_generators_arrays() {
    let between = |text: &str, first, last| {
        let rest = text.split_once(first).unwrap().1;
        rest.split_once(last).unwrap().0.trim().to_lowercase()
    };
    let generated = answers("table --board any --name knight_small", "");
    let committed = std::fs::read_to_string("src/arduino/src/KnightDistance.h").unwrap();
    assert_eq!(
        between(&committed, "/* == Tables == */", "/* == Method == */"),
        between(&generated, "typedef uint32_t knight_small_number;", "static inline"),
        "run tests/c/update-arduino"
    );
}
