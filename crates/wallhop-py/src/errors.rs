//! Which exception each error becomes.

use std::fmt::Display;
use std::io;

use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use wallhop_io::{Error, ErrorKind, Spelling};

pub(crate) fn of_io(error: Error) -> PyErr {
    let message = error.message(Spelling::Keywords);
    match error.kind() {
        ErrorKind::Io(kind) => io::Error::new(kind, message).into(),
        ErrorKind::OutOfMemory | ErrorKind::MemoryLimit => PyMemoryError::new_err(message),
        ErrorKind::TimeLimit => PyTimeoutError::new_err(message),
        ErrorKind::Cancelled => PyRuntimeError::new_err(message),
        ErrorKind::Invalid => PyValueError::new_err(message),
    }
}

pub(crate) fn of_core(error: wallhop::Error) -> PyErr {
    match error {
        wallhop::Error::Threads { .. } => PyRuntimeError::new_err(error.to_string()),
        _ => of_io(error.into()),
    }
}

pub(crate) fn of_judge(error: wallhop_judge::Error) -> PyErr {
    match error {
        wallhop_judge::Error::Search(error) => of_core(error),
        other => PyValueError::new_err(other.to_string()),
    }
}

pub(crate) fn bad_value(message: impl Display) -> PyErr {
    of_io(Error::new(message))
}
