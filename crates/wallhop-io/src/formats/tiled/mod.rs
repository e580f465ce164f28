//! Maps from the Tiled editor.
//!
//! The `tiled` crate reads no JSON and inflates a layer with no bound, so both forms are read here into one
//! [`Level`], with libraries for the XML, the JSON and each compression.

mod json;
mod level;
mod objects;
mod tiles;
mod xml;

use std::collections::HashSet;

use wallhop::{Cell, Grid, Pos};

use self::level::{Layer, Level, Tileset, TilesetUse};
use crate::error::{Error, Result};
use crate::hint::{flag, flag_with};
use crate::map::Map;
use crate::message::{Note, quote, quote_all};
use crate::options::{Format, LoadOptions};
use crate::source::Companions;
use crate::text;

/// Tiles of `layer` become `kind`: all of them, or those in `only`.
struct Coat<'a> {
    layer: &'a Layer<'a>,
    kind: Cell,
    only: Option<&'a HashSet<u32>>,
}

pub(super) fn read(source: &mut Companions, text: &str, options: &LoadOptions) -> Result<Map> {
    let level = if is_xml(text) { xml::level(text) } else { json::level(text) }?;
    if matches!(level.orientation.as_str(), "hexagonal" | "staggered") {
        return Err(Error::new(format!(
            "this map is {}, so its cells are not a square grid; only orthogonal and isometric maps can \
             be read",
            level.orientation
        )));
    }
    let (corner, [cols, rows]) = bounds(&level)?;
    Grid::check_size(rows, cols)?;
    let solid_tiles = solid_tiles(source, &level, &options.property)?;
    let coats = coats(&level, &solid_tiles, options)?;

    // A first pass proves that the layers hold what they declare, before the map's memory is taken.
    for coat in &coats {
        for_each_tile(coat.layer, corner, |_, _| {})?;
    }
    let mut map = Map::new(Grid::new(rows, cols)?, Format::Tiled);
    for coat in &coats {
        let mut painted = Ok(());
        for_each_tile(coat.layer, corner, |pos, id| {
            if id != 0 && coat.only.is_none_or(|only| only.contains(&id)) && painted.is_ok() {
                painted = map.grid.set(pos, coat.kind);
            }
        })?;
        painted?;
    }

    if corner != [0, 0] {
        let [x, y] = corner;
        map.notes.push(Note::remark(format!(
            "the top left cell, 0,0, is the tile that Tiled shows at x {x}, y {y}"
        )));
    }
    let is_shifted =
        |coat: &&Coat| (0..2).any(|i| coat.layer.nesting.offset[i].abs() > level.tile_size[i] / 2.0);
    if let Some(coat) = coats.iter().find(is_shifted) {
        let name = quote(coat.layer.name());
        map.notes.push(Note::warning(format!("the layer {name} is drawn with an offset, which is ignored")));
    }
    if level.tile_size.iter().all(|&side| side > 0.0) {
        map.info.objects = objects::locate(source, &level, corner, &mut map.notes);
    }
    Ok(map)
}

fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

/// Reads a file that the map refers to. Either form of map may refer to either form of file.
fn read_companion<T>(
    source: &mut Companions,
    file: &str,
    from_xml: fn(&str) -> Result<T>,
    from_json: fn(&str) -> Result<T>,
) -> Result<T> {
    let companion = source.open(file)?;
    let parse = |text: &str| if is_xml(text) { from_xml(text) } else { from_json(text) };
    text::decode(companion.bytes())
        .and_then(|text| parse(&text))
        .map_err(|error| error.in_file(companion.name()))
}

fn load_tileset(source: &mut Companions, tileset: &TilesetUse) -> Result<Tileset> {
    match &tileset.file {
        Some(file) => read_companion(source, file, xml::tileset, json::tileset),
        None => Ok(tileset.embedded.clone()),
    }
}

