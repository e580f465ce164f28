//! A refused allocation as an error.

use memchr::memmem;

use crate::error::{Error, Result};

/// Makes room for `more` items, or gives an error where growing would abort.
pub(crate) fn try_reserve<T>(list: &mut Vec<T>, more: usize) -> Result<()> {
    let bytes = list.len().saturating_add(more).saturating_mul(size_of::<T>());
    list.try_reserve(more).map_err(|_| Error::out_of_memory(bytes))
}

pub(crate) fn try_push<T>(list: &mut Vec<T>, item: T) -> Result<()> {
    try_reserve(list, 1).map(|()| list.push(item))
}

pub(crate) fn try_collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let mut list = Vec::new();
    items.into_iter().try_for_each(|item| try_push(&mut list, item))?;
    Ok(list)
}

/// A buffer of `len` default values.
pub(crate) fn try_buffer<T: Clone + Default>(len: usize) -> Result<Vec<T>> {
    let mut buffer = Vec::new();
    try_reserve(&mut buffer, len)?;
    buffer.resize(len, T::default());
    Ok(buffer)
}

/// The XML and JSON parsers abort when memory is refused, so a reader first asks for all that `text` should take:
/// so many bytes for each of the `marks` in it, and its strings, which are copied into buffers that double.
pub(crate) fn ensure_room_to_parse(text: &str, marks: &[(&str, usize)]) -> Result<()> {
    let count = |mark: &str| memmem::find_iter(text.as_bytes(), mark).count();
    let parts = marks.iter().map(|&(mark, bytes)| count(mark).saturating_mul(bytes));
    Ok(wallhop::ensure_room(parts.fold(text.len().saturating_mul(3), usize::saturating_add))?)
}
