//! Lets a result keep the map as it was, with no copy when the result is made or when the map is edited.
//!
//! While a snapshot lives, edits note what they replace. Once the notes would outweigh a copy, the old map is
//! left to its snapshots and editing goes on in a copy, so an edit takes constant time on average.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use wallhop::{Cell, Grid, Pos, Result};

use crate::errors;

const CELLS_PER_NOTE: usize = 32;

struct Era {
    /// Also held by running searches, which an edit therefore neither waits for nor disturbs.
    grid: Arc<Grid>,
    replaced: Vec<(Pos, Cell, f64)>,
}

pub(crate) struct History(Mutex<Arc<Mutex<Era>>>);

#[pyclass(frozen, module = "wallhop._native")]
pub(crate) struct Snapshot {
    era: Arc<Mutex<Era>>,
    edits: usize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn new_era(grid: Arc<Grid>) -> Arc<Mutex<Era>> {
    Arc::new(Mutex::new(Era { grid, replaced: Vec::new() }))
}

impl History {
    pub fn new(grid: Arc<Grid>) -> Self {
        Self(Mutex::new(new_era(grid)))
    }

    pub fn current(&self) -> Arc<Grid> {
        lock(&lock(&self.0)).grid.clone()
    }

    pub fn current_with_snapshot(&self) -> (Arc<Grid>, Snapshot) {
        let shared = lock(&self.0);
        let era = lock(&shared);
        (era.grid.clone(), Snapshot { era: shared.clone(), edits: era.replaced.len() })
    }

    /// Runs `change`, which may touch only `cells`.
    pub fn edit(&self, cells: &[Pos], change: impl FnOnce(&mut Grid) -> Result<()>) -> Result<()> {
        let mut shared = lock(&self.0);
        let (grid, notes) = {
            let era = lock(&shared);
            (era.grid.clone(), era.replaced.len())
        };
        if Arc::strong_count(&shared) == 1 || notes + cells.len() > grid.rows() * grid.cols() / CELLS_PER_NOTE
        {
            *shared = new_era(grid);
        } else {
            let before = cells.iter().filter_map(|&pos| Some((pos, grid.cell(pos)?, grid.cost(pos)?)));
            lock(&shared).replaced.extend(before);
            drop(grid);
        }
        change(Arc::make_mut(&mut lock(&shared).grid))
    }
}

impl Snapshot {
    pub fn grid(&self) -> PyResult<Arc<Grid>> {
        let era = lock(&self.era);
        let mut grid = era.grid.clone();
        for &(pos, kind, cost) in era.replaced[self.edits..].iter().rev() {
            let grid = Arc::make_mut(&mut grid);
            grid.set(pos, kind).map_err(errors::of_core)?;
            if grid.cost(pos) != Some(cost) {
                grid.set_cost(pos, cost).map_err(errors::of_core)?;
            }
        }
        Ok(grid)
    }
}
