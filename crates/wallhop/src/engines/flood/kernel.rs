//! The flood's loop. For each bucket it keeps the entries that still matter, works out what their steps improve,
//! and only then queues that.

use super::buckets::Buckets;
use super::table::{KeyTable, Layers};
use super::{Flood, Stop};
use crate::engines::{Task, Word};
use crate::graph::{Edge, Order, Way, round};
use crate::grid::Costs;
use crate::limits::Meter;
use crate::{Cell, Result};

/// Entries expanded between two looks at the limits.
const CHUNK: usize = 512;

#[derive(Default)]
pub(super) struct Scratch {
    bucket: Vec<u32>,
    current: Vec<u32>,
    /// What one chunk's steps improved: each entry and its bucket.
    found: Vec<(u32, u64)>,
}

impl Flood {
    pub(super) fn run<K: Word>(&mut self, task: &Task, allowance: usize, meter: &mut Meter) -> Result<Stop> {
        let (graph, packing) = (&task.question.graph, task.packing);
        let table_bytes = KeyTable::bytes_for::<K>(graph);
        meter.hold(table_bytes)?;
        let (keys, layers) = self.table.reset::<K>(graph)?;
        let shift = packing.lightest_bits();
        self.buckets.reset(packing.heaviest >> shift);
        self.scratch.current.resize(CHUNK, 0);
        self.scratch.found.resize(8 * CHUNK + 1, (0, 0));
        self.settled = 0;
        let mut run = Run {
            task,
            keys,
            layers,
            shift,
            buckets: &mut self.buckets,
            settled: &mut self.settled,
            allowance,
            table_bytes,
        };
        for (cell, key) in task.sources().filter(|&(cell, _)| graph.can_stand_on(graph.view.site(cell).kind))
        {
            run.offer(cell, 0, K::narrow(key as u64))?;
        }

        // Each table of costs has a loop of its own.
        let (unit, scratch) = (packing.unit.map(|key| K::narrow(key as u64)), &mut self.scratch);
        match &*graph.view.grid.costs {
            Costs::Bytes(bytes, _) => run.with(scratch, meter, |cell, slanted| {
                unit[usize::from(slanted)] * K::from(bytes[cell].into())
            }),
            Costs::Reals(reals, _) if packing.counts_cost => {
                let factors = [packing.scale.straight, packing.scale.diagonal];
                let factors =
                    factors.map(|factor| (factor.before, K::narrow(factor.after << packing.cost_shift)));
                run.with(scratch, meter, |cell, slanted| {
                    let (before, after) = factors[usize::from(slanted)];
                    K::narrow(round(reals[cell] * before) as u64) * after
                })
            }
            _ => run.with(scratch, meter, |_, slanted| unit[usize::from(slanted)]),
        }
    }
}

struct Run<'a, K> {
    task: &'a Task<'a>,
    /// Each with its bits flipped.
    keys: &'a mut [K],
    layers: &'a Layers,
    /// A key's bucket is its bits above these.
    shift: u32,
    buckets: &'a mut Buckets,
    settled: &'a mut usize,
    allowance: usize,
    table_bytes: usize,
}

