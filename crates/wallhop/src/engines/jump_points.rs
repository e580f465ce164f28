//! Jump point search on bit rows (after Harabor and Grastien), for strict diagonals, unit costs, no abilities
//! and one start and goal.
//!
//! Of all best routes it follows only those that take diagonal steps as early as they can. Such a route turns
//! only where a side opens up, so the search scans to the next such cell, 64 cells a word, and queues nothing in
//! between. The queue has buckets under a cell wide and is not sorted within one; a cell found again more cheaply
//! is expanded again, and the search ends only once no bucket can hold a better route, so the answer is exact.

use super::Answer;
use crate::graph::Ratio;
use crate::grid::{Layout, SightLines};
use crate::limits::{Meter, reserve, zeroed};
use crate::route::{BY_WALKING, Stop};
use crate::{Grid, Pos, Result};

/// Rows and columns of a step east, south, west and north: the order of the views.
const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
/// Headings 0 to 3 are straight; 4 + n lies between straight n and the next; the start has none.
const DIAGONAL: u8 = 4;
const START: u8 = 8;
/// Nodes count from 1, so that an untouched zero means none.
const NONE: u32 = 0;
/// A diagonal scan that has strayed this many buckets past the one in hand is queued to go on later.
const STRAY: u64 = 8;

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

    pub fn search(
        &mut self,
        grid: &Grid,
        (start, goal): (Pos, Pos),
        ratio: Ratio,
        with_route: bool,
        meter: &mut Meter,
    ) -> Result<Option<Answer>> {
        let table_bytes = grid.layout.cells() * size_of::<u32>();
        meter.hold(table_bytes)?;
        self.reset(grid.layout)?;
        let mut run = Run {
            buffers: self,
            lines: grid.sight_lines()?,
            cols: grid.cols(),
            goal: (goal.row as isize, goal.col as isize),
            ratio,
            shift: ratio.straight.ilog2(),
            floor: 0,
            bucket: 0,
            best: (u64::MAX, NONE),
            scans: 0,
        };
        let start = (start.row as isize, start.col as isize);
        run.floor = run.estimate(start);
        run.offer(start, 0, NONE, START);
        while let Some(node) = run.pop() {
            let buffers = &mut *run.buffers;
            meter.hold(table_bytes + size_of_val(&buffers.nodes[..]) + size_of_val(&buffers.buckets[..]))?;
            meter.work(1 + std::mem::take(&mut run.scans))?;
            // Each cell of up to four diagonals can offer two nodes.
            reserve(&mut buffers.nodes, 8 * (grid.rows().min(grid.cols()) + 2))?;
            run.expand(node);
        }
        let (cost, last) = run.best;
        let stops = || if with_route { self.stops(last) } else { Vec::new() };
        Ok((last != NONE).then(|| Answer { cost: cost as f64 / ratio.straight as f64, stops: stops() }))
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

    /// From a node's parent the route runs diagonally, then straight; so backward it runs straight first.
    fn stops(&self, last: u32) -> Vec<Stop> {
        let parent = |node: &&Node| (node.parent != NONE).then(|| &self.nodes[node.parent as usize]);
        let chain = || std::iter::successors(Some(&self.nodes[last as usize]), parent);
        let gaps = |node: &Node, from: &Node| {
            (from.row as isize - node.row as isize, from.col as isize - node.col as isize)
        };
        let legs = || chain().zip(chain().skip(1)).map(|(node, from)| gaps(node, from));
        let moves: usize = legs().map(|(rows, cols)| rows.unsigned_abs().max(cols.unsigned_abs())).sum();

        let end = &self.nodes[last as usize];
        let mut at = Pos::new(end.row as usize, end.col as usize);
        let mut stops = vec![Stop::new(at, BY_WALKING); moves + 1];
        let mut slots = stops.iter_mut().rev().skip(1);
        for (rows, cols) in legs() {
            let slanted = (rows.signum(), cols.signum());
            let straight = if rows.abs() > cols.abs() { (slanted.0, 0) } else { (0, slanted.1) };
            let (rows, cols) = (rows.unsigned_abs(), cols.unsigned_abs());
            for (step, count) in [(straight, rows.abs_diff(cols)), (slanted, rows.min(cols))] {
                for slot in slots.by_ref().take(count) {
                    at = Pos::new(at.row.wrapping_add_signed(step.0), at.col.wrapping_add_signed(step.1));
                    *slot = Stop::new(at, BY_WALKING);
                }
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
    ratio: Ratio,
    /// Bucket n holds the estimates from `floor + (n << shift)` on.
    shift: u32,
    floor: u64,
    bucket: usize,
    /// The cost and node of the best arrival at the goal so far.
    best: (u64, u32),
    scans: usize,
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

    #[inline(always)]
    fn expand(&mut self, place: u32) {
        let Node { cost, row, col, heading, .. } = self.buffers.nodes[place as usize];
        let at = (row as isize, col as isize);
        let ahead = usize::from(heading % 4);
        if heading < DIAGONAL {
            let view = &self.lines.0[ahead];
            let here = view.bit(at.0, at.1);
            let goes_on = self.straight(at, ahead, cost, place);
            for (side, between) in [((ahead + 1) % 4, ahead), ((ahead + 3) % 4, (ahead + 3) % 4)] {
                let beside =
                    here.wrapping_add_signed(STEPS[side].0 * view.per_row + STEPS[side].1 * view.per_col);
                if view.is_open(beside) & !view.is_open(beside - 1) {
                    self.straight(at, side, cost, place);
                    if goes_on & view.is_open(beside + 1) {
                        self.diagonal(at, between, cost, place);
                    }
                }
            }
        } else {
            let quadrants = if heading == START { 0..4 } else { ahead..ahead + 1 };
            for first in quadrants {
                if self.straight(at, first, cost, place) & self.straight(at, (first + 1) % 4, cost, place) {
                    self.diagonal(at, first, cost, place);
                }
            }
        }
    }

    /// Offers the next jump point, or the goal, in a straight line. Returns whether the first step is possible.
    #[inline(always)]
    fn straight(&mut self, at: At, heading: usize, cost: u64, parent: u32) -> bool {
        let (view, step) = (&self.lines.0[heading], STEPS[heading]);
        let here = view.bit(at.0, at.1);
        let (mut steps, mut found) = view.scan(here);
        let possible = found | (steps > 1);
        // Lines lie end to end, so a goal whose bit is before the stop is on this line.
        let to_goal = view.bit(self.goal.0, self.goal.1).wrapping_sub(here);
        if to_goal < steps {
            (steps, found) = (to_goal, true);
        }
        if found {
            let there = (at.0 + step.0 * steps as isize, at.1 + step.1 * steps as isize);
            self.offer(there, cost + steps as u64 * self.ratio.straight, parent, heading as u8);
        }
        possible
    }

    /// Walks the diagonal between `first` and the next heading, whose first step has both sides open.
    #[inline(always)]
    fn diagonal(&mut self, mut at: At, first: usize, mut cost: u64, parent: u32) {
        let second = (first + 1) % 4;
        let view = &self.lines.0[first];
        let too_far = self.floor + ((self.bucket as u64 + STRAY) << self.shift);
        loop {
            at = (at.0 + STEPS[first].0 + STEPS[second].0, at.1 + STEPS[first].1 + STEPS[second].1);
            cost += self.ratio.diagonal;
            self.scans += 1;
            if !view.is_open(view.bit(at.0, at.1)) {
                return;
            }
            if at == self.goal || cost + self.estimate(at) > too_far {
                return self.offer(at, cost, parent, DIAGONAL + first as u8);
            }
            if !(self.straight(at, first, cost, parent) & self.straight(at, second, cost, parent)) {
                return;
            }
        }
    }
}
