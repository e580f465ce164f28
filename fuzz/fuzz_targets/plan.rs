#![no_main]

use wallhop_fuzz::{check_error, coordinates};
use wallhop_io::{Source, read_plan};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [content @ .., choice] = input else { return };
    match read_plan(&Source::new("input", content), &coordinates(*choice)) {
        Ok(plan) => assert!(plan.moves() < content.len()),
        Err(error) => check_error(&error),
    }
});
