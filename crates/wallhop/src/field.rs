//! The best routes between some cells and all the others.

use std::fmt;

use crate::engines::general::{Arrival, General, Reached, Task};
use crate::graph::{ANY_USES, Order, Packing, Uses, Way};
use crate::limits::Meter;

use crate::solver::{Mover, Question};
use crate::{Action, Cap, Cell, Error, Grid, Limits, Pos, Result, Route, Step};

/// The answer of [`Solver::reach_from`](crate::Solver::reach_from) or
/// [`Solver::reach_to`](crate::Solver::reach_to). It owns its data: later edits of the grid do not change it.
///
/// One search serves a whole crowd, each with its own uses left:
///
/// ```
/// use wallhop::{Action, Grid, Pos, Rules, Solver};
///
/// let grid = Grid::from_drawing(".#. ...")?;
/// let (monster, player) = (Pos::new(0, 0), Pos::new(0, 2));
/// let field = Solver::new(Rules::new().breaks(1))?.reach_to(&grid, player, None)?;
/// assert_eq!(field.cost(monster), Some(2.0));
///
/// let action = |left| field.next_step(monster, &[("break", left)]).map(|step| step.map(|step| step.by));
/// assert_eq!(action(1)?, Some(Action::Break));
/// assert_eq!(action(0)?, Some(Action::Walk));
/// # Ok::<(), wallhop::Error>(())
/// ```
pub struct Field {
    grid: Grid,
    mover: Mover,
    packing: Packing,
    sources: Vec<Pos>,
    way: Way,
    most_ticks: u128,
    reached: Box<dyn Reached>,
    limits: Limits,
}

impl Field {
    pub(crate) fn survey(
        engine: &mut General,
        mover: &Mover,
        grid: &Grid,
        (sources, way): (&[Pos], Way),
        within: Option<f64>,
        meter: &mut Meter,
    ) -> Result<Self> {
        if let Some(cost) = within.filter(|cost| cost.is_nan() || *cost < 0.0) {
            return Err(Error::invalid(format!("within is {cost:?}: give a cost of 0 or more")));
        }
        let packing = mover.packing(grid, Order::Best)?;
        let most_ticks = within.map_or(u128::MAX, |cost| packing.scale.ticks_within(cost));
        let everywhere = mover.task(Question { grid, starts: sources, goals: &[] }, &packing);
        let reached =
            engine.survey(&Task { way, last_key: packing.last_key(most_ticks), ..everywhere }, meter)?;
        let (grid, mover, sources, limits) =
            (grid.snapshot(), mover.clone(), sources.to_vec(), meter.limits().clone());
        Ok(Self { grid, mover, packing, sources, way, most_ticks, reached, limits })
    }

    /// The height of the map.
    pub fn rows(&self) -> usize {
        self.grid.rows()
    }

    /// The width of the map.
    pub fn cols(&self) -> usize {
        self.grid.cols()
    }

    /// What the best route to or from `pos` costs with full caps. It is `None` out of reach, off the map and, in a
    /// field toward goals, on all but open cells.
    pub fn cost(&self, pos: Pos) -> Option<f64> {
        let index = self.grid.index(pos).ok().filter(|&index| self.is_listed(self.grid.kinds[index]))?;
        self.arrival(index, &ANY_USES).map(|arrival| self.packing.cost(arrival.key))
    }

    /// Every [`cost`](Self::cost), row by row, with infinity for `None`.
    pub fn costs(&self) -> Vec<f64> {
        let mut costs = Vec::with_capacity(self.grid.layout.cells());
        for row in 0..self.rows() {
            let cells = self.grid.layout.row(row);
            self.reached.add_costs(cells.clone(), &self.packing, self.most_ticks, &mut costs);
            for (cost, &kind) in costs[row * self.cols()..].iter_mut().zip(&self.grid.kinds[cells]) {
                *cost = if self.is_listed(kind) { *cost } else { f64::INFINITY };
            }
        }
        costs
    }

