//! `Square`'s parser on arbitrary text.
#![no_main]

#[path = "../support/notation.rs"]
mod property;

libfuzzer_sys::fuzz_target!(|text: &str| property::assert_parses_like_the_reference(text));
