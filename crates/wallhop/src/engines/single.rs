//! A* with one label a cell.
//!
//! When no ability is capped and turns do not count, how a cell was reached cannot matter later, so its least
//! key is all there is to keep. Not even a parent is stored: the move into a cell is the one whose weight makes
//! up the difference between two keys.

use std::ops::Range;

use super::flood::Flood;
use super::general::{Arrival, Reached, Search, Task};
use super::queue::{Queue, Radix, Ring};
use super::table::Table;
use crate::graph::{Bound, Key, Moves, NO_USES, Packing, Uses, Way, Weights};
use crate::limits::Meter;
use crate::route::Stop;
use crate::{Grid, Result};

#[derive(Default)]
pub(super) struct Single<K: Key> {
    /// Each key with its bits flipped, so that an untouched zero reads as the greatest key.
    keys: Table<K>,
    ring: Ring<K>,
    radix: Radix<K, u32>,
    flood: Flood,
    last_search: Option<(Weights<K>, Way)>,
}

impl<K: Key> Search for Single<K> {
    fn search(&mut self, task: &Task, meter: &mut Meter) -> Result<Vec<Arrival>> {
        let len = task.grid.layout.len();
        meter.hold(Table::<K>::bytes(len))?;
        self.keys.reset(len)?;
        let (weights, _) = self.last_search.insert((Weights::new(task.packing), task.way));
        if Flood::suits(task) {
            return Ok(self.flood.search(task, &mut self.keys, meter)?.into_iter().collect());
        }
        let bound = Bound::new(task.goals, task.moves, task.packing);
        let mut run = Run { task, weights, bound, keys: &mut self.keys };
        let arrival = if let Some((span, shift)) = run.ring_size() {
            self.ring.reset(run.bound.at(task.sources[0], &NO_USES), span, shift);
            run.either_way(&mut self.ring, meter)?
        } else {
            self.radix.reset();
            run.either_way(&mut self.radix, meter)?
        };
        Ok(arrival.into_iter().collect())
    }
}

struct Run<'a, K> {
    task: &'a Task<'a>,
    weights: &'a Weights<K>,
    bound: Bound<K>,
    keys: &'a mut Table<K>,
}

impl<K: Key> Run<'_, K> {
    /// The span and shift of a ring of buckets, if a small one keeps the order exact.
    fn ring_size(&self) -> Option<(usize, u32)> {
        let packing = self.task.packing;
        // A survey need not sort the keys that cannot improve one another.
        let shift =
            if self.task.goals.is_empty() && packing.counts_cost { packing.lightest_bits() } else { 0 };
        let span = (if self.bound.is_zero() { packing.heaviest } else { 2 * packing.heaviest }) >> shift;
        let starts_together = self.bound.is_zero() || self.task.sources.len() == 1;
        (starts_together && span + 2 <= Ring::<K>::MOST_BUCKETS).then_some((span as usize, shift))
    }

    fn either_way(&mut self, queue: &mut impl Queue<K, u32>, meter: &mut Meter) -> Result<Option<Arrival>> {
        match self.task.way {
            Way::Forward => self.run(Way::Forward, queue, meter),
            Way::Backward => self.run(Way::Backward, queue, meter),
        }
    }

    #[inline(always)]
    fn run(
        &mut self,
        way: Way,
        queue: &mut impl Queue<K, u32>,
        meter: &mut Meter,
    ) -> Result<Option<Arrival>> {
        let Task { grid, moves, goals, .. } = *self.task;
        let last_key = K::narrow(self.task.last_key.min(K::MAX.into()));
        let table_bytes = Table::<K>::bytes(grid.layout.len());
        for &source in self.task.sources {
            let index = grid.layout.index(source);
            self.keys.set(index, !K::ZERO);
            queue.push(self.bound.at(source, &NO_USES), index as u32);
        }
        while let Some((rank, place)) = queue.pop()? {
            let (key, pos) = (!self.keys.get(place as usize), grid.layout.pos(place as usize));
            if queue.rank(key + self.bound.at(pos, &NO_USES)) != rank {
                continue;
            }
            if self.bound.surrounds(pos) && goals.binary_search(&pos).is_ok() {
                return Ok(Some(Arrival { key: key.into(), place }));
            }
            meter.hold(table_bytes + queue.bytes())?;
            meter.work(1 + moves.leaps().len() / 8)?;
            moves.each(grid, pos, way, |edge| {
                let key = key + self.weights.of(grid, &edge);
                if key < !self.keys.get(edge.index) && key <= last_key {
                    self.keys.set(edge.index, !key);
                    queue.push(key + self.bound.at(edge.pos, &NO_USES), edge.index as u32);
                }
            });
        }
        Ok(None)
    }
}

impl<K: Key> Reached for Single<K> {
    fn best(&self, index: usize, _: &Uses) -> Option<Arrival> {
        let key = !self.keys.get(index);
        (key != K::MAX).then(|| Arrival { key: key.into(), place: index as u32 })
    }

    fn add_costs(&self, indices: Range<usize>, packing: &Packing, most_ticks: u128, costs: &mut Vec<f64>) {
        let (shift, mask) = (packing.cost_shift, K::narrow(packing.ticks(u128::MAX)));
        let (most_ticks, per_unit) = (K::narrow(most_ticks.min(mask.into())), packing.scale.per_unit());
        costs.extend(self.keys.slice(indices).iter().map(|&flipped| {
            let ticks = (!flipped >> shift) & mask;
            if flipped != K::ZERO && ticks <= most_ticks { ticks.to_f64() / per_unit } else { f64::INFINITY }
        }));
    }

    fn back(&self, grid: &Grid, moves: &Moves, arrival: Arrival) -> Option<(Arrival, Stop)> {
        let (weights, way) = self.last_search.as_ref()?;
        let against = if *way == Way::Forward { Way::Backward } else { Way::Forward };
        let mut found = None;
        moves.each(grid, grid.layout.pos(arrival.place as usize), against, |edge| {
            if found.is_none()
                && let Some(nearer) = self.best(edge.index, &NO_USES)
                && nearer.key + weights.of(grid, &edge).into() == arrival.key
            {
                found = Some((nearer, Stop::new(grid.layout.pos(edge.entered), edge.by)));
            }
        });
        found
    }

    fn index(&self, arrival: Arrival) -> usize {
        arrival.place as usize
    }
}
