//! Jump point search on bit rows (after Harabor and Grastien), for unit costs, no abilities and one start and
//! goal, with four neighbours or strict diagonals.
//!
//! Of all best routes it follows only those that take their leading steps as early as they can: the diagonal
//! ones or, with four neighbours, those up and down. Such a route turns only where a side opens up, so the search
//! scans to the next such cell, 64 cells a word, and queues nothing in between. The queue has buckets at most a
//! cell wide and is not sorted within one; a cell found again more cheaply is expanded again, and the search ends
//! only once no bucket can hold a better route, so the answer is exact.

mod scans;

use std::ops::ControlFlow;

use super::Answer;
use crate::graph::Ratio;
use crate::grid::{Layout, SightLines};
use crate::limits::Meter;
use crate::memory::{reserve, zeroed};
use crate::route::{BY_WALKING, Stop};
use crate::{Grid, Pos, Result};

/// Headings 0 to 3 are east, south, west and north; 4 + n lies between n and the next; the start has none.
const DIAGONAL: u8 = 4;
const START: u8 = 8;
/// Nodes count from 1, so that an untouched zero means none.
const NONE: u32 = 0;
const FIRST_LOOK: usize = 4096;

/// Asked whether to go on each time that the count of scans, which it is given, has doubled.
pub(crate) type Watch<'a, T> = &'a mut dyn FnMut(usize, &mut Meter) -> Result<ControlFlow<T>>;

#[derive(Clone, Copy, Default)]
struct Node {
    cost: u64,
    row: u32,
    col: u32,
    parent: u32,
    /// The node below it in its bucket.
    below: u32,
    heading: u8,
}

#[derive(Default)]
pub(crate) struct JumpPoints {
    nodes: Vec<Node>,
    /// Each cell's cheapest node.
    cheapest: Vec<u32>,
    /// The top node of each bucket.
    buckets: Vec<u32>,
    layout: Option<Layout>,
}

impl JumpPoints {
    /// With diagonals at either end of their range, other routes tie and the pruning is unproven.
    pub fn suits(ratio: Ratio) -> bool {
        ratio.straight < ratio.diagonal && ratio.diagonal < 2 * ratio.straight
    }

    /// Finds the answer, unless `watch` breaks off first.
    pub fn search<T>(
        &mut self,
        grid: &Grid,
        (start, goal): (Pos, Pos),
        diagonals: Option<Ratio>,
        with_route: bool,
        watch: Watch<T>,
        meter: &mut Meter,
    ) -> Result<ControlFlow<T, Option<Answer>>> {
        let ratio = diagonals.unwrap_or(Ratio::TWO_STEPS);
        let table_bytes = grid.layout.cells() * size_of::<u32>();
        meter.hold(table_bytes)?;
        self.reset(grid.layout)?;
        let (lines, goal) = (grid.sight_lines()?, (goal.row as isize, goal.col as isize));
        let mut run = Run {
            buffers: self,
            lines,
            cols: grid.cols(),
            goal,
            goal_bits: lines.0.each_ref().map(|view| view.bit(goal.0, goal.1)),
            ratio,
            shift: ratio.straight.ilog2(),
            floor: 0,
            bucket: 0,
            best: (u64::MAX, NONE),
            scans: 0,
            scan_words: 1 + start.row.abs_diff(goal.0 as usize).max(start.col.abs_diff(goal.1 as usize)) / 16,
        };
        let start = (start.row as isize, start.col as isize);
        run.floor = run.estimate(start);
        run.offer(start, 0, NONE, START);
        let (mut scans, mut next_look) = (0, FIRST_LOOK);
        while let Some(node) = run.pop() {
            let buffers = &mut *run.buffers;
            meter.hold(table_bytes + size_of_val(&buffers.nodes[..]) + size_of_val(&buffers.buckets[..]))?;
            let latest = 2 + std::mem::take(&mut run.scans);
            meter.work(latest)?;
            scans += latest;
            if scans >= next_look {
                next_look = scans.saturating_mul(2);
                if let ControlFlow::Break(reason) = watch(scans, meter)? {
                    return Ok(ControlFlow::Break(reason));
                }
            }
            // Each cell of up to four leading lines can offer two nodes.
            reserve(&mut buffers.nodes, 8 * (grid.rows() + 2))?;
            if diagonals.is_some() { run.expand_eight(node) } else { run.expand_four(node) }
        }
        let (cost, last) = run.best;
        let stops = || if with_route { self.stops(last, diagonals.is_some()) } else { Vec::new() };
        let answer =
            (last != NONE).then(|| Answer { cost: cost as f64 / ratio.straight as f64, stops: stops() });
        Ok(ControlFlow::Continue(answer))
    }

