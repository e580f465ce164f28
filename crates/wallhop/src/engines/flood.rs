//! Dijkstra's algorithm for plain walking over small whole costs: four neighbours, no abilities.
//!
//! Every step into a cell costs the same, so the first neighbour to be settled gives the cell its final cost. A
//! cell is queued once, and one byte that holds its cost until then is all that the search reads. That makes it
//! several times quicker for each cell than A*, so it serves fields, and long routes over costs so uneven that an
//! estimate would rule out little.

use super::general::{Arrival, Task};
use super::table::Table;
use crate::graph::{Key, Way};
use crate::grid::Costs;
use crate::limits::{Meter, reserve};
use crate::{Cell, Result};

/// Each goal is looked at after each bucket.
const MOST_GOALS: usize = 4;
/// The mean cost over the least one, above which A* would search most of what a flood does.
const UNEVEN: f64 = 1.3;
/// A flood sets up a byte for every cell, so it must be going to cover about one cell in this many.
const LEAST_SHARE: f64 = 128.0;
const SHORT_RADIUS: f64 = 32.0;
/// Cells expanded between two looks at the limits.
const CHUNK: usize = 1024;

#[derive(Default)]
pub(super) struct Flood {
    /// The cost of each open cell that is not queued yet, and 0 for all others.
    unqueued: Vec<u8>,
    ring: Vec<Vec<u32>>,
    found: Vec<(u32, u8)>,
}

impl Flood {
    pub fn suits(task: &Task) -> bool {
        let Task { grid, packing, goals, .. } = *task;
        let spread = grid.costs.spread();
        let small_whole_keys =
            packing.counts_cost && packing.scale.straight.ticks(1.0) == 1 && spread.most <= 255.0;
        let radius = match goals {
            [] => task.last_key.min(u32::MAX.into()) as f64 / spread.mean,
            _ if goals.len() > MOST_GOALS || spread.mean < UNEVEN * spread.least => 0.0,
            [goal, ..] => {
                (goal.row.abs_diff(task.sources[0].row) + goal.col.abs_diff(task.sources[0].col)) as f64
            }
        };
        let far = radius > SHORT_RADIUS && radius * radius * LEAST_SHARE > grid.layout.cells() as f64;
        task.moves.only_walks_straight() && small_whole_keys && far
    }

    /// Fills `keys` as `Single` would.
    pub fn search<K: Key>(
        &mut self,
        task: &Task,
        keys: &mut Table<K>,
        meter: &mut Meter,
    ) -> Result<Option<Arrival>> {
        let (grid, stride) = (task.grid, task.grid.layout.stride());
        let table_bytes = Table::<K>::bytes(grid.layout.len()) + grid.layout.len();
        meter.hold(table_bytes)?;
        let mask = self.reset(task)?;
        // Backward, a cell waits in the queue with its own cost already paid.
        let prepaid =
            |index: usize| if task.way == Way::Backward { grid.costs.get(index) as usize } else { 0 };
        let mut waiting = 0;
        for index in task.sources.iter().map(|&source| grid.layout.index(source)) {
            if std::mem::take(&mut self.unqueued[index]) != 0 {
                self.ring[prepaid(index)].push(index as u32);
                waiting += 1;
            }
        }
        let last_key = task.last_key.min(usize::MAX as u128 / 2) as usize;
        let end = last_key + if task.way == Way::Backward { mask } else { 0 };

        let mut now = 0;
        while waiting > 0 && now <= end {
            let mut bucket = std::mem::take(&mut self.ring[now & mask]);
            for cells in bucket.chunks(CHUNK) {
                for &cell in cells {
                    keys.set(cell as usize, !K::narrow((now - prepaid(cell as usize)) as u128));
                }
                let found = claim_neighbours(cells, stride, &mut self.unqueued, &mut self.found);
                for &(cell, cost) in found {
                    self.ring[(now + usize::from(cost)) & mask].push(cell);
                }
                waiting = waiting + found.len() - cells.len();
                meter.hold(table_bytes + 2 * waiting * size_of::<u32>())?;
                meter.work(cells.len().div_ceil(8))?;
            }
            bucket.clear();
            self.ring[now & mask] = bucket;
            let mut goals = task.goals.iter().map(|&goal| grid.layout.index(goal));
            if let Some(goal) = goals.find(|&goal| keys.get(goal) != K::ZERO) {
                return Ok(Some(Arrival { key: now as u128, place: goal as u32 }));
            }
            now += 1;
        }
        Ok(None)
    }

    /// Returns the mask that turns a cost into its bucket.
    fn reset(&mut self, task: &Task) -> Result<usize> {
        let kinds = task.grid.kinds.iter().map(|&kind| u8::from(kind == Cell::Open));
        self.unqueued.clear();
        reserve(&mut self.unqueued, kinds.len())?;
        match &*task.grid.costs {
            Costs::Unit => self.unqueued.extend(kinds),
            Costs::Bytes(bytes, _) => self.unqueued.extend(kinds.zip(bytes).map(|(open, &cost)| open * cost)),
            Costs::Reals(reals, _) => {
                self.unqueued.extend(kinds.zip(reals).map(|(open, &cost)| open * cost as u8))
            }
        }
        let buckets = (task.packing.scale.most as usize + 1).next_power_of_two();
        self.ring.resize_with(buckets, Vec::new);
        self.ring.iter_mut().for_each(Vec::clear);
        self.found.resize(4 * CHUNK, (0, 0));
        Ok(buckets - 1)
    }
}

/// Takes the unqueued neighbours of `cells`. Which those are is too random to predict, so nothing here branches.
#[inline]
fn claim_neighbours<'a>(
    cells: &[u32],
    stride: usize,
    unqueued: &mut [u8],
    found: &'a mut [(u32, u8)],
) -> &'a [(u32, u8)] {
    let mut count = 0;
    for &cell in cells {
        let (cell, slots, mut used) = (cell as usize, &mut found[count..count + 4], 0);
        let around = &mut unqueued[cell - stride..=cell + stride];
        for offset in [0, stride - 1, stride + 1, 2 * stride] {
            let cost = std::mem::take(&mut around[offset]);
            slots[used % 4] = ((cell - stride + offset) as u32, cost);
            used += usize::from(cost != 0);
        }
        count += used;
    }
    &found[..count]
}
