//! Feeds the bytes to the reader of word lists.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| adivina::fuzz_list(bytes));
