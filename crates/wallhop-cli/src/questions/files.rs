//! The files that a command reads.

use std::io::{self, IsTerminal};
use std::path::Path;

use wallhop_io::Source;

use crate::failure::Failure;
use crate::output;

pub(super) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Tells someone at a terminal why the command waits.
pub(super) fn prompt(path: &Path) {
    if is_stdin(path) && io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        output::note(format!("reading standard input; end it with {key}"));
    }
}

pub(super) fn read(path: &Path) -> Result<Source, Failure> {
    prompt(path);
    Ok(Source::file_or_stdin(path)?)
}

pub(super) fn check_one_stdin(map: &Path, second: &Path, second_name: &str) -> Result<(), Failure> {
    if is_stdin(map) && is_stdin(second) {
        let message = format!("MAP and {second_name} cannot both be standard input; put one in a file");
        return Err(Failure::input(message));
    }
    Ok(())
}
