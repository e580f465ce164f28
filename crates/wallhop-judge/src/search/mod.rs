//! Puts a problem's question to the solver.

mod escape;
mod spread;

use wallhop::{Cap, Grid, Limits, MAX_CAP, Pos, Route, Rules, Solver};

use crate::case::Case;
use crate::error::Result;
use crate::movement::Movement;

#[derive(Clone, Copy)]
pub(crate) enum Question {
    /// The cost of the best route: its moves, unless turns have a price.
    Cost,
    /// The same, if it is no more than the budget.
    CostWithinBudget,
    /// Whether the goal can be reached.
    Possible,
    /// The fewest moves, and which they are.
    Path,
    /// The uses on the best route.
    Uses,
    /// The turns of the best route.
    Turns,
    /// The moves to the open cell that is farthest from the starts, if all can be reached.
    Farthest,
    /// The fewest moves ahead of the hazards, which spread a step before each move.
    Escape { spares_goals: bool },
    /// One that only a single problem asks.
    Own(fn(&Search) -> Result<Found>),
}

#[derive(Default)]
pub(crate) struct Found {
    /// The number asked for; none when there is no route.
    pub count: Option<usize>,
    pub route: Option<Route>,
    /// The moves that the mover sits out, which a route does not hold.
    pub waits: usize,
    /// With [`Question::Farthest`] and a route wanted: the cells that are never reached.
    pub unreached: Vec<Pos>,
    /// Which test of the input this answers, from 1.
    pub test: usize,
}

impl Found {
    pub fn of(route: Option<Route>, count: impl FnOnce(&Route) -> usize) -> Self {
        Self { count: route.as_ref().map(count), route, ..Self::default() }
    }

    pub fn count_or(&self, failure: &str) -> String {
        self.printed(|count| count, failure)
    }

    /// Counts both ends of the route.
    pub fn cells_or_minus_one(&self) -> String {
        self.printed(|moves| moves + 1, "-1")
    }

    pub fn printed(&self, answer: impl FnOnce(usize) -> usize, failure: &str) -> String {
        self.count.map_or(failure.into(), |count| answer(count).to_string())
    }
}

/// A case and all that is needed to answer it.
pub(crate) struct Search<'a> {
    pub case: &'a Case,
    pub movement: &'a Movement,
    pub limits: &'a Limits,
    /// Without it a route may be left out, which is quicker.
    pub wants_route: bool,
}

impl Search<'_> {
    pub fn ask(&self, question: Question) -> Result<Found> {
        let Case { grid, starts, goals, budget, .. } = self.case;
        match question {
            Question::Farthest => spread::farthest(self),
            _ if goals.is_empty() || !self.case.is_open(starts[0]) => Ok(Found::default()),
            Question::Cost | Question::Possible => self.cost(),
            Question::CostWithinBudget => {
                let found = self.cost()?;
                Ok(Found { count: found.count.filter(|cost| cost <= budget), ..found })
            }
            Question::Path => Ok(Found::of(self.route(grid)?, Route::moves)),
            Question::Uses => Ok(Found::of(self.route(grid)?, Route::total_uses)),
            Question::Turns => Ok(Found::of(self.route(grid)?, turns)),
            Question::Escape { spares_goals } => escape::fewest_moves(self, spares_goals),
            Question::Own(answer) => answer(self),
        }
    }

    pub fn rules(&self) -> Rules {
        let Case { grid, via, budget, .. } = self.case;
        let (rows, cols) = (grid.rows(), grid.cols());
        let never_spent = if self.movement.breaks() { rows + cols } else { rows * cols };
        let cap = if *budget > MAX_CAP as usize && *budget >= never_spent {
            Cap::Unlimited
        } else {
            Cap::AtMost(u32::try_from(*budget).unwrap_or(u32::MAX))
        };
        (self.movement.rules)(cap).via(via).turn_price(self.movement.turn_price as f64)
    }

    pub fn solver(&self) -> Result<Solver> {
        let mut solver = Solver::new(self.rules())?;
        solver.set_limits(self.limits.clone());
        Ok(solver)
    }

    /// The best route between the case's ends, on its own map or on one made from it.
    pub fn route(&self, grid: &Grid) -> Result<Option<Route>> {
        Ok(self.solver()?.route(grid, &self.case.starts, &self.case.goals)?)
    }

    fn cost(&self) -> Result<Found> {
        let Case { grid, starts, goals, .. } = self.case;
        if self.wants_route {
            return Ok(Found::of(self.route(grid)?, |route| route.cost() as usize));
        }
        let count = self.solver()?.cost(grid, starts, goals)?.map(|cost| cost as usize);
        Ok(Found { count, ..Found::default() })
    }
}

/// Of a route of steps alone, whose waypoints are its ends and its turns.
pub(crate) fn turns(route: &Route) -> usize {
    route.waypoints().count().saturating_sub(2)
}
