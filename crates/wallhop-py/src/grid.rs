//! A map that threads can share, and what its file said about it.

use std::path::PathBuf;
use std::sync::Arc;

use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use wallhop::{Cell, MAX_COST, MIN_COST, Pos};
use wallhop_io::{Format, Map, MapInfo, Source, Spelling};

use crate::arrays::{self, Cells, KINDS, Matrix, Meaning};
use crate::errors::{self, bad_value, of_core, of_io};
use crate::files::{self, LoadOptions};
use crate::history::{History, Snapshot};

#[pyclass(frozen, module = "wallhop._native")]
pub(crate) struct Grid {
    pub history: History,
    pub info: Arc<MapInfo>,
}

/// Lets `?` pass both kinds of error out of a row's closure.
struct RowError(PyErr);

impl From<wallhop::Error> for RowError {
    fn from(error: wallhop::Error) -> Self {
        Self(of_core(error))
    }
}

type Array<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

impl Grid {
    fn loaded(map: wallhop_io::Result<Map>) -> PyResult<(Self, Vec<String>)> {
        let Map { grid, info, notes, .. } = map.map_err(of_io)?;
        Ok((Self { history: History::new(Arc::new(grid)), info: Arc::new(info) }, files::messages(&notes)))
    }
}

#[pymethods]
impl Grid {
    /// Python has checked that the arrays have this shape.
    #[new]
    #[pyo3(signature = (shape, *, costs=None, passable=None, walls=None, kinds=None, pits=None, rocks=None, info=None))]
    #[expect(clippy::too_many_arguments, reason = "Python keywords")]
    fn new(
        shape: (usize, usize),
        costs: Array,
        passable: Array,
        walls: Array,
        kinds: Array,
        pits: Array,
        rocks: Array,
        info: Option<&str>,
    ) -> PyResult<Self> {
        let mut layers = Vec::new();
        for (name, meaning, array) in [
            ("costs", Meaning::Costs, costs),
            ("passable", Meaning::Passable, passable),
            ("walls", Meaning::Mask(Cell::Wall), walls),
            ("kinds", Meaning::Kinds, kinds),
            ("pits", Meaning::Mask(Cell::Pit), pits),
            ("rocks", Meaning::Mask(Cell::Rock), rocks),
        ] {
            if let Some(array) = array {
                layers.push((name, meaning, arrays::table(array)?));
            }
        }
        let paint = |row, cells: &mut [Cell]| {
            layers.iter().try_for_each(|(name, meaning, table)| match table.paint_row(row, *meaning, cells) {
                true => Ok(()),
                false => Err(RowError(arrays::bad_row(&**table, name, *meaning, row))),
            })
        };
        let mut grid = wallhop::Grid::from_rows(shape.0, shape.1, paint).map_err(|RowError(error)| error)?;
        if let Some((_, Meaning::Costs, table)) = layers.first() {
            grid.set_costs(|row, costs| table.read_costs(row, costs)).map_err(of_core)?;
        }
        let info = info.map_or(Ok(MapInfo::new(Format::Npy)), serde_json::from_str).map_err(bad_value)?;
        Ok(Self { history: History::new(Arc::new(grid)), info: Arc::new(info) })
    }

    #[staticmethod]
    fn load_file(py: Python<'_>, path: PathBuf, options: &LoadOptions) -> PyResult<(Self, Vec<String>)> {
        Self::loaded(py.detach(|| wallhop_io::load(&Source::file(&path)?, &options.0)))
    }

    #[staticmethod]
    fn load_bytes(py: Python<'_>, content: &[u8], options: &LoadOptions) -> PyResult<(Self, Vec<String>)> {
        Self::loaded(py.detach(|| wallhop_io::load(&Source::new("the map", content), &options.0)))
    }

    #[staticmethod]
    fn load_array(array: &Bound<'_, PyAny>, options: &LoadOptions) -> PyResult<(Self, Vec<String>)> {
        let table = arrays::table(array)?;
        let (rows, cols) = table.size();
        Self::loaded(wallhop_io::load_numbers(
            rows,
            cols,
            |row, values| table.read_row(row, values),
            &options.0,
        ))
    }

    /// A grid of its own with the cells of `snapshot`.
    fn as_of(&self, snapshot: &Snapshot) -> PyResult<Self> {
        Ok(Self { history: History::new(snapshot.grid()?), info: self.info.clone() })
    }

    fn snapshot(&self) -> Snapshot {
        self.history.current_with_snapshot().1
    }

    fn same_as(&self, other: &Self) -> bool {
        self.info == other.info && self.history.current() == other.history.current()
    }

    fn shape(&self) -> (usize, usize) {
        let grid = self.history.current();
        (grid.rows(), grid.cols())
    }

    fn info(&self) -> PyResult<String> {
        serde_json::to_string(&*self.info).map_err(bad_value)
    }

    fn has_costs(&self) -> bool {
        self.history.current().has_costs()
    }

    fn kind(&self, cell: (usize, usize)) -> PyResult<u8> {
        let kind = self.history.current().cell(cell.into());
        kind.map(|kind| kind as u8).ok_or_else(|| bad_value(off_map(cell.into(), self.shape(), false)))
    }

