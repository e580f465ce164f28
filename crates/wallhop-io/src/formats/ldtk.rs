//! A level of an LDtk project, kept in the project's file or in one of its own.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::editor::{
    self, Content, Figure, Form, Layer, Level, Object, Patch, Point, Shape, Square, Tiles, Traits,
};
use crate::error::{Error, Result};
use crate::hint::flag_with;
use crate::json::{parse_json, scalar_text};
use crate::map::Map;
use crate::memory::ensure_room_to_parse;
use crate::message::{Note, quote, quote_all};
use crate::options::{Format, LoadOptions};
use crate::source::Companions;
use crate::text;

const CURE: &str = "save the project again from LDtk";

/// Bytes for a tile, and for an entity, a field or a layer.
const ROOM: [(&str, usize); 2] = [("{", 64), ("\"__identifier\"", 1536)];

/// A project, one of its worlds, or a level: the three share no key that matters here.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Node<'a> {
    identifier: String,
    #[serde(borrow)]
    worlds: Vec<Node<'a>>,
    levels: Vec<Node<'a>>,
    px_wid: f64,
    px_hei: f64,
    external_rel_path: Option<String>,
    layer_instances: Option<Vec<LayerJson<'a>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LayerJson<'a> {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    cols: usize,
    #[serde(rename = "__cHei")]
    rows: usize,
    #[serde(rename = "__gridSize")]
    side: std::num::NonZeroU32,
    #[serde(rename = "__pxTotalOffsetX", default)]
    offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    offset_y: f64,
    #[serde(borrow)]
    int_grid_csv: Option<&'a RawValue>,
    #[serde(default)]
    grid_tiles: Vec<TileJson>,
    #[serde(default)]
    auto_layer_tiles: Vec<TileJson>,
    #[serde(default)]
    entity_instances: Vec<EntityJson<'a>>,
}

#[derive(Deserialize)]
struct TileJson {
    px: Point,
}

#[derive(Deserialize)]
struct EntityJson<'a> {
    #[serde(rename = "__identifier")]
    class: String,
    /// Where `px` lies in its box, from 0 to 1.
    #[serde(rename = "__pivot", default)]
    pivot: Point,
    #[serde(rename = "__tags", default)]
    tags: Vec<String>,
    px: Point,
    #[serde(default)]
    width: f64,
    #[serde(default)]
    height: f64,
    #[serde(rename = "fieldInstances", default, borrow)]
    fields: Vec<FieldJson<'a>>,
}

#[derive(Deserialize)]
struct FieldJson<'a> {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__value", borrow)]
    value: Option<&'a RawValue>,
}

pub(super) fn is_project(text: &str) -> bool {
    ["\"layerInstances\"", "\"jsonVersion\""].iter().any(|key| text.contains(key))
}

pub(super) fn read(companions: &mut Companions, text: &str, options: &LoadOptions) -> Result<Map> {
    let project = parse(text)?;
    let level = choose(&project, options.level.as_deref())?;
    let (None, Some(path)) = (&level.layer_instances, &level.external_rel_path) else {
        return editor::build(&level_of(level)?, options);
    };
    let file = companions.open(path)?;
    let in_file = |error: Error| error.in_file(file.name());
    let text = text::decode(file.bytes()).map_err(in_file)?;
    let level = parse(&text).map_err(in_file)?;
    editor::build(&level_of(&level).map_err(in_file)?, options)
}

fn parse(text: &str) -> Result<Node<'_>> {
    ensure_room_to_parse(text, &ROOM)?;
    parse_json(text, CURE)
}

/// A level goes by its name, or by `WORLD/NAME`.
fn choose<'a>(project: &'a Node<'a>, wanted: Option<&str>) -> Result<&'a Node<'a>> {
    let in_world = |world: &'a Node| {
        world.levels.iter().map(move |level| (format!("{}/{}", world.identifier, level.identifier), level))
    };
    let alone = project.layer_instances.is_some().then_some(project);
    let in_root = project.levels.iter().chain(alone).map(|level| (level.identifier.clone(), level));
    let all: Vec<(String, &Node)> = in_root.chain(project.worlds.iter().flat_map(in_world)).collect();
    let Some((first, _)) = all.first() else { return Err(Error::new("this project has no level")) };
    let is_wanted =
        |(path, level): &&(String, &Node)| wanted.is_none_or(|name| name == path || name == level.identifier);
    let fault = match (&all.iter().filter(is_wanted).collect::<Vec<_>>()[..], wanted) {
        ([(_, level)], _) => return Ok(level),
        (_, None) => "the project has several levels".to_owned(),
        ([], Some(name)) => format!("no level is named {}", quote(name)),
        (_, Some(name)) => format!("several worlds have a level named {}", quote(name)),
    };
    let names = quote_all(all.iter().map(|(path, _)| path.as_str()));
    Err(Error::new(message!("{fault}; give one of {names}, as in {}", flag_with("level", first))))
}

