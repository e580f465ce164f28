//! Allocations that the system may refuse. Whatever grows with the map or the route is made here.

use std::hash::Hash;
use std::sync::Arc;

use bytemuck::Zeroable;
use rustc_hash::FxHashMap;

use crate::{Error, Result};

/// Zeroed pages cost nothing until touched, so a short search does not pay for a large table.
pub(crate) fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(len).map_err(|()| refusal::<T>(len))
}

pub(crate) fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    reserve(&mut items, len)?;
    items.resize(len, value);
    Ok(items)
}

pub(crate) fn collected<T>(source: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let (mut source, mut items) = (source.into_iter(), Vec::new());
    reserve(&mut items, source.size_hint().0)?;
    source.try_for_each(|item| push(&mut items, item))?;
    Ok(items)
}

#[inline(always)]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    if items.len() == items.capacity() {
        grow(items)?;
    }
    items.push(item);
    Ok(())
}

#[cold]
#[inline(never)]
fn grow<T>(items: &mut Vec<T>) -> Result<()> {
    reserve(items, 1)
}

#[inline(always)]
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    items.try_reserve(more).map_err(|_| refusal::<T>(items.len().saturating_add(more)))
}

pub(crate) fn reserve_map<K: Eq + Hash, V>(map: &mut FxHashMap<K, V>, more: usize) -> Result<()> {
    map.try_reserve(more).map_err(|_| refusal::<(K, V)>(map.len().saturating_add(more)))
}

/// Asks for `bytes` and gives them back untouched: a guard before a library that aborts when it is refused.
pub fn ensure_room(bytes: usize) -> Result<()> {
    let mut room = Vec::<u8>::new();
    reserve(&mut room, bytes)?;
    std::hint::black_box(&room);
    Ok(())
}

#[cold]
fn refusal<T>(len: usize) -> Error {
    Error::out_of_memory(len.saturating_mul(size_of::<T>()))
}

pub(crate) trait TryClone: Sized {
    fn try_clone(&self) -> Result<Self>;
}

impl<T: Copy> TryClone for Vec<T> {
    fn try_clone(&self) -> Result<Self> {
        let mut copy = Self::new();
        reserve(&mut copy, self.len())?;
        copy.extend_from_slice(self);
        Ok(copy)
    }
}

impl<V: TryClone> TryClone for FxHashMap<u32, V> {
    fn try_clone(&self) -> Result<Self> {
        let mut copy = Self::default();
        reserve_map(&mut copy, self.len())?;
        for (&key, value) in self {
            copy.insert(key, value.try_clone()?);
        }
        Ok(copy)
    }
}

/// `Arc::make_mut`, but a refused copy is an error.
pub(crate) fn unshared<T: TryClone>(shared: &mut Arc<T>) -> Result<&mut T> {
    if Arc::strong_count(shared) > 1 {
        *shared = Arc::new(T::try_clone(shared)?);
    }
    Ok(Arc::get_mut(shared).expect("there is no other owner"))
}
