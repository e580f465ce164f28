//! Checks a question, hands it to an engine, and keeps the buffers for the next.

pub(crate) mod choose;
mod ledger;
mod mover;
mod shortfall;

use std::borrow::Cow;
use std::fmt;

use choose::Engines;
pub(crate) use mover::{Mover, Question};
pub use shortfall::Need;

use crate::graph::{Order, Way};
use crate::limits::Meter;
use crate::{Cap, Cell, Error, Field, Grid, Limits, Plan, Pos, Result, Route, Rules, Verdict, verify};

/// Answers questions under one set of rules, on any grid.
///
/// It keeps its buffers, so ask many questions of one solver, and give each thread its own. An answer never
/// depends on the questions before it.
///
/// Wherever starts or goals are taken, pass one [`Pos`] or a list of them. Each must be on the map, and a start
/// must be open.
pub struct Solver {
    mover: Mover,
    limits: Limits,
    pub(crate) engines: Engines,
}

impl Solver {
    /// Checks the rules.
    pub fn new(rules: Rules) -> Result<Self> {
        rules.check()?;
        Ok(Self { mover: Mover::new(rules), limits: Limits::new(), engines: Engines::default() })
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.mover.rules
    }

    /// Changes the rules and keeps the buffers. After an error the old rules remain.
    pub fn set_rules(&mut self, rules: Rules) -> Result<()> {
        if rules != self.mover.rules {
            rules.check()?;
            self.mover = Mover::new(rules);
        }
        Ok(())
    }

    /// Sets the memory and time that each later question may take.
    pub fn set_limits(&mut self, limits: Limits) {
        if limits.memory < self.limits.memory {
            self.engines.release_buffers();
        }
        self.limits = limits;
    }