fn level_of<'a>(level: &Node<'a>) -> Result<Level<'a>> {
    let layers = level.layer_instances.as_deref().unwrap_or_default();
    // Each layer has a grid of its own. IntGrids hold the rules of play, so the finest of them gives the cells.
    let Some(finest) = layers.iter().min_by_key(|layer| (layer.kind != "IntGrid", layer.side)) else {
        return Err(Error::new(format!(
            "the level {} has no layer; add one in LDtk",
            quote(&level.identifier)
        )));
    };
    let cell = f64::from(finest.side.get());
    let differs = |layer: &LayerJson| layer.side != finest.side && layer.kind != "Entities";
    let note = layers.iter().any(differs).then(|| {
        Note::remark(format!(
            "the layers' grids differ; a cell is {cell} pixels, as on {}",
            quote(&finest.name)
        ))
    });
    let [rows, cols] = [level.px_hei, level.px_wid].map(|pixels| (pixels / cell).ceil() as usize);
    Ok(Level {
        format: Format::Ldtk,
        rows,
        cols,
        layers: layers.iter().map(|layer| layer_of(layer, cell)).collect::<Result<_>>()?,
        tilesets: BTreeMap::new(),
        unread: None,
        notes: note.into_iter().collect(),
    })
}

/// `cell` is a cell's side in pixels.
fn layer_of<'a>(layer: &LayerJson<'a>, cell: f64) -> Result<Layer<'a>> {
    let to_cells = |[x, y]: Point| [(x + layer.offset_x) / cell, (y + layer.offset_y) / cell];
    let square = |corner| Square { corner: to_cells(corner), side: f64::from(layer.side.get()) / cell };
    let content = match (layer.kind.as_str(), layer.int_grid_csv) {
        ("IntGrid", Some(values)) => {
            let tiles = Tiles::Csv(values.get().trim_matches(['[', ']']).into());
            Content::Numbered(vec![Patch { first: square([0.0; 2]), size: [layer.cols, layer.rows], tiles }])
        }
        ("IntGrid", None) => {
            return Err(Error::new(format!(
                "the layer {} has no 'intGridCsv', as before LDtk 0.8; {CURE}",
                quote(&layer.name)
            )));
        }
        ("Entities", _) => {
            Content::Objects(layer.entity_instances.iter().map(|it| object_of(it, to_cells)).collect())
        }
        _ => Content::Stamped(
            layer.grid_tiles.iter().chain(&layer.auto_layer_tiles).map(|tile| square(tile.px)).collect(),
        ),
    };
    Ok(Layer { names: vec![layer.name.clone()], content, is_shifted: false })
}

/// Its fields are its properties, and so is each of its tags. It is named by a field `name`, or its class.
fn object_of(entity: &EntityJson, to_cells: impl Fn(Point) -> Point) -> Object {
    let tags = entity.tags.iter().map(|tag| (tag.clone(), "true".to_owned()));
    let fields =
        entity.fields.iter().filter_map(|field| Some((field.name.clone(), scalar_text(field.value?)?)));
    let properties: BTreeMap<String, String> = tags.chain(fields).collect();
    let name = properties.get("name").or(properties.get("Name")).unwrap_or(&entity.class).clone();
    let size = [entity.width, entity.height];
    let corner = [0, 1].map(|axis| entity.px[axis] - entity.pivot[axis] * size[axis]);
    Object {
        name,
        traits: vec![Rc::new(Traits { class: entity.class.clone(), properties, has_shape: false })],
        tile: None,
        figure: Figure::new(Shape { form: Form::Rectangle, corner, size }, to_cells),
    }
}
