//! Generates the solver's tables: search every window, check what the solver
//! assumes about them, factor out what repeats, and emit the rest.

#[path = "src/generator/checks.rs"]
pub(crate) mod checks;
#[path = "src/generator/desktop.rs"]
pub(crate) mod desktop;
#[path = "src/generator/emit.rs"]
pub(crate) mod emit;
#[path = "src/generator/factor.rs"]
pub(crate) mod factor;
#[path = "src/table/layout/mod.rs"]
pub(crate) mod layout;
#[path = "src/generator/placement.rs"]
pub(crate) mod placement;
#[path = "src/generator/print.rs"]
pub(crate) mod print;
#[path = "src/geometry/shape.rs"]
pub(crate) mod shape;

use std::{env, error::Error, fs, path::PathBuf, process::Command};

use placement::Placement;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    checks::assumptions(search)?;
    let tables = factor::Tables::new(search)?;
    let desktop = desktop::Tables::new(search)?;

    let directory = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(directory.join("tables.rs"), print::source(emit::tables(&tables)))?;
    fs::write(directory.join("desktop.rs"), print::source(emit::desktop(&desktop)))?;
    fs::write(directory.join("windows.rs"), print::source(emit::windows(search)))?;

    // A desktop is a 64-bit processor under an operating system. There, flash is no concern
    // and a mispredicted branch costs more than a whole query. This only chooses between
    // computations that give the same answers.
    if env::var("CARGO_CFG_TARGET_POINTER_WIDTH")? == "64"
        && env::var("CARGO_CFG_TARGET_OS")? != "none"
    {
        println!("cargo::rustc-cfg=desktop");
    }
    // Stable Rust has the AVX-512 intrinsics from 1.89.
    if compiler_minor_version().is_some_and(|minor| minor >= 89) {
        println!("cargo::rustc-cfg=has_avx512_intrinsics");
    }
    Ok(())
}

/// Breadth-first search on the smallest board that holds the placement and its
/// clearances. A row of squares is a set of bits, so a whole row moves at once.
pub(crate) fn search(placement: Placement) -> Option<u8> {
    let Placement { long, short, along, across } = placement;
    let (x, y) = (along.behind, across.behind as usize);
    let (goal_x, goal_y) = (x + long, y + short as usize);
    let (width, height) = placement.sides();

    let mut reached = vec![0_u32; height as usize];
    reached[y] = 1 << x;
    let mut moves = 0;
    while reached[goal_y] & (1 << goal_x) == 0 {
        let mut next = reached.clone();
        for (y, row) in reached.iter().enumerate() {
            for (rise, run) in [(1, 2), (2, 1)] {
                let targets = ((row << run) | (row >> run)) & ((1 << width) - 1);
                if y >= rise {
                    next[y - rise] |= targets;
                }
                if y + rise < next.len() {
                    next[y + rise] |= targets;
                }
            }
        }
        if next == reached {
            return None;
        }
        reached = next;
        moves += 1;
    }
    Some(moves)
}

/// The 85 of `rustc 1.85.0`. A prerelease counts as the version before it.
fn compiler_minor_version() -> Option<u32> {
    let output = Command::new(env::var_os("RUSTC")?).arg("--version").output().ok()?;
    let version = String::from_utf8(output.stdout).ok()?;
    let version = version.split(' ').nth(1)?;
    version.split('.').nth(1)?.parse::<u32>().ok()?.checked_sub(version.contains('-').into())
}
