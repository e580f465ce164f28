//! The shapes of objects, and the cells whose centres they hold.
//!
//! Every shape becomes a polygon, which is filled by the even-odd rule along each row's middle. A centre on
//! a left or top edge is inside, and one on a right or bottom edge is not, so shapes that touch leave no gap.

use std::f64::consts::FRAC_PI_2;
use std::ops::Range;
use std::rc::Rc;

use crate::error::Result;
use crate::memory::try_reserve;

/// The sides of a quarter of a round shape. The polygon then strays by under a ten-thousandth of the radius.
const ARC_SIDES: u32 = 64;

/// Across and down.
pub(crate) type Point = [f64; 2];

#[derive(Clone, Default)]
pub(crate) enum Form {
    #[default]
    Rectangle,
    Ellipse,
    /// A rectangle whose shorter sides are half circles.
    Capsule,
    /// Through the middles of the box's sides.
    Diamond,
    Polygon(Rc<Vec<Point>>),
    /// A point, a line or a text.
    NoArea,
}

/// A form, and the box around it.
#[derive(Clone, Default)]
pub(crate) struct Shape {
    pub(crate) form: Form,
    pub(crate) corner: Point,
    pub(crate) size: Point,
}

/// A shape, placed on the map.
pub(crate) struct Figure {
    shape: Shape,
    /// Where the shape's own origin, and a step along each of its axes, fall in cells.
    origin: Point,
    axes: [Point; 2],
}

impl Shape {
    /// A polygon if it `is_closed`, otherwise a line.
    pub(crate) fn through(points: Vec<Point>, is_closed: bool) -> Self {
        let extreme = |axis: usize, pick: fn(f64, f64) -> f64| {
            points.iter().map(|point| point[axis]).reduce(pick).unwrap_or(0.0)
        };
        let corner = [0, 1].map(|axis| extreme(axis, f64::min));
        let size = [0, 1].map(|axis| extreme(axis, f64::max) - corner[axis]);
        Self { form: if is_closed { Form::Polygon(Rc::new(points)) } else { Form::NoArea }, corner, size }
    }

    fn outline(&self) -> Rc<Vec<Point>> {
        let ([left, top], [width, height]) = (self.corner, self.size);
        // A box with rounded corners: by nothing, by half its shorter side, or all the way.
        let (radii, sides) = match &self.form {
            Form::Polygon(points) => return Rc::clone(points),
            Form::NoArea => return Rc::default(),
            Form::Rectangle => ([0.0; 2], 1),
            Form::Capsule => ([width.min(height) / 2.0; 2], ARC_SIDES),
            Form::Ellipse => ([width / 2.0, height / 2.0], ARC_SIDES),
            Form::Diamond => ([width / 2.0, height / 2.0], 1),
        };
        let [near, far] =
            [[left + radii[0], top + radii[1]], [left + width - radii[0], top + height - radii[1]]];
        let pivots = [far, [near[0], far[1]], near, [far[0], near[1]]];
        let arc = |([x, y], quarter): (Point, u32)| {
            (0..=sides).map(move |step| {
                let (sin, cos) = (FRAC_PI_2 * f64::from(quarter * sides + step) / f64::from(sides)).sin_cos();
                [x + radii[0] * cos, y + radii[1] * sin]
            })
        };
        Rc::new(pivots.into_iter().zip(0..).flat_map(arc).collect())
    }
}

impl Figure {
    /// `place` takes a point of the shape to cells, and keeps straight lines straight.
    pub(crate) fn new(shape: Shape, place: impl Fn(Point) -> Point) -> Self {
        // A long step, so that the rounding of a far origin does not tilt the axes.
        const STEP: f64 = 65536.0;
        let origin = place([0.0; 2]);
        let axes =
            [[STEP, 0.0], [0.0, STEP]].map(place).map(|end| [0, 1].map(|i| (end[i] - origin[i]) / STEP));
        Self { shape, origin, axes }
    }

    fn place(&self, [x, y]: Point) -> Point {
        [0, 1].map(|i| settled(self.origin[i] + x * self.axes[0][i] + y * self.axes[1][i]))
    }

    /// The row and the column under the centre of its box, which may be off the map.
    pub(super) fn cell(&self) -> [i64; 2] {
        let Shape { corner, size, .. } = self.shape;
        let [across, down] = self.place([0, 1].map(|i| corner[i] + size[i] / 2.0));
        [down.floor() as i64, across.floor() as i64]
    }

    /// The runs of cells that it covers, each as a row and its columns. `spend` hears of the steps to be
    /// taken, before they are.
    pub(super) fn runs(
        &self,
        [rows, cols]: [usize; 2],
        spend: &mut dyn FnMut(u64) -> Result<()>,
    ) -> Result<impl Iterator<Item = (usize, Range<usize>)> + use<>> {
        let outline = self.shape.outline();
        let edges = || {
            let points = outline.iter().map(|&point| self.place(point));
            let edges = points.clone().zip(points.cycle().skip(1));
            edges.map(|(a, b)| {
                let ends = [a, b].map(|[_, y]| first_centre(y, rows));
                (a, b, ends[0].min(ends[1])..ends[0].max(ends[1]))
            })
        };
        let total: u64 = edges().map(|(.., rows)| rows.len() as u64).sum();
        spend(total + outline.len() as u64)?;
        let mut crossings: Vec<[u32; 2]> = Vec::new();
        try_reserve(&mut crossings, total as usize)?;
        for ([x0, y0], [x1, y1], rows) in edges() {
            let across = |row: usize| settled(x0 + (x1 - x0) * (row as f64 + 0.5 - y0) / (y1 - y0));
            crossings.extend(rows.map(|row| [row as u32, first_centre(across(row), cols) as u32]));
        }
        crossings.sort_unstable();
        // A closed outline crosses each row an even number of times.
        let runs = (0..crossings.len() / 2).map(move |run| {
            let [[row, from], [_, to]] =
                [crossings[2 * run], crossings[2 * run + 1]].map(|at| at.map(|n| n as usize));
            (row, from..to)
        });
        Ok(runs.filter(|(_, cols)| !cols.is_empty()))
    }
}

/// The first of `count` cells whose centre is at `edge` or past it.
pub(super) fn first_centre(edge: f64, count: usize) -> usize {
    ((edge - 0.5).ceil() as usize).min(count)
}

/// Without the noise that a quarter turn leaves, which would move a centre across an edge.
fn settled(length: f64) -> f64 {
    (length * 1e7).round() / 1e7
}
