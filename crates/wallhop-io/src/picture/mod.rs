//! Pictures of maps, routes and reach fields, as PNG or SVG.
//!
//! A picture is laid out once as a list of shapes, which either format then writes. Nothing is told by colour
//! alone: each kind of move and end has a shape of its own, and each trade-off option a panel of its own. Size
//! is bounded by pixels, not cells: a large map is averaged down, and a long route is simplified.

mod font;
mod frame;
mod legend;
mod marker;
mod page;
mod palette;
mod png;
mod scene;
mod svg;
mod terrain;
#[cfg(test)]
mod tests;
mod trail;

use std::path::Path;

use wallhop::{Grid, Plan, Pos};

use crate::{Error, write_whole};

/// The file formats of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Svg,
}

impl PictureFormat {
    /// The format that a file's extension asks for.
    pub fn of(path: &Path) -> Result<Self, Error> {
        match path.extension() {
            Some(extension) if extension.eq_ignore_ascii_case("png") => Ok(Self::Png),
            Some(extension) if extension.eq_ignore_ascii_case("svg") => Ok(Self::Svg),
            _ => Err(Error::new("a picture is written as PNG or SVG; end its name with .png or .svg")
                .in_file(&path.to_string_lossy())),
        }
    }
}

/// A map and what is to be drawn on it.
pub struct Picture<'a> {
    grid: &'a Grid,
    title: String,
    starts: Vec<Pos>,
    goals: Vec<Pos>,
    reach: Option<&'a [f64]>,
    panels: Vec<Panel>,
}

/// One copy of the map.
#[derive(Default)]
struct Panel {
    caption: String,
    plan: Option<Plan>,
    illegal_move: Option<usize>,
}

impl<'a> Picture<'a> {
    /// The bare map.
    pub fn map(grid: &'a Grid) -> Self {
        let panels = vec![Panel::default()];
        Self { grid, title: String::new(), starts: Vec::new(), goals: Vec::new(), reach: None, panels }
    }

    /// A route on the map.
    pub fn route(grid: &'a Grid, plan: Plan) -> Self {
        Self { panels: vec![Panel { plan: Some(plan), ..Panel::default() }], ..Self::map(grid) }
    }

    /// A plan with its first illegal move marked: 0 for a wrong start, the last + 1 for a wrong end.
    pub fn illegal(grid: &'a Grid, plan: Plan, move_number: usize) -> Self {
        let panel = Panel { plan: Some(plan), illegal_move: Some(move_number), ..Panel::default() };
        Self { panels: vec![panel], ..Self::map(grid) }
    }

    /// A heat map of row-major costs, infinite where out of reach.
    pub fn reach(grid: &'a Grid, costs: &'a [f64]) -> Self {
        Self { reach: Some(costs), ..Self::map(grid) }
    }

    /// Captioned routes, side by side.
    pub fn tradeoff(grid: &'a Grid, options: Vec<(String, Plan)>) -> Self {
        if options.is_empty() {
            return Self::map(grid);
        }
        let panel = |(caption, plan)| Panel { caption, plan: Some(plan), illegal_move: None };
        Self { panels: options.into_iter().map(panel).collect(), ..Self::map(grid) }
    }

    /// Sets the text above the map.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Marks these cells as starts, in place of a plan's first cell.
    pub fn starts(self, starts: &[Pos]) -> Self {
        Self { starts: starts.to_vec(), ..self }
    }

    /// Marks these cells as goals, in place of a plan's last cell.
    pub fn goals(self, goals: &[Pos]) -> Self {
        Self { goals: goals.to_vec(), ..self }
    }

    /// The bytes of the picture's file.
    pub fn render(&self, format: PictureFormat) -> Vec<u8> {
        let scene = page::lay_out(self);
        match format {
            PictureFormat::Png => png::encode(&scene),
            PictureFormat::Svg => svg::encode(&scene).into_bytes(),
        }
    }

    /// Writes the picture whole or not at all, in the format of the path's extension.
    pub fn save(&self, path: &Path) -> Result<(), Error> {
        let bytes = self.render(PictureFormat::of(path)?);
        write_whole(path, |file| file.write_all(&bytes))
    }
}
