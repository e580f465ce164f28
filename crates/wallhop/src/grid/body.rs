//! The map as a mover larger than a cell meets it.
//!
//! A body is one quadrant (a square, below and right of its position) or four (a disc). In a quadrant, only the
//! nearest obstacle of each column matters, as the body never widens away from its position. So one sweep keeps that
//! gap for each column, and each gap shadows a run of cells in the row: the time does not depend on the body's size.

use std::sync::Arc;

use super::{Cell, Grid, Pos};
use crate::memory::{TryClone, filled};
use crate::{Error, Result};

const MAX_BODY: usize = 1024;

/// The cells that a large mover covers. See [`Grid::for_mover`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Body {
    /// A square of 1 to 1,024 cells a side, whose position is its top left cell.
    Size(usize),
    /// Each cell whose centre is within this many cells of the mover's, inclusive: from 0 to 1,024.
    Radius(f64),
}

impl Body {
    /// The top left and bottom right positions at which it lies wholly on a map of this size, if it fits at all.
    pub fn corners(self, rows: usize, cols: usize) -> Option<(Pos, Pos)> {
        self.check().ok()?;
        let (before, after) = match self {
            Self::Size(side) => (0, side - 1),
            Self::Radius(radius) => (radius as usize, radius as usize),
        };
        (before + after < rows.min(cols))
            .then(|| (Pos::new(before, before), Pos::new(rows - 1 - after, cols - 1 - after)))
    }

    fn check(self) -> Result<()> {
        match self {
            Self::Size(side) if !(1..=MAX_BODY).contains(&side) => {
                Err(Error::invalid(format!("the mover's size is {side}: give from 1 to 1,024 cells")))
            }
            Self::Radius(radius) if !(0.0..=MAX_BODY as f64).contains(&radius) => {
                Err(Error::invalid(format!("the mover's radius is {radius:?} cells: give from 0 to 1,024")))
            }
            _ => Ok(()),
        }
    }

    /// The width of each row of a quadrant, from the mover's position outwards.
    fn widths(self) -> Vec<u16> {
        match self {
            Self::Size(side) => vec![side as u16; side],
            Self::Radius(radius) => {
                let span = 0..=radius as u32;
                let covers = |rows: u32, cols: u32| f64::from(rows * rows + cols * cols).sqrt() <= radius;
                span.clone()
                    .map(|rows| span.clone().filter(|&cols| covers(rows, cols)).count() as u16)
                    .collect()
            }
        }
    }
}

impl Grid {
    /// The map on which a large mover is one cell. Each cell has the strongest kind that the mover would cover there
    /// (rock, then pit, then wall; outside the map is rock), and keeps its cost and its terrain. A map with links,
    /// fences or items is refused.
    ///
    /// ```
    /// use wallhop::{Body, Grid};
    ///
    /// let grid = Grid::from_drawing("..#. .... ....")?;
    /// assert_eq!(grid.for_mover(Body::Size(2))?, Grid::from_drawing(".##@ ...@ @@@@")?);
    /// # Ok::<(), wallhop::Error>(())
    /// ```
    pub fn for_mover(&self, body: Body) -> Result<Self> {
        body.check()?;
        if !self.fixtures.is_empty() {
            return Err(Error::invalid(
                "a mover with a size or a radius cannot use a map with links, fences or items: leave out one or the other",
            ));
        }
        let (mut kinds, widths) = (Vec::try_clone(&self.kinds)?, body.widths());
        let sides: &[bool] = if matches!(body, Body::Size(_)) { &[true] } else { &[true, false] };
        for kind in [Cell::Wall, Cell::Pit, Cell::Rock].into_iter().filter(|kind| self.kinds.contains(kind)) {
            // The outside is one cell away from where each sweep begins.
            let outside = if kind == Cell::Rock { 0 } else { u16::MAX };
            let width = |gap: u16| widths.get(usize::from(gap)).copied().unwrap_or(0);
            for &below in sides {
                let mut gaps = filled(outside, self.cols())?;
                for count in 0..self.rows() {
                    let row = self.layout.row(if below { self.rows() - 1 - count } else { count });
                    for (gap, &cell) in gaps.iter_mut().zip(&self.kinds[row.clone()]) {
                        *gap = if cell == kind { 0 } else { gap.saturating_add(1) };
                    }
                    for &right in sides {
                        let cells = kinds[row.clone()].iter_mut().zip(gaps.iter().map(|&gap| width(gap)));
                        if right {
                            shadow(cells.rev(), kind, width(outside))
                        } else {
                            shadow(cells, kind, width(outside))
                        }
                    }
                }
            }
        }
        Ok(Self { kinds: Arc::new(kinds), ..self.snapshot() })
    }

    /// The open cell closest to `pos` in a straight line, and among equals the first in reading order. It is `None`
    /// off the map, and on a map with no open cell.
    pub fn nearest_open(&self, pos: Pos) -> Option<Pos> {
        self.cell(pos)?;
        let square = |a: usize, b: usize| (a.abs_diff(b) as u64).pow(2);
        let mut best: Option<(u64, Pos)> = None;
        for away in 0..self.rows() {
            let least = best.map_or(u64::MAX, |(gap, _)| gap);
            let Some(spare) = least.checked_sub(square(away, 0)) else { break };
            let most = spare.isqrt() as usize;
            for row in [pos.row.checked_sub(away), Some(pos.row + away)].into_iter().flatten() {
                let Some(cells) = self.row(row) else { continue };
                let is_open = |&col: &usize| cells[col] == Cell::Open;
                let left = (0..pos.col).rev().take(most).find(is_open);
                let right = (pos.col..self.cols()).take(most.saturating_add(1)).find(is_open);
                let found = [left, right].into_iter().flatten();
                best = found
                    .map(|col| (square(away, 0) + square(col, pos.col), Pos::new(row, col)))
                    .chain(best)
                    .min();
            }
        }
        best.map(|(_, pos)| pos)
    }
}

/// Raises to `kind` each cell with a width above 0, and the cells after it up to that width. `run` is the width of
/// the cell before the first.
fn shadow<'a>(cells: impl Iterator<Item = (&'a mut Cell, u16)>, kind: Cell, mut run: u16) {
    for (cell, width) in cells {
        run = run.saturating_sub(1).max(width);
        *cell = if run > 0 { kind.max(*cell) } else { *cell };
    }
}
