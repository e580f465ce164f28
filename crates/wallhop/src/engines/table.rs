//! A value for each cell, reset in time proportional to what a search touched.

use bytemuck::Pod;

use crate::Result;
use crate::memory::{reserve, zeroed};

/// Past one cell in this many, wiping the whole table is as quick as following a list.
const LISTED_SHARE: usize = 32;

/// Zero means "not reached".
#[derive(Debug, Default)]
pub(crate) struct Table<T> {
    values: Vec<T>,
    touched: Vec<u32>,
    /// Once this many are listed, the list is no longer complete.
    room: usize,
}

impl<T: Pod> Table<T> {
    pub fn bytes(len: usize) -> usize {
        len.saturating_mul(size_of::<T>()).saturating_add(len / LISTED_SHARE * size_of::<u32>())
    }

    /// Makes it `len` zeros, whatever became of the last search.
    pub fn reset(&mut self, len: usize) -> Result<()> {
        if self.values.len() != len {
            self.values = Vec::new();
            self.values = zeroed(len)?;
        } else if self.touched.len() < self.room {
            self.touched.iter().for_each(|&index| self.values[index as usize] = T::zeroed());
        } else {
            self.values.fill(T::zeroed());
        }
        self.touched.clear();
        self.room = len / LISTED_SHARE;
        reserve(&mut self.touched, self.room)
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> T {
        self.values[index]
    }

    /// For a search that will write most of it.
    pub fn whole(&mut self) -> &mut [T] {
        self.room = 0;
        &mut self.values
    }

    pub fn slice(&self, indices: std::ops::Range<usize>) -> &[T] {
        &self.values[indices]
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, value: T) {
        self.values[index] = value;
        if self.touched.len() < self.room {
            self.touched.push(index as u32);
        }
    }
}
