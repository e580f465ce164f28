//! Where a map's cells lie on the page.

use std::ops::Range;

use tiny_skia::Point;
use wallhop::{Grid, Pos};

use crate::palette::{BORDER, FAINT_INK};
use crate::scene::{Align, Pen, Scene, TextStyle, point, rectangle};

const LARGEST_CELL: usize = 48;
/// A map one cell thick and thousands long is stretched to this many pixels.
const THINNEST_MAP: usize = 24;

pub(crate) const TICK_STYLE: TextStyle = TextStyle::new(10.0, FAINT_INK);

/// The rows or the columns of a map, spread over whole pixels.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub cells: usize,
    pub pixels: usize,
}

impl Axis {
    pub fn cell_size(self) -> f32 {
        self.pixels as f32 / self.cells as f32
    }

    /// The cells that a pixel shows: one, or a block to average.
    pub fn cells_at(self, pixel: usize) -> Range<usize> {
        let first = pixel * self.cells / self.pixels;
        first..((pixel + 1) * self.cells / self.pixels).max(first + 1)
    }

    /// A plan may leave the map; any cell beyond it lies just past the edge.
    fn center(self, index: usize) -> f32 {
        if index < self.cells { (index as f32 + 0.5) * self.cell_size() } else { self.pixels as f32 + 8.0 }
    }

    /// Round indices at least `gap` pixels apart.
    fn ticks(self, gap: f32) -> impl Iterator<Item = usize> {
        let mut steps = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let step = steps.find(|&step| step as f32 * self.cell_size() >= gap).unwrap_or(self.cells);
        (0..self.cells).step_by(step)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub corner: Point,
    pub rows: Axis,
    pub cols: Axis,
}

impl Frame {
    /// Fits the map's longer side into about `room` pixels, or a third more where cells are tiny.
    pub fn fit(grid: &Grid, room: usize) -> Self {
        let side = grid.rows().max(grid.cols());
        let room = if room / side < 4 { room * 4 / 3 } else { room };
        let axis = |cells: usize| {
            let pixels = match room / side {
                0 => cells.div_ceil(side.div_ceil(room)),
                cell => cells * cell.min(LARGEST_CELL),
            };
            Axis {
                cells,
                pixels: if pixels < THINNEST_MAP { THINNEST_MAP.next_multiple_of(pixels) } else { pixels },
            }
        };
        Self { corner: Point::zero(), rows: axis(grid.rows()), cols: axis(grid.cols()) }
    }

    pub fn width(&self) -> f32 {
        self.cols.pixels as f32
    }

    pub fn height(&self) -> f32 {
        self.rows.pixels as f32
    }

    /// The shorter side of a cell.
    pub fn cell_size(&self) -> f32 {
        self.rows.cell_size().min(self.cols.cell_size())
    }

    pub fn center(&self, pos: Pos) -> Point {
        self.corner + point(self.cols.center(pos.col), self.rows.center(pos.row))
    }

    pub fn corner_of(&self, pos: Pos) -> Point {
        self.corner + point(pos.col as f32 * self.cols.cell_size(), pos.row as f32 * self.rows.cell_size())
    }

    /// Draws the border, and the numbers of rows and columns outside it.
    pub fn draw(&self, scene: &mut Scene) {
        let border = rectangle(self.corner - point(0.5, 0.5), self.width() + 1.0, self.height() + 1.0);
        scene.stroke(border, Pen::solid(BORDER, 1.0));
        let gap = if self.cell_size() < 4.0 { 64.0 } else { 28.0 };
        for col in self.cols.ticks(gap) {
            let at = self.corner + point(self.cols.center(col), -11.0);
            scene.text(at, &col.to_string(), TICK_STYLE.aligned(Align::Center));
        }
        for row in self.rows.ticks(gap) {
            let at = self.corner + point(-8.0, self.rows.center(row));
            scene.text(at, &row.to_string(), TICK_STYLE.aligned(Align::Right));
        }
    }
}
