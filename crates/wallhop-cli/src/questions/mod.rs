//! The commands that ask a question about a map, one to a file.

pub(crate) mod batch;
mod files;
mod level;
pub(crate) mod reach;
pub(crate) mod route;
mod stream;
pub(crate) mod tradeoff;
pub(crate) mod verify;
mod words;
