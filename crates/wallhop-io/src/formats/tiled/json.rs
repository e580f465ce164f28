//! Tiled's JSON forms: `.tmj` maps, `.tsj` tilesets and `.tj` templates.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::level::{Chunk, Layer, Level, Nesting, Object, TileProperty, Tileset, TilesetUse};
use super::tiles::Tiles;
use crate::error::{Error, Result};
use crate::json::parse_json;

const CURE: &str = "save the file again from Tiled";

#[derive(Default, Deserialize)]
#[serde(default)]
struct MapJson<'a> {
    orientation: String,
    infinite: bool,
    width: u32,
    height: u32,
    tilewidth: f64,
    tileheight: f64,
    tilesets: Vec<TilesetJson>,
    #[serde(borrow)]
    layers: Option<Vec<LayerJson<'a>>>,
}

/// A layer of any type, or a chunk of one.
#[derive(Default, Deserialize)]
#[serde(default)]
struct LayerJson<'a> {
    r#type: String,
    name: String,
    x: f64,
    y: f64,
    width: Option<u32>,
    height: Option<u32>,
    offsetx: f64,
    offsety: f64,
    compression: String,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    chunks: Vec<LayerJson<'a>>,
    layers: Vec<LayerJson<'a>>,
    objects: Vec<ObjectJson>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct TilesetJson {
    firstgid: u32,
    source: Option<String>,
    objectalignment: Option<String>,
    tiles: Value,
    /// Before Tiled 1.2: each tile's id to an object of its properties.
    tileproperties: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ObjectJson {
    name: Option<String>,
    template: Option<String>,
    x: f64,
    y: f64,
    width: Option<f64>,
    height: Option<f64>,
    rotation: Option<f64>,
    gid: Option<u32>,
}

#[derive(Deserialize)]
struct TemplateJson {
    object: ObjectJson,
}

pub(super) fn level(text: &str) -> Result<Level<'_>> {
    let map: MapJson = parse_json(text, CURE)?;
    let Some(layers) = map.layers else {
        return Err(Error::new(
            "this JSON object is not a Tiled map; save the grid alone, as a list of rows such as [[0, 1], \
             [0, 0]]",
        ));
    };
    let tileset_use = |json: TilesetJson| TilesetUse {
        first_id: json.firstgid,
        file: json.source.clone(),
        embedded: json.into(),
    };
    let mut level = Level {
        orientation: map.orientation,
        infinite: map.infinite,
        size: [map.width, map.height],
        tile_size: [map.tilewidth, map.tileheight],
        tilesets: map.tilesets.into_iter().map(tileset_use).collect(),
        ..Level::default()
    };
    read_layers(layers, &Nesting::default(), &mut level);
    Ok(level)
}

pub(super) fn tileset(text: &str) -> Result<Tileset> {
    parse_json::<TilesetJson>(text, CURE).map(Tileset::from)
}

pub(super) fn template(text: &str) -> Result<Object> {
    parse_json::<TemplateJson>(text, CURE).map(|template| template.object.into())
}

fn read_layers<'a>(layers: Vec<LayerJson<'a>>, outer: &Nesting, level: &mut Level<'a>) {
    for layer in layers {
        let nesting = outer.child(&layer.name, [layer.offsetx, layer.offsety]);
        match layer.r#type.as_str() {
            "group" => read_layers(layer.layers, &nesting, level),
            "tilelayer" => {
                let parts = if level.infinite { &layer.chunks[..] } else { std::slice::from_ref(&layer) };
                let chunks =
                    parts.iter().map(|part| read_chunk(part, &layer.compression, level.size)).collect();
                level.layers.push(Layer { nesting, chunks });
            }
            _ => {
                level.other_layers.push(layer.name);
                let placed = |json: ObjectJson| Object { offset: nesting.offset, ..json.into() };
                level.objects.extend(layer.objects.into_iter().map(placed));
            }
        }
    }
}

fn read_chunk<'a>(part: &LayerJson<'a>, compression: &str, map_size: [u32; 2]) -> Chunk<'a> {
    let data = part.data.map_or("", RawValue::get);
    let tiles = match serde_json::from_str::<String>(data) {
        Ok(text) => Tiles::Base64 { text: text.into(), compression: compression.to_owned() },
        Err(_) => Tiles::Csv(data.trim_matches(['[', ']']).into()),
    };
    let size = [part.width.unwrap_or(map_size[0]), part.height.unwrap_or(map_size[1])];
    Chunk { corner: [part.x as i32, part.y as i32], size, tiles }
}

impl From<TilesetJson> for Tileset {
    fn from(json: TilesetJson) -> Self {
        let mut properties = Vec::new();
        let mut add = |tile: Option<u32>, name: Option<&str>, value: &Value| {
            let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            properties.extend(tile.zip(name).map(|(tile, name)| TileProperty::new(tile, name, &value)));
        };
        for tile in json.tiles.as_array().into_iter().flatten() {
            for property in tile["properties"].as_array().into_iter().flatten() {
                add(
                    tile["id"].as_u64().and_then(|id| id.try_into().ok()),
                    property["name"].as_str(),
                    &property["value"],
                );
            }
        }
        for (tile, by_name) in json.tileproperties.as_object().into_iter().flatten() {
            for (name, value) in by_name.as_object().into_iter().flatten() {
                add(tile.parse().ok(), Some(name), value);
            }
        }
        Self { object_alignment: json.objectalignment, properties }
    }
}

impl From<ObjectJson> for Object {
    fn from(json: ObjectJson) -> Self {
        Self {
            name: json.name,
            template: json.template,
            position: [json.x, json.y],
            offset: [0.0; 2],
            size: [json.width, json.height],
            rotation: json.rotation,
            tile: json.gid,
        }
    }
}