    /// The name of the engine that found the last route or cost, for logs. The names may change.
    pub fn last_engine(&self) -> &'static str {
        self.engines.last.name()
    }

    /// The best route from any start to any goal, or `None` if there is none.
    pub fn route(
        &mut self,
        grid: &Grid,
        starts: impl AsRef<[Pos]>,
        goals: impl AsRef<[Pos]>,
    ) -> Result<Option<Route>> {
        self.ask(grid, starts.as_ref(), goals.as_ref(), Engines::route)
    }

    /// What the best route costs. This takes less time and memory than finding the route.
    pub fn cost(
        &mut self,
        grid: &Grid,
        starts: impl AsRef<[Pos]>,
        goals: impl AsRef<[Pos]>,
    ) -> Result<Option<f64>> {
        self.ask(grid, starts.as_ref(), goals.as_ref(), Engines::cost)
    }

    /// For `break`, then for each other ability of the rules: its least cap with which a route exists, the other
    /// caps unchanged.
    ///
    /// ```
    /// # use wallhop::{Grid, Pos, Rules, Solver};
    /// let grid = Grid::from_drawing(".###.")?;
    /// let needs = Solver::new(Rules::new().jumps(1))?.needs(&grid, Pos::new(0, 0), Pos::new(0, 4))?;
    /// let caps: Vec<_> = needs.iter().map(|need| (need.ability.as_str(), need.cap)).collect();
    /// assert_eq!(caps, [("break", Some(2)), ("jump", None)]);
    /// # Ok::<(), wallhop::Error>(())
    /// ```
    pub fn needs(
        &mut self,
        grid: &Grid,
        starts: impl AsRef<[Pos]>,
        goals: impl AsRef<[Pos]>,
    ) -> Result<Vec<Need>> {
        self.ask(grid, starts.as_ref(), goals.as_ref(), shortfall::needs)
    }

    /// The best route to a goal or, if there is none, to the open cell in reach that is closest to a goal in a
    /// straight line.
    ///
    /// ```
    /// # use wallhop::{Grid, Pos, Rules, Solver};
    /// let grid = Grid::from_drawing("...#.")?;
    /// let route = Solver::new(Rules::new())?.nearest(&grid, Pos::new(0, 0), Pos::new(0, 4))?;
    /// assert_eq!(route.end(), Pos::new(0, 2));
    /// # Ok::<(), wallhop::Error>(())
    /// ```
    pub fn nearest(
        &mut self,
        grid: &Grid,
        starts: impl AsRef<[Pos]>,
        goals: impl AsRef<[Pos]>,
    ) -> Result<Route> {
        self.ask(grid, starts.as_ref(), goals.as_ref(), |engines, mover, question, meter| {
            if let Some(route) = engines.route(mover, question, meter)? {
                return Ok(route);
            }
            let goals = &shortfall::closest_cells(engines, mover, question, meter)?;
            let route = engines.route(mover, Question { goals, ..question }, meter)?;
            Ok(route.expect("the closest cells were reached"))
        })
    }

    /// One route for each mix of uses and cost that no other route within the caps matches or beats, fewest uses
    /// first. Rules with no ability stand for unlimited breaks.
    ///
    /// ```
    /// # use wallhop::{Grid, Pos, Rules, Solver};
    /// let grid = Grid::from_drawing(".##. .##. ....")?;
    /// let options = Solver::new(Rules::new())?.tradeoff(&grid, Pos::new(0, 0), Pos::new(0, 3))?;
    /// let table: Vec<_> = options.iter().map(|route| (route.total_uses(), route.cost())).collect();
    /// assert_eq!(table, [(0, 7.0), (2, 3.0)]);
    /// # Ok::<(), wallhop::Error>(())
    /// ```
    pub fn tradeoff(
        &mut self,
        grid: &Grid,
        starts: impl AsRef<[Pos]>,
        goals: impl AsRef<[Pos]>,
    ) -> Result<Vec<Route>> {
        self.ask(grid, starts.as_ref(), goals.as_ref(), |engines, mover, question, meter| {
            let mover = if mover.rules.abilities.is_empty() {
                Cow::Owned(Mover::new(mover.rules.clone().breaks(Cap::Unlimited)))
            } else {
                Cow::Borrowed(mover)
            };
            let mut options = mover.routes(&mut engines.general, question, Order::Pareto, meter)?;
            options.sort_by_key(Route::total_uses);
            Ok(options)
        })
    }

    /// The best routes from the starts to every cell, or only those that cost at most `within`.
    pub fn reach_from(
        &mut self,
        grid: &Grid,
        starts: impl AsRef<[Pos]>,
        within: Option<f64>,
    ) -> Result<Field> {
        let starts = checked_starts(grid, starts.as_ref())?;
        self.reach(grid, &starts, Way::Forward, within)
    }

    /// The best routes from every cell to the goals, or only those that cost at most `within`.
    pub fn reach_to(&mut self, grid: &Grid, goals: impl AsRef<[Pos]>, within: Option<f64>) -> Result<Field> {
        let goals = checked_ends(grid, goals.as_ref(), "goal")?;
        self.reach(grid, &goals, Way::Backward, within)
    }

    /// Checks a plan move by move. Where it names no ability, the best choice that fits the caps is taken.
    ///
    /// ```
    /// # use wallhop::{Grid, Plan, Pos, Rules, Solver, Verdict};
    /// let grid = Grid::from_drawing(".##.")?;
    /// let mut plan = Plan::new(Pos::new(0, 0));
    /// (1..4).for_each(|col| plan.push(Pos::new(0, col), None));
    /// let verdict = Solver::new(Rules::new().breaks(1))?.verify(&grid, plan.start(), Pos::new(0, 3), &plan)?;
    /// assert!(matches!(verdict, Verdict::Illegal { move_number: 2, .. }));
    /// # Ok::<(), wallhop::Error>(())
    /// ```
    pub fn verify(
        &mut self,
        grid: &Grid,
        starts: impl AsRef<[Pos]>,
        goals: impl AsRef<[Pos]>,
        plan: &Plan,
    ) -> Result<Verdict> {
        self.ask(grid, starts.as_ref(), goals.as_ref(), |engines, mover, question, meter| {
            Ok(match verify::follow(mover, question, plan, meter)? {
                Ok(route) => {
                    let best = engines.cost(mover, question, meter)?.expect("the plan is a route");
                    Verdict::Legal { route, best }
                }
                Err((move_number, why)) => Verdict::Illegal { move_number, why },
            })
        })
    }

    fn reach(&mut self, grid: &Grid, sources: &[Pos], way: Way, within: Option<f64>) -> Result<Field> {
        self.metered(|engines, mover, meter| {
            Field::survey(&mut engines.general, mover, grid, (sources, way), within, meter)
        })
    }

    fn ask<T>(
        &mut self,
        grid: &Grid,
        starts: &[Pos],
        goals: &[Pos],
        answer: impl FnOnce(&mut Engines, &Mover, Question, &mut Meter) -> Result<T>,
    ) -> Result<T> {
        let (starts, goals) = (&checked_starts(grid, starts)?, &checked_ends(grid, goals, "goal")?);
        self.metered(|engines, mover, meter| answer(engines, mover, Question { grid, starts, goals }, meter))
    }

    fn metered<T>(
        &mut self,
        answer: impl FnOnce(&mut Engines, &Mover, &mut Meter) -> Result<T>,
    ) -> Result<T> {
        let mut meter = Meter::new(&self.limits);
        let answer = answer(&mut self.engines, &self.mover, &mut meter);
        if !meter.stayed_small() {
            self.engines.release_buffers();
        }
        answer
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("rules", self.rules())
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}

fn checked_ends<'a>(grid: &Grid, ends: &'a [Pos], end: &'static str) -> Result<Cow<'a, [Pos]>> {
    if ends.is_empty() {
        return Err(Error::NoEnds { end });
    }
    ends.iter().try_for_each(|&pos| grid.index(pos).map(drop))?;
    if ends.is_sorted_by(|a, b| a < b) {
        return Ok(Cow::Borrowed(ends));
    }
    let mut sorted = ends.to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    Ok(Cow::Owned(sorted))
}

fn checked_starts<'a>(grid: &Grid, starts: &'a [Pos]) -> Result<Cow<'a, [Pos]>> {
    let checked = checked_ends(grid, starts, "start")?;
    for &pos in starts {
        let cell = grid.kinds[grid.layout.index(pos)];
        if cell != Cell::Open {
            return Err(Error::StartNotOpen { pos, cell });
        }
    }
    Ok(checked)
}
