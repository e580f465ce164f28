//! What wallhop needs of Tiled's files, the same for their XML and JSON forms. Lengths are in pixels.

use std::rc::Rc;

use crate::editor::{Point, Shape, Tiles, Tileset, Traits};

#[derive(Default)]
pub(super) struct MapFile<'a> {
    pub(super) orientation: String,
    pub(super) infinite: bool,
    /// Columns and rows.
    pub(super) size: [u32; 2],
    pub(super) tile_size: Point,
    pub(super) tilesets: Vec<TilesetUse>,
    pub(super) layers: Vec<(Nesting, Body<'a>)>,
}

/// A layer's place among the groups.
#[derive(Clone, Default)]
pub(super) struct Nesting {
    /// The groups' names from the outermost in, and then the layer's own.
    pub(super) names: Vec<String>,
    /// On the screen, the groups' offsets included.
    pub(super) offset: Point,
}

impl Nesting {
    pub(super) fn child(&self, name: &str, offset: Point) -> Self {
        let names = self.names.iter().cloned().chain([name.to_owned()]).collect();
        Self { names, offset: [self.offset[0] + offset[0], self.offset[1] + offset[1]] }
    }
}

pub(super) enum Body<'a> {
    /// A finite map's layer has one.
    Chunks(Vec<Chunk<'a>>),
    Objects(Vec<ObjectEntry>),
    Image,
}

pub(super) struct Chunk<'a> {
    /// Column and row of its top left tile.
    pub(super) corner: [i32; 2],
    pub(super) size: [u32; 2],
    pub(super) tiles: Tiles<'a>,
}

pub(super) struct TilesetUse {
    pub(super) first_id: u32,
    /// The file that holds it. If there is none, it is `embedded`.
    pub(super) file: Option<String>,
    pub(super) embedded: Rc<Tileset>,
}

/// What an object leaves out, its template gives.
#[derive(Default)]
pub(super) struct ObjectEntry {
    pub(super) name: Option<String>,
    pub(super) template: Option<String>,
    pub(super) traits: Rc<Traits>,
    pub(super) position: Point,
    pub(super) size: [Option<f64>; 2],
    /// Degrees clockwise about the position.
    pub(super) rotation: Option<f64>,
    /// The tile that it shows, with its flips.
    pub(super) tile: Option<u32>,
    /// Only a polygon and a line bring a box of their own.
    pub(super) shape: Option<Shape>,
}

#[derive(Default)]
pub(super) struct Template {
    pub(super) object: ObjectEntry,
    /// That of the object's tile, which it numbers on its own.
    pub(super) tileset: Option<TilesetUse>,
}
