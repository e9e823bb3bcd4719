//! `knight table`. Its headers are compiled and compared with a search in `tests/c/tables`.

use crate::run::{answers, assert_refuses, command};

#[test]
fn the_smaller_layout_is_chosen() {
    assert!(answers("table", "").contains("The data takes 104 bytes"));
    let maze = answers("table --board 4 --avoid b2 --avoid c2 --avoid b3", "");
    assert!(maze.contains("knight_moves_pairs[256]"), "{maze}");
}

#[test]
fn what_does_not_fit_is_refused_with_its_reason() {
    for (arguments, phrase) in [
        ("--board 256x3", "sides up to 255"),
        ("--board plane", "the plane does not fit"),
        ("--board -1,0:3,3", "coordinates from 0 to 255"),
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
    assert_refuses("table --grid -", &stripes, "", &["the limit of 131072 bytes"]);
}

#[test]
#[cfg(unix)]
fn the_command_in_the_comment_stays_text() {
    let directory = concat!(env!("CARGO_TARGET_TMPDIR"), "/odd*");
    std::fs::create_dir_all(directory).unwrap();
    let path = format!("{directory}/int x;\n??\\'");
    std::fs::write(&path, "...\n").unwrap();
    let header =
        String::from_utf8(command("table --grid").arg(path).output().unwrap().stdout).unwrap();
    assert!(header.contains("odd\\x2a/int x\\x3b\\x0a\\x3f\\x3f\\x5c\\x27'\n */\n"), "{header}");
}
