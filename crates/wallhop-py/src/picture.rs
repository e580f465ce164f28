//! A picture that owns what it shows.

use std::path::PathBuf;
use std::sync::Arc;

use numpy::{PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use wallhop::Pos;
use wallhop_io::write_whole;
use wallhop_picture::{self as picture, PictureFormat};

use crate::arrays::Cells;
use crate::errors::{bad_value, of_core, of_io};
use crate::history::Snapshot;
use crate::route::Plan;

#[pyclass(frozen, module = "wallhop._native")]
pub(crate) struct Picture {
    grid: Arc<wallhop::Grid>,
    title: String,
    starts: Vec<Pos>,
    goals: Vec<Pos>,
    /// With their captions.
    plans: Vec<(String, Py<Plan>)>,
    illegal_move: Option<usize>,
    costs: Option<Vec<f64>>,
}

impl Picture {
    fn drawing(&self) -> picture::Picture<'_> {
        let mut plans: Vec<_> =
            self.plans.iter().map(|(caption, plan)| (caption.clone(), &plan.get().0)).collect();
        let drawing = match (&self.costs, self.illegal_move) {
            (Some(costs), _) => picture::Picture::reach(&self.grid, costs),
            (None, Some(number)) if plans.len() == 1 => {
                picture::Picture::illegal(&self.grid, plans.remove(0).1, number)
            }
            (None, _) => picture::Picture::tradeoff(&self.grid, plans),
        };
        drawing.title(&self.title).starts(&self.starts).goals(&self.goals)
    }
}

#[pymethods]
impl Picture {
    #[new]
    #[pyo3(signature = (snapshot, title, *, starts=None, goals=None, plans=None, illegal_move=None, costs=None))]
    fn new(
        snapshot: &Snapshot,
        title: String,
        starts: Option<Cells>,
        goals: Option<Cells>,
        plans: Option<Vec<(String, Py<Plan>)>>,
        illegal_move: Option<usize>,
        costs: Option<PyReadonlyArray2<f64>>,
    ) -> PyResult<Self> {
        let listed = |cells: Option<Cells>| cells.map_or(Ok(Vec::new()), |cells| cells.to_vec());
        let (grid, plans) = (snapshot.grid()?, plans.unwrap_or_default());
        let stays_on_map = |plan: &wallhop::Plan| plan.steps().all(|(to, _)| grid.contains(to));
        let plans_fit = illegal_move.is_some() || plans.iter().all(|(_, plan)| stays_on_map(&plan.get().0));
        if !plans_fit || costs.as_ref().is_some_and(|costs| costs.shape() != [grid.rows(), grid.cols()]) {
            return Err(bad_value("this does not fit the grid; give the one that it was found on"));
        }
        Ok(Self {
            grid,
            title,
            starts: listed(starts)?,
            goals: listed(goals)?,
            plans,
            illegal_move,
            costs: costs.map(|costs| costs.as_array().iter().copied().collect()),
        })
    }

    fn png(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        py.detach(|| self.drawing().render(PictureFormat::Png)).map_err(of_core)
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        let format = PictureFormat::of(&path).map_err(bad_value)?;
        let bytes = py.detach(|| self.drawing().render(format)).map_err(of_core)?;
        py.detach(|| write_whole(&path, |file| file.write_all(&bytes))).map_err(of_io)
    }
}
