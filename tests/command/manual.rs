//! The manual's `knight` examples print what it says they print.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::run::answers;

/// Runs each line that starts with `$ ` in a shell, and compares what it prints
/// with the lines below it. Returns how many there were.
fn check_examples(text: &str, indent: &str) -> usize {
    let directory = Path::new(env!("CARGO_BIN_EXE_knight")).parent().unwrap();
    let search_path = format!("{}:{}", directory.display(), env::var("PATH").unwrap());
    let examples: Vec<&str> = text.split(&format!("\n{indent}$ ")).skip(1).collect();
    for example in &examples {
        let mut lines = example.lines();
        let line = lines.next().unwrap().replace("cargo run -q --release --", "knight");
        let below = lines.map_while(|line| line.strip_prefix(indent).filter(|_| line != "```"));
        let expected: Vec<&str> = below.collect();
        let script = format!("exec 2>&1; {line}");
        let output =
            Command::new("sh").args(["-c", &script]).env("PATH", &search_path).output().unwrap();
        assert_eq!(
            String::from_utf8_lossy(&output.stdout).lines().collect::<Vec<_>>(),
            expected,
            "{line}"
        );
    }
    examples.len()
}

#[test]
fn readme_and_guide_examples_hold() {
    let guide = ["command", "method", "solve", "tables"].map(|it| format!("src/guide/{it}.md"));
    for page in guide.into_iter().chain(["README.md".into()]) {
        assert!(check_examples(&fs::read_to_string(&page).unwrap(), "") > 0, "{page}");
    }
}

#[test]
fn help_examples_hold() {
    for verb in ["", "distance", "path", "count", "map", "solve", "table"] {
        assert_eq!(check_examples(&answers(&format!("{verb} --help"), ""), "  "), 1, "{verb}");
    }
}

#[test]
fn the_readme_pictures_are_what_the_command_draws() {
    assert_eq!(answers("map a1 --svg", ""), fs::read_to_string("src/guide/map.svg").unwrap());
    let grid = "............\n".repeat(2) + &".....##.....\n".repeat(6);
    let wall = fs::read_to_string("src/guide/wall.svg").unwrap();
    assert_eq!(answers("path a1 l1 --grid - --svg", &grid), wall);
}

#[test]
fn every_link_works_when_the_pages_are_read_as_files() {
    let guide = fs::read_dir("src/guide").unwrap().map(|entry| entry.unwrap().path());
    let pages = guide.filter(|path| path.extension().is_some_and(|it| it == "md"));
    for page in pages.chain(["README.md".into(), "benches/README.md".into()]) {
        let whole = fs::read_to_string(&page).unwrap();
        let prose: String = whole.split('`').step_by(2).collect();
        let after = |start, end| prose.split(start).skip(1).map(move |it| it.split(end).next());
        for name in after("][", ']').flatten() {
            assert!(prose.contains(&format!("\n[{name}]: {name}\n")), "{name} in {page:?}");
        }
        let defined = prose.lines().filter_map(|it| it.strip_prefix('[')?.split_once("]: "));
        for link in after("](", ')').flatten().chain(defined.map(|(_, link)| link)) {
            let file = link.split('#').next().unwrap();
            let found = link.starts_with("https:") || page.with_file_name(file).exists();
            assert!(found || file.is_empty(), "{link} in {page:?}");
        }
    }
}