    /// The best route from the starts to `pos`, or from `pos` to the goals, that fits the uses `left`. An ability
    /// not named there has its whole cap. With breaks, a route may begin in the wall just broken into.
    ///
    /// The field does not count the uses of an unlimited ability, so when the best route has more of those than are
    /// left, this costs a search of its own.
    pub fn route(&self, pos: Pos, left: &[(&str, u32)]) -> Result<Option<Route>> {
        let left = self.uses_left(left)?;
        let Some(arrival) = self.arrival(self.grid.index(pos)?, &left) else {
            // When uses lead, a tighter cap on an uncounted ability can force a route that is cheap enough.
            return if self.packing.cost_leads || self.counts(&left) {
                Ok(None)
            } else {
                self.search(pos, &left)
            };
        };
        let stops = self.reached.stops(&self.grid, &self.mover.moves, self.way, arrival);
        let route = self.mover.route(self.packing.cost(arrival.key), stops);
        let fits = route.uses().zip(left).all(|((_, used), left)| used <= left as usize);
        if fits { Ok(Some(route)) } else { self.search(pos, &left) }
    }

    /// The first move of [`route`](Self::route), or `None` if there is no route or it has no move. Toward goals it
    /// takes no longer for a far cell than for a near one.
    pub fn next_step(&self, pos: Pos, left: &[(&str, u32)]) -> Result<Option<Step<'_>>> {
        let uses = self.uses_left(left)?;
        let stop = if self.way == Way::Backward && self.counts(&uses) {
            let arrival = self.arrival(self.grid.index(pos)?, &uses);
            arrival
                .and_then(|arrival| self.reached.back(&self.grid, &self.mover.moves, arrival))
                .map(|back| back.1)
        } else {
            self.route(pos, left)?.and_then(|route| route.first_move())
        };
        Ok(stop.map(|stop| Step { to: stop.pos(), by: Action::of(stop.by, &self.mover.names) }))
    }

    #[inline]
    fn is_listed(&self, kind: Cell) -> bool {
        self.way == Way::Forward || kind == Cell::Open
    }

    #[inline]
    fn arrival(&self, index: usize, left: &Uses) -> Option<Arrival> {
        self.reached.best(index, left).filter(|arrival| self.packing.ticks(arrival.key) <= self.most_ticks)
    }

    /// Whether the labels count every ability that `left` restricts.
    fn counts(&self, left: &Uses) -> bool {
        left.iter().zip(self.packing.caps).all(|(&left, counted)| left == u32::MAX || counted.is_some())
    }

    fn uses_left(&self, left: &[(&str, u32)]) -> Result<Uses> {
        let mut uses = ANY_USES;
        for &(name, left) in left {
            let Some(index) = self.mover.rules.position(name) else {
                return Err(Error::invalid(format!(
                    "the field has no ability {name:?}: name one of its rules"
                )));
            };
            match self.mover.rules.abilities[index].cap().limit() {
                Some(cap) if left > cap => {
                    return Err(Error::invalid(format!(
                        "{left} uses of {name:?} are left, but the field's cap is {cap}: make it with a higher cap"
                    )));
                }
                Some(cap) if left == cap => {}
                _ => uses[index] = left,
            }
        }
        Ok(uses)
    }

    fn search(&self, pos: Pos, left: &Uses) -> Result<Option<Route>> {
        let restricted = left.iter().enumerate().filter(|(_, left)| **left != u32::MAX);
        let rules = restricted
            .fold(self.mover.rules.clone(), |rules, (at, &left)| rules.with_cap(at, Cap::AtMost(left)));
        let (here, there) = (&[pos][..], &self.sources[..]);
        let (starts, goals) = if self.way == Way::Forward { (there, here) } else { (here, there) };
        let question = Question { grid: &self.grid, starts, goals };
        let mut meter = Meter::new(&self.limits);
        let route =
            Mover::new(rules).routes(&mut General::default(), question, Order::Best, &mut meter)?.pop();
        Ok(route.filter(|route| route.cost() <= self.packing.scale.cost(self.most_ticks)))
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("grid", &self.grid).field("way", &self.way).finish_non_exhaustive()
    }
}
