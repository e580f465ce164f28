//! Tiled's JSON forms: `.tmj` maps, `.tsj` tilesets and `.tj` templates.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use super::document::{Body, Chunk, MapFile, Nesting, ObjectEntry, Template, TilesetUse};
use crate::editor::{Form, Shape, Tiles, Tileset, Traits};
use crate::error::{Error, Result};
use crate::json::parse_json;
use crate::memory::ensure_room_to_parse;

const CURE: &str = "save the file again from Tiled";

/// Bytes for a JSON object, which may become a map twice over.
const ROOM: [(&str, usize); 1] = [("{", 1536)];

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
    /// A list, or before Tiled 1.2 an object by id.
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
    r#type: String,
    class: Option<String>,
    properties: Value,
    ellipse: bool,
    capsule: bool,
    point: bool,
    text: Option<IgnoredAny>,
    polygon: Option<Vec<PointJson>>,
    polyline: Option<Vec<PointJson>>,
}

#[derive(Deserialize)]
struct PointJson {
    x: f64,
    y: f64,
}

#[derive(Deserialize)]
struct TemplateJson {
    object: ObjectJson,
    tileset: Option<TilesetJson>,
}

pub(super) fn map(text: &str) -> Result<MapFile<'_>> {
    let json: MapJson = parse(text)?;
    let Some(layers) = json.layers else {
        return Err(Error::new(
            "this JSON object is not a Tiled map; save the grid alone, as a list of rows such as [[0, 1], \
             [0, 0]]",
        ));
    };
    let mut map = MapFile {
        orientation: json.orientation,
        infinite: json.infinite,
        size: [json.width, json.height],
        tile_size: [json.tilewidth, json.tileheight],
        tilesets: json.tilesets.into_iter().map(TilesetUse::from).collect(),
        layers: Vec::new(),
    };
    read_layers(layers, &Nesting::default(), &mut map);
    Ok(map)
}

pub(super) fn tileset(text: &str) -> Result<Tileset> {
    parse::<TilesetJson>(text).map(Tileset::from)
}

pub(super) fn template(text: &str) -> Result<Template> {
    let json: TemplateJson = parse(text)?;
    Ok(Template { object: json.object.into(), tileset: json.tileset.map(TilesetUse::from) })
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    ensure_room_to_parse(text, &ROOM)?;
    parse_json(text, CURE)
}

fn read_layers<'a>(layers: Vec<LayerJson<'a>>, outer: &Nesting, map: &mut MapFile<'a>) {
    for layer in layers {
        let nesting = outer.child(&layer.name, [layer.offsetx, layer.offsety]);
        match layer.r#type.as_str() {
            "group" => read_layers(layer.layers, &nesting, map),
            "tilelayer" => {
                let parts = if map.infinite { &layer.chunks[..] } else { std::slice::from_ref(&layer) };
                let chunks =
                    parts.iter().map(|part| read_chunk(part, &layer.compression, map.size)).collect();
                map.layers.push((nesting, Body::Chunks(chunks)));
            }
            "imagelayer" => map.layers.push((nesting, Body::Image)),
            _ => {
                map.layers.push((nesting, Body::Objects(layer.objects.into_iter().map(Into::into).collect())))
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

/// The members of an object under their keys, or the items of a list under their own `key`: Tiled 1.2 went
/// from the one to the other.
fn keyed<'a>(either: &'a Value, key: &'a str) -> impl Iterator<Item = (String, &'a Value)> {
    let listed = either.as_array().into_iter().flatten().map(move |item| (text_of(&item[key]), item));
    listed.chain(either.as_object().into_iter().flatten().map(|(key, item)| (key.clone(), item)))
}

fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn read_properties(either: &Value) -> BTreeMap<String, String> {
    keyed(either, "name").map(|(name, item)| (name, text_of(item.get("value").unwrap_or(item)))).collect()
}

impl From<TilesetJson> for TilesetUse {
    fn from(mut json: TilesetJson) -> Self {
        Self { first_id: json.firstgid, file: json.source.take(), embedded: Rc::new(json.into()) }
    }
}

impl From<TilesetJson> for Tileset {
    fn from(json: TilesetJson) -> Self {
        let mut tiles: BTreeMap<String, Traits> = BTreeMap::new();
        for (id, tile) in keyed(&json.tiles, "id") {
            let class = tile["class"].as_str().or(tile["type"].as_str()).unwrap_or_default().to_owned();
            let has_shape =
                tile["objectgroup"]["objects"].as_array().is_some_and(|shapes| !shapes.is_empty());
            tiles.insert(id, Traits { class, properties: read_properties(&tile["properties"]), has_shape });
        }
        for (id, properties) in keyed(&json.tileproperties, "id") {
            tiles.entry(id).or_default().properties = read_properties(properties);
        }
        let tiles = tiles.into_iter().filter_map(|(id, traits)| Some((id.parse().ok()?, Rc::new(traits))));
        Self { object_alignment: json.objectalignment, tiles: tiles.collect() }
    }
}

impl From<ObjectJson> for ObjectEntry {
    fn from(json: ObjectJson) -> Self {
        let is_closed = json.polygon.is_some();
        let through = |points: Vec<PointJson>| {
            Shape::through(points.into_iter().map(|at| [at.x, at.y]).collect(), is_closed)
        };
        let forms = [
            (json.ellipse, Form::Ellipse),
            (json.capsule, Form::Capsule),
            (json.point || json.text.is_some(), Form::NoArea),
        ];
        let boxed =
            forms.into_iter().find(|(is_set, _)| *is_set).map(|(_, form)| Shape { form, ..Shape::default() });
        let class = json.class.unwrap_or(json.r#type);
        Self {
            name: json.name,
            template: json.template,
            traits: Rc::new(Traits {
                class,
                properties: read_properties(&json.properties),
                has_shape: false,
            }),
            position: [json.x, json.y],
            size: [json.width, json.height],
            rotation: json.rotation,
            tile: json.gid,
            shape: json.polygon.or(json.polyline).map(through).or(boxed),
        }
    }
}
