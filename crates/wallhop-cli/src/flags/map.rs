//! The map, and how to read it.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use wallhop::Cell;
use wallhop_io::{Format, Header, LoadOptions, SymbolCost};

use super::choice;

const LEGEND: &str = "Legend (text, JSON, .npy, Moving AI)";
const IMAGES: &str = "Images and ROS maps";
const TILED: &str = "Tiled maps";

#[derive(Args)]
pub(crate) struct MapFlags {
    /// The map, or - for standard input: text, CSV, JSON, .npy, Moving AI, an image, ROS or Tiled
    #[arg(value_name = "MAP", index = 1, value_hint = ValueHint::FilePath, help_heading = None)]
    pub(crate) path: PathBuf,

    /// More symbols for open cells, besides . 0 and space; in a table, values split by commas
    #[arg(long, value_name = "SYMBOLS", allow_negative_numbers = true, help_heading = LEGEND)]
    open: Vec<String>,
    /// More symbols for walls, besides # and 1; --wall 0 swaps 0 and 1
    #[arg(long, value_name = "SYMBOLS", allow_negative_numbers = true, help_heading = LEGEND)]
    wall: Vec<String>,
    /// More symbols for pits, which can only be jumped, besides O and ~
    #[arg(long, value_name = "SYMBOLS", allow_negative_numbers = true, help_heading = LEGEND)]
    pit: Vec<String>,
    /// More symbols for rocks, which cannot be broken or jumped, besides @ and X
    #[arg(long, value_name = "SYMBOLS", allow_negative_numbers = true, help_heading = LEGEND)]
    rock: Vec<String>,
    /// What entering a cell with this symbol costs; repeatable
    #[arg(long, value_name = "SYMBOL=N", allow_hyphen_values = true, help_heading = LEGEND)]
    cost: Vec<SymbolCost>,
    /// Read each number as its cell's cost; 0, a negative number or inf is a wall
    #[arg(long, help_heading = LEGEND)]
    costs: bool,
    /// The format, where the content does not tell it
    #[arg(long, value_name = "NAME", value_parser = choice::<Format>(&Format::NAMES), help_heading = LEGEND)]
    format: Option<Format>,
    /// Which edges of a text map are labels
    #[arg(long, value_name = "WHICH", value_parser = choice::<Header>(&Header::NAMES), help_heading = LEGEND)]
    header: Option<Header>,

    /// A grey below this, from 0 to 255, is a wall [default: 128]
    #[arg(long, value_name = "GREY", allow_negative_numbers = true, help_heading = IMAGES)]
    threshold: Option<f64>,
    /// Light pixels are the walls
    #[arg(long, help_heading = IMAGES)]
    invert: bool,
    /// The side of one cell in an image [default: 1]
    #[arg(long, value_name = "PIXELS", allow_negative_numbers = true, help_heading = IMAGES)]
    cell_size: Option<usize>,
    /// What a ROS map's unknown cells are [default: rock]
    #[arg(long, value_name = "KIND", value_parser = choice::<Cell>(&["open", "wall", "rock"]))]
    #[arg(help_heading = IMAGES)]
    unknown: Option<Cell>,

    /// A layer whose tiles are walls; repeatable [default: the one named like "collision" or "wall"]
    #[arg(long, value_name = "NAME", help_heading = TILED)]
    layer: Vec<String>,
    /// A layer whose tiles are rocks; repeatable
    #[arg(long, value_name = "NAME", help_heading = TILED)]
    rock_layer: Vec<String>,
    /// A layer whose tiles are pits; repeatable
    #[arg(long, value_name = "NAME", help_heading = TILED)]
    pit_layer: Vec<String>,
    /// Tiles with this property true, on any layer, are walls; repeatable
    #[arg(long, value_name = "NAME", help_heading = TILED)]
    property: Vec<String>,
}

impl MapFlags {
    pub(crate) fn options(&self) -> LoadOptions {
        LoadOptions {
            open: self.open.clone(),
            wall: self.wall.clone(),
            pit: self.pit.clone(),
            rock: self.rock.clone(),
            cost: self.cost.clone(),
            costs: self.costs,
            format: self.format,
            header: self.header,
            threshold: self.threshold,
            invert: self.invert,
            cell_size: self.cell_size,
            unknown: self.unknown,
            layer: self.layer.clone(),
            rock_layer: self.rock_layer.clone(),
            pit_layer: self.pit_layer.clone(),
            property: self.property.clone(),
            ..LoadOptions::default()
        }
    }
}
