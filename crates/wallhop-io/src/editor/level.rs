//! A level as an editor keeps it, the same for Tiled and LDtk. All lengths are in cells.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::shape::Figure;
use super::tiles::Tiles;
use crate::cancel::Cancel;
use crate::error::{Error, Result};
use crate::message::{Note, quote};
use crate::options::Format;

pub(crate) struct Level<'a> {
    pub(crate) format: Format,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) layers: Vec<Layer<'a>>,
    /// Each tileset, under the number of its first tile.
    pub(crate) tilesets: BTreeMap<u32, Rc<Tileset>>,
    /// Why a tileset could not be read. It matters only to a selector that asks what tiles are.
    pub(crate) unread: Option<Error>,
    pub(crate) notes: Vec<Note>,
}

pub(crate) struct Layer<'a> {
    /// Its groups' names from the outermost in, and then its own.
    pub(crate) names: Vec<String>,
    pub(crate) content: Content<'a>,
    /// Whether its tiles are drawn off their cells.
    pub(crate) is_shifted: bool,
}

pub(crate) enum Content<'a> {
    /// Tiled's tile layer, or LDtk's IntGrid.
    Numbered(Vec<Patch<'a>>),
    /// LDtk's tiles, which have no number that a selector can name.
    Stamped(Vec<Square>),
    Objects(Vec<Object>),
    Image,
}

/// A block of tiles.
pub(crate) struct Patch<'a> {
    /// The top left tile.
    pub(crate) first: Square,
    /// Columns and rows of tiles.
    pub(crate) size: [usize; 2],
    pub(crate) tiles: Tiles<'a>,
}

/// Where a tile lies.
#[derive(Clone, Copy)]
pub(crate) struct Square {
    pub(crate) corner: [f64; 2],
    pub(crate) side: f64,
}

pub(crate) struct Object {
    pub(crate) name: String,
    /// Its own, then those that it inherits.
    pub(crate) traits: Vec<Rc<Traits>>,
    /// The number of the tile that it shows.
    pub(crate) tile: Option<u32>,
    pub(crate) figure: Figure,
}

#[derive(Default)]
pub(crate) struct Tileset {
    /// Which point of a tile object its position gives.
    pub(crate) object_alignment: Option<String>,
    pub(crate) tiles: BTreeMap<u32, Rc<Traits>>,
}

/// What a selector can ask of a tile or an object.
#[derive(Default)]
pub(crate) struct Traits {
    pub(crate) class: String,
    pub(crate) properties: BTreeMap<String, String>,
    /// Whether a tile has a collision shape.
    pub(crate) has_shape: bool,
}

impl Level<'_> {
    pub(crate) fn tileset_of(&self, tile: u32) -> Option<(&Tileset, u32)> {
        self.tilesets.range(..=tile).next_back().map(|(first, tileset)| (&**tileset, tile - first))
    }

    pub(crate) fn traits_of(&self, tile: u32) -> Option<&Rc<Traits>> {
        self.tileset_of(tile).and_then(|(tileset, within)| tileset.tiles.get(&within))
    }

    pub(crate) fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers.iter().flat_map(Layer::objects)
    }
}

impl Layer<'_> {
    pub(crate) fn name(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }

    pub(super) fn path(&self) -> String {
        self.names.join("/")
    }

    /// By its own name, a group's, or a path such as `ground/walls`.
    pub(super) fn answers_to(&self, name: &str) -> bool {
        (0..self.names.len()).any(|end| self.names[end] == name || self.names[..=end].join("/") == name)
    }

    pub(super) fn objects(&self) -> &[Object] {
        if let Content::Objects(objects) = &self.content { objects } else { &[] }
    }

    /// Visits each tile with its number, which is 0 if it has none.
    pub(super) fn for_each_tile(
        &self,
        cancel: &Cancel,
        mut visit: impl FnMut(Square, u32) -> Result<()>,
    ) -> Result<()> {
        match &self.content {
            Content::Stamped(squares) => squares.iter().try_for_each(|&square| visit(square, 0)),
            Content::Numbered(patches) => {
                patches.iter().try_for_each(|Patch { first, size: [cols, rows], tiles }| {
                    let Square { corner: [left, top], side } = *first;
                    let visited = tiles.for_each(rows.saturating_mul(*cols), |index, number| {
                        let (row, col) = (index / cols, index % cols);
                        if col == 0 {
                            cancel.check()?;
                        }
                        let corner = [left + col as f64 * side, top + row as f64 * side];
                        if number == 0 { Ok(()) } else { visit(Square { corner, side }, number) }
                    });
                    visited.map_err(|error| error.prefixed(format!("the layer {}", quote(self.name()))))
                })
            }
            _ => Ok(()),
        }
    }

    /// The numbers of its tiles. Reading them proves that the layer holds what it declares.
    pub(super) fn numbers(&self, cancel: &Cancel) -> Result<BTreeSet<u32>> {
        /// Far above any game's tiles, and small enough that the set needs no watching.
        const MOST: usize = 1 << 20;
        let (mut numbers, mut last) = (BTreeSet::new(), 0);
        self.for_each_tile(cancel, |_, number| {
            if std::mem::replace(&mut last, number) != number
                && numbers.insert(number)
                && numbers.len() > MOST
            {
                return Err(Error::new(format!("it has more than the limit of {MOST} different tiles")));
            }
            Ok(())
        })?;
        Ok(numbers)
    }
}

impl Object {
    pub(super) fn class(&self) -> &str {
        Traits::class_of(&self.traits)
    }
}

impl Traits {
    /// The first class that is set.
    pub(super) fn class_of(traits: &[Rc<Self>]) -> &str {
        traits.iter().map(|traits| traits.class.as_str()).find(|class| !class.is_empty()).unwrap_or("")
    }
}
