//! Prints the figures of `benches/README.md`, or those of a user's own workload.

mod batches;
mod beyond;
mod check;
mod measure;
mod mistakes;
mod obstacles;
mod own;
mod percentiles;
mod plot;
mod print;
mod queries;
mod revision;
mod scaling;
mod streaming;
#[path = "../suite/mod.rs"]
mod suite;

use std::process::{Command, ExitCode};

const USAGE: &str = "\
Times the library beside its peers, in nanoseconds a query.

Usage: cargo bench --bench report -- [--csv] [SECTION...]
       cargo bench --bench report -- [--csv] --pairs FILE [--board N|WxH] [percentiles]

  --csv         write a figure a line, in place of Markdown
  --pairs FILE  time your own queries: x1 y1 x2 y2 on each line, counted from 0,
                under a header if you like
  --board       the board that they are on; by default the plane

Sections, all by default:";

const SECTIONS: &[(&str, &str, fn())] = &[
    ("machine", "the processor and the compilers", machine),
    ("summary", "single queries beside the best formula, warm and cold", queries::summary),
    ("plane", "plane_distance", queries::plane),
    ("board", "Board::distance on square boards", queries::board),
    ("kinds", "Board::distance on its slowest inputs", queries::kinds),
    ("percentiles", "single calls, with warm and cold caches", percentiles::report),
    ("scaling", "time against distance", scaling::report),
    ("mistakes", "where the peers are wrong", mistakes::report),
    ("batch-summary", "batches beside the best formula", batches::summary),
    ("batches", "long batches, on the plane and on boards", batches::long),
    ("lengths", "batches of each length", batches::short),
    ("thin", "batches on boards under five squares wide", batches::thin),
    ("routes", "path, moves and best_moves", beyond::routes),
    ("counts", "count_paths", beyond::counts),
    ("leapers", "other pieces", beyond::leapers),
    ("fills", "obstacles on a chessboard", obstacles::fills),
    ("maps", "whole maps", obstacles::maps),
    ("within", "maps with a limit", obstacles::within),
    ("sweep", "whole maps on every small or thin board, for the worst", obstacles::sweep),
    ("journeys", "one route among obstacles", obstacles::journeys),
    ("map-counts", "counts on maps", obstacles::map_counts),
    ("streaming", "knight solve", streaming::report),
];

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --bench report` runs this program too, unoptimised and without this flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        check::all();
        return ExitCode::SUCCESS;
    }
    run(arguments.iter().map(String::as_str).filter(|&argument| argument != "--bench")).map_or_else(
        |cause| {
            eprintln!("report: {cause}\nSee 'cargo bench --bench report -- --help'.");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run<'a>(mut arguments: impl Iterator<Item = &'a str>) -> Result<(), String> {
    let (mut names, mut csv) = (Vec::new(), false);
    let (mut pairs, mut board, mut race) = (None, None, None);
    while let Some(argument) = arguments.next() {
        match argument {
            "--help" | "-h" => {
                println!("{USAGE}");
                for (name, subject, _) in SECTIONS {
                    println!("  {name:14}  {subject}");
                }
                return Ok(());
            }
            "--csv" => csv = true,
            // For `benches/race`.
            "--revision" => race = Some(arguments.next().unwrap_or("")),
            "--pairs" => pairs = Some(arguments.next().ok_or("--pairs needs a file")?),
            "--board" => board = Some(arguments.next().ok_or("--board needs a value")?),
            _ if SECTIONS.iter().any(|section| section.0 == argument) => names.push(argument),
            _ => return Err(format!("{argument:?} is neither an option nor a section")),
        }
    }
    let workload = match (pairs, board) {
        (Some(_), _) if names.iter().any(|&name| name != "percentiles") => {
            return Err("the only section that goes with --pairs is percentiles".into());
        }
        (None, Some(_)) => return Err("--board goes with --pairs".into()),
        _ => pairs.map(|path| own::Workload::read(path, board)).transpose()?,
    };
    if csv {
        print::choose_csv();
    }
    if let Some(filter) = race {
        print::name_section("revision");
        return revision::report(filter);
    }
    if let Some(workload) = workload {
        print::section("pairs", || workload.means());
        if !names.is_empty() {
            print::section("percentiles", || workload.percentiles());
        }
        return Ok(());
    }
    for &(name, _, section) in SECTIONS {
        if names.is_empty() || names.contains(&name) {
            print::section(name, section);
        }
    }
    Ok(())
}

fn machine() {
    let cpu = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field = |name: &str| {
        let mut fields = cpu.lines().filter_map(|line| line.split_once(':'));
        fields.find(|(key, _)| key.trim() == name).map_or("unknown", |(_, value)| value.trim())
    };
    let (name, family, model) = (field("model name"), field("cpu family"), field("model"));
    let virtualised =
        if field("flags").contains("hypervisor") { ", in a virtual machine" } else { "" };
    print::remark(format!("- Processor: {name} (family {family}, model {model}){virtualised}"));
    for (what, compiler) in [("Compiler", "rustc"), ("C compiler", "cc")] {
        let version = Command::new(compiler).arg("--version").output().map(|output| output.stdout);
        let version = String::from_utf8(version.unwrap_or_default()).unwrap();
        print::remark(format!("- {what}: {}", version.lines().next().unwrap_or("not found")));
    }
}
