//! Finds the cell of each named object.

use std::collections::HashMap;

use super::level::{Level, Object};
use super::tiles::ID_BITS;
use super::{json, load_tileset, read_companion, xml};
use crate::map::NamedObject;
use crate::message::{Note, quote};
use crate::source::Companions;

/// `corner` is the tile, as column and row, that is the map's top left cell. A template or a tileset that
/// cannot be read costs a warning, not the map.
pub(super) fn locate(
    source: &mut Companions,
    level: &Level,
    corner: [i64; 2],
    notes: &mut Vec<Note>,
) -> Vec<NamedObject> {
    let mut templates = HashMap::new();
    let mut alignments = HashMap::new();
    let mut named = Vec::new();
    for object in &level.objects {
        let mut warn = |file: &str| {
            let message = format!(
                "{} cannot be read, so objects that use it may lack their name or place",
                quote(file)
            );
            notes.push(Note::warning(message));
        };
        let mut whole = object.clone();
        if let Some(file) = &object.template {
            let template: &Object = templates.entry(file).or_insert_with(|| {
                read_companion(source, file, xml::template, json::template)
                    .inspect_err(|_| warn(file))
                    .unwrap_or_default()
            });
            whole.name = whole.name.or_else(|| template.name.clone());
            whole.size = [whole.size[0].or(template.size[0]), whole.size[1].or(template.size[1])];
            whole.rotation = whole.rotation.or(template.rotation);
            whole.tile = whole.tile.or(template.tile);
        }
        let Some(name) = whole.name.take().filter(|name| !name.is_empty()) else { continue };
        let owner = object.tile.and_then(|id| {
            level
                .tilesets
                .iter()
                .filter(|tileset| tileset.first_id <= id & ID_BITS)
                .max_by_key(|t| t.first_id)
        });
        let alignment = owner.and_then(|tileset| {
            let load = || {
                let loaded = load_tileset(source, tileset)
                    .inspect_err(|_| warn(tileset.file.as_deref().unwrap_or("")));
                loaded.ok()?.object_alignment
            };
            alignments.entry(tileset.first_id).or_insert_with(load).clone()
        });
        let [col, row] = centre(&whole, alignment.as_deref(), level).map(|tiles| tiles.floor() as i64);
        named.push(NamedObject {
            name,
            row: row.saturating_sub(corner[1]),
            col: col.saturating_sub(corner[0]),
        });
    }
    named
}

/// In tiles, across and down.
fn centre(object: &Object, alignment: Option<&str>, level: &Level) -> [f64; 2] {
    let [tile_width, tile_height] = level.tile_size;
    let is_isometric = level.orientation == "isometric";
    // Where the position lies in the object's box, from 0 to 1. A shape hangs from it; a tile stands on it.
    let (anchor, default_size) = match (object.tile, alignment.filter(|&name| name != "unspecified")) {
        (None, _) => ([0.0, 0.0], [0.0; 2]),
        (Some(_), None) => ([if is_isometric { 0.5 } else { 0.0 }, 1.0], level.tile_size),
        (Some(_), Some(name)) => {
            let share = |low, high| {
                if name.contains(low) {
                    0.0
                } else if name.contains(high) {
                    1.0
                } else {
                    0.5
                }
            };
            ([share("left", "right"), share("top", "bottom")], level.tile_size)
        }
    };
    let [width, height] =
        [0, 1].map(|axis| object.size[axis].filter(|&side| side > 0.0).unwrap_or(default_size[axis]));
    let turned = |x: f64, y: f64| {
        let (sin, cos) = object.rotation.unwrap_or(0.0).to_radians().sin_cos();
        [x * cos - y * sin, x * sin + y * cos]
    };
    let ([x, y], [offset_x, offset_y]) = (object.position, object.offset);
    let [dx, dy] = turned((0.5 - anchor[0]) * width, (0.5 - anchor[1]) * height);
    if !is_isometric {
        return [(x + dx + offset_x) / tile_width, (y + dy + offset_y) / tile_height];
    }
    // Isometric positions run along the map's own axes, in units of the tile's height. Offsets and tile
    // images are on the screen; an image's foot, one tile high, is what stands on the cell.
    let ([along_x, along_y], [screen_x, screen_y]) = match object.tile {
        None => ([x + dx, y + dy], [offset_x, offset_y]),
        Some(_) => ([x, y], [offset_x + dx, offset_y + dy + (height - tile_height).max(0.0) / 2.0]),
    };
    let (sideways, down) = (screen_x / tile_width, screen_y / tile_height);
    [along_x / tile_height + down + sideways, along_y / tile_height + down - sideways]
}
