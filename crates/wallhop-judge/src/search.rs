//! Puts a problem's question to the solver.

use wallhop::{Cap, Cell, Grid, Limits, MAX_CAP, Pos, Route, Solver};

use crate::input::Text;
use crate::problem::{Case, Ends, Problem};
use crate::{Error, Result};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Question {
    /// The fewest moves to the goal.
    Moves,
    /// Whether the goal can be reached.
    Possible,
    /// The fewest moves, and which they are.
    Path,
    /// The uses on the best route.
    Uses,
    /// The moves to the open cell that is farthest from the starts, if all can be reached.
    Farthest,
}

#[derive(Default)]
pub(crate) struct Found {
    /// The moves or uses asked for; none when there is no route.
    pub count: Option<usize>,
    pub route: Option<Route>,
}

impl Found {
    pub fn count_or_minus_one(&self) -> String {
        self.count.map_or("-1".into(), |count| count.to_string())
    }

    /// Counts both ends of the route.
    pub fn cells_or_minus_one(&self) -> String {
        self.count.map_or("-1".into(), |moves| (moves + 1).to_string())
    }
}

/// An answer, with all that is needed to draw it.
#[non_exhaustive]
pub struct Solved {
    /// What a right solution prints, without the final line break.
    pub answer: String,
    pub grid: Grid,
    pub starts: Vec<Pos>,
    /// The goal. Where every cell is to be reached, the last one, or those that never are.
    pub goals: Vec<Pos>,
    pub route: Option<Route>,
}

/// A solution's output, held against the right one.
pub(crate) struct Checked {
    pub expected: String,
    pub is_right: bool,
    /// What is wrong, where the two texts do not show it.
    pub why: Option<String>,
}

impl Problem {
    pub(crate) fn check(&self, input: &str, output: &str) -> Result<Checked> {
        let case = (self.read)(&Text::decode(input.as_bytes())?)?;
        let found = self.search(&case, false, &Limits::new())?;
        let expected = (self.print)(&found);
        let why = self.check.and_then(|check| check(&case, &found, output));
        let is_right = if self.check.is_some() { why.is_none() } else { output.trim() == expected };
        Ok(Checked { expected, is_right, why })
    }

    /// The answer that `input` would have with its budget changed by so much.
    pub(crate) fn answer_with_budget(&self, input: &str, change: isize) -> Option<String> {
        let mut case = (self.read)(&Text::decode(input.as_bytes()).ok()?).ok()?;
        case.budget = case.budget.checked_add_signed(change)?;
        Some((self.print)(&self.search(&case, false, &Limits::new()).ok()?))
    }

    /// What a right solution prints for `input`, without the final line break.
    pub fn answer(&self, input: &[u8], limits: &Limits) -> Result<String> {
        let case = (self.read)(&Text::decode(input)?)?;
        Ok((self.print)(&self.search(&case, false, limits)?))
    }

    /// The answer and the route behind it.
    pub fn explain(&self, input: &[u8], limits: &Limits) -> Result<Solved> {
        let case = (self.read)(&Text::decode(input)?)?;
        let found = self.search(&case, true, limits)?;
        let goals = match (case.goal, &found.route) {
            (Some(goal), _) => vec![goal],
            (None, Some(route)) => vec![route.end()],
            (None, None) => self.out_of_reach(&case, limits)?,
        };
        let Case { grid, starts, .. } = case;
        Ok(Solved { answer: (self.print)(&found), grid, starts, goals, route: found.route })
    }

    pub(crate) fn search(&self, case: &Case, with_route: bool, limits: &Limits) -> Result<Found> {
        let Case { grid, starts, goal, .. } = case;
        if self.bounds.ends == Ends::CornersMayBeBlocked && grid.cell(starts[0]) != Some(Cell::Open) {
            return Ok(Found::default());
        }
        let mut solver = self.solver(case, limits)?;
        let found = match (self.question, *goal) {
            (Question::Farthest, _) | (_, None) => farthest(&mut solver, case, with_route)?,
            (Question::Moves | Question::Possible, Some(goal)) if !with_route => {
                Found { count: solver.cost(grid, starts, goal)?.map(|cost| cost as usize), route: None }
            }
            (question, Some(goal)) => {
                let route = solver.route(grid, starts, goal)?;
                let count = if question == Question::Uses { Route::total_uses } else { Route::moves };
                Found { count: route.as_ref().map(count), route }
            }
        };
        if found.count.is_none() && self.bounds.always_has_route {
            return Err(Error::Invalid(format!(
                "this map has no route, and {} has no answer for that: its inputs always have one ({}); \
                 open a way to the goal",
                self.name, self.summary
            )));
        }
        Ok(found)
    }

    fn solver(&self, case: &Case, limits: &Limits) -> Result<Solver> {
        let (rows, cols) = (case.grid.rows(), case.grid.cols());
        let never_spent = if self.movement.breaks() { rows + cols } else { rows * cols };
        let cap = if case.budget > MAX_CAP as usize && case.budget >= never_spent {
            Cap::Unlimited
        } else {
            Cap::AtMost(u32::try_from(case.budget).unwrap_or(u32::MAX))
        };
        let mut solver = Solver::new((self.movement.rules)(cap))?;
        solver.set_limits(limits.clone());
        Ok(solver)
    }

    fn out_of_reach(&self, case: &Case, limits: &Limits) -> Result<Vec<Pos>> {
        if case.starts.is_empty() {
            return Ok(open_cells(&case.grid).collect());
        }
        let field = self.solver(case, limits)?.reach_from(&case.grid, &case.starts, None)?;
        Ok(open_cells(&case.grid).filter(|&pos| field.cost(pos).is_none()).collect())
    }
}

fn farthest(solver: &mut Solver, case: &Case, with_route: bool) -> Result<Found> {
    if case.starts.is_empty() {
        return Ok(Found { count: open_cells(&case.grid).next().is_none().then_some(0), route: None });
    }
    let field = solver.reach_from(&case.grid, &case.starts, None)?;
    let (mut most, mut last) = (0.0, case.starts[0]);
    for pos in open_cells(&case.grid) {
        match field.cost(pos) {
            None => return Ok(Found::default()),
            Some(cost) if cost > most => (most, last) = (cost, pos),
            Some(_) => {}
        }
    }
    let route = if with_route { field.route(last, &[])? } else { None };
    Ok(Found { count: Some(most as usize), route })
}

fn open_cells(grid: &Grid) -> impl Iterator<Item = Pos> {
    (0..grid.rows()).flat_map(move |row| {
        let cells = grid.row(row).unwrap_or_default().iter().enumerate();
        cells.filter(|&(_, &cell)| cell == Cell::Open).map(move |(col, _)| Pos::new(row, col))
    })
}
