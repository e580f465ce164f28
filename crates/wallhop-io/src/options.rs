//! What the user can say about how a map is read.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use wallhop::{Cell, MAX_COST, MIN_COST};

use crate::error::{Error, Result};
use crate::message::{flag, quote};

/// Each field is the flag, and the Python keyword, of its name. One that does not apply to the map's format
/// is an error.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LoadOptions {
    /// Symbols (`"ab"`) or, for tables and arrays, values split by commas (`"0,255"`). One item a flag.
    pub open: Vec<String>,
    pub wall: Vec<String>,
    pub pit: Vec<String>,
    pub rock: Vec<String>,
    pub cost: Vec<SymbolCost>,
    /// Each number is its cell's cost.
    pub costs: bool,
    pub format: Option<Format>,
    pub header: Option<Header>,
    /// Images: a grey below this, from 0 to 255, is a wall. 128 unless given.
    pub threshold: Option<f64>,
    /// Images: light is wall.
    pub invert: bool,
    /// Images: the side of a cell in pixels.
    pub cell_size: Option<usize>,
    /// ROS: what unknown cells are. Rock unless given.
    pub unknown: Option<Cell>,
    /// Tiled: the layers whose tiles are walls.
    pub layer: Vec<String>,
    pub rock_layer: Vec<String>,
    pub pit_layer: Vec<String>,
    /// Tiled: the properties that make a tile a wall.
    pub property: Vec<String>,
}

impl LoadOptions {
    /// Refuses the first option that `format` would ignore.
    pub(crate) fn check_fit(&self, format: Format) -> Result<()> {
        use Format::{Chars, Image, Json, MovingAi, Npy, Ros, Table, Tiled};
        let symbolic = &[Chars, Table, Json, Npy, MovingAi][..];
        let options: [(&str, bool, &[Format]); 15] = [
            ("open", !self.open.is_empty(), symbolic),
            ("wall", !self.wall.is_empty(), symbolic),
            ("pit", !self.pit.is_empty(), symbolic),
            ("rock", !self.rock.is_empty(), symbolic),
            ("cost", !self.cost.is_empty(), symbolic),
            ("costs", self.costs, &[Chars, Table, Json, Npy]),
            ("header", self.header.is_some_and(|header| header != Header::None), &[Chars, Table]),
            ("threshold", self.threshold.is_some(), &[Image]),
            ("invert", self.invert, &[Image]),
            ("cell-size", self.cell_size.is_some(), &[Image]),
            ("unknown", self.unknown.is_some(), &[Ros]),
            ("layer", !self.layer.is_empty(), &[Tiled]),
            ("rock-layer", !self.rock_layer.is_empty(), &[Tiled]),
            ("pit-layer", !self.pit_layer.is_empty(), &[Tiled]),
            ("property", !self.property.is_empty(), &[Tiled]),
        ];
        match options.iter().find(|(_, given, formats)| *given && !formats.contains(&format)) {
            Some((name, ..)) => Err(Error::new(format!(
                "{} does not apply to {}; leave it out",
                flag(name),
                format.described()
            ))),
            None => Ok(()),
        }
    }
}

/// Parses from `SYMBOL=N`.
#[derive(Clone, Debug, PartialEq)]
pub struct SymbolCost {
    pub(crate) symbol: String,
    pub(crate) cost: f64,
}

impl SymbolCost {
    pub fn new(symbol: impl Into<String>, cost: f64) -> Result<Self> {
        let symbol = symbol.into();
        if symbol.is_empty() {
            return Err(Error::new("a cost needs its symbol, as in a=2.5"));
        }
        if !(MIN_COST..=MAX_COST).contains(&cost) {
            return Err(Error::new(format!(
                "{} cannot cost {cost}; give a number from {MIN_COST:e} to {MAX_COST:e}",
                quote(&symbol)
            )));
        }
        Ok(Self { symbol, cost })
    }
}

impl FromStr for SymbolCost {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts =
            text.rsplit_once('=').and_then(|(symbol, cost)| Some((symbol, cost.trim().parse().ok()?)));
        let (symbol, cost) =
            parts.ok_or_else(|| Error::new(format!("{} is not SYMBOL=NUMBER, as in a=2.5", quote(text))))?;
        Self::new(symbol, cost)
    }
}

/// A map format. Parses from, and displays as, its name in [`Format::NAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// Drawn or a table, as the content tells. A loaded map says which it was.
    Text,
    Chars,
    Table,
    Json,
    Npy,
    MovingAi,
    Image,
    Ros,
    Tiled,
}

impl Format {
    pub const NAMES: [&str; 9] =
        ["text", "chars", "table", "json", "npy", "movingai", "image", "ros", "tiled"];

    pub(crate) fn described(self) -> &'static str {
        match self {
            Self::Text | Self::Chars | Self::Table => "a text map",
            Self::Json => "a JSON map",
            Self::Npy => "an array",
            Self::MovingAi => "a Moving AI map",
            Self::Image => "an image",
            Self::Ros => "a ROS map",
            Self::Tiled => "a Tiled map",
        }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Ok(match name.to_ascii_lowercase().as_str() {
            "text" | "txt" => Self::Text,
            "chars" => Self::Chars,
            "table" | "csv" | "tsv" => Self::Table,
            "json" => Self::Json,
            "npy" => Self::Npy,
            "movingai" | "map" => Self::MovingAi,
            "image" | "png" | "pgm" | "pbm" | "ppm" | "bmp" | "jpeg" | "jpg" => Self::Image,
            "ros" | "yaml" => Self::Ros,
            "tiled" | "tmx" | "tmj" => Self::Tiled,
            _ => return Err(no_such("format", name, &Self::NAMES)),
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}

/// Which of a text map's first row and first column are labels. Parses from its name in [`Header::NAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Header {
    None,
    Row,
    Column,
    Both,
}

impl Header {
    pub const NAMES: [&str; 4] = ["none", "row", "column", "both"];

    pub(crate) fn has_row(self) -> bool {
        matches!(self, Self::Row | Self::Both)
    }

    pub(crate) fn has_column(self) -> bool {
        matches!(self, Self::Column | Self::Both)
    }
}

impl FromStr for Header {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Ok(match name.to_ascii_lowercase().as_str() {
            "none" => Self::None,
            "row" => Self::Row,
            "column" => Self::Column,
            "both" => Self::Both,
            _ => return Err(no_such("header", name, &Self::NAMES)),
        })
    }
}

fn no_such(what: &str, name: &str, names: &[&str]) -> Error {
    Error::new(format!("{} is not a {what}; use one of {}", quote(name), names.join(", ")))
}
