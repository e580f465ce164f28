//! The searches, one a module. `solver::choose` picks among them.

pub(crate) mod dominance;
mod flood;
pub(crate) mod general;
pub(crate) mod jump_points;
mod labels;
mod queue;
mod single;
mod table;
pub(crate) mod wave;

use crate::route::{BY_WALKING, By, Stop};
use crate::rules::{BREAK, JUMP};
use crate::{Cell, Diagonal, Grid, Minimize, Rules};

/// A best route.
pub(crate) struct Answer {
    pub cost: f64,
    /// Empty when only the cost was asked for.
    pub stops: Vec<Stop>,
}

/// Rules under which, on a map without costs, the best route is the one with the fewest moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub breaks: u32,
    pub jumps: u32,
    break_index: By,
    jump_index: By,
}

impl Budget {
    pub const NONE: Self = Self { breaks: 0, jumps: 0, break_index: BY_WALKING, jump_index: BY_WALKING };

    /// `None` unless the rules have four neighbours and no more than free, capped breaks and jumps.
    pub fn of(rules: &Rules) -> Option<Self> {
        let mut budget = Self::NONE;
        for (ability, index) in rules.abilities.iter().zip(0..).filter(|(ability, _)| ability.is_usable()) {
            let cap = ability
                .cap()
                .limit()
                .filter(|_| ability.price_per_use() == 0.0 && rules.minimize == Minimize::Cost)?;
            match ability.name() {
                BREAK => (budget.breaks, budget.break_index) = (cap, index),
                JUMP => (budget.jumps, budget.jump_index) = (cap, index),
                _ => return None,
            }
        }
        (rules.diagonal == Diagonal::Never && !rules.fewest_turns).then_some(budget)
    }

    /// Marks the breaks and jumps in a route whose stops all say "walk".
    fn name_moves(&self, grid: &Grid, stops: &mut [Stop]) {
        if self.breaks + self.jumps == 0 {
            return;
        }
        let mut from = stops[0].pos();
        for stop in &mut stops[1..] {
            let to = stop.pos();
            if grid.cell(to) == Some(Cell::Wall) {
                stop.by = self.break_index;
            } else if from.row.abs_diff(to.row) + from.col.abs_diff(to.col) == 2 {
                stop.by = self.jump_index;
            }
            from = to;
        }
    }
}
