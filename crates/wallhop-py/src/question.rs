//! A map as it is now, rules and limits: all that a search needs but its ends.

use std::cell::Cell;
use std::sync::Arc;

use pyo3::prelude::*;
use wallhop::{Error, Pos, Solver, Verdict};
use wallhop_io::{MapInfo, Spelling};

use crate::arrays::Cells;
use crate::field::Field;
use crate::grid::{Grid, off_map, written};
use crate::history::Snapshot;
use crate::route::{Plan, Route};
use crate::rules::{Limits, Rules};
use crate::{batch, errors, interrupt};

thread_local! {
    /// Each thread keeps one solver, and so its buffers, from question to question.
    static IDLE_SOLVER: Cell<Option<Solver>> = const { Cell::new(None) };
}

/// Short-lived: while it holds the map, an edit has to copy it.
#[pyclass(frozen, module = "wallhop._native")]
pub(crate) struct Question {
    pub grid: Arc<wallhop::Grid>,
    info: Arc<MapInfo>,
    pub rules: Py<Rules>,
    pub limits: Py<Limits>,
    #[pyo3(get)]
    snapshot: Py<Snapshot>,
}

/// One of two: a legal plan as a route, with the best cost; or an illegal move's number, and why.
type Checked = (Option<(Route, f64)>, Option<(usize, String)>);

impl Question {
    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        ask: impl FnOnce(&mut Solver, &wallhop::Grid) -> wallhop::Result<T> + Send,
    ) -> PyResult<T> {
        let rules = &self.rules.get().core;
        let answer = interrupt::run(py, || {
            let mut solver = match IDLE_SOLVER.take() {
                Some(mut solver) => solver.set_rules(rules.clone()).map(|()| solver),
                None => Solver::new(rules.clone()),
            }?;
            solver.set_limits(interrupt::heeding(&self.limits.get().0));
            let answer = ask(&mut solver, &self.grid);
            // A search that ran away has buffers that are not worth their memory.
            if !answer.as_ref().is_err_and(|error| error.is_limit() || *error == Error::Cancelled) {
                IDLE_SOLVER.set(Some(solver));
            }
            answer
        })?;
        answer.map_err(|error| errors::worded(&error, self.explain(&error)))
    }

    /// The error in Python's terms, with the likely mix-ups for a misplaced end.
    pub fn explain(&self, error: &Error) -> String {
        let xy = self.rules.get().xy;
        let (pos, mut message) = match *error {
            Error::OffMap { pos, rows, cols, .. } => (pos, off_map(pos, (rows, cols), xy)),
            Error::StartNotOpen { pos, cell, .. } => {
                let mut message =
                    format!("the start {} is a {cell}; start on an open cell", written(pos, xy));
                if let Some(hint) = self.info.swap_hint().filter(|_| cell == wallhop::Cell::Wall) {
                    message += &format!("; {} to load()", hint.message(Spelling::Keywords));
                }
                (pos, message)
            }
            _ => return error.to_string(),
        };
        if self.grid.cell(Pos::new(pos.col, pos.row)) == Some(wallhop::Cell::Open) {
            message += if xy {
                "; if it is (row, col), leave out xy=True"
            } else {
                "; if it is (x, y), give xy=True"
            };
        }
        message
    }
}

#[pymethods]
impl Question {
    #[new]
    fn new(py: Python<'_>, grid: &Grid, rules: Py<Rules>, limits: Py<Limits>) -> PyResult<Self> {
        let (current, snapshot) = grid.history.current_with_snapshot();
        Ok(Self { grid: current, info: grid.info.clone(), rules, limits, snapshot: Py::new(py, snapshot)? })
    }

    fn route(&self, py: Python<'_>, starts: Cells, goals: Cells) -> PyResult<Option<Route>> {
        let (starts, goals) = (starts.to_vec()?, goals.to_vec()?);
        Ok(self.ask(py, |solver, grid| solver.route(grid, starts, goals))?.map(Route))
    }

    fn cost(&self, py: Python<'_>, starts: Cells, goals: Cells) -> PyResult<Option<f64>> {
        let (starts, goals) = (starts.to_vec()?, goals.to_vec()?);
        self.ask(py, |solver, grid| solver.cost(grid, starts, goals))
    }

    /// The route, and whether it ends at a goal.
    fn nearest(&self, py: Python<'_>, starts: Cells, goals: Cells) -> PyResult<(Route, bool)> {
        let (starts, goals) = (starts.to_vec()?, goals.to_vec()?);
        let route = self.ask(py, |solver, grid| solver.nearest(grid, starts, &goals))?;
        let found = goals.contains(&route.end());
        Ok((Route(route), found))
    }

    fn needs(&self, py: Python<'_>, starts: Cells, goals: Cells) -> PyResult<Vec<(String, Option<u32>)>> {
        let (starts, goals) = (starts.to_vec()?, goals.to_vec()?);
        let needs = self.ask(py, |solver, grid| solver.needs(grid, starts, goals))?;
        Ok(needs.into_iter().map(|need| (need.ability, need.cap)).collect())
    }

    fn tradeoff(&self, py: Python<'_>, starts: Cells, goals: Cells) -> PyResult<Vec<Route>> {
        let (starts, goals) = (starts.to_vec()?, goals.to_vec()?);
        Ok(self
            .ask(py, |solver, grid| solver.tradeoff(grid, starts, goals))?
            .into_iter()
            .map(Route)
            .collect())
    }

    fn reach(&self, py: Python<'_>, ends: Cells, to_goals: bool, within: Option<f64>) -> PyResult<Field> {
        let ends = ends.to_vec()?;
        let field = self.ask(py, |solver, grid| match to_goals {
            true => solver.reach_to(grid, ends, within),
            false => solver.reach_from(grid, ends, within),
        })?;
        Ok(Field { core: field, xy: self.rules.get().xy })
    }

    fn verify(&self, py: Python<'_>, starts: Cells, goals: Cells, plan: &Plan) -> PyResult<Checked> {
        let (starts, goals) = (starts.to_vec()?, goals.to_vec()?);
        match self.ask(py, |solver, grid| solver.verify(grid, starts, goals, &plan.0))? {
            Verdict::Legal { route, best, .. } => Ok((Some((Route(route), best)), None)),
            Verdict::Illegal { move_number, why, .. } => Ok((None, Some((move_number, why.to_string())))),
            other => unreachable!("the core of this release has no verdict {other:?}"),
        }
    }

    #[pyo3(signature = (starts, goals, *, threads, keep_routes, keep_errors))]
    fn batch<'py>(
        &self,
        py: Python<'py>,
        starts: Cells,
        goals: Cells,
        threads: Option<usize>,
        keep_routes: bool,
        keep_errors: bool,
    ) -> PyResult<batch::Answers<'py>> {
        let queries: Vec<_> = starts.to_vec()?.into_iter().zip(goals.to_vec()?).collect();
        batch::run(py, self, &queries, batch::Options { threads, keep_routes, keep_errors })
    }
}
