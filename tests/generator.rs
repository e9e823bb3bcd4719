//! The generator's checks pass on the truth and fail on a falsehood.

#[path = "../build.rs"]
#[expect(dead_code, reason = "the script's main is not called")]
mod build;

use build::journey::{Journey, Search};
use build::{checks, emit, factor::Tables, search};

fn two_more_if(wrong: bool, journey: Journey) -> Option<u8> {
    search(journey).map(|moves| moves + 2 * u8::from(wrong))
}

#[test]
fn there_are_81_windows_of_21_cells() {
    assert_eq!(Journey::all().count(), 81 * 21);
}

#[test]
fn each_assumption_fails_when_it_is_false() {
    let falsehoods: [(&str, Search); 4] = [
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

#[test]
fn a_damaged_table_fails_the_check_of_the_factoring() {
    let damages: [fn(&mut Tables); 7] = [
        |tables| tables.open[10] += 2,
        |tables| tables.open[17] += 2,
        |tables| _ = tables.rules.cells.pop(),
        |tables| tables.rules.along[0] = 0,
        |tables| tables.rules.blocking = 0,
        |tables| tables.detour += 2,
        |tables| tables.strip[1] = 3,
    ];
    for (number, damage) in damages.into_iter().enumerate() {
        let mut tables = Tables::new(search).unwrap();
        assert_eq!(checks::factoring(search, &tables), Ok(()));
        damage(&mut tables);
        assert!(checks::factoring(search, &tables).is_err(), "damage {number}");
    }
}

#[test]
fn another_run_emits_the_same_source() {
    let source = emit::source(&Tables::new(search).unwrap()).to_string();
    assert_eq!(source, include_str!(concat!(env!("OUT_DIR"), "/tables.rs")));
}
