//! Priority queues for keys that never fall below the last one taken. Among equal keys the newest comes
//! first, which sends A* straight across open ground.

use crate::graph::Key;
use crate::memory::reserve;
use crate::{Error, Result};

pub(crate) trait Queue<K, T> {
    fn push(&mut self, key: K, item: T);
    /// The least key, as `rank` gives it, and its item. It fails if an earlier push found no memory.
    fn pop(&mut self) -> Result<Option<(K, T)>>;
    /// The part of a key that the queue sorts by.
    fn rank(&self, key: K) -> K;
    fn bytes(&self) -> usize;
}

#[inline(always)]
fn push_or_note<T>(items: &mut Vec<T>, item: T, refusal: &mut Option<Box<Error>>) {
    match reserve(items, 1) {
        Ok(()) => items.push(item),
        Err(error) => *refusal = Some(Box::new(error)),
    }
}

/// A radix heap: bin n holds the keys whose highest bit that differs from the last key taken is bit n - 1.
#[derive(Debug)]
pub(crate) struct Radix<K, T> {
    bins: Vec<Vec<(K, T)>>,
    /// Bit n - 1 is set when bin n has keys.
    filled: u128,
    last: K,
    len: usize,
    refusal: Option<Box<Error>>,
}

impl<K: Key, T> Default for Radix<K, T> {
    fn default() -> Self {
        Self { bins: Vec::new(), filled: 0, last: K::ZERO, len: 0, refusal: None }
    }
}

impl<K: Key, T: Copy> Radix<K, T> {
    pub fn reset(&mut self) {
        self.bins.resize_with(K::BITS as usize + 1, Vec::new);
        self.bins[0].clear();
        while let Some(bin) = self.take_lowest() {
            self.bins[bin].clear();
        }
        (self.last, self.len, self.refusal) = (K::ZERO, 0, None);
    }

    fn take_lowest(&mut self) -> Option<usize> {
        let bin = (self.filled != 0).then(|| self.filled.trailing_zeros() as usize + 1)?;
        self.filled &= self.filled - 1;
        Some(bin)
    }

    #[inline(always)]
    fn place(&mut self, key: K, item: T) {
        let bin = (key ^ self.last).width();
        self.filled |= ((K::from(1) << bin.saturating_sub(1)).into()) * u128::from(bin != 0);
        push_or_note(&mut self.bins[bin as usize], (key, item), &mut self.refusal);
    }

    fn refill(&mut self) {
        let Some(bin) = self.take_lowest() else { return };
        let mut entries = std::mem::take(&mut self.bins[bin]);
        self.last = entries.iter().map(|entry| entry.0).min().unwrap_or(self.last);
        entries.drain(..).for_each(|(key, item)| self.place(key, item));
        // Were every bin to keep its greatest size, together they would far exceed what is charged.
        if entries.capacity() <= 1 << 16 {
            self.bins[bin] = entries;
        }
    }
}

impl<K: Key, T: Copy> Queue<K, T> for Radix<K, T> {
    #[inline(always)]
    fn push(&mut self, key: K, item: T) {
        debug_assert!(key >= self.last, "the estimate must be consistent");
        self.len += 1;
        self.place(key, item);
    }

    #[inline(always)]
    fn pop(&mut self) -> Result<Option<(K, T)>> {
        if self.bins[0].is_empty() {
            self.refill();
        }
        if let Some(error) = &self.refusal {
            return Err(Error::clone(error));
        }
        Ok(self.bins[0].pop().inspect(|_| self.len -= 1))
    }

    #[inline(always)]
    fn rank(&self, key: K) -> K {
        key
    }

    fn bytes(&self) -> usize {
        2 * self.len * size_of::<(K, T)>()
    }
}

/// A ring of buckets, one for each rank, for searches whose waiting keys lie close together.
#[derive(Debug, Default)]
pub(crate) struct Ring<K> {
    buckets: Vec<Vec<u32>>,
    mask: usize,
    shift: u32,
    current: K,
    len: usize,
    refusal: Option<Box<Error>>,
}

impl<K: Key> Ring<K> {
    pub const MOST_BUCKETS: u128 = 1024;

    /// Ranks are keys less their low `shift` bits. Those waiting at once span at most `span`, from `first`.
    pub fn reset(&mut self, first: K, span: usize, shift: u32) {
        let size = (span + 2).next_power_of_two();
        self.buckets.iter_mut().take(self.mask + 1).for_each(Vec::clear);
        if self.buckets.len() < size {
            self.buckets.resize_with(size, Vec::new);
        }
        (self.mask, self.shift, self.current, self.len, self.refusal) =
            (size - 1, shift, first >> shift, 0, None);
    }

    #[inline(always)]
    fn bucket(&self, rank: K) -> usize {
        rank.into() as usize & self.mask
    }
}

impl<K: Key> Queue<K, u32> for Ring<K> {
    #[inline(always)]
    fn push(&mut self, key: K, item: u32) {
        self.len += 1;
        let bucket = self.bucket(key >> self.shift);
        push_or_note(&mut self.buckets[bucket], item, &mut self.refusal);
    }

    #[inline(always)]
    fn pop(&mut self) -> Result<Option<(K, u32)>> {
        if let Some(error) = &self.refusal {
            return Err(Error::clone(error));
        }
        while self.len > 0 {
            let bucket = self.bucket(self.current);
            if let Some(item) = self.buckets[bucket].pop() {
                self.len -= 1;
                return Ok(Some((self.current, item)));
            }
            self.current = self.current + K::from(1);
        }
        Ok(None)
    }

    #[inline(always)]
    fn rank(&self, key: K) -> K {
        key >> self.shift
    }

    fn bytes(&self) -> usize {
        2 * self.len * size_of::<u32>()
    }
}
