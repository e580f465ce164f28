//! The options that take one of a few names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::message::quote;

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
    Ldtk,
    Esri,
}

impl Format {
    pub const NAMES: [&str; 11] =
        ["text", "chars", "table", "json", "npy", "movingai", "image", "ros", "tiled", "ldtk", "esri"];

    /// With its article, as in `a ROS map`.
    pub fn described(self) -> &'static str {
        match self {
            Self::Text | Self::Chars | Self::Table => "a text map",
            Self::Json => "a JSON map",
            Self::Npy => "an array",
            Self::MovingAi => "a Moving AI map",
            Self::Image => "an image",
            Self::Ros => "a ROS map",
            Self::Tiled => "a Tiled map",
            Self::Ldtk => "an LDtk project",
            Self::Esri => "an Esri grid",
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
            "ldtk" => Self::Ldtk,
            "esri" | "asc" => Self::Esri,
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
