//! Maps from the Tiled editor.
//!
//! The `tiled` crate reads no JSON and inflates a layer with no bound, so both forms are read here into one
//! [`MapFile`], with libraries for the XML, the JSON and each compression.

mod document;
mod json;
mod objects;
mod xml;

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use self::document::{Body, Chunk, MapFile};
use self::objects::Placer;
use crate::editor::{self, Content, Layer, Level, Patch, Square, Tileset};
use crate::error::{Error, Result};
use crate::map::Map;
use crate::message::{Note, quote};
use crate::options::{Format, LoadOptions};
use crate::source::Companions;
use crate::text;

pub(super) fn read(companions: &mut Companions, text: &str, options: &LoadOptions) -> Result<Map> {
    let mut map = if is_xml(text) { xml::map(text) } else { json::map(text) }?;
    if matches!(map.orientation.as_str(), "hexagonal" | "staggered") {
        return Err(Error::new(format!(
            "this map is {}, so its cells are not a square grid; only orthogonal and isometric maps can be read",
            map.orientation
        )));
    }
    let ([left, top], [cols, rows]) = bounds(&map)?;
    let mut level = Level {
        format: Format::Tiled,
        rows,
        cols,
        layers: Vec::new(),
        tilesets: BTreeMap::new(),
        unread: None,
        notes: Vec::new(),
    };
    if [left, top] != [0, 0] {
        level.notes.push(Note::remark(format!(
            "the top left cell, 0,0, is the tile that Tiled shows at x {left}, y {top}"
        )));
    }
    read_tilesets(companions, &map, &mut level)?;

    let layers = std::mem::take(&mut map.layers);
    let corner = [left as f64, top as f64];
    let mut placer = Placer::new(companions, &map, corner);
    for (nesting, body) in layers {
        let offset = nesting.offset;
        let is_shifted =
            matches!(body, Body::Chunks(_)) && (0..2).any(|i| offset[i].abs() > map.tile_size[i] / 2.0);
        let content = match body {
            Body::Chunks(chunks) => {
                Content::Numbered(chunks.into_iter().map(|chunk| patch_of(chunk, corner)).collect())
            }
            Body::Objects(entries)
                if !entries.is_empty() && map.tile_size.iter().any(|&side| side <= 0.0) =>
            {
                let name = quote(&nesting.names.join("/"));
                level.notes.push(Note::warning(format!(
                    "the objects of {name} are left out: the map gives no tile size"
                )));
                Content::Objects(Vec::new())
            }
            Body::Objects(entries) => Content::Objects(
                entries
                    .into_iter()
                    .map(|entry| placer.place(entry, offset, &mut level))
                    .collect::<Result<_>>()?,
            ),
            Body::Image => Content::Image,
        };
        level.layers.push(Layer { names: nesting.names, content, is_shifted });
    }
    if let Some(unread) = &level.unread
        && level.objects().any(|object| object.tile.is_some())
    {
        let warning = message!(
            "tile objects may lack their class or place, as a tileset was not read: {}",
            unread.to_message()
        );
        level.notes.push(Note::warning(warning));
    }
    editor::build(&level, options)
}

fn patch_of<'a>(chunk: Chunk<'a>, map_corner: [f64; 2]) -> Patch<'a> {
    let corner = [0, 1].map(|axis| f64::from(chunk.corner[axis]) - map_corner[axis]);
    Patch {
        first: Square { corner, side: 1.0 },
        size: chunk.size.map(|side| side as usize),
        tiles: chunk.tiles,
    }
}

fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

/// Reads a file that the map refers to. Either form of map may refer to either form of file.
fn read_companion<T>(
    companions: &mut Companions,
    file: &str,
    from_xml: fn(&str) -> Result<T>,
    from_json: fn(&str) -> Result<T>,
) -> Result<T> {
    let companion = companions.open(file)?;
    let parse = |text: &str| if is_xml(text) { from_xml(text) } else { from_json(text) };
    text::decode(companion.bytes())
        .and_then(|text| parse(&text))
        .map_err(|error| error.in_file(companion.name()))
}

/// A tileset that cannot be read is left empty: most selectors do without it.
fn read_tilesets(companions: &mut Companions, map: &MapFile, level: &mut Level) -> Result<()> {
    let mut read: HashMap<&str, Rc<Tileset>> = HashMap::new();
    for used in &map.tilesets {
        let file = used.file.as_deref();
        if let Some(file) = file.filter(|file| !read.contains_key(file)) {
            let tileset = match read_companion(companions, file, xml::tileset, json::tileset) {
                Err(error) if error.is_about_input() => {
                    level.unread.get_or_insert(error);
                    Tileset::default()
                }
                tileset => tileset?,
            };
            read.insert(file, Rc::new(tileset));
        }
        let tileset = file.and_then(|file| read.get(file)).unwrap_or(&used.embedded);
        level.tilesets.insert(used.first_id, Rc::clone(tileset));
    }
    Ok(())
}

/// The top left tile and the size, each as columns and rows. An infinite map is as large as its chunks.
fn bounds(map: &MapFile) -> Result<([i64; 2], [usize; 2])> {
    let mut tile_layers = map.layers.iter().filter_map(|(nesting, body)| match body {
        Body::Chunks(chunks) => Some((nesting, chunks)),
        _ => None,
    });
    if !map.infinite {
        let covers_map =
            |chunks: &[Chunk]| matches!(chunks, [one] if one.corner == [0, 0] && one.size == map.size);
        if let Some((nesting, _)) = tile_layers.find(|(_, chunks)| !covers_map(chunks)) {
            let name = quote(&nesting.names.join("/"));
            return Err(Error::new(format!(
                "the layer {name} is not the size of the map; save it again from Tiled"
            )));
        }
        return Ok(([0, 0], map.size.map(|side| side as usize)));
    }
    let chunks = || tile_layers.clone().flat_map(|(_, chunks)| chunks);
    let span = |axis: usize| {
        let low = chunks().map(|chunk| i64::from(chunk.corner[axis])).min()?;
        let high = chunks().map(|chunk| i64::from(chunk.corner[axis]) + i64::from(chunk.size[axis])).max()?;
        Some((low, usize::try_from(high - low).unwrap_or(usize::MAX)))
    };
    match (span(0), span(1)) {
        (Some((left, cols)), Some((top, rows))) => Ok(([left, top], [cols, rows])),
        _ => Err(Error::new("this infinite map has no tiles, and so no size; draw its floor first")),
    }
}
