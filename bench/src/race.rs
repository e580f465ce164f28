//! wallhop's side of a case, and the peers run against it.

use std::hint::black_box;

use anyhow::Result;
use wallhop::{Cell, Grid, Rules, Solver};

use crate::bench::{Bench, Cost, Side, agree_on_all};
use crate::map::{Ends, Map};
use crate::peers::bfs::Bfs;

#[derive(Clone, Copy, PartialEq)]
pub enum Want {
    Cost,
    Route,
}

pub struct Wallhop {
    pub grid: Grid,
    pub solver: Solver,
}

impl Wallhop {
    pub fn new(map: &Map, rules: &Rules) -> Result<Wallhop> {
        let mut grid = Grid::from_rows(map.rows, map.cols, |row, cells| {
            for (cell, &blocked) in cells.iter_mut().zip(&map.blocked[row * map.cols..]) {
                *cell = if blocked { map.obstacle } else { Cell::Open };
            }
            Ok::<_, wallhop::Error>(())
        })?;
        if let Some(given) = &map.costs {
            grid.set_costs(|row, costs| {
                for (cost, &given) in costs.iter_mut().zip(&given[row * map.cols..]) {
                    *cost = given.into();
                }
            })?;
        }
        Ok(Self { grid, solver: Solver::new(rules.clone())? })
    }

    pub fn ask(&mut self, want: Want, (start, goal): Ends) -> Result<Cost> {
        Ok(match want {
            Want::Cost => self.solver.cost(&self.grid, start, goal)?,
            Want::Route => self.solver.route(&self.grid, start, goal)?.map(|route| {
                // The peers return a list of cells, so wallhop pays for one too.
                let mut cells = Vec::with_capacity(route.moves() + 1);
                cells.extend(route.cells());
                black_box(cells);
                route.cost()
            }),
        })
    }
}

/// wallhop's answers to a case, and the sides that have been timed and found to agree with them.
pub struct Race<'a> {
    case: &'a str,
    queries: &'a [Ends],
    pub answers: Vec<Cost>,
    pub note: String,
    pub sides: Vec<Side>,
}

impl<'a> Race<'a> {
    /// Times wallhop, on a new grid and solver so that what they build lazily counts as set-up.
    pub fn start(
        bench: &Bench,
        case: &'a str,
        map: &Map,
        rules: &Rules,
        want: Want,
        queries: &'a [Ends],
    ) -> Result<Self> {
        let (side, answers, wallhop) = bench.time(
            "wallhop",
            || Wallhop::new(map, rules),
            |wallhop| queries.iter().map(|&ends| wallhop.ask(want, ends)).collect(),
        )?;
        let note = wallhop.solver.last_engine().into();
        Ok(Self { case, queries, answers, note, sides: vec![side.per(queries.len())] })
    }

    /// Times a peer on the same queries, and fails if an answer differs. Of two variants that run
    /// in a row under one name, the faster is kept.
    pub fn against<Peer>(
        &mut self,
        bench: &Bench,
        name: &'static str,
        build: impl FnOnce() -> Peer,
        mut query: impl FnMut(&mut Peer, Ends) -> Cost,
    ) -> Result<()> {
        let (side, answers, _) = bench.time(
            name,
            || Ok(build()),
            |peer| Ok(self.queries.iter().map(|&ends| query(peer, ends)).collect::<Vec<_>>()),
        )?;
        let side = side.per(self.queries.len());
        let faster_variant =
            self.sides.pop_if(|last| last.name == name).filter(|last| last.value < side.value);
        self.sides.push(faster_variant.unwrap_or(side));
        agree_on_all(self.case, name, &self.answers, &answers)
    }

    /// The baseline: the faster form of dominance BFS. With no break there is nothing to sift.
    pub fn against_dominance(&mut self, bench: &Bench, map: &Map, breaks: u8) -> Result<()> {
        let build = || Bfs::dominance(map);
        self.against(bench, "dominance BFS", build, |bfs, ends| bfs.cost::<false>(ends, breaks))?;
        if breaks > 0 {
            self.against(bench, "dominance BFS", build, |bfs, ends| bfs.cost::<true>(ends, breaks))?;
        }
        Ok(())
    }

    pub fn finish(self, bench: &mut Bench, table: &'static str) {
        bench.record(table, self.case, &self.note, self.sides);
    }
}
