//! The one error type: a place, a cause and a cure.

use std::path::Path;
use std::{fmt, io};

use crate::message::{Spelling, printable, spell};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, for choosing an exit code or a Python exception.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// A file could not be read or written. A missing one is `Io(io::ErrorKind::NotFound)`.
    Io(io::ErrorKind),
    /// Bad content or a bad option.
    Invalid,
    /// The input is within the limits, but the system refused the memory for it.
    OutOfMemory,
}

/// Displays as `FILE, line 3, column 7: cause; cure`, with options spelled as flags. Safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    message: String,
}

impl Error {
    /// Users' text in `message` must have passed through `printable` or `quote`.
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Invalid, file: None, line: None, column: None, message: message.into() }
    }

    pub(crate) fn out_of_memory(bytes: usize) -> Self {
        let message = format!(
            "the system refused the {} MiB needed to read this; free some memory or use a smaller map",
            bytes.div_ceil(1 << 20)
        );
        Self { kind: ErrorKind::OutOfMemory, ..Self::new(message) }
    }

    pub(crate) fn reading(name: &str, error: &io::Error) -> Self {
        let message = match error.kind() {
            io::ErrorKind::NotFound => "there is no such file; check the name and the folder".to_owned(),
            io::ErrorKind::IsADirectory => "this is a folder; name a file in it".to_owned(),
            _ => format!("cannot be read: {}", printable(&error.to_string())),
        };
        Self { kind: ErrorKind::Io(error.kind()), ..Self::new(message) }.in_file(name)
    }

    pub(crate) fn writing(path: &Path, error: &io::Error) -> Self {
        let message = match error.kind() {
            io::ErrorKind::NotFound => {
                "cannot be written: its folder does not exist; create it first".to_owned()
            }
            io::ErrorKind::IsADirectory => "this is a folder; name a file in it".to_owned(),
            _ => format!("cannot be written: {}", printable(&error.to_string())),
        };
        Self { kind: ErrorKind::Io(error.kind()), ..Self::new(message) }.in_file(&path.to_string_lossy())
    }

    /// Names the file, unless the error already names another that this one refers to.
    pub(crate) fn in_file(mut self, name: &str) -> Self {
        self.file.get_or_insert_with(|| printable(name).into_owned());
        self
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn at(self, line: usize, column: usize) -> Self {
        Self { line: Some(line), column: Some(column), ..self }
    }

    pub(crate) fn place(&self) -> Option<(usize, usize)> {
        self.line.zip(self.column)
    }

    pub(crate) fn prefixed(self, prefix: impl fmt::Display) -> Self {
        Self { message: format!("{prefix}: {}", self.message), ..self }
    }

    pub(crate) fn adding(self, remark: impl fmt::Display) -> Self {
        Self { message: format!("{} ({remark})", self.message), ..self }
    }

    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The whole message, place included.
    pub fn message(&self, spelling: Spelling) -> String {
        let line = self.line.map(|line| format!("line {line}"));
        let column = self.column.map(|column| format!("column {column}"));
        let place = [self.file.clone(), line, column].into_iter().flatten().collect::<Vec<_>>().join(", ");
        let message = spell(&self.message, spelling);
        if place.is_empty() { message } else { format!("{place}: {message}") }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Spelling::Flags))
    }
}

impl std::error::Error for Error {}

impl From<wallhop::Error> for Error {
    fn from(error: wallhop::Error) -> Self {
        let kind = match error {
            wallhop::Error::OutOfMemory { .. } => ErrorKind::OutOfMemory,
            _ => ErrorKind::Invalid,
        };
        Self { kind, ..Self::new(printable(&error.to_string())) }
    }
}

/// A buffer of `len` default values, or an error where a plain `vec!` would abort.
pub(crate) fn try_buffer<T: Clone + Default>(len: usize) -> Result<Vec<T>> {
    let mut buffer = Vec::new();
    buffer.try_reserve_exact(len).map_err(|_| Error::out_of_memory(len.saturating_mul(size_of::<T>())))?;
    buffer.resize(len, T::default());
    Ok(buffer)
}
