//! Gathers the answers of a batch into arrays.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use wallhop::{Batch, Pos};

use crate::errors::{self, of_core};
use crate::interrupt;
use crate::question::Question;
use crate::route::Route;

pub(crate) struct Options {
    pub threads: Option<usize>,
    pub keep_routes: bool,
    /// Whether to go on after a query that fails.
    pub keep_errors: bool,
}

/// As a dictionary.
#[derive(IntoPyObject)]
pub(crate) struct Answers<'py> {
    costs: Bound<'py, PyArray1<f64>>,
    /// For each query its moves and then its uses of each ability, or -1 for all of them.
    counts: Bound<'py, PyArray1<i64>>,
    routes: Vec<Option<Route>>,
    errors: BTreeMap<usize, String>,
}

pub(crate) fn run<'py>(
    py: Python<'py>,
    question: &Question,
    queries: &[(Pos, Pos)],
    options: Options,
) -> PyResult<Answers<'py>> {
    let rules = &question.rules.get().core;
    let counts_each = 1 + rules.abilities().len();
    let mut costs = errors::buffer(queries.len())?;
    let mut counts = errors::buffer(queries.len() * counts_each)?;
    let mut routes = Vec::new();
    let mut failures = Vec::new();
    let gather = |index, answer: wallhop::Result<Option<wallhop::Route>>| {
        let missing = if answer.is_ok() { f64::INFINITY } else { f64::NAN };
        let route = answer.unwrap_or_else(|error| {
            failures.push((index, error));
            None
        });
        costs.push(route.as_ref().map_or(missing, wallhop::Route::cost));
        if let Some(route) = &route {
            counts.push(route.moves() as i64);
            counts.extend(route.uses().map(|(_, uses)| uses as i64));
        }
        counts.resize(costs.len() * counts_each, -1);
        if options.keep_routes {
            routes.push(route.map(Route));
        }
        if options.keep_errors || failures.is_empty() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    interrupt::run_aside(py, &question.limits.get().0, |limits| {
        let mut batch = Batch::new(rules.clone())?.limits(limits);
        if let Some(threads) = options.threads {
            batch = batch.threads(threads);
        }
        batch.run(&question.grid, queries, gather)
    })?
    .map_err(of_core)?;
    if let Some((index, error)) = failures.first().filter(|_| !options.keep_errors) {
        let message =
            format!("query {index}: {}; errors=\"keep\" answers the others", question.explain(error));
        return Err(errors::worded(error, message));
    }
    let errors = failures.iter().map(|(index, error)| (*index, question.explain(error))).collect();
    Ok(Answers { costs: costs.into_pyarray(py), counts: counts.into_pyarray(py), routes, errors })
}
