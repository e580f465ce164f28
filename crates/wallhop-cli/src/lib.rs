//! The `wallhop` command: flags in, text and exit codes out.
//!
//! This crate is internal. It is a library only so that the binary and the Python wheel run the same
//! code; the supported Rust API is the `wallhop` crate.

mod command;
mod contest;
mod draw;
mod failure;
mod flags;
mod output;
mod questions;
mod screen;
mod units;

use std::ffi::OsString;

use clap::Parser;

use crate::failure::{Exit, Failure};

/// Runs a command line, the program's name first, and returns its exit code.
///
/// All output is flushed by then, and the process is never ended from inside.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let exit = match command::CommandLine::try_parse_from(&args) {
        Ok(line) => line.run().unwrap_or_else(|failure| failure.report()),
        Err(usage) => show_usage(&usage, &args),
    };
    exit as u8
}

/// Prints a usage error, or the help or version that was asked for.
fn show_usage(usage: &clap::Error, args: &[OsString]) -> Exit {
    if let Some(option) = command::option_before_dash(usage, args) {
        let cause = format!("the value of {option} begins with a dash, so it was taken for a flag");
        return Failure::input(format!("{cause}; write {option}= before it, with no space")).report();
    }
    // clap quotes the argument at fault as it is, and a terminal would obey its escape sequences.
    let safe: Vec<String> =
        args.iter().map(|arg| output::printable(&arg.to_string_lossy()).into_owned()).collect();
    let differs = safe.iter().zip(args).any(|(safe, arg)| *safe != arg.to_string_lossy());
    let _ = match differs.then(|| command::CommandLine::try_parse_from(safe)) {
        None => usage.print(),
        Some(Err(safe_usage)) => safe_usage.print(),
        Some(Ok(_)) => return Failure::input("an argument holds a control character; remove it").report(),
    };
    if usage.use_stderr() { Exit::BadInput } else { Exit::Done }
}
