//! Errors as exceptions.

use wallhop_io::{Error, ErrorKind, Spelling};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../src/host.js")]
extern "C" {
    fn exception(kind: &str, message: &str) -> JsValue;
}

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    Value(Error),
    Type(String),
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Value(error.into())
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Type(message) => exception("type", &message),
            Failure::Value(error) => {
                let kind = match error.kind() {
                    ErrorKind::MemoryLimit | ErrorKind::OutOfMemory => "memory",
                    ErrorKind::TimeLimit => "time",
                    _ => "value",
                };
                exception(kind, &error.message(Spelling::JavaScript))
            }
        }
    }
}

/// An empty list with room for `count` items.
pub fn reserved<T>(count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    let refusal = |_| wallhop::Error::out_of_memory(count.saturating_mul(size_of::<T>()));
    items.try_reserve_exact(count).map_err(refusal)?;
    Ok(items)
}

/// Collects items that can be counted first.
pub fn collected<T, I: Iterator<Item = T>>(items: impl Fn() -> I) -> Result<Vec<T>> {
    let mut list = reserved(items().count())?;
    list.extend(items());
    Ok(list)
}
