//! The generator's checks pass on the truth and fail on a falsehood.

#[path = "../src/solver/generate/mod.rs"]
mod generate;
#[path = "../src/leaper/table/generate.rs"]
mod leaper;

use std::process::Command;
use std::{env, fs};

use generate::placement::{Bfs, Placement};
use generate::search::bfs as search;
use generate::{checks, desktop, emit, factor::Tables, print};

fn two_more_if(wrong: bool, placement: Placement) -> Option<u8> {
    search(placement).map(|moves| moves + 2 * u8::from(wrong))
}

#[test]
fn there_are_81_windows_of_21_entries() {
    assert_eq!(Placement::all().count(), 81 * 21);
}

#[test]
fn each_assumption_fails_when_it_is_false() {
    let falsehoods: [(&str, Bfs); 4] = [
        ("clipping_loses_nothing", |j| two_more_if(j.along.ahead > 2, j)),
        ("rim_and_residuals_meet_the_bound", |j| two_more_if((j.long, j.short) == (4, 4), j)),
        ("rim_and_residuals_meet_the_bound", |j| two_more_if((j.long, j.short) == (3, 1), j)),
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

/// What the compiler says of the library, with these generated files in place of the build's own.
fn complaints(test: &str, doctored: &[(&str, String)]) -> String {
    let directory = &format!("{}/{test}", env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(directory).unwrap();
    for file in ["tables.rs", "desktop.rs", "windows.rs", "leapers.rs"] {
        fs::copy(format!("{}/{file}", env!("OUT_DIR")), format!("{directory}/{file}")).unwrap();
    }
    for (file, source) in doctored {
        fs::write(format!("{directory}/{file}"), source).unwrap();
    }
    compile("src/lib.rs", directory)
}

/// The same for the crate at `root`, with the generated files in `directory`.
fn compile(root: &str, directory: &str) -> String {
    let output = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args([root, "--edition=2024", "--crate-type=lib", "--emit=metadata", "-Awarnings"])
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
    let damages: [fn(&mut Tables, &mut desktop::Tables); 11] = [
        |tables, _| tables.open[10] += 2,
        |tables, _| _ = tables.exceptions.pop(),
        |tables, _| tables.residuals[2].1 += 2,
        |tables, _| std::mem::swap(&mut tables.rules.along, &mut tables.rules.across),
        |tables, _| _ = tables.rules.offsets.pop(),
        |tables, _| tables.rules.blocking = 0,
        |tables, _| tables.detour += 2,
        |tables, _| tables.strip[1] = 3,
        |_, desktop| desktop.compact[3] += 2,
        |_, desktop| desktop.thin.rows[3][0][2] += 1,
        |_, desktop| desktop.thin.entries[12][5] += 2,
    ];
    let sound = || (Tables::new(search).unwrap(), desktop::Tables::new(search).unwrap());
    let complaints = |tables: &Tables, desktop: &desktop::Tables| {
        let desktop = print::source(emit::desktop(desktop));
        let windows = print::source(emit::windows(search));
        complaints(
            "knight",
            &[("tables.rs", source(tables)), ("desktop.rs", desktop), ("windows.rs", windows)],
        )
    };
    assert_eq!(complaints(&sound().0, &sound().1), "");
    for (number, damage) in damages.into_iter().enumerate() {
        let (mut tables, mut desktop) = sound();
        damage(&mut tables, &mut desktop);
        let complaints = complaints(&tables, &desktop);
        assert!(complaints.contains("disagrees with the search"), "damage {number}: {complaints}");
    }
}

#[test]
fn a_wrong_decoder_in_any_form_fails_the_build() {
    let copy = concat!(env!("CARGO_TARGET_TMPDIR"), "/decoders");
    fs::create_dir_all(copy).unwrap();
    for (file, right) in [
        ("table/immediate.rs", "ENTRIES.wrapping_shr(sum.wrapping_mul(4))"),
        ("table/immediate.rs", "choose!(strip("),
        ("small.rs", "detour as u32"),
        ("lookup.rs", "loaded::open(self.x, self.y)"),
        ("lookup.rs", "loaded::open(self.x as u32, self.y as u32)"),
        ("desktop/plane.rs", "desktop::open(offset.x as u32, offset.y as u32)"),
    ] {
        assert!(
            Command::new("cp").args(["-r", "src", "README.md", copy]).status().unwrap().success()
        );
        let path = format!("{copy}/src/solver/{file}");
        let wrong = fs::read_to_string(&path).unwrap().replace(right, &format!("1 ^ {right}"));
        fs::write(path, wrong).unwrap();
        let complaints = compile(&format!("{copy}/src/lib.rs"), env!("OUT_DIR"));
        assert!(complaints.contains("disagrees with the search"), "{right}: {complaints}");
    }
}

#[test]
fn a_damaged_table_of_another_piece_fails_the_build() {
    for (piece, entry) in [(0, 0), (0, 194), (1, 77)] {
        let mut windows = [("ZEBRA", 2, 3), ("GIRAFFE", 1, 4)]
            .map(|(name, a, b)| leaper::Window::new(name, a, b).unwrap());
        windows[piece].entries[entry] += 2;
        let source = print::source(windows.iter().map(leaper::Window::emit).collect());
        let complaints = complaints("leaper", &[("leapers.rs", source)]);
        assert!(
            complaints.contains("disagrees with the lattice"),
            "{piece}, {entry}: {complaints}"
        );
    }
}

#[test]
fn the_generator_takes_any_piece_that_reaches_every_square() {
    assert!(leaper::Window::new("ANTELOPE", 3, 4).is_ok());
    assert!(leaper::Window::new("CAMEL", 1, 3).is_err());
}

#[test]
fn the_desktops_tables_are_checked_beyond_the_window() {
    let falsehoods: [(&str, Bfs); 3] = [
        ("far_entries_meet_the_bound", |j| two_more_if((j.long, j.short) == (15, 9), j)),
        ("a_stride_adds_two_moves", |j| two_more_if(j.long == 9 && j.across.behind == 0, j)),
        ("a_stride_adds_two_moves", |j| two_more_if(j.long == 6 && j.along.ahead == 1, j)),
    ];
    for (name, falsehood) in falsehoods {
        let error = desktop::Tables::new(falsehood).err().unwrap();
        assert!(error.starts_with(name), "{name}: {error}");
    }
}

#[test]
fn another_run_emits_the_same_source() {
    let built = include_str!(concat!(env!("OUT_DIR"), "/tables.rs"));
    assert_eq!(source(&Tables::new(search).unwrap()), built);
}

#[test]
fn the_source_is_laid_out_for_a_reader() {
    let items = quote::quote! {
        /// Two rows.
        static ROWS: Rows<2> = Rows { first: [1, 2], second: a::b(3), };
        #[inline]
        const fn entry(x: u8, y: u8) -> Option<u8> { match (x, y) { (1, 0) => Some(3), _ => None, } }
        const LAST: u8 = 4;
    };
    let expected = "\
/// Two rows.
static ROWS: Rows<2> = Rows {
    first: [1, 2],
    second: a::b(3),
};

#[inline]
const fn entry(x: u8, y: u8) -> Option<u8> {
    match (x, y) {
        (1, 0) => Some(3),
        _ => None,
    }
}

const LAST: u8 = 4;
";
    assert_eq!(print::source(items), expected);
    let open = source(&Tables::new(search).unwrap());
    assert!(open.contains("= [\n    0, 3, 2, 3, 2, 3, 0, 0,\n    3, 2, 1,"), "{open}");
    assert!(open.contains(",\n];\n"), "{open}");
    assert!(open.contains("0b0000_0011, 0b0100_0000") && open.contains("0, NO_ROUTE"), "{open}");
}
