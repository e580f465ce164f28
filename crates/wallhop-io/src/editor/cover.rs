//! Finds the cells of a selection, within a bound on the work.

use std::collections::BTreeSet;
use std::ops::Range;

use wallhop::Pos;

use super::level::{Level, Object};
use super::selector::Selection;
use super::shape::first_centre;
use crate::cancel::Cancel;
use crate::error::{Error, Result};
use crate::memory::try_push;
use crate::message::{Note, count, quote};

/// A few lines of a file can describe any number of shapes as large as the map. Real levels stay far under
/// these bounds, which are a few seconds' work: the points and crossings of outlines, and the cells covered.
const MAX_OUTLINE_STEPS: u64 = 1 << 25;
const MAX_COVERED: u64 = 1 << 32;
/// The most cells that one selector may give an item, an end or a portal.
const MAX_LISTED: usize = 1 << 22;

pub(super) struct Cover<'a> {
    level: &'a Level<'a>,
    cancel: &'a Cancel,
    outline_steps: u64,
    covered: u64,
    /// The objects that were to cover cells, and covered none.
    idle: BTreeSet<*const Object>,
    /// A layer that was used although its tiles are drawn elsewhere.
    shifted: Option<&'a str>,
}

impl<'a> Cover<'a> {
    pub(super) fn new(level: &'a Level<'a>, cancel: &'a Cancel) -> Self {
        Self { level, cancel, outline_steps: 0, covered: 0, idle: BTreeSet::new(), shifted: None }
    }

    /// Visits each run of covered cells, by their indices in reading order. Runs may overlap.
    pub(super) fn runs(
        &mut self,
        selection: &Selection,
        mut visit: impl FnMut(Range<usize>) -> Result<()>,
    ) -> Result<()> {
        self.tile_runs(selection, &mut visit)?;
        for &object in &selection.objects {
            if !self.object_runs(object, &mut visit)? {
                self.idle.insert(object);
            }
        }
        Ok(())
    }

    /// The cells for a feature, in reading order. An object gives the cell under its centre, unless it is
    /// `spread` and covers some.
    pub(super) fn cells(&mut self, selection: &Selection, spread: bool) -> Result<Vec<Pos>> {
        let (rows, cols) = (self.level.rows, self.level.cols);
        let mut cells = Vec::new();
        let mut add = |mut run: Range<usize>| {
            if cells.len() + run.len() > MAX_LISTED {
                return Err(Error::new(format!(
                    "it picks more than the limit of {MAX_LISTED} cells; narrow it"
                )));
            }
            run.try_for_each(|index| try_push(&mut cells, Pos::new(index / cols, index % cols)))
        };
        self.tile_runs(selection, &mut add)?;
        for &object in &selection.objects {
            if !(spread && self.object_runs(object, &mut add)?) {
                let index = match object.figure.cell().map(usize::try_from) {
                    [Ok(row), Ok(col)] if row < rows && col < cols => row * cols + col,
                    _ => return Err(Error::new("one of its objects lies off the map; move it onto a tile")),
                };
                add(index..index + 1)?;
            }
        }
        cells.sort_unstable_by_key(|pos| (pos.row, pos.col));
        cells.dedup();
        Ok(cells)
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = Note> {
        let idle = (!self.idle.is_empty()).then(|| {
            Note::remark(format!(
                "left out, for covering no cell's centre (as a point, a line or a thin shape does): {}",
                count(self.idle.len(), "object")
            ))
        });
        let shifted = self.shifted.map(|name| {
            Note::warning(format!("the layer {} is drawn with an offset, which is ignored", quote(name)))
        });
        idle.into_iter().chain(shifted)
    }

    fn tile_runs(
        &mut self,
        selection: &Selection,
        visit: &mut impl FnMut(Range<usize>) -> Result<()>,
    ) -> Result<()> {
        let Level { rows, cols, layers, .. } = self.level;
        for (at, numbers) in &selection.tiles {
            let layer = &layers[*at];
            self.shifted = self.shifted.or(layer.is_shifted.then(|| layer.name()));
            layer.for_each_tile(self.cancel, |square, number| {
                if numbers.as_ref().is_some_and(|numbers| !numbers.contains(&number)) {
                    return Ok(());
                }
                let span = |edge, count| first_centre(edge, count)..first_centre(edge + square.side, count);
                let across = span(square.corner[0], *cols);
                span(square.corner[1], *rows).try_for_each(|row| self.run(row, across.clone(), visit))
            })?;
        }
        Ok(())
    }

    /// Whether it covered a cell.
    fn object_runs(
        &mut self,
        object: &Object,
        visit: &mut impl FnMut(Range<usize>) -> Result<()>,
    ) -> Result<bool> {
        self.cancel.check()?;
        let size = [self.level.rows, self.level.cols];
        let mut runs = object
            .figure
            .runs(size, &mut |steps| spend(&mut self.outline_steps, steps, MAX_OUTLINE_STEPS))?;
        runs.try_fold(false, |_, (row, across)| self.run(row, across, visit).map(|()| true))
    }

    fn run(
        &mut self,
        row: usize,
        across: Range<usize>,
        visit: &mut impl FnMut(Range<usize>) -> Result<()>,
    ) -> Result<()> {
        // Beginning a run costs about what a few cells do.
        spend(&mut self.covered, across.len() as u64 + 3, MAX_COVERED)?;
        let first = row * self.level.cols + across.start;
        visit(first..first + across.len())
    }
}

fn spend(spent: &mut u64, more: u64, limit: u64) -> Result<()> {
    *spent += more;
    if *spent > limit {
        return Err(Error::new(
            "the shapes are too intricate, or overlap too often; simplify them, or draw them as tiles",
        ));
    }
    Ok(())
}
