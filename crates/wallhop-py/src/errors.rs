//! Which exception each error becomes.

use std::fmt::Display;
use std::io;

use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use wallhop::Error;
use wallhop_io::{ErrorKind, Spelling, printable};

pub(crate) fn bad_value(message: impl Display) -> PyErr {
    PyValueError::new_err(printable(&message.to_string()).into_owned())
}

pub(crate) fn of_core(error: Error) -> PyErr {
    worded(&error, error.to_string())
}

/// The exception for `error`, with a message of the caller's.
pub(crate) fn worded(error: &Error, message: String) -> PyErr {
    match error {
        Error::MemoryLimit { .. } => PyMemoryError::new_err(format!("{message} (max_memory=, in bytes)")),
        Error::OutOfMemory { .. } => PyMemoryError::new_err(message),
        Error::TimeLimit { .. } => PyTimeoutError::new_err(format!("{message} (time_limit=, in seconds)")),
        Error::Threads { .. } | Error::Cancelled => PyRuntimeError::new_err(message),
        _ => bad_value(message),
    }
}

pub(crate) fn of_io(error: wallhop_io::Error) -> PyErr {
    let message = error.message(Spelling::Keywords);
    match error.kind() {
        ErrorKind::Io(kind) => io::Error::new(kind, message).into(),
        ErrorKind::OutOfMemory => PyMemoryError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

pub(crate) fn of_judge(error: wallhop_judge::Error) -> PyErr {
    match error {
        wallhop_judge::Error::Search(error) => of_core(error),
        other => PyValueError::new_err(other.to_string()),
    }
}

/// An empty buffer with room for `len` values, or an error where a plain `Vec` would abort.
pub(crate) fn buffer<T>(len: usize) -> PyResult<Vec<T>> {
    let mut buffer = Vec::new();
    buffer.try_reserve_exact(len).map_err(|_| {
        PyMemoryError::new_err(format!(
            "the system refused the memory for {len} values; free some, or ask for less"
        ))
    })?;
    Ok(buffer)
}
