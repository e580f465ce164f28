//! The badges on a map, each with an outline of its own.

use std::collections::HashSet;
use std::f32::consts::TAU;

use tiny_skia::{PathBuilder, Point};

use crate::palette::{self, Color};
use crate::scene::{Align, Pen, Scene, TextStyle, add_line, point};

/// More badges of one kind than this would hide each other and the map.
const MOST_BADGES: usize = 1500;

/// In the order of the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Marker {
    Start,
    Goal,
    Break,
    Jump,
    /// One of the user's abilities, by its place in the legend.
    Own(usize),
    /// A move past the neighbours, by an ability that has no badge of its own.
    Leap,
    Illegal,
}

impl Marker {
    pub fn color(self) -> Color {
        match self {
            Self::Start => palette::START,
            Self::Goal => palette::GOAL,
            Self::Break => palette::BREAK,
            Self::Jump => palette::JUMP,
            Self::Own(index) => palette::OWN_ABILITIES[index],
            Self::Leap => palette::INK,
            Self::Illegal => palette::ILLEGAL,
        }
    }

    fn add_outline(self, outline: &mut PathBuilder, center: Point, radius: f32) {
        // Corners, the turn of the first from straight up, and the radii of even and odd corners.
        let (corners, turn, radii) = match self {
            Self::Start | Self::Illegal => return outline.push_circle(center.x, center.y, radius),
            Self::Leap => return outline.push_circle(center.x, center.y, radius * 0.55),
            Self::Goal => (4, 0.125, [1.28, 1.28]),
            Self::Break => (16, 0.0, [1.12, 0.6]),
            Self::Jump => (3, 0.0, [0.95, 0.95]),
            Self::Own(0) => (4, 0.0, [0.88, 0.88]),
            Self::Own(1) => (6, 0.0, [0.76, 0.76]),
            Self::Own(2) => (3, 0.5, [0.95, 0.95]),
            Self::Own(_) => (8, 0.0, [1.05, 0.42]),
        };
        for corner in 0..corners {
            let (sine, cosine) = ((corner as f32 / corners as f32 + turn) * TAU).sin_cos();
            let length = radius * radii[corner % 2];
            let add = if corner == 0 { PathBuilder::move_to } else { PathBuilder::line_to };
            add(outline, center.x + length * sine, center.y - length * cosine);
        }
        outline.close();
    }

    pub fn draw(self, scene: &mut Scene, centers: &[Point], radius: f32) {
        let centers = thinned(centers, radius);
        let mut outline = PathBuilder::new();
        for &center in &centers {
            self.add_outline(&mut outline, center, radius);
        }
        let line_width = (radius / 9.0).max(1.0);
        let is_light = matches!(self, Self::Goal | Self::Break);
        let edge = if is_light { palette::INK } else { palette::PAPER };
        scene.stroke(outline.clone(), Pen::solid(edge, line_width * if is_light { 1.6 } else { 2.4 }));
        scene.fill(outline, self.color());
        let letter = TextStyle::new(radius * 1.2, edge).bold().aligned(Align::Center);
        for center in centers {
            match self {
                Self::Start => scene.text(center, "S", letter),
                Self::Goal => scene.text(center, "G", letter),
                Self::Illegal => {
                    let mut cross = PathBuilder::new();
                    for arm in [point(radius * 0.4, radius * 0.4), point(radius * 0.4, -radius * 0.4)] {
                        add_line(&mut cross, center - arm, center + arm);
                    }
                    scene.stroke(cross, Pen::solid(edge, line_width * 2.2));
                }
                _ => {}
            }
        }
    }
}

/// Keeps one badge in each square of a lattice that is just coarse enough.
fn thinned(centers: &[Point], radius: f32) -> Vec<Point> {
    let mut kept = centers.to_vec();
    let mut spacing = radius / 2.0;
    loop {
        let mut taken = HashSet::new();
        kept.retain(|at| taken.insert(((at.x / spacing) as i32, (at.y / spacing) as i32)));
        if kept.len() <= MOST_BADGES {
            return kept;
        }
        spacing *= 2.0;
    }
}
