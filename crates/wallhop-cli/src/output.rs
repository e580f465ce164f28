//! Standard output and standard error, safe against a reader that has left and against escape
//! sequences in the user's text.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Stdout, Write};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use wallhop_io::{Level, Note};

use crate::screen::Screen;

/// Buffered standard output. End with `flush`, or a failed write goes unnoticed.
///
/// Once the reader has closed the pipe, as `head` does, writes succeed and go nowhere: the exit code
/// still tells the answer.
pub(crate) struct Output(BufWriter<Pipe>);

impl Output {
    pub(crate) fn new() -> Self {
        Self(BufWriter::with_capacity(1 << 16, Pipe { stdout: io::stdout(), closed: false }))
    }

    /// Whether more output would be wasted work.
    pub(crate) fn is_closed(&self) -> bool {
        self.0.get_ref().closed
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

struct Pipe {
    stdout: Stdout,
    closed: bool,
}

impl Pipe {
    fn unless_closed<T>(&mut self, done: T, act: impl FnOnce(&mut Stdout) -> io::Result<T>) -> io::Result<T> {
        if !self.closed {
            match act(&mut self.stdout) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => self.closed = true,
                result => return result,
            }
        }
        Ok(done)
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unless_closed(bytes.len(), |stdout| stdout.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unless_closed((), Stdout::flush)
    }
}

pub(crate) fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Writes text as it is. Unlike `eprint!`, it does not panic when nobody reads.
pub(crate) fn to_stderr(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

pub(crate) fn note(message: impl Display) {
    labelled("note:", Style::new(), message);
}

pub(crate) fn warn(message: impl Display) {
    labelled("warning:", AnsiColor::Yellow.on_default(), message);
}

pub(crate) fn show_notes(notes: impl IntoIterator<Item = Note>) {
    for remark in notes {
        match remark.level() {
            Level::Note => note(remark),
            Level::Warning => warn(remark),
        }
    }
}

pub(crate) fn error(message: impl Display) {
    labelled("error:", AnsiColor::Red.on_default(), message);
}

fn labelled(label: &str, style: Style, message: impl Display) {
    let label = Screen::stderr().paint(style.bold(), label);
    to_stderr(&format!("{label} {}\n", printable(message.to_string().trim_end())));
}

/// Spells out the characters that a terminal would obey or hide. Line feeds and tabs stay.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    const KEPT: [char; 2] = ['\n', '\t'];
    if text.split(KEPT).all(|piece| matches!(wallhop_io::printable(piece), Cow::Borrowed(_))) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::new();
    for piece in text.split_inclusive(KEPT) {
        let words = piece.trim_end_matches(KEPT);
        safe += &wallhop_io::printable(words);
        safe += &piece[words.len()..];
    }
    Cow::Owned(safe)
}

/// A bar on standard error that shows only on a terminal.
pub(crate) fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:30}] {pos}/{len}, {eta} left {wide_msg}")
        .expect("the template is well formed");
    ProgressBar::new(length).with_style(style.progress_chars("=> "))
}

#[cfg(test)]
mod tests {
    use super::printable;

    #[test]
    fn escape_sequences_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\r\u{9b}벽\n\tb"), "a\\u{1b}[2J\\r\\u{9b}벽\n\tb");
    }
}
