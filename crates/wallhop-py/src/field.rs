//! Reads costs, routes and next steps off a reach field.

use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use wallhop::Pos;

use crate::arrays::{self, Cells, Matrix};
use crate::errors::{bad_value, of_core};
use crate::grid::off_map;
use crate::interrupt;
use crate::route::Route;

#[pyclass(frozen, module = "wallhop._native")]
pub(crate) struct Field {
    pub core: wallhop::Field,
    pub xy: bool,
}

impl Field {
    fn check(&self, pos: Pos) -> PyResult<Pos> {
        let size = (self.core.rows(), self.core.cols());
        if pos.row < size.0 && pos.col < size.1 {
            Ok(pos)
        } else {
            Err(bad_value(off_map(pos, size, self.xy)))
        }
    }
}

#[pymethods]
impl Field {
    fn costs<'py>(&self, py: Python<'py>) -> PyResult<Matrix<'py, f64>> {
        arrays::matrix(py, py.detach(|| self.core.costs()), self.core.cols())
    }

    fn route(
        &self,
        py: Python<'_>,
        cell: (usize, usize),
        left: Vec<(String, u32)>,
    ) -> PyResult<Option<Route>> {
        let pos = self.check(cell.into())?;
        let left: Vec<_> = left.iter().map(|(name, uses)| (name.as_str(), *uses)).collect();
        Ok(interrupt::run(py, || self.core.route(pos, &left))?.map_err(of_core)?.map(Route))
    }

    /// Each cell's next cell and the move's name, or the cell itself and None. `left` has a value for each cell.
    fn next_steps<'py>(
        &self,
        py: Python<'py>,
        cells: Cells,
        left: Vec<(String, PyReadonlyArray1<u32>)>,
    ) -> PyResult<(Matrix<'py, i64>, Vec<Option<String>>)> {
        let mut cells = cells.to_vec()?;
        let left: Vec<_> =
            left.iter().map(|(name, uses)| (name.as_str(), uses.as_array().to_vec())).collect();
        let advance = |(index, pos): (usize, &mut Pos)| {
            let own: Vec<_> = left.iter().map(|(name, uses)| (*name, uses[index])).collect();
            let step = self.core.next_step(self.check(*pos)?, &own).map_err(of_core)?;
            Ok(step.map(|step| {
                *pos = step.to;
                step.by.name().to_owned()
            }))
        };
        let actions =
            interrupt::run(py, || cells.iter_mut().enumerate().map(advance).collect::<PyResult<_>>())??;
        Ok((arrays::of_cells(py, cells)?, actions))
    }
}