/// The top left tile and the size, each as columns and rows. An infinite map is as large as its chunks.
fn bounds(level: &Level) -> Result<([i64; 2], [usize; 2])> {
    if !level.infinite {
        let covers_map = |layer: &&Layer| match &layer.chunks[..] {
            [one] => one.corner == [0, 0] && one.size == level.size,
            _ => false,
        };
        if let Some(layer) = level.layers.iter().find(|layer| !covers_map(layer)) {
            let name = quote(layer.name());
            return Err(Error::new(format!(
                "the layer {name} is not the size of the map; save it again from Tiled"
            )));
        }
        return Ok(([0, 0], level.size.map(|side| side as usize)));
    }
    let chunks = || level.layers.iter().flat_map(|layer| &layer.chunks);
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

fn for_each_tile(layer: &Layer, corner: [i64; 2], mut visit: impl FnMut(Pos, u32)) -> Result<()> {
    for chunk in &layer.chunks {
        let [left, top] = [0, 1].map(|axis| (i64::from(chunk.corner[axis]) - corner[axis]) as usize);
        let [cols, rows] = chunk.size.map(|side| side as usize);
        (chunk
            .tiles
            .for_each(rows * cols, |index, id| visit(Pos::new(top + index / cols, left + index % cols), id)))
        .map_err(|error| error.prefixed(format!("the layer {}", quote(layer.name()))))?;
    }
    Ok(())
}

/// The ids of the tiles that have one of `properties` true.
fn solid_tiles(source: &mut Companions, level: &Level, properties: &[String]) -> Result<HashSet<u32>> {
    let mut solid = HashSet::new();
    if properties.is_empty() {
        return Ok(solid);
    }
    let mut known = Vec::new();
    for tileset in &level.tilesets {
        let next_first =
            level.tilesets.iter().map(|other| other.first_id).filter(|&id| id > tileset.first_id).min();
        for property in load_tileset(source, tileset)?.properties {
            let id = tileset.first_id.saturating_add(property.tile);
            if property.is_true
                && properties.contains(&property.name)
                && next_first.is_none_or(|next| id < next)
            {
                solid.insert(id);
            }
            known.push(property.name);
        }
    }
    match properties.iter().find(|name| !known.contains(name)) {
        None => Ok(solid),
        Some(name) if known.is_empty() => Err(Error::new(message!(
            "no tile has {} or any other property; use {}",
            quote(name),
            flag("layer")
        ))),
        Some(name) => {
            let known = quote_all(known.iter().map(String::as_str));
            Err(Error::new(format!("no tile has the property {}; use one of {known}", quote(name))))
        }
    }
}

/// In the order of painting: a wall covers a pit, and a rock covers both.
fn coats<'a>(
    level: &'a Level,
    solid_tiles: &'a HashSet<u32>,
    options: &LoadOptions,
) -> Result<Vec<Coat<'a>>> {
    let [pits, mut walls, rocks] = [
        named_layers(level, &options.pit_layer)?,
        named_layers(level, &options.layer)?,
        named_layers(level, &options.rock_layer)?,
    ];
    if options.layer.is_empty() && options.property.is_empty() {
        let taken: Vec<&Layer> = pits.iter().chain(&rocks).copied().collect();
        walls.extend(wall_layer(level, &taken)?);
    }
    let whole =
        |layers: Vec<&'a Layer>, kind| layers.into_iter().map(move |layer| Coat { layer, kind, only: None });
    // A tile that its layer makes a pit stays one, whatever its property says.
    let by_property = level
        .layers
        .iter()
        .filter(|layer| !options.property.is_empty() && !pits.iter().any(|pit| std::ptr::eq(*pit, *layer)));
    let by_property: Vec<Coat> =
        by_property.map(|layer| Coat { layer, kind: Cell::Wall, only: Some(solid_tiles) }).collect();
    Ok(whole(pits, Cell::Pit)
        .chain(by_property)
        .chain(whole(walls, Cell::Wall))
        .chain(whole(rocks, Cell::Rock))
        .collect())
}

fn named_layers<'a>(level: &'a Level, names: &[String]) -> Result<Vec<&'a Layer<'a>>> {
    if let Some(name) = names.iter().find(|name| !level.layers.iter().any(|layer| layer.answers_to(name))) {
        let fault =
            if level.other_layers.contains(name) { "is not a layer of tiles" } else { "is not a layer" };
        return Err(Error::new(format!("{} {fault}; {}", quote(name), list_layers(level))));
    }
    Ok(level.layers.iter().filter(|layer| names.iter().any(|name| layer.answers_to(name))).collect())
}

/// The one layer whose name says that it holds the walls. There may be none if others were `taken`.
fn wall_layer<'a>(level: &'a Level, taken: &[&Layer]) -> Result<Option<&'a Layer<'a>>> {
    let is_likely = |layer: &&Layer| {
        let name = layer.name().to_lowercase();
        (name.contains("collision") || name.contains("wall"))
            && !taken.iter().any(|other| std::ptr::eq(*other, *layer))
    };
    let likely: Vec<&Layer> = level.layers.iter().filter(is_likely).collect();
    let fault = match likely[..] {
        [one] => return Ok(Some(one)),
        [] if !taken.is_empty() => return Ok(None),
        [] => "no tile layer's name holds 'collision' or 'wall'",
        _ => "several layers' names hold 'collision' or 'wall'",
    };
    Err(Error::new(message!(
        "{fault}; say which tiles are walls with {} or {} ({})",
        flag_with("layer", likely.first().map_or("NAME", |layer| layer.name())),
        flag_with("property", "NAME"),
        list_layers(level)
    )))
}

fn list_layers(level: &Level) -> String {
    let paths: Vec<String> = level.layers.iter().map(Layer::path).collect();
    if paths.is_empty() {
        return "the map has no tile layer".to_owned();
    }
    format!("the tile layers are {}", quote_all(paths.iter().map(String::as_str)))
}
