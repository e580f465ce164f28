//! Reads NumPy arrays where they lie, one row at a time, and hands buffers back without a copy.

use numpy::ndarray::ArrayView2;
use numpy::{Element, IntoPyArray, PyArray2, PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use wallhop::{Cell, Pos};

use crate::errors::{self, bad_value};

/// Indexed by the numbers of `wallhop.Kind`.
pub(crate) const KINDS: [Cell; 4] = [Cell::Open, Cell::Wall, Cell::Pit, Cell::Rock];

#[pyfunction]
pub(crate) fn check_size(rows: usize, cols: usize) -> PyResult<()> {
    wallhop::Grid::check_size(rows, cols).map_err(errors::of_core)
}

/// What an array says about the cells: the keyword of `Grid` that it came by.
#[derive(Clone, Copy)]
pub(crate) enum Meaning {
    Kinds,
    Passable,
    Costs,
    Mask(Cell),
}

pub(crate) fn is_wall_cost(cost: f64) -> bool {
    (cost <= 0.0) | (cost == f64::INFINITY)
}

/// A 2-D array of any of the number types that Rust has.
pub(crate) trait Table {
    fn size(&self) -> (usize, usize);
    fn read_row(&self, row: usize, values: &mut [f64]);
    /// As `read_row`, with a hardness of 1 for the costs that mean a wall.
    fn read_costs(&self, row: usize, costs: &mut [f64]);
    /// Raises cells in the order open, wall, pit, rock. Returns false if the row holds a value with no meaning.
    fn paint_row(&self, row: usize, meaning: Meaning, cells: &mut [Cell]) -> bool;
}

trait Number: Element + Copy {
    fn value(self) -> f64;
}

/// Pairs a row with `out`. The loop over adjacent values stands apart so that it is vectorised.
fn zip_row<T: Number, U>(
    array: ArrayView2<T>,
    row: usize,
    out: &mut [U],
    mut visit: impl FnMut(f64, &mut U),
) {
    let line = array.row(row);
    match line.as_slice() {
        Some(values) => values.iter().zip(out).for_each(|(value, out)| visit(value.value(), out)),
        None => line.iter().zip(out).for_each(|(value, out)| visit(value.value(), out)),
    }
}

impl<T: Number> Table for PyReadonlyArray2<'_, T> {
    fn size(&self) -> (usize, usize) {
        (self.shape()[0], self.shape()[1])
    }

    fn read_row(&self, row: usize, values: &mut [f64]) {
        zip_row(self.as_array(), row, values, |value, out| *out = value);
    }

    fn read_costs(&self, row: usize, costs: &mut [f64]) {
        zip_row(self.as_array(), row, costs, |cost, out| *out = if is_wall_cost(cost) { 1.0 } else { cost });
    }

    fn paint_row(&self, row: usize, meaning: Meaning, cells: &mut [Cell]) -> bool {
        let array = self.as_array();
        match meaning {
            Meaning::Passable => paint_where(array, row, cells, Cell::Wall, |value| value == 0.0),
            Meaning::Costs => paint_where(array, row, cells, Cell::Wall, is_wall_cost),
            Meaning::Mask(kind) => paint_where(array, row, cells, kind, |value| value != 0.0),
            Meaning::Kinds => {
                let mut is_valid = true;
                zip_row(array, row, cells, |value, cell| match kind_of(value) {
                    Some(kind) => *cell = kind.max(*cell),
                    None => is_valid = false,
                });
                is_valid
            }
        }
    }
}

fn paint_where<T: Number>(
    array: ArrayView2<T>,
    row: usize,
    cells: &mut [Cell],
    kind: Cell,
    is_marked: impl Fn(f64) -> bool,
) -> bool {
    let mut has_nan = false;
    zip_row(array, row, cells, |value, cell| {
        has_nan |= value.is_nan();
        // Keeping the old kind with an `else` compiles to a branch for 64-bit values; `max` is vectorised.
        *cell = (*cell).max(if is_marked(value) { kind } else { Cell::Open });
    });
    !has_nan
}

fn kind_of(value: f64) -> Option<Cell> {
    KINDS.get(value as usize).copied().filter(|&kind| f64::from(kind as u8) == value)
}

/// The error for a row that `paint_row` refused.
pub(crate) fn bad_row(table: &dyn Table, name: &str, meaning: Meaning, row: usize) -> PyErr {
    let mut values = vec![0.0; table.size().1];
    table.read_row(row, &mut values);
    let is_bad =
        |&value: &f64| if let Meaning::Kinds = meaning { kind_of(value).is_none() } else { value.is_nan() };
    let col = values.iter().position(is_bad).unwrap_or(0);
    let cure = match meaning {
        Meaning::Kinds => "use 0 (open), 1 (wall), 2 (pit) or 3 (rock)",
        Meaning::Costs => "give a cost, or inf for a wall",
        Meaning::Passable | Meaning::Mask(_) => "use True or False",
    };
    bad_value(format!("{name}[{row}, {col}] is {}; {cure}", values[col]))
}

macro_rules! readable {
    ($($number:ty),*) => {
        $(impl Number for $number {
            fn value(self) -> f64 {
                self as f64
            }
        })*

        pub(crate) fn table<'py>(array: &Bound<'py, PyAny>) -> PyResult<Box<dyn Table + 'py>> {
            $(if let Ok(array) = array.cast::<PyArray2<$number>>() {
                return Ok(Box::new(array.try_readonly()?));
            })*
            Err(PyTypeError::new_err("expected a 2-D array of numbers"))
        }
    };
}

readable!(u8, f64, f32, i64, i32, i8, u16, i16, u32, u64);

/// One `(row, col)` tuple, or an array with one in each row. Python has refused negative numbers.
#[derive(FromPyObject)]
pub(crate) enum Cells<'py> {
    One((usize, usize)),
    Many(PyReadonlyArray2<'py, i64>),
}

impl Cells<'_> {
    pub fn to_vec(&self) -> PyResult<Vec<Pos>> {
        match self {
            Self::One(pair) => Ok(vec![Pos::from(*pair)]),
            Self::Many(array) => {
                let array = array.as_array();
                let mut cells = errors::buffer(array.nrows())?;
                cells.extend(
                    array.rows().into_iter().map(|pair| Pos::new(pair[0] as usize, pair[1] as usize)),
                );
                Ok(cells)
            }
        }
    }
}

pub(crate) type Matrix<'py, T> = Bound<'py, PyArray2<T>>;

pub(crate) fn matrix<T: Element>(py: Python<'_>, values: Vec<T>, cols: usize) -> PyResult<Matrix<'_, T>> {
    let rows = values.len() / cols;
    values.into_pyarray(py).reshape([rows, cols])
}

pub(crate) fn of_cells(py: Python<'_>, cells: impl IntoIterator<Item = Pos>) -> PyResult<Matrix<'_, i64>> {
    matrix(py, cells.into_iter().flat_map(|pos| [pos.row as i64, pos.col as i64]).collect(), 2)
}
