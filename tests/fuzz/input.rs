//! The input layer on arbitrary bytes. The first byte picks the format.
#![no_main]
#![allow(dead_code, reason = "the command's modules, without the command")]

#[path = "../../src/bin/knight/digits.rs"]
mod digits;
#[path = "../../src/bin/knight/failure.rs"]
mod failure;
#[path = "../../src/bin/knight/ground.rs"]
mod ground;
#[path = "../../src/bin/knight/input/mod.rs"]
mod input;
#[path = "../../src/bin/knight/output.rs"]
mod output;
#[path = "../../src/bin/knight/progress.rs"]
mod progress;
#[path = "../../src/bin/knight/solve/mod.rs"]
mod solve;

use solve::Format;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [choice, bytes @ ..] = data {
        let format = Format::ALL[usize::from(*choice) % Format::ALL.len()];
        solve::chunking::assert_chunking_changes_nothing(format, bytes);
    }
});
