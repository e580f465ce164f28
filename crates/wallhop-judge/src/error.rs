//! What can go wrong.

/// A result with this crate's error.
pub type Result<T> = std::result::Result<T, Error>;

/// Every message gives the cause and the cure.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A fault in a problem's input. Lines and columns count from 1.
    #[error("line {line}, column {column}: {message}")]
    Input { line: usize, column: usize, message: String },
    /// An unknown name, an impossible size, a source file that does not compile, and the like.
    #[error("{0}")]
    Invalid(String),
    /// The search passed a limit or was cancelled.
    #[error(transparent)]
    Search(#[from] wallhop::Error),
    /// A stress test was stopped by a signal.
    #[error("interrupted")]
    Interrupted,
}

/// The system's words for an error, without its number.
pub fn cause(error: &std::io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().into()
}