impl<K: Word> Run<'_, K> {
    /// `weight` is what a straight or a slanted step into a cell adds to a key.
    fn with(
        &mut self,
        scratch: &mut Scratch,
        meter: &mut Meter,
        weight: impl Fn(usize, bool) -> K,
    ) -> Result<Stop> {
        if self.layers.mixes.len() > 1 {
            self.flood::<true>(scratch, meter, weight)
        } else {
            self.flood::<false>(scratch, meter, weight)
        }
    }

    #[inline(never)]
    fn flood<const LAYERED: bool>(
        &mut self,
        scratch: &mut Scratch,
        meter: &mut Meter,
        weight: impl Fn(usize, bool) -> K,
    ) -> Result<Stop> {
        let (task, Scratch { bucket, current, found }) = (self.task, scratch);
        let (graph, targets) = (&task.question.graph, task.target_span());
        let steps_are_plain = graph.view.is_bare && !graph.view.has_terrain_costs() && graph.mover.rules.walk;
        let (has_leaps, fan) = (graph.has_leaps(), graph.fan());
        let last = u64::try_from(task.last_key >> self.shift).unwrap_or(u64::MAX);
        let widest = (((!K::ZERO).into() - task.packing.heaviest as u64) >> self.shift).saturating_sub(1);
        loop {
            bucket.clear();
            let before = self.buckets.now;
            self.buckets.take(bucket)?;
            let now = self.buckets.now;
            if bucket.is_empty() || now > last {
                return Ok(Stop::Done);
            } else if now >= widest {
                return Ok(Stop::KeysTooNarrow);
            }
            let mut has_arrived = false;
            for chunk in bucket.chunks(CHUNK) {
                let kept = self.sift::<LAYERED>(chunk, current);
                let current = &current[..kept];
                for &entry in current {
                    let (cell, mix) = self.unpack::<LAYERED>(entry);
                    // A trade-off is complete only when the route with no uses is known.
                    has_arrived |= targets.contains(&cell)
                        && task.is_target(cell)
                        && (mix == 0 || task.packing.order != Order::Pareto);
                }
                if steps_are_plain {
                    let count = self.step::<LAYERED>(current, found, &weight);
                    found[..count]
                        .iter()
                        .try_for_each(|&(entry, bucket)| self.buckets.push(bucket, entry))?;
                }
                if has_leaps || !steps_are_plain {
                    self.follow_edges(current, steps_are_plain)?;
                }
                *self.settled += kept;
                meter.hold(self.table_bytes + self.buckets.bytes())?;
                meter.work(1 + chunk.len() * fan / 32 + (now - before).min(4096) as usize / 64)?;
            }
            if has_arrived {
                return Ok(Stop::Done);
            } else if *self.settled >= self.allowance {
                return Ok(Stop::AllowanceSpent);
            }
        }
    }

    #[inline(always)]
    fn unpack<const LAYERED: bool>(&self, entry: u32) -> (usize, usize) {
        if LAYERED { self.layers.unpack(entry) } else { (entry as usize, 0) }
    }

    /// Keeps the entries that have not since moved to an earlier bucket, and that no fewer uses match. Their keys
    /// then also stand for the mixes with more uses, which stops worse ones from being queued there.
    #[inline(always)]
    fn sift<const LAYERED: bool>(&mut self, chunk: &[u32], current: &mut [u32]) -> usize {
        let (layers, mut kept) = (self.layers, 0);
        for &entry in chunk {
            let (cell, mix) = self.unpack::<LAYERED>(entry);
            let place = if LAYERED { cell * layers.mixes.len() + mix } else { cell };
            let flipped = self.keys[place];
            let mut matters = (!flipped >> self.shift).into() == self.buckets.now;
            if LAYERED {
                for &(by, step) in &layers.digits {
                    let (keys, has_fewer) = (&mut self.keys[place - mix..], layers.mixes[mix].uses[by] > 0);
                    matters &= !has_fewer | (keys[if has_fewer { mix - step } else { mix }] < flipped);
                    let mut more = layers.mixes[mix].after[by].map(usize::from);
                    while let Some(mix) = more.filter(|&mix| keys[mix] < flipped) {
                        (keys[mix], more) = (flipped, layers.mixes[mix].after[by].map(usize::from));
                    }
                }
            }
            current[kept] = entry;
            kept += usize::from(matters);
        }
        kept
    }

    /// Takes every walk and break from these entries, on a map with nothing but kinds and costs.
    #[inline(always)]
    fn step<const LAYERED: bool>(
        &mut self,
        current: &[u32],
        found: &mut [(u32, u64)],
        weight: &impl Fn(usize, bool) -> K,
    ) -> usize {
        let (graph, forward) = (&self.task.question.graph, self.task.way == Way::Forward);
        let (kinds, stride, shift) = (&graph.view.grid.kinds[..], graph.layout().stride(), self.shift);
        let (count, bits) = if LAYERED { (self.layers.mixes.len(), self.layers.bits) } else { (1, 0) };
        let (breaks, can_break) = (usize::from(graph.mover.breaks), graph.can_use(graph.mover.breaks));
        let (extra, mut length) = (K::narrow(self.task.packing.extras[breaks] as u64), 0);
        for &entry in current {
            let (here, mix) = self.unpack::<LAYERED>(entry);
            let (keys, after) =
                (&mut *self.keys, if LAYERED { self.layers.mixes[mix].after[breaks] } else { Some(0) });
            let key = !keys[here * count + mix];
            // By the kind of the neighbour: the key to add to, the mix, and a mask that is zero if it cannot be done.
            let mask = |allowed: bool| !K::ZERO * K::from(allowed.into());
            let walk = (key, mix, !K::ZERO);
            let dig = (key + extra, after.map_or(mix, usize::from), mask(can_break & after.is_some()));
            let never = (key, mix, K::ZERO);
            let by_kind = if forward {
                [walk, dig, never, never]
            } else {
                let way_in = if kinds[here] == Cell::Wall { dig } else { walk };
                [way_in, if can_break { way_in } else { never }, never, never]
            };
            let mut step = |to: usize, slanted: bool, has_room: bool| {
                let (key, mix, mask) = by_kind[if has_room { kinds[to] } else { Cell::Rock } as usize];
                let key = key + weight(if forward { to } else { here }, slanted);
                let (offer, known) = ((!key).min(mask), &mut keys[to * count + mix]);
                found[length] = ((to << bits | mix) as u32, (key >> shift).into());
                length += usize::from(offer >> shift > *known >> shift);
                *known = offer.max(*known);
            };
            let sides = [here - stride, here + 1, here + stride, here - 1];
            for to in sides {
                step(to, false, true);
            }
            if let Some(needed) = graph.mover.open_sides {
                let open = sides.map(|side| u8::from(kinds[side] == Cell::Open));
                for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
                    step(sides[side] + sides[next] - here, true, open[side] + open[next] >= needed);
                }
            }
        }
        length
    }

    /// Takes the moves that `step` does not.
    #[inline(never)]
    fn follow_edges(&mut self, current: &[u32], only_leaps: bool) -> Result<()> {
        let (Task { question, packing, way, .. }, layers) = (self.task, self.layers);
        let (graph, mut outcome) = (&question.graph, Ok(()));
        for &entry in current {
            let (here, mix) = layers.unpack(entry);
            let key = !self.keys[here * layers.mixes.len() + mix];
            let mut follow = |edge: Edge| {
                if let Some(mix) = layers.mixes[mix].after[usize::from(edge.by)]
                    && graph.entering(graph.held, &edge).is_some()
                    && let Err(error) = self.offer(
                        edge.far_end(*way),
                        mix.into(),
                        key + K::narrow(packing.weight(&graph.view, &edge) as u64),
                    )
                {
                    outcome = Err(error);
                }
            };
            if only_leaps {
                graph.each_leap(here, *way, &mut follow)
            } else {
                graph.each_edge(here, *way, follow)
            }
        }
        outcome
    }

    #[inline(always)]
    fn offer(&mut self, cell: usize, mix: usize, key: K) -> Result<()> {
        let known = &mut self.keys[cell * self.layers.mixes.len() + mix];
        let is_sooner = !key >> self.shift > *known >> self.shift;
        *known = (!key).max(*known);
        if is_sooner {
            self.buckets.push((key >> self.shift).into(), (cell << self.layers.bits | mix) as u32)
        } else {
            Ok(())
        }
    }
}
