//! Help, and mistakes on the command line.

use crate::run::{answers, assert_refuses};

#[test]
fn help_and_version_go_to_standard_output() {
    for verb in ["distance", "path", "map", "solve"] {
        let help = answers(&format!("{verb} --help"), "");
        assert!(
            help.contains(&format!("Usage: knight {verb}")) && help.contains("Example:"),
            "{help}"
        );
        assert_eq!(answers(&format!("help {verb}"), ""), help);
    }
    assert_eq!(answers("--version", ""), format!("knight {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn mistakes_get_their_cause_and_status_2() {
    for (arguments, phrases) in [
        ("", &["Usage:", "knight solve"][..]),
        ("dist a1 h8", &["'dist' is not a command", "distance"]),
        ("distance a1", &["TO is missing", "knight distance --help"]),
        ("distance a1 h8 h7", &["unexpected argument 'h7'"]),
        ("distance a1 h", &["TO 'h'", "such as e4"]),
        ("distance 0,0 9223372036854775808,0", &["out of range"]),
        ("distance a1 h8 --draw", &["unknown option '--draw'", "--board"]),
        ("distance a1 h8 --board", &["--board needs a value"]),
        ("distance a1 h8 --board 0", &["--board '0'", "WxH"]),
        ("distance a1 h8 --board 8 --board 9", &["twice"]),
        ("path a1 h8 --draw --svg", &["only one"]),
        ("path a1 h8 --svg=out.svg", &["takes no value"]),
        ("map a1 --radius -1", &["--radius '-1'"]),
        ("solve --format poj", &["poj1915"]),
        ("solve --format poj1915 --board 8", &["only with pairs"]),
        ("solve one two", &["unexpected argument 'two'"]),
    ] {
        assert_refuses(arguments, "", "", phrases);
    }
}
