//! The engine that answers every question: A* on packed keys, with one label a cell where that is enough and
//! lists of labels where it is not.

use std::ops::Range;

use super::labels::Labels;
use super::single::Single;
use crate::graph::{ANY_USES, Key, Moves, Packing, Uses, Way};
use crate::limits::Meter;
use crate::route::{BY_WALKING, Stop};
use crate::{Grid, Pos, Result};

/// One search.
pub(crate) struct Task<'a> {
    pub grid: &'a Grid,
    pub moves: &'a Moves,
    pub packing: &'a Packing,
    pub way: Way,
    pub sources: &'a [Pos],
    /// Sorted. With none, the search covers all that it can reach.
    pub goals: &'a [Pos],
    /// Keys above this are not searched.
    pub last_key: u128,
    /// Whether to go on after the first goal, for each arrival that no earlier one beats in uses.
    pub every_option: bool,
}

/// A best way to a cell, as a finished search holds it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    pub key: u128,
    /// Where the search keeps it.
    pub place: u32,
}

/// What a finished search knows.
pub(crate) trait Reached: Send + Sync {
    /// The best arrival at the cell `index` that has no more than `left` uses of any counted ability.
    fn best(&self, index: usize, left: &Uses) -> Option<Arrival>;

    /// Appends the cost of the best arrival at each of these cells, or infinity if that is above `most_ticks`.
    fn add_costs(&self, indices: Range<usize>, packing: &Packing, most_ticks: u128, costs: &mut Vec<f64>) {
        costs.extend(indices.map(|index| {
            let arrival =
                self.best(index, &ANY_USES).filter(|arrival| packing.ticks(arrival.key) <= most_ticks);
            arrival.map_or(f64::INFINITY, |arrival| packing.cost(arrival.key))
        }));
    }

    /// The arrival one move nearer to a source, and that move as the mover makes it.
    fn back(&self, grid: &Grid, moves: &Moves, arrival: Arrival) -> Option<(Arrival, Stop)>;

    fn index(&self, arrival: Arrival) -> usize;

    /// The whole route of an arrival, in the order in which the mover follows it.
    fn stops(&self, grid: &Grid, moves: &Moves, way: Way, arrival: Arrival) -> Vec<Stop> {
        let standing = |arrival| Stop::new(grid.layout.pos(self.index(arrival)), BY_WALKING);
        let mut stops = if way == Way::Backward { vec![standing(arrival)] } else { Vec::new() };
        let mut at = arrival;
        while let Some((nearer, stop)) = self.back(grid, moves, at) {
            stops.push(stop);
            at = nearer;
        }
        if way == Way::Forward {
            stops.push(standing(at));
            stops.reverse();
        }
        stops
    }
}

pub(super) trait Search: Reached {
    /// Returns the arrivals at goals, best first.
    fn search(&mut self, task: &Task, meter: &mut Meter) -> Result<Vec<Arrival>>;
}

/// Buffers for each width of key, with one label a cell and with many.
#[derive(Default)]
pub(crate) struct General {
    searches: [Option<Box<dyn Search>>; 6],
}

impl General {
    pub fn search(&mut self, task: &Task, meter: &mut Meter) -> Result<(Vec<Arrival>, &dyn Reached)> {
        let search = self.slot(task.packing);
        let search = search.get_or_insert_with(|| fresh(task.packing));
        Ok((search.search(task, meter)?, &**search))
    }

    /// Searches, and gives the buffers away with the result.
    pub fn survey(&mut self, task: &Task, meter: &mut Meter) -> Result<Box<dyn Reached>> {
        let mut search = self.slot(task.packing).take().unwrap_or_else(|| fresh(task.packing));
        search.search(task, meter)?;
        Ok(search)
    }

    fn slot(&mut self, packing: &Packing) -> &mut Option<Box<dyn Search>> {
        &mut self.searches[2 * width(packing) + usize::from(packing.needs_labels())]
    }
}

/// The all-ones key stands for "not reached", so a packing must leave a bit over.
fn width(packing: &Packing) -> usize {
    usize::from(packing.bits >= u32::BITS) + usize::from(packing.bits >= u64::BITS)
}

fn fresh(packing: &Packing) -> Box<dyn Search> {
    fn with_key<K: Key>(packing: &Packing) -> Box<dyn Search> {
        if packing.needs_labels() {
            Box::new(Labels::<K>::default())
        } else {
            Box::new(Single::<K>::default())
        }
    }
    [with_key::<u32>, with_key::<u64>, with_key::<u128>][width(packing)](packing)
}
