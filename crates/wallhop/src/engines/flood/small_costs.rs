//! A flood over four neighbours and whole costs up to 255.
//!
//! A bucket is one cost, and every step into a cell costs the same, so the first neighbour to be settled gives the
//! cell its final cost. A cell is queued once, and one byte that holds its cost until then is all that is read.

use super::Spread;
use crate::engines::general::Task;
use crate::graph::{Key, Way};
use crate::grid::Costs;
use crate::memory::reserve;
use crate::{Cell, Result};

pub(super) fn suits(task: &Task) -> bool {
    let scale = &task.packing.scale;
    !task.moves.has_diagonals() && scale.straight.ticks(1.0) == 1 && scale.most <= 255.0
}

pub(super) struct SmallCosts<'a, K> {
    task: &'a Task<'a>,
    keys: &'a mut [K],
    /// The cost of each open cell that is not queued yet, and 0 for all others.
    unqueued: &'a mut [u8],
}

impl<'a, K: Key> SmallCosts<'a, K> {
    pub fn new(task: &'a Task, keys: &'a mut [K], unqueued: &'a mut Vec<u8>) -> Result<Self> {
        let kinds = task.grid.kinds.iter().map(|&kind| u8::from(kind == Cell::Open));
        unqueued.clear();
        reserve(unqueued, kinds.len())?;
        match &*task.grid.costs {
            Costs::Unit => unqueued.extend(kinds),
            Costs::Bytes(bytes, _) => unqueued.extend(kinds.zip(bytes).map(|(open, &cost)| open * cost)),
            Costs::Reals(reals, _) => {
                unqueued.extend(kinds.zip(reals).map(|(open, &cost)| open * cost as u8))
            }
        }
        Ok(Self { task, keys, unqueued })
    }

    #[inline(always)]
    fn prepaid(&self, index: usize) -> usize {
        if self.task.way == Way::Backward { self.task.grid.costs.get(index) as u8 as usize } else { 0 }
    }
}

impl<K: Key> Spread for SmallCosts<'_, K> {
    fn begin(&mut self, index: usize) -> Option<usize> {
        self.keys[index] = !K::ZERO;
        (std::mem::take(&mut self.unqueued[index]) != 0).then(|| self.prepaid(index))
    }

    fn expand(&mut self, now: usize, cells: &[u32], found: &mut [(u32, u32)]) -> usize {
        for &cell in cells {
            self.keys[cell as usize] = !K::narrow((now - self.prepaid(cell as usize)) as u128);
        }
        let (stride, unqueued, mut count) = (self.task.grid.layout.stride(), &mut *self.unqueued, 0);
        for &cell in cells {
            let (cell, slots, mut used) = (cell as usize, &mut found[count..count + 4], 0);
            let around = &mut unqueued[cell - stride..=cell + stride];
            for offset in [0, stride - 1, stride + 1, 2 * stride] {
                let cost = std::mem::take(&mut around[offset]);
                slots[used % 4] = ((cell - stride + offset) as u32, (now + usize::from(cost)) as u32);
                used += usize::from(cost != 0);
            }
            count += used;
        }
        count
    }

    fn settled(&self, index: usize, _: usize) -> Option<u128> {
        (self.keys[index] != K::ZERO).then(|| (!self.keys[index]).into())
    }
}
