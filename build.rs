//! Runs breadth-first search over the residual windows, and emits the solver's tables.
//! `src/solver/mod.rs` explains the method.

#[path = "src/solver/generate/mod.rs"]
pub(crate) mod generate;
#[path = "src/leaper/table/generate.rs"]
mod leaper;

use std::{env, error::Error, fs, path::PathBuf, process::Command};

use generate::search::bfs;
use generate::{checks, desktop, emit, factor, print};

fn main() -> Result<(), Box<dyn Error>> {
    // Search the window of every edge, corner and interior configuration.
    checks::assumptions(bfs)?;
    let tables = factor::Tables::new(bfs)?;
    let desktop_tables = desktop::Tables::new(bfs)?;
    // The same for the zebra and the giraffe, on the plane alone.
    let leapers = [leaper::Window::new("ZEBRA", 2, 3)?, leaper::Window::new("GIRAFFE", 1, 4)?];

    // Emit static arrays.
    let directory = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(directory.join("tables.rs"), print::source(emit::tables(&tables)))?;
    fs::write(directory.join("desktop.rs"), print::source(emit::desktop(&desktop_tables)))?;
    fs::write(directory.join("windows.rs"), print::source(emit::windows(bfs)))?;
    let leapers = leapers.iter().map(leaper::Window::emit).collect();
    fs::write(directory.join("leapers.rs"), print::source(leapers))?;

    describe_target()
}

/// Tells the library which of its forms to compile. They all give the same answers.
fn describe_target() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    // A desktop is a 64-bit processor under an operating system. There, flash is no concern
    // and a mispredicted branch costs more than a whole query.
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

/// The 85 of `rustc 1.85.0`. A prerelease counts as the version before it.
fn compiler_minor_version() -> Option<u32> {
    let output = Command::new(env::var_os("RUSTC")?).arg("--version").output().ok()?;
    let version = String::from_utf8(output.stdout).ok()?;
    let version = version.split(' ').nth(1)?;
    version.split('.').nth(1)?.parse::<u32>().ok()?.checked_sub(version.contains('-').into())
}
