//! wallhop's side of a race.

use std::collections::HashSet;
use std::hint::black_box;
use std::time::Duration;

use anyhow::{Context, Result};
use wallhop::{Cell, Diagonal, Field, Grid, Item, Limits, Link, Pos, Route, Rules, Solver};

use crate::bench::{Cost, checksum};
use crate::course::Course;
use crate::map::{Ends, Map};
use crate::question::{Question, Twist, Want};
use crate::races::Search;

/// A case that takes longer fails, so that one cliff cannot hold up the whole run.
const TIME_LIMIT: Duration = Duration::from_secs(20);

pub struct Wallhop {
    pub grid: Grid,
    pub solver: Solver,
    want: Want,
    second_goal: Option<Pos>,
    field: Option<Field>,
}

impl Wallhop {
    /// For the question without its twist, but for fractions.
    pub fn new(map: &Map, question: Question) -> Result<Self> {
        let mut grid = Grid::from_rows(map.rows, map.cols, |row, cells| {
            for (cell, &blocked) in cells.iter_mut().zip(&map.blocked[row * map.cols..]) {
                *cell = if blocked { map.obstacle } else { Cell::Open };
            }
            Ok::<_, wallhop::Error>(())
        })?;
        if question.twist == Some(Twist::Fractions) {
            grid.set_costs(|row, costs| {
                (row * map.cols..).zip(costs).for_each(|(index, cost)| *cost = map.fractional_cost(index));
            })?;
        } else if let Some(given) = &map.costs {
            grid.set_costs(|row, costs| {
                costs
                    .iter_mut()
                    .zip(&given[row * map.cols..])
                    .for_each(|(cost, &given)| *cost = given.into());
            })?;
        }
        let mut rules =
            Rules::new().diagonal(if question.diagonals { Diagonal::Strict } else { Diagonal::Never });
        if question.breaks > 0 {
            rules = rules.breaks(u32::from(question.breaks));
        }
        if question.jumps > 0 {
            rules = rules.jumps(u32::from(question.jumps));
        }
        let mut solver = Solver::new(rules)?;
        solver.set_limits(Limits::new().time(TIME_LIMIT));
        Ok(Self { grid, solver, want: question.want, second_goal: None, field: None })
    }

    pub fn for_course(course: &Course, question: Question) -> Result<Self> {
        let mut wallhop = Self::new(&course.map, question)?;
        if let Some(twist) = question.twist {
            wallhop.twist(twist, course, question)?;
        }
        Ok(wallhop)
    }

    fn twist(&mut self, twist: Twist, course: &Course, question: Question) -> Result<()> {
        let mut rules = self.solver.rules().clone();
        match twist {
            Twist::Fractions | Twist::CutCorners => {}
            Twist::Price => rules = rules.break_price(Twist::PRICE),
            Twist::FewestTurns => rules = rules.fewest_turns(true),
            Twist::FurtherJump => rules = rules.jumps(u32::from(question.jumps) + 1),
            Twist::SecondGoal => self.second_goal = Some(course.map.beside(course.queries[0].1)),
            Twist::Blocked => rules = rules.blocked(self.off_the_route(course)?),
            Twist::DearerCell => {
                let [cell, ..] = self.off_the_route(course)?;
                self.grid.set_cost(cell, 10.0)?;
            }
            Twist::Fences => {
                for cell in self.off_the_route(course)? {
                    self.grid
                        .fence(cell, course.map.neighbours(cell).next().context("a map of one cell")?)?;
                }
            }
            Twist::Links => {
                let cells = self.off_the_route(course)?;
                for (&a, &b) in cells.iter().zip(cells.iter().rev()) {
                    // Both ends are as far from the start, so the price keeps it from being a shortcut.
                    self.grid.link(Link::new(a, b).price((course.map.rows / 2) as f64))?;
                }
            }
            Twist::Keys => {
                for (name, &(key, door)) in ('a'..).zip(&course.keys) {
                    self.grid.put(key, Some(Item::Key(name.into())))?;
                    self.grid.put(door, Some(Item::Door(name.into())))?;
                }
            }
        }
        Ok(self.solver.set_rules(rules)?)
    }

    /// Open cells that the best route avoids, spread along the diagonal that it has to cross.
    fn off_the_route(&mut self, Course { map, queries, .. }: &Course) -> Result<[Pos; 4]> {
        let (start, goal) = queries[0];
        let route = self.solver.route(&self.grid, start, goal)?.context("there is no route to avoid")?;
        let taken: HashSet<Pos> = route.cells().collect();
        Ok([1, 3, 7, 9].map(|tenths| {
            let onwards =
                map.positions().skip(map.rows * tenths / 10 * map.cols + map.cols * (10 - tenths) / 10);
            let mut free = onwards.filter(|pos| !map.blocked[map.index(*pos)] && !taken.contains(pos));
            free.next().expect("the route does not fill the map")
        }))
    }
}

impl Search for Wallhop {
    fn ask(&mut self, (start, goal): Ends) -> Result<Cost> {
        let Self { grid, solver, .. } = self;
        let goals = [goal, self.second_goal.unwrap_or(goal)];
        let goals = &goals[..1 + usize::from(self.second_goal.is_some())];
        Ok(match self.want {
            Want::Cost => solver.cost(grid, start, goals)?,
            Want::Route => solver.route(grid, start, goals)?.map(listed),
            Want::Nearest => Some(listed(solver.nearest(grid, start, goals)?)),
            Want::Needs => solver.needs(grid, start, goals)?[0].cap.map(f64::from),
            Want::Range(within) => {
                Some(checksum(solver.reach_from(grid, start, Some(within.into()))?.iter().collect()))
            }
            Want::Field => {
                self.field = Some(solver.reach_from(grid, start, None)?);
                None
            }
        })
    }

    fn field_cost(&self, pos: Pos) -> Cost {
        self.field.as_ref()?.cost(pos)
    }

    fn engine(&self) -> &'static str {
        self.solver.last_engine()
    }
}

/// The route's cost. The peers return a list of cells, so wallhop pays for one too.
fn listed(route: Route) -> f64 {
    black_box(route.cells().collect::<Vec<_>>());
    route.cost()
}
