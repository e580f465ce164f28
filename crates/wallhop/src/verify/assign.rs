//! Chooses an ability for each move of a plan, so that the caps hold and the sum is least.
//!
//! This is a transport problem with at most five sinks. Moves are added one at a time along a shortest
//! augmenting path, which may hand earlier moves to other abilities, so every prefix is assigned at its best and
//! the first move that cannot be added is the first illegal one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::route::{BY_WALKING, By};

pub(super) const WAYS: usize = BY_WALKING as usize + 1;

/// What a move weighs by each ability and by walking, or `None` where that is not legal.
pub(super) type Choices = [Option<i128>; WAYS];

/// Moves that could change from one way to another, by what that adds.
type Swaps = BinaryHeap<Reverse<(i128, usize)>>;

pub(super) struct Assignment {
    room: [usize; WAYS],
    pub chosen: Vec<By>,
    /// Only for moves with a choice, by move.
    choices: std::collections::HashMap<usize, Choices>,
    swaps: [[Swaps; WAYS]; WAYS],
    pub weight: i128,
}

impl Assignment {
    pub fn new(room: [usize; WAYS]) -> Self {
        Self { room, chosen: Vec::new(), choices: Default::default(), swaps: Default::default(), weight: 0 }
    }

    pub fn bytes(&self) -> usize {
        let swaps: usize = self.swaps.iter().flatten().map(BinaryHeap::len).sum();
        2 * (self.choices.len() * size_of::<Choices>() + swaps * size_of::<(i128, usize)>())
    }

    /// Adds a move, or returns false if no choice of abilities fits the caps.
    pub fn add(&mut self, choices: Choices) -> bool {
        let (weights, handed) = self.cheapest_chains(choices);
        let open = (0..WAYS).filter(|&way| self.room[way] > 0);
        let Some((weight, mut way)) = open.filter_map(|way| Some((weights[way]?, way))).min() else {
            return false;
        };
        self.weight += weight;
        self.room[way] -= 1;
        while let Some((from, earlier)) = handed[way] {
            self.place(earlier, way);
            way = from;
        }
        if choices.iter().flatten().count() > 1 {
            self.choices.insert(self.chosen.len(), choices);
        }
        self.chosen.push(BY_WALKING);
        self.place(self.chosen.len() - 1, way);
        true
    }

    /// For each way: the least that it adds to spend one more use of it, and the last swap of that chain.
    fn cheapest_chains(&mut self, mut weights: Choices) -> (Choices, [Option<(usize, usize)>; WAYS]) {
        let mut handed = [None; WAYS];
        let mut improved = !self.choices.is_empty();
        while std::mem::take(&mut improved) {
            for (from, to) in (0..WAYS).flat_map(|from| (0..WAYS).map(move |to| (from, to))) {
                if let Some(so_far) = weights[from]
                    && let Some((added, earlier)) = self.cheapest_swap(from, to)
                    && weights[to].is_none_or(|known| so_far + added < known)
                {
                    (weights[to], handed[to], improved) = (Some(so_far + added), Some((from, earlier)), true);
                }
            }
        }
        (weights, handed)
    }

    fn cheapest_swap(&mut self, from: usize, to: usize) -> Option<(i128, usize)> {
        let swaps = &mut self.swaps[from][to];
        while usize::from(self.chosen[swaps.peek()?.0.1]) != from {
            swaps.pop();
        }
        swaps.peek().map(|swap| swap.0)
    }

    fn place(&mut self, index: usize, way: usize) {
        self.chosen[index] = way as By;
        let Some(choices) = self.choices.get(&index) else { return };
        for (other, weight) in choices.iter().enumerate().filter(|&(other, _)| other != way) {
            if let Some((weight, now)) = weight.zip(choices[way]) {
                self.swaps[way][other].push(Reverse((weight - now, index)));
            }
        }
    }
}
