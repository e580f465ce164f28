//! The bit wave: search in order of detours, 64 cells a word. It serves four neighbours, unit costs, one start
//! and goal, and small caps of breaks and jumps.
//!
//! Flip the map so that the goal lies below and right of the start. A route's cost is then the Manhattan distance,
//! plus two for each cell that it moves up or left (a detour), less one for each jump. So sweep number d finds all
//! cells within d detours: moves down and right are free, a row feeds the next by an AND, and one addition floods
//! each stretch of open cells. The first sweep to reach the goal gives the least cost.
//!
//! Each count of breaks has a lane of bits, and each count of jumps a layer of lanes. A break leads from one lane
//! into the next, so each lane works one row behind the one before: then no lane waits for another, and the
//! compiler handles them in one vector.
//!
//! A route with d detours stays within d cells of the box around its ends, so the wave covers only such a window
//! and starts again in a wider one if it must.

mod band;
mod jumps;
mod lanes;
mod layer;
mod vectors;
mod window;

use std::ops::ControlFlow;

use band::Band;
use jumps::TakeOffs;
pub(crate) use layer::Tally;
use layer::{FROM_ABOVE, FROM_BELOW, FROM_LEFT, Layer, Span, Sweep};
pub(crate) use vectors::Vectors;
use window::{BORDER, Terrain, Window};

use super::{Answer, Budget};
use crate::limits::Meter;
use crate::memory::reserve;
use crate::route::{BY_WALKING, Stop};
use crate::{Cell, Grid, Pos, Result};

const LANE_COUNTS: [usize; 5] = [1, 2, 4, 12, 24];
const MOST_JUMPS: usize = 3;
/// The most bits that all tables may take on the whole map.
const MOST_BITS: u64 = 1 << 34;

/// Asked before each sweep whether to go on. It may ask how many moves part the goal from the nearest cell reached,
/// which takes a pass over the window.
pub(crate) type Watch<'a, T> =
    &'a mut dyn FnMut(&Tally, &dyn Fn() -> usize, &mut Meter) -> Result<ControlFlow<T>>;

#[derive(Default)]
pub(crate) struct Wave {
    pub vectors: Vectors,
    band: Band,
    terrain: Terrain,
    layers: [Layer; MOST_JUMPS + 1],
    /// For each layer but the last, those of the last three sweeps.
    take_offs: [[TakeOffs; 3]; MOST_JUMPS],
    broken: Vec<u64>,
}

/// The best arrival so far. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    cost: usize,
    uses: usize,
    jumps: usize,
    lane: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Trip<'a> {
    pub grid: &'a Grid,
    pub start: Pos,
    pub goal: Pos,
    pub budget: Budget,
    pub with_route: bool,
}

impl Trip<'_> {
    pub fn distance(&self) -> usize {
        self.start.row.abs_diff(self.goal.row) + self.start.col.abs_diff(self.goal.col)
    }
}

impl Wave {
    pub fn lanes(budget: Budget) -> Option<usize> {
        LANE_COUNTS.into_iter().find(|&lanes| lanes > budget.breaks as usize)
    }

    pub fn suits(grid: &Grid, budget: Budget) -> bool {
        let bits = |lanes: usize| (grid.rows() as u64 + 64) * (grid.cols() as u64 + 128) * 4 * lanes as u64;
        budget.jumps as usize <= MOST_JUMPS
            && Self::lanes(budget).is_some_and(|lanes| bits(lanes) * u64::from(budget.jumps + 1) <= MOST_BITS)
    }

    /// Finds the answer, unless `watch` breaks off first.
    pub fn search<T>(
        &mut self,
        trip: Trip,
        watch: Watch<T>,
        meter: &mut Meter,
    ) -> Result<ControlFlow<T, Option<Answer>>> {
        if let Some(answer) = self.band.search(&trip, meter)? {
            return Ok(ControlFlow::Continue(Some(answer)));
        }
        match Self::lanes(trip.budget) {
            Some(1) => self.widening::<1, T>(trip, watch, meter),
            Some(2) => self.widening::<2, T>(trip, watch, meter),
            Some(4) => self.widening::<4, T>(trip, watch, meter),
            Some(12) => self.widening::<12, T>(trip, watch, meter),
            _ => self.widening::<24, T>(trip, watch, meter),
        }
    }

