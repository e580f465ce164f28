#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // With no slash, the description can name no image outside the current folder.
    if !input.contains(&b'/') && !input.contains(&b'\\') {
        wallhop_fuzz::check_map(input, Some(wallhop_io::Format::Ros), 0);
    }
});
