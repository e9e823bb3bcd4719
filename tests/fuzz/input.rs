//! The input layer on arbitrary bytes. The first byte picks a format, most often `pairs`, or a grid.
#![no_main]
#![allow(dead_code, unused_imports, reason = "the command's modules, without the command")]

#[path = "../../src/bin/knight/digits.rs"]
mod digits;
#[path = "../../src/bin/knight/failure.rs"]
mod failure;
#[path = "../../src/bin/knight/ground.rs"]
mod ground;
#[path = "../../src/bin/knight/input/mod.rs"]
mod input;
#[path = "../../src/bin/knight/memory.rs"]
mod memory;
#[path = "../../src/bin/knight/method/mod.rs"]
mod method;
#[path = "../../src/bin/knight/obstacles/mod.rs"]
mod obstacles;
#[path = "../../src/bin/knight/output.rs"]
mod output;
#[path = "../../src/bin/knight/place.rs"]
mod place;
#[path = "../../src/bin/knight/progress.rs"]
mod progress;
#[path = "../../src/bin/knight/setting.rs"]
mod setting;
#[path = "../../src/bin/knight/solve/mod.rs"]
mod solve;
#[path = "../../src/bin/knight/terminal.rs"]
mod terminal;

use solve::{FORMATS, Format};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [choice, bytes @ ..] = data {
        let choice = usize::from(*choice % 16);
        if choice == FORMATS.len() {
            // A grid that was read must also be usable.
            let blocked = bytes.first().and_then(|it| (it % 2 == 1).then_some("1"));
            let (blocked, asked) = (blocked.unwrap_or("").into(), "X".into());
            let alphabet = obstacles::Alphabet { blocked, asked, ..obstacles::Alphabet::default() };
            if let Ok(grid) = obstacles::Grid::read(bytes, alphabet) {
                grid.setting(place::Origin::Zero, None).unwrap();
            }
        } else {
            let format = FORMATS.get(choice).map_or(Format::Pairs, |&(_, format)| format);
            solve::chunking::assert_chunking_changes_nothing(format, bytes);
        }
    }
});
