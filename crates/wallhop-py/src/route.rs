//! Routes on their way to Python, and plans on their way back.

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;

use crate::arrays::{self, Cells, Matrix};
use crate::errors::{self, bad_value};

/// Reaches Python as `(cost, uses, cells, codes)`. A move's code is 0 for a walk, else 1 + its ability's place
/// in `uses`.
pub(crate) struct Route(pub wallhop::Route);

impl<'py> IntoPyObject<'py> for Route {
    type Target = pyo3::types::PyTuple;
    type Output = Bound<'py, Self::Target>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let Self(route) = self;
        let uses: Vec<_> = route.uses().collect();
        let mut cells = errors::buffer(2 * (route.moves() + 1))?;
        let mut codes = errors::buffer(route.moves())?;
        cells.extend([route.start().row as i64, route.start().col as i64]);
        for step in route.steps() {
            cells.extend([step.to.row as i64, step.to.col as i64]);
            codes.push(
                uses.iter().position(|&(name, _)| name == step.by.name()).map_or(0, |place| place as u8 + 1),
            );
        }
        let codes: Bound<PyArray1<u8>> = codes.into_pyarray(py);
        (route.cost(), uses.into_py_dict(py)?, arrays::matrix(py, cells, 2)?, codes).into_pyobject(py)
    }
}

#[pyclass(frozen, module = "wallhop._native")]
pub(crate) struct Plan(pub wallhop::Plan);

#[pymethods]
impl Plan {
    /// `cells` includes the start. With no `actions`, the moves are left open.
    #[new]
    fn new(cells: Cells, actions: Option<Vec<Option<String>>>) -> PyResult<Self> {
        let cells = cells.to_vec()?;
        let (&start, steps) =
            cells.split_first().ok_or_else(|| bad_value("the plan is empty; give its start at least"))?;
        let mut plan = wallhop::Plan::new(start);
        for (index, &to) in steps.iter().enumerate() {
            plan.push(to, actions.as_ref().and_then(|actions| actions.get(index)?.as_deref()));
        }
        Ok(Self(plan))
    }

    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Matrix<'py, i64>> {
        arrays::of_cells(py, std::iter::once(self.0.start()).chain(self.0.steps().map(|(to, _)| to)))
    }

    fn actions(&self) -> Vec<Option<&str>> {
        self.0.steps().map(|(_, by)| by).collect()
    }
}
