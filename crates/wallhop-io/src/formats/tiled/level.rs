//! What wallhop needs of a Tiled map, the same for its XML and JSON forms.

use super::tiles::Tiles;

#[derive(Default)]
pub(super) struct Level<'a> {
    pub(super) orientation: String,
    pub(super) infinite: bool,
    /// Columns and rows.
    pub(super) size: [u32; 2],
    /// In pixels.
    pub(super) tile_size: [f64; 2],
    pub(super) tilesets: Vec<TilesetUse>,
    pub(super) layers: Vec<Layer<'a>>,
    /// Layers of objects or of one image.
    pub(super) other_layers: Vec<String>,
    pub(super) objects: Vec<Object>,
}

/// A layer's place among the groups.
#[derive(Clone, Default)]
pub(super) struct Nesting {
    /// The groups' names from the outermost in, and then the layer's own.
    pub(super) names: Vec<String>,
    /// In pixels, the groups' offsets included.
    pub(super) offset: [f64; 2],
}

impl Nesting {
    pub(super) fn child(&self, name: &str, offset: [f64; 2]) -> Self {
        let names = self.names.iter().cloned().chain([name.to_owned()]).collect();
        Self { names, offset: [self.offset[0] + offset[0], self.offset[1] + offset[1]] }
    }
}

pub(super) struct Layer<'a> {
    pub(super) nesting: Nesting,
    /// A finite map has one.
    pub(super) chunks: Vec<Chunk<'a>>,
}

impl Layer<'_> {
    pub(super) fn name(&self) -> &str {
        self.nesting.names.last().map_or("", String::as_str)
    }

    pub(super) fn path(&self) -> String {
        self.nesting.names.join("/")
    }

    /// By its own name, a group's, or a path such as `ground/walls`.
    pub(super) fn answers_to(&self, name: &str) -> bool {
        let names = &self.nesting.names;
        (0..names.len()).any(|end| names[end] == name || names[..=end].join("/") == name)
    }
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
    pub(super) embedded: Tileset,
}

#[derive(Clone, Default)]
pub(super) struct Tileset {
    pub(super) object_alignment: Option<String>,
    pub(super) properties: Vec<TileProperty>,
}

#[derive(Clone)]
pub(super) struct TileProperty {
    pub(super) tile: u32,
    pub(super) name: String,
    pub(super) is_true: bool,
}

impl TileProperty {
    /// Old maps keep booleans as strings, and some users write 1.
    pub(super) fn new(tile: u32, name: &str, value: &str) -> Self {
        Self { tile, name: name.to_owned(), is_true: value.eq_ignore_ascii_case("true") || value == "1" }
    }
}

/// What an object leaves out, its template gives.
#[derive(Clone, Default)]
pub(super) struct Object {
    pub(super) name: Option<String>,
    pub(super) template: Option<String>,
    /// In pixels.
    pub(super) position: [f64; 2],
    /// Of its layer, in pixels on the screen.
    pub(super) offset: [f64; 2],
    pub(super) size: [Option<f64>; 2],
    /// Degrees clockwise about the position.
    pub(super) rotation: Option<f64>,
    /// The tile that it shows.
    pub(super) tile: Option<u32>,
}
