//! How a mover sees the map. A question is answered as on a copy edited this way, but no copy is made.

use std::sync::Arc;

use crate::memory::{reserve, unshared};
use crate::{Cell, Error, MAX_COST, MIN_COST, Pos, Result, Rules};

pub(super) fn extend(list: &mut Arc<Vec<Pos>>, cells: &[Pos]) -> Result<()> {
    if !cells.is_empty() {
        let list = unshared(list)?;
        reserve(list, cells.len())?;
        list.extend(cells);
    }
    Ok(())
}

impl Rules {
    /// Adds cells that count as rock, but for a question's own starts and goals. A game passes all its units.
    pub fn blocked(mut self, cells: impl AsRef<[Pos]>) -> Self {
        self.refusal = self.refusal.or(extend(&mut self.edits.blocked, cells.as_ref()).err());
        self
    }

    /// Adds cells on which a route may start or end, but from which it cannot go on once it has entered one.
    pub fn halts(mut self, cells: impl AsRef<[Pos]>) -> Self {
        self.refusal = self.refusal.or(extend(&mut self.edits.halts, cells.as_ref()).err());
        self
    }

    /// Replaces the cost of the cells with this [terrain number](crate::Grid::terrain).
    pub fn terrain_cost(mut self, number: u8, cost: f64) -> Self {
        self.edits.costs.insert(number, cost);
        self
    }

    /// Replaces the kind of the cells with this [terrain number](crate::Grid::terrain), and hides their items.
    pub fn terrain_kind(mut self, number: u8, kind: Cell) -> Self {
        self.edits.kinds.insert(number, kind);
        self
    }

    pub(super) fn check_terrain_costs(&self) -> Result<()> {
        match self.edits.costs.iter().find(|(_, cost)| !(MIN_COST..=MAX_COST).contains(cost)) {
            Some((number, cost)) => Err(Error::invalid(format!(
                "terrain {number} costs {cost:?}: a cost must be a number from 1e-6 to 1e9"
            ))),
            None => Ok(()),
        }
    }
}
