//! Two-queue search, for breaks with strict diagonals on unit costs. Cost only.
//!
//! Each length of step has a queue of its own, which stays sorted by itself, so no heap is needed.

use std::collections::VecDeque;

use super::{Padded, around, cell_and_uses, state};
use crate::bench::Cost;
use crate::map::{Ends, Map};

/// Their ratio is the square root of 2 to within 3e-7.
const STRAIGHT: u32 = 985;
const DIAGONAL: u32 = 1393;

/// Each count is one more than the most breaks left.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct Best {
    wall: u8,
    /// Among the arrivals taken from the queues.
    settled: u8,
    /// Among those that a straight step cannot beat in cost: the settled ones, and the straight ones queued.
    straight: u8,
    /// Among all.
    queued: u8,
}

pub struct TwoQueues {
    blank: Padded<Best>,
    marks: Vec<Best>,
    /// The cost and the state of each arrival, by a straight step and by a diagonal one.
    queues: [VecDeque<(u32, u32)>; 2],
    breaks: u8,
}

impl TwoQueues {
    pub fn new(map: &Map, breaks: u8) -> Self {
        let best =
            |wall: bool, spare| Best { wall: wall.into(), settled: spare, straight: spare, queued: spare };
        let blank = Padded::new(map, best(true, u8::MAX), |blocked, _| best(blocked, 0));
        Self { blank, marks: Vec::new(), queues: Default::default(), breaks }
    }

    pub fn cost_to(&mut self, (start, goal): Ends) -> Cost {
        self.marks.clone_from(&self.blank.cells);
        self.queues.iter_mut().for_each(VecDeque::clear);
        let (goal, stride, marks) = (self.blank.index(goal), self.blank.stride, &mut self.marks[..]);
        let [straight, diagonal] = &mut self.queues;
        straight.push_back((0, state(self.blank.index(start), u32::from(self.breaks) + 1)));
        loop {
            let next = |queue: &VecDeque<(u32, u32)>| queue.front().map_or(u32::MAX, |&(cost, _)| cost);
            let queue = if next(straight) <= next(diagonal) { &mut *straight } else { &mut *diagonal };
            let (now, from) = queue.pop_front()?;
            let (cell, spare) = cell_and_uses(from);
            let (spare, here) = (spare as u8, &mut marks[cell]);
            if spare <= here.settled {
                continue;
            }
            if cell == goal {
                return Some(f64::from(now) / f64::from(STRAIGHT));
            }
            (here.settled, here.straight) = (spare, here.straight.max(spare));
            let sides = around(cell, stride, 1);
            let walls = sides.map(|to| {
                let mark = &mut marks[to];
                let spare = spare - mark.wall;
                if spare > mark.straight {
                    (mark.straight, mark.queued) = (spare, mark.queued.max(spare));
                    straight.push_back((now + STRAIGHT, state(to, spare.into())));
                }
                mark.wall
            });
            for (a, b) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
                let to = sides[a] + sides[b] - cell;
                let mark = &mut marks[to];
                let spare = spare - mark.wall;
                if (walls[a] | walls[b] == 0) & (spare > mark.queued) {
                    mark.queued = spare;
                    diagonal.push_back((now + DIAGONAL, state(to, spare.into())));
                }
            }
        }
    }
}