    fn widening<const LANES: usize, T>(
        &mut self,
        trip: Trip,
        watch: Watch<T>,
        meter: &mut Meter,
    ) -> Result<ControlFlow<T, Option<Answer>>> {
        let jumps = trip.budget.jumps as usize;
        let mut tally = Tally::default();
        if let ControlFlow::Break(reason) = watch(&tally, &|| trip.distance(), meter)? {
            return Ok(ControlFlow::Break(reason));
        }
        let mut margin = (trip.distance() / 10).max(6);
        loop {
            let window = Window::new(trip.grid, trip.start, trip.goal, margin);
            let table_bytes = self.reset(&trip, &window, LANES, meter)?;
            tally.words += window.words * window.rows.len / 4;
            let mut best: Option<Arrival> = None;
            for detours in 0..=(if window.is_whole() { usize::MAX } else { margin }) {
                let before = tally.words + tally.steps;
                self.spread::<LANES>(&trip, &window, detours, &mut tally)?;
                best = best.into_iter().chain(self.arrivals(&trip, &window, LANES, detours)).min();
                let waiting = self.take_offs[..jumps].iter().flatten();
                let spent = self.layers[..=jumps].iter().all(|layer| layer.active.is_empty())
                    && waiting.clone().all(TakeOffs::is_empty);
                let unbeatable =
                    best.is_some_and(|best| best.cost + jumps < trip.distance() + 2 * (detours + 1));
                if unbeatable || (spent && window.is_whole()) {
                    return Ok(ControlFlow::Continue(
                        best.map(|best| self.answer(&trip, &window, LANES, best)),
                    ));
                }
                meter.hold(table_bytes + waiting.map(TakeOffs::bytes).sum::<usize>())?;
                meter.work((tally.words + tally.steps - before) / 8 + 1)?;
                tally.detours = detours;
                if let ControlFlow::Break(reason) =
                    watch(&tally, &|| self.layers[jumps].gap(&window, LANES), meter)?
                {
                    return Ok(ControlFlow::Break(reason));
                }
                if spent {
                    break;
                }
            }
            margin *= 4;
        }
    }

    /// Sizes and clears the tables, and returns the bytes that they take.
    fn reset(&mut self, trip: &Trip, window: &Window, lanes: usize, meter: &mut Meter) -> Result<usize> {
        let Budget { breaks, jumps, .. } = trip.budget;
        let (steps, layers) = (window.steps(lanes), jumps as usize + 1);
        let (kinds, cells) = (Terrain::len(window, lanes), steps * (window.words + 1) * lanes);
        let tables = 2 * layers - 1 + if trip.with_route { 2 * layers } else { 0 };
        let bytes = (3 * kinds + tables * cells + 3 * layers * steps) * size_of::<u64>();
        meter.hold(bytes)?;

        refill(&mut self.terrain.open, kinds)?;
        refill(&mut self.terrain.wall, if breaks > 0 { kinds } else { 0 })?;
        refill(&mut self.terrain.passable, if jumps > 0 { kinds } else { 0 })?;
        self.terrain.copy(trip.grid.bit_rows()?, window, lanes);
        refill(&mut self.broken, window.words * (lanes + 1))?;
        for (index, layer) in self.layers[..layers].iter_mut().enumerate() {
            refill(&mut layer.reached, cells)?;
            refill(&mut layer.landed, if index > 0 { cells } else { 0 })?;
            layer
                .from
                .iter_mut()
                .try_for_each(|bits| refill(bits, if trip.with_route { cells } else { 0 }))?;
            refill(&mut layer.changed, steps)?;
            refill(&mut layer.landings, if index > 0 { steps } else { 0 })?;
            (layer.active, layer.awaited) = (Span::EMPTY, Span::EMPTY);
        }
        self.take_offs.iter_mut().flatten().for_each(TakeOffs::clear);
        Ok(bytes)
    }

