//! Dijkstra's algorithm for plain walking, a bucket of cells at a time.
//!
//! A bucket is no wider than the lightest step, so its cells cannot improve one another and need no order. They are
//! expanded in one pass with no branch on what it finds, which lets their reads of memory overlap. That is several
//! times quicker for each cell than A*, so it serves fields, and long routes over costs so uneven that an estimate
//! would rule out little.

mod any_costs;
mod small_costs;

use super::general::{Arrival, Task};
use super::table::Table;
use crate::Result;
use crate::graph::{Key, Way};
use crate::limits::Meter;
use crate::memory::reserve;

/// Each goal is looked at after each bucket.
const MOST_GOALS: usize = 4;
/// The mean cost over the least one, above which A* would search most of what a flood does.
const UNEVEN: f64 = 1.3;
/// A flood pays a little for every cell of the map, so it must be going to cover about one cell in this many.
const LEAST_SHARE: f64 = 128.0;
const SHORT_RADIUS: f64 = 32.0;
const MOST_BUCKETS: u128 = 4096;
/// Cells expanded between two looks at the limits.
const CHUNK: usize = 1024;

#[derive(Default)]
pub(super) struct Flood {
    ring: Vec<Vec<u32>>,
    /// The cells that one chunk adds, each with the low bits of its bucket's number.
    found: Vec<(u32, u32)>,
    unqueued: Vec<u8>,
}

struct Extent {
    /// The bytes of the tables.
    held: usize,
    /// The most whole buckets that one step spans.
    heaviest: u128,
    /// The last bucket to empty.
    last: u128,
}

/// One way to keep the cells' keys.
trait Spread {
    /// Notes a source, and returns its bucket unless it cannot be stood on.
    fn begin(&mut self, index: usize) -> Option<usize>;
    /// Expands cells of bucket `now`, and returns how many it has put in `found`.
    fn expand(&mut self, now: usize, cells: &[u32], found: &mut [(u32, u32)]) -> usize;
    /// The cell's key, if that is final once bucket `now` is done.
    fn settled(&self, index: usize, now: usize) -> Option<u128>;
}

impl Flood {
    pub fn suits(task: &Task) -> bool {
        let Task { grid, packing, goals, .. } = *task;
        if !task.moves.only_walks()
            || !packing.counts_cost
            || packing.heaviest >> packing.lightest_bits() >= MOST_BUCKETS
        {
            return false;
        }
        let spread = grid.costs.range();
        let radius = match goals {
            [] => packing.scale.cost(task.last_key) / spread.mean,
            _ if goals.len() > MOST_GOALS || spread.mean < UNEVEN * spread.least => 0.0,
            [goal, ..] => {
                (goal.row.abs_diff(task.sources[0].row) + goal.col.abs_diff(task.sources[0].col)) as f64
            }
        };
        radius > SHORT_RADIUS && radius * radius * LEAST_SHARE > grid.layout.cells() as f64
    }

    /// Fills `keys` as `Single` would.
    pub fn search<K: Key>(
        &mut self,
        task: &Task,
        keys: &mut Table<K>,
        meter: &mut Meter,
    ) -> Result<Option<Arrival>> {
        let (len, keys) = (task.grid.layout.len(), keys.whole());
        if !small_costs::suits(task) {
            let (held, shift) = (Table::<K>::bytes(len), task.packing.lightest_bits());
            let extent =
                Extent { held, heaviest: task.packing.heaviest >> shift, last: task.last_key >> shift };
            return any_costs::with(task, keys, |spread| self.run(task, spread, extent, meter));
        }
        // Backward, a cell waits with its own cost already paid.
        let heaviest = task.packing.heaviest;
        let last = task.last_key.saturating_add(if task.way == Way::Backward { heaviest } else { 0 });
        let extent = Extent { held: Table::<K>::bytes(len) + len, heaviest, last };
        meter.hold(extent.held)?;
        let mut unqueued = std::mem::take(&mut self.unqueued);
        let spread = &mut small_costs::SmallCosts::new(task, keys, &mut unqueued)?;
        let arrival = self.run(task, spread, extent, meter);
        self.unqueued = unqueued;
        arrival
    }

    /// Empties the buckets in turn.
    fn run(
        &mut self,
        task: &Task,
        spread: &mut dyn Spread,
        Extent { held, heaviest, last }: Extent,
        meter: &mut Meter,
    ) -> Result<Option<Arrival>> {
        let layout = task.grid.layout;
        let buckets = (heaviest as usize + 2).next_power_of_two();
        self.ring.resize_with(buckets, Vec::new);
        self.ring.iter_mut().for_each(Vec::clear);
        self.found.resize(9 * CHUNK, (0, 0));
        let (ring, mask) = (&mut self.ring[..], buckets - 1);
        let mut waiting = 0;
        for index in task.sources.iter().map(|&source| layout.index(source)) {
            if let Some(bucket) = spread.begin(index) {
                push(&mut ring[bucket], index as u32)?;
                waiting += 1;
            }
        }

        for now in 0..=usize::try_from(last).unwrap_or(usize::MAX) {
            if waiting == 0 {
                break;
            } else if ring[now & mask].is_empty() {
                continue;
            }
            let mut bucket = std::mem::take(&mut ring[now & mask]);
            for cells in bucket.chunks(CHUNK) {
                let count = spread.expand(now, cells, &mut self.found);
                for &(cell, bucket) in &self.found[..count] {
                    push(&mut ring[bucket as usize & mask], cell)?;
                }
                waiting = waiting + count - cells.len();
                meter.hold(held + 2 * waiting * size_of::<u32>())?;
                meter.work(cells.len() / 4 + 1 + buckets / 256)?;
            }
            bucket.clear();
            ring[now & mask] = bucket;
            let goals = task.goals.iter().map(|&goal| layout.index(goal));
            if let Some((key, goal)) = goals.filter_map(|goal| Some((spread.settled(goal, now)?, goal))).min()
            {
                return Ok(Some(Arrival { key, place: goal as u32 }));
            }
        }
        Ok(None)
    }
}

#[inline(always)]
fn push(bucket: &mut Vec<u32>, cell: u32) -> Result<()> {
    if bucket.len() == bucket.capacity() {
        reserve(bucket, 1)?;
    }
    bucket.push(cell);
    Ok(())
}
