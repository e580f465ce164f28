//! Compilers and runtimes that a machine may lack.

use std::env::{self, consts::EXE_EXTENSION};
use std::io::Write;

/// Whether a test must be skipped for want of one of these. It says so aloud, and fails in CI.
pub fn lacks(tools: &[&str]) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    let is_found = |tool| {
        env::split_paths(&path).any(|folder| folder.join(tool).with_extension(EXE_EXTENSION).is_file())
    };
    let Some(tool) = tools.iter().find(|&tool| !is_found(tool)) else {
        return false;
    };
    assert!(env::var_os("CI").is_none(), "{tool} is missing");
    // The harness would hide what `eprintln!` writes.
    std::io::stderr().write_all(format!("skipped: {tool} is missing\n").as_bytes()).unwrap();
    true
}
