//! Prints the figures of `benches/README.md`, in Markdown. Name sections to run only those.

mod batches;
mod measure;
mod mistakes;
mod percentiles;
mod plot;
mod queries;
mod scaling;
mod streaming;
#[path = "../suite/mod.rs"]
mod suite;

use std::process::Command;

const SECTIONS: [(&str, fn()); 10] = [
    ("machine", machine),
    ("plane", queries::plane),
    ("board", queries::board),
    ("kinds", queries::kinds),
    ("percentiles", percentiles::report),
    ("scaling", scaling::report),
    ("mistakes", mistakes::report),
    ("routes", queries::routes),
    ("batches", batches::report),
    ("streaming", streaming::report),
];

fn main() {
    let (flags, names): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    // `cargo test --all-targets` runs this program too, unoptimised.
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    for (name, section) in SECTIONS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("<!-- {name} -->");
            section();
            println!("<!-- end -->\n");
        }
    }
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
    println!("- Processor: {name} (family {family}, model {model}){virtualised}");
    for (what, compiler) in [("Compiler", "rustc"), ("C compiler", "cc")] {
        let version = Command::new(compiler).arg("--version").output().map(|output| output.stdout);
        let version = String::from_utf8(version.unwrap_or_default()).unwrap();
        println!("- {what}: {}", version.lines().next().unwrap_or("not found"));
    }
}