    /// Takes every layer to `detours`.
    fn spread<const LANES: usize>(
        &mut self,
        trip: &Trip,
        window: &Window,
        detours: usize,
        tally: &mut Tally,
    ) -> Result<()> {
        let Self { vectors, terrain, layers, take_offs, broken, .. } = self;
        let jumps = trip.budget.jumps as usize;
        for (index, layer) in layers[..=jumps].iter_mut().enumerate() {
            if let Some(earlier) = take_offs.get(index.wrapping_sub(1)) {
                tally.words += 2 * earlier[detours % 3].land::<LANES, true>(layer, window, terrain);
                tally.words += 2 * earlier[(detours + 1) % 3].land::<LANES, false>(layer, window, terrain);
            }
            // The lanes to spare are the lowest, and stay empty.
            let seed = (detours == 0 && index == 0).then(|| LANES - 1 - trip.budget.breaks as usize);
            let sweep = Sweep { window, terrain, broken, seed };
            if trip.with_route {
                vectors::sweep::<LANES, true>(*vectors, layer, sweep, tally);
            } else {
                vectors::sweep::<LANES, false>(*vectors, layer, sweep, tally);
            }
            if index < jumps {
                take_offs[index][detours % 3].record::<LANES>(layer, window)?;
            }
        }
        Ok(())
    }

    /// For each layer that holds the goal, its lowest lane that does, priced as if it had just got there.
    fn arrivals(
        &self,
        trip: &Trip,
        window: &Window,
        lanes: usize,
        detours: usize,
    ) -> impl Iterator<Item = Arrival> {
        let (goal, cost) = ((window.rows.goal, window.cols.goal), trip.distance() + 2 * detours);
        let (words, layers) = (window.words, &self.layers[..=trip.budget.jumps as usize]);
        layers.iter().enumerate().filter_map(move |(jumps, layer)| {
            let holds = |&lane: &usize| bit(&layer.reached, words, lanes, goal, lane);
            let lane = (0..lanes).rev().take_while(holds).last()?;
            Some(Arrival { cost: cost - jumps, uses: lane + jumps, jumps, lane })
        })
    }

    fn answer(&self, trip: &Trip, window: &Window, lanes: usize, arrival: Arrival) -> Answer {
        let Arrival { cost, mut jumps, mut lane, .. } = arrival;
        let mut stops = Vec::new();
        if trip.with_route {
            stops = vec![Stop::new(trip.start, BY_WALKING); cost + 1];
            let (mut row, mut col) = (window.rows.goal, window.cols.goal);
            for stop in stops[1..].iter_mut().rev() {
                let (layer, pos) = (&self.layers[jumps], window.pos(row, col));
                *stop = Stop::new(pos, BY_WALKING);
                if trip.grid.cell(pos) == Some(Cell::Wall) {
                    (lane, stop.by) = (lane - 1, trip.budget.break_index);
                }
                let read = |table: &[u64]| bit(table, window.words, lanes, (row, col), lane);
                let mut length = 1;
                if jumps > 0 && read(&layer.landed) {
                    (jumps, length, stop.by) = (jumps - 1, 2, trip.budget.jump_index);
                }
                match u8::from(read(&layer.from[0])) | u8::from(read(&layer.from[1])) << 1 {
                    FROM_ABOVE => row -= length,
                    FROM_LEFT => col -= length,
                    FROM_BELOW => row += length,
                    _ => col += length,
                }
            }
        }
        Answer { cost: cost as f64, stops }
    }
}

#[inline]
fn bit(table: &[u64], words: usize, lanes: usize, (row, col): (usize, usize), lane: usize) -> bool {
    table[((BORDER + row + lane) * (words + 1) + col / 64) * lanes + lane] >> (col % 64) & 1 != 0
}

fn refill<T: Clone + Default>(table: &mut Vec<T>, len: usize) -> Result<()> {
    table.clear();
    reserve(table, len)?;
    table.resize(len, T::default());
    Ok(())
}
