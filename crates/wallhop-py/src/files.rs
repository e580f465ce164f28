//! The loader's options, and the files that are not maps.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use numpy::{PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use wallhop::Pos;
use wallhop_io::{Coordinates, MapInfo, Note, Source, Spelling, SymbolCost};

use crate::arrays::{self, KINDS, Matrix};
use crate::errors::of_io;

#[pyclass(frozen, module = "wallhop._native")]
pub(crate) struct LoadOptions(pub wallhop_io::LoadOptions);

#[pymethods]
impl LoadOptions {
    #[new]
    #[pyo3(signature = (
        *, open, wall, pit, rock, cost, costs, format, header, threshold, invert, cell_size, unknown,
        layer, rock_layer, pit_layer, property
    ))]
    #[expect(clippy::too_many_arguments, reason = "Python keywords")]
    fn new(
        open: Vec<String>,
        wall: Vec<String>,
        pit: Vec<String>,
        rock: Vec<String>,
        cost: Vec<(String, f64)>,
        costs: bool,
        format: Option<&str>,
        header: Option<&str>,
        threshold: Option<f64>,
        invert: bool,
        cell_size: Option<usize>,
        unknown: Option<usize>,
        layer: Vec<String>,
        rock_layer: Vec<String>,
        pit_layer: Vec<String>,
        property: Vec<String>,
    ) -> PyResult<Self> {
        let cost: Result<_, _> =
            cost.into_iter().map(|(symbol, cost)| SymbolCost::new(symbol, cost)).collect();
        Ok(Self(wallhop_io::LoadOptions {
            open,
            wall,
            pit,
            rock,
            cost: cost.map_err(of_io)?,
            costs,
            format: format.map(str::parse).transpose().map_err(of_io)?,
            header: header.map(str::parse).transpose().map_err(of_io)?,
            threshold,
            invert,
            cell_size,
            unknown: unknown.map(|kind| KINDS[kind]),
            layer,
            rock_layer,
            pit_layer,
            property,
            ..Default::default()
        }))
    }
}

pub(crate) fn messages(notes: &[Note]) -> Vec<String> {
    notes.iter().map(|note| note.message(Spelling::Keywords)).collect()
}

pub(crate) fn coordinates(info: &MapInfo, xy: bool, world: bool) -> PyResult<Coordinates> {
    match (world, xy) {
        (true, _) => info.world().map(Coordinates::World).map_err(of_io),
        (false, true) => Ok(Coordinates::Xy),
        (false, false) => Ok(Coordinates::RowCol),
    }
}

/// A file of queries, as a dictionary.
#[derive(IntoPyObject)]
pub(crate) struct Queries<'py> {
    starts: Matrix<'py, i64>,
    goals: Matrix<'py, i64>,
    /// Why a line is no query, by its index. Its ends are placeholders.
    faults: BTreeMap<usize, String>,
    /// The lengths of a Moving AI scenario.
    published: Option<Vec<f64>>,
    notes: Vec<String>,
}

pub(crate) fn read_queries<'py>(
    py: Python<'py>,
    path: &Path,
    grid: &wallhop::Grid,
    coordinates: &Coordinates,
) -> PyResult<Queries<'py>> {
    let file =
        py.detach(|| wallhop_io::read_queries(&Source::file(path)?, grid, coordinates)).map_err(of_io)?;
    let queries = || file.lines.iter().map(|line| line.query.as_ref());
    let faults = queries()
        .enumerate()
        .filter_map(|(index, query)| Some((index, query.err()?.message(Spelling::Keywords))));
    let published = queries().map(|query| query.ok().and_then(|query| query.published).unwrap_or(f64::NAN));
    let corner = Pos::new(0, 0);
    Ok(Queries {
        starts: arrays::of_cells(py, queries().map(|query| query.map_or(corner, |query| query.start)))?,
        goals: arrays::of_cells(py, queries().map(|query| query.map_or(corner, |query| query.goal)))?,
        faults: faults.collect(),
        published: file.scenario.then(|| published.collect()),
        notes: messages(&file.notes),
    })
}

#[pyfunction]
pub(crate) fn write_field(path: PathBuf, costs: PyReadonlyArray2<f64>) -> PyResult<()> {
    wallhop_io::write_field(&path, costs.shape()[0], costs.shape()[1], costs.as_slice()?).map_err(of_io)
}
