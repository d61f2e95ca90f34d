//! Feeds the same bytes to the request parser and to a simulated room.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| adivina::fuzz(bytes));