    fn kinds<'py>(&self, py: Python<'py>) -> PyResult<Matrix<'py, u8>> {
        let grid = self.history.current();
        let mut kinds = errors::buffer(grid.rows() * grid.cols())?;
        for cells in (0..grid.rows()).filter_map(|row| grid.row(row)) {
            kinds.extend(cells.iter().map(|&kind| kind as u8));
        }
        arrays::matrix(py, kinds, grid.cols())
    }

    fn costs<'py>(&self, py: Python<'py>) -> PyResult<Matrix<'py, f64>> {
        let grid = self.history.current();
        let mut costs = errors::buffer(grid.rows() * grid.cols())?;
        for row in 0..grid.rows() {
            costs.extend((0..grid.cols()).filter_map(|col| grid.cost(Pos::new(row, col))));
        }
        arrays::matrix(py, costs, grid.cols())
    }

    /// `costs` has one value for each cell. On an error nothing changes.
    fn set(&self, cells: Cells, kind: Option<usize>, costs: Option<PyReadonlyArray1<f64>>) -> PyResult<()> {
        let cells = cells.to_vec()?;
        let costs: Vec<_> = costs.map_or_else(Vec::new, |costs| costs.as_array().to_vec());
        let size = self.shape();
        if let Some(&pos) = cells.iter().find(|pos| pos.row >= size.0 || pos.col >= size.1) {
            return Err(bad_value(off_map(pos, size, false)));
        }
        let change = |grid: &mut wallhop::Grid| {
            // The grid refuses a bad cost in its own words, so one of those goes first.
            let priced = || cells.iter().zip(&costs);
            let refused = priced().find(|(_, cost)| !(MIN_COST..=MAX_COST).contains(*cost));
            refused.into_iter().chain(priced()).try_for_each(|(&pos, &cost)| grid.set_cost(pos, cost))?;
            kind.map_or(Ok(()), |kind| cells.iter().try_for_each(|&pos| grid.set(pos, KINDS[kind])))
        };
        self.history.edit(&cells, change).map_err(of_core)
    }

    /// The cells marked as starts, and as goals.
    fn markers<'py>(&self, py: Python<'py>) -> PyResult<(Matrix<'py, i64>, Matrix<'py, i64>)> {
        let of = |cells: &[Pos]| arrays::of_cells(py, cells.iter().copied());
        Ok((of(&self.info.starts)?, of(&self.info.goals)?))
    }

    fn default_starts<'py>(&self, py: Python<'py>) -> PyResult<Matrix<'py, i64>> {
        arrays::of_cells(py, self.info.default_starts().map_err(of_io)?)
    }

    fn default_goals<'py>(&self, py: Python<'py>) -> PyResult<Matrix<'py, i64>> {
        arrays::of_cells(py, self.info.default_goals(&self.history.current()).map_err(of_io)?)
    }

    fn object_cells<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Matrix<'py, i64>> {
        arrays::of_cells(py, self.info.object(name, &self.history.current()).map_err(of_io)?)
    }

    fn cells_at<'py>(&self, py: Python<'py>, points: Vec<[f64; 2]>) -> PyResult<Matrix<'py, i64>> {
        let world = self.info.world().map_err(of_io)?;
        let cells: Result<Vec<_>, _> = points.into_iter().map(|[x, y]| world.cell(x, y)).collect();
        arrays::of_cells(py, cells.map_err(of_io)?)
    }

    fn centers<'py>(&self, py: Python<'py>, cells: Cells) -> PyResult<Matrix<'py, f64>> {
        let world = self.info.world().map_err(of_io)?;
        arrays::matrix(py, cells.to_vec()?.into_iter().flat_map(|pos| world.centre(pos)).collect(), 2)
    }

    fn breaks_warning(&self) -> Option<String> {
        self.info.breaks_warning(&self.history.current()).map(|note| note.message(Spelling::Keywords))
    }

    fn read_queries<'py>(
        &self,
        py: Python<'py>,
        path: PathBuf,
        xy: bool,
        world: bool,
    ) -> PyResult<files::Queries<'py>> {
        files::read_queries(py, &path, &self.history.current(), &files::coordinates(&self.info, xy, world)?)
    }

    fn read_plan(&self, path: PathBuf, xy: bool, world: bool) -> PyResult<crate::route::Plan> {
        let coordinates = files::coordinates(&self.info, xy, world)?;
        let plan = Source::file(path).and_then(|source| wallhop_io::read_plan(&source, &coordinates));
        plan.map(crate::route::Plan).map_err(of_io)
    }
}

/// A position as the caller wrote it.
pub(crate) fn written(pos: Pos, xy: bool) -> String {
    if xy { format!("({}, {})", pos.col, pos.row) } else { format!("({}, {})", pos.row, pos.col) }
}

pub(crate) fn off_map(pos: Pos, (rows, cols): (usize, usize), xy: bool) -> String {
    let last = written(Pos::new(rows - 1, cols - 1), xy);
    let order = if xy { "(x, y)" } else { "(row, col)" };
    format!("{} is off the map; give {order} from (0, 0) to {last}", written(pos, xy))
}
