#![no_main]

use wallhop_fuzz::{check_error, coordinates};
use wallhop_io::{Source, read_queries};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [content @ .., choice] = input else { return };
    let grid = wallhop::Grid::new(9, 9).unwrap();
    match read_queries(&Source::new("input", content), &grid, &coordinates(*choice)) {
        Ok(queries) => {
            assert!(queries.lines.is_sorted_by(|a, b| a.line < b.line));
            queries.lines.iter().filter_map(|line| line.query.as_ref().err()).for_each(check_error);
        }
        Err(error) => check_error(&error),
    }
});
