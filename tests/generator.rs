//! The generator's checks pass on the truth and fail on a falsehood.

#[path = "../build.rs"]
#[expect(dead_code, reason = "the script's main is not called")]
mod build;

use std::process::Command;
use std::{env, fs};

use build::placement::{Bfs, Placement};
use build::{checks, emit, factor::Tables, print, search};

fn two_more_if(wrong: bool, placement: Placement) -> Option<u8> {
    search(placement).map(|moves| moves + 2 * u8::from(wrong))
}

#[test]
fn there_are_81_windows_of_21_cells() {
    assert_eq!(Placement::all().count(), 81 * 21);
}

#[test]
fn each_assumption_fails_when_it_is_false() {
    let falsehoods: [(&str, Bfs); 4] = [
        ("clipping_loses_nothing", |j| two_more_if(j.along.ahead > 2, j)),
        ("rim_and_landings_meet_the_bound", |j| two_more_if((j.long, j.short) == (4, 4), j)),
        ("rim_and_landings_meet_the_bound", |j| two_more_if((j.long, j.short) == (3, 1), j)),
        ("roomy_boards_differ_only_in_corners", |j| {
            two_more_if((j.long, j.short) == (3, 2) && j.touches_corner(), j)
        }),
    ];
    assert_eq!(checks::assumptions(search), Ok(()));
    for (name, falsehood) in falsehoods {
        let error = checks::assumptions(falsehood).unwrap_err();
        assert!(error.starts_with(name), "{name}: {error}");
    }
}

/// What the compiler says of the library, given this source for its tables.
fn complaints(tables: &str) -> String {
    let directory = concat!(env!("CARGO_TARGET_TMPDIR"), "/doctored");
    fs::create_dir_all(directory).unwrap();
    fs::write(format!("{directory}/tables.rs"), tables).unwrap();
    fs::write(format!("{directory}/windows.rs"), print::source(emit::windows(search))).unwrap();
    let output = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["src/lib.rs", "--edition=2024", "--crate-type=lib", "--emit=metadata", "-Awarnings"])
        .args(["--out-dir", directory])
        .env("OUT_DIR", directory)
        .output()
        .unwrap();
    String::from_utf8(output.stderr).unwrap()
}

fn source(tables: &Tables) -> String {
    print::source(emit::tables(tables))
}

#[test]
fn a_damaged_table_fails_the_build() {
    let damages: [fn(&mut Tables); 7] = [
        |tables| tables.open[10] += 2,
        |tables| tables.landings[2].1 += 2,
        |tables| std::mem::swap(&mut tables.rules.along, &mut tables.rules.across),
        |tables| _ = tables.rules.cells.pop(),
        |tables| tables.rules.blocking = 0,
        |tables| tables.detour += 2,
        |tables| tables.strip[1] = 3,
    ];
    assert_eq!(complaints(&source(&Tables::new(search).unwrap())), "");
    for (number, damage) in damages.into_iter().enumerate() {
        let mut tables = Tables::new(search).unwrap();
        damage(&mut tables);
        let complaints = complaints(&source(&tables));
        assert!(complaints.contains("disagrees with the search"), "damage {number}: {complaints}");
    }
}

#[test]
fn another_run_emits_the_same_source() {
    let built = include_str!(concat!(env!("OUT_DIR"), "/tables.rs"));
    assert_eq!(source(&Tables::new(search).unwrap()), built);
}
