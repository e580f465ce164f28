//! The loop that both of the flood's kernels share: it empties the buckets in turn, and knows when to stop.

use super::buckets::Buckets;
use super::table::Layers;
use crate::Result;
use crate::engines::{Task, Word};
use crate::graph::Order;
use crate::limits::Meter;

/// Entries expanded between two looks at the limits.
pub(super) const CHUNK: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Done,
    AllowanceSpent,
    KeysTooNarrow,
}

pub(super) struct Run<'a, K> {
    pub task: &'a Task<'a>,
    /// Each with its bits flipped.
    pub keys: &'a mut [K],
    pub written: &'a mut [bool],
    pub layers: &'a Layers,
    /// A key's bucket is its bits above these.
    pub shift: u32,
    pub buckets: &'a mut Buckets,
    /// Room for all that one chunk can find.
    pub found: &'a mut [u32],
    pub settled: &'a mut usize,
    pub allowance: usize,
    /// The bytes of the tables.
    pub held: usize,
}

impl<K: Word> Run<'_, K> {
    /// `expand` is given a chunk of a bucket, which it may overwrite, and returns how many of its entries mattered.
    #[inline(always)]
    pub fn drain(
        &mut self,
        meter: &mut Meter,
        mut expand: impl FnMut(&mut Self, &mut [u32]) -> Result<usize>,
    ) -> Result<Ending> {
        let (task, layers, mut bucket) = (self.task, self.layers, Vec::new());
        let (targets, fan) = (task.target_span(), task.question.graph.fan());
        let (first, span) = ((targets.start << layers.bits) as u32, (targets.len() << layers.bits) as u32);
        let last = u64::try_from(task.last_key >> self.shift).unwrap_or(u64::MAX);
        let widest = ((!K::ZERO).into() >> self.shift)
            .saturating_sub(2 * (task.packing.heaviest >> self.shift) as u64 + 2);
        // A trade-off is complete only when the route with no uses is known.
        let arrives = |(cell, mix)| task.is_target(cell) && (mix == 0 || task.packing.order != Order::Pareto);
        let (mut work, mut before) = (0, 0);
        loop {
            bucket.clear();
            self.buckets.take(&mut bucket)?;
            let now = self.buckets.now;
            if bucket.is_empty() || now > last {
                return Ok(Ending::Done);
            } else if now >= widest {
                return Ok(Ending::KeysTooNarrow);
            }
            let has_arrived = span > 0
                && bucket
                    .iter()
                    .any(|&entry| entry.wrapping_sub(first) < span && arrives(layers.unpack(entry)));
            for chunk in bucket.chunks_mut(CHUNK) {
                work += chunk.len() + 4;
                *self.settled += expand(self, chunk)?;
                if work >= CHUNK {
                    meter.hold(self.held + self.buckets.bytes())?;
                    meter.work(work * fan / 32 + (now - before).min(1 << 20) as usize / 64)?;
                    (work, before) = (0, now);
                }
            }
            if has_arrived {
                return Ok(Ending::Done);
            } else if *self.settled >= self.allowance {
                return Ok(Ending::AllowanceSpent);
            }
        }
    }
}