    fn reset(&mut self, layout: Layout) -> Result<()> {
        if self.layout == Some(layout) {
            for node in &self.nodes {
                self.cheapest[node.row as usize * layout.cols + node.col as usize] = NONE;
            }
        } else {
            (self.layout, self.cheapest) = (None, Vec::new());
            self.cheapest = zeroed(layout.cells())?;
            self.layout = Some(layout);
        }
        self.nodes.clear();
        self.nodes.push(Node::default());
        self.buckets.clear();
        Ok(())
    }

    /// From a node's parent the route takes its leading steps first; so backward it takes them last.
    fn stops(&self, last: u32, diagonals: bool) -> Vec<Stop> {
        let parent = |node: &&Node| (node.parent != NONE).then(|| &self.nodes[node.parent as usize]);
        let chain = || std::iter::successors(Some(&self.nodes[last as usize]), parent);
        let gaps = |node: &Node, from: &Node| {
            (from.row as isize - node.row as isize, from.col as isize - node.col as isize)
        };
        let legs = || chain().zip(chain().skip(1)).map(|(node, from)| gaps(node, from));
        let runs = |(rows, cols): (isize, isize)| {
            let (slanted, across, down) =
                ((rows.signum(), cols.signum()), (0, cols.signum()), (rows.signum(), 0));
            let (rows, cols) = (rows.unsigned_abs(), cols.unsigned_abs());
            match diagonals {
                true => [
                    (if rows > cols { down } else { across }, rows.abs_diff(cols)),
                    (slanted, rows.min(cols)),
                ],
                false => [(across, cols), (down, rows)],
            }
        };
        let moves: usize = legs().flat_map(runs).map(|(_, count)| count).sum();

        let end = &self.nodes[last as usize];
        let mut at = Pos::new(end.row as usize, end.col as usize);
        let mut stops = vec![Stop::new(at, BY_WALKING); moves + 1];
        let mut slots = stops.iter_mut().rev().skip(1);
        for (step, count) in legs().flat_map(runs) {
            for slot in slots.by_ref().take(count) {
                at = Pos::new(at.row.wrapping_add_signed(step.0), at.col.wrapping_add_signed(step.1));
                *slot = Stop::new(at, BY_WALKING);
            }
        }
        stops
    }
}

type At = (isize, isize);

struct Run<'a> {
    buffers: &'a mut JumpPoints,
    lines: &'a SightLines,
    cols: usize,
    goal: At,
    /// Where each view has the goal.
    goal_bits: [usize; 4],
    ratio: Ratio,
    /// Bucket n holds the estimates from `floor + (n << shift)` on.
    shift: u32,
    floor: u64,
    bucket: usize,
    /// The cost and node of the best arrival at the goal so far.
    best: (u64, u32),
    scans: usize,
    /// A longer scan is queued to go on later, so that a short question does not pay for a wide map.
    scan_words: usize,
}

impl Run<'_> {
    #[inline(always)]
    fn estimate(&self, (row, col): At) -> u64 {
        let (rows, cols) = (row.abs_diff(self.goal.0) as u64, col.abs_diff(self.goal.1) as u64);
        rows.max(cols) * self.ratio.straight + rows.min(cols) * (self.ratio.diagonal - self.ratio.straight)
    }

    #[inline(always)]
    fn offer(&mut self, at: At, cost: u64, parent: u32, heading: u8) {
        let estimate = cost + self.estimate(at);
        let JumpPoints { nodes, cheapest, buckets, .. } = &mut *self.buffers;
        let known = &mut cheapest[at.0 as usize * self.cols + at.1 as usize];
        if *known != NONE && nodes[*known as usize].cost <= cost {
            return;
        }
        *known = nodes.len() as u32;
        let mut node = Node { cost, row: at.0 as u32, col: at.1 as u32, parent, below: NONE, heading };
        if at == self.goal {
            self.best = (cost, *known);
        } else {
            let bucket = ((estimate - self.floor) >> self.shift) as usize;
            if bucket >= buckets.len() {
                buckets.resize(bucket + 64, NONE);
            }
            node.below = std::mem::replace(&mut buckets[bucket], *known);
        }
        nodes.push(node);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        loop {
            if self.floor + ((self.bucket as u64) << self.shift) >= self.best.0 {
                return None;
            }
            let top = self.buffers.buckets.get_mut(self.bucket)?;
            if *top == NONE {
                self.bucket += 1;
                continue;
            }
            let node = self.buffers.nodes[*top as usize];
            let place = std::mem::replace(top, node.below);
            let current = self.buffers.cheapest[node.row as usize * self.cols + node.col as usize] == place;
            if current && node.cost + self.estimate((node.row as isize, node.col as isize)) < self.best.0 {
                return Some(place);
            }
        }
    }
}
