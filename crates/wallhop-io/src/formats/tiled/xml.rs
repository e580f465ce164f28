//! Tiled's XML forms: `.tmx` maps, `.tsx` tilesets and `.tx` templates.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::str::FromStr;

use roxmltree::{Document, Node, ParsingOptions};

use super::document::{Body, Chunk, MapFile, Nesting, ObjectEntry, Template, TilesetUse};
use crate::editor::{Form, Point, Shape, Tiles, Tileset, Traits, unknown_encoding};
use crate::error::{Error, Result};
use crate::memory::{ensure_room_to_parse, try_push};
use crate::message::quote;

const MAX_GROUP_DEPTH: usize = 64;

/// Bytes for a tag with the text after it, for an attribute, and for what is read from an object and from properties.
const ROOM: [(&str, usize); 4] = [("<", 320), ("=", 80), ("<object", 1024), ("<properties", 1024)];

pub(super) fn map(text: &str) -> Result<MapFile<'static>> {
    let document = parse(text, "map")?;
    let root = document.root_element();
    let mut map = MapFile {
        orientation: root.attribute("orientation").unwrap_or_default().to_owned(),
        infinite: root.attribute("infinite") == Some("1"),
        size: [required(root, "width")?, required(root, "height")?],
        tile_size: pair(root, ["tilewidth", "tileheight"])?,
        tilesets: children(root, "tileset").map(read_tileset_use).collect::<Result<_>>()?,
        layers: Vec::new(),
    };
    read_layers(root, &Nesting::default(), &mut map)?;
    Ok(map)
}

pub(super) fn tileset(text: &str) -> Result<Tileset> {
    read_tileset(parse(text, "tileset")?.root_element())
}

pub(super) fn template(text: &str) -> Result<Template> {
    let document = parse(text, "template")?;
    let first = |tag| children(document.root_element(), tag).next();
    Ok(Template {
        object: first("object").map(read_object).transpose()?.unwrap_or_default(),
        tileset: first("tileset").map(read_tileset_use).transpose()?,
    })
}

fn parse<'a>(text: &'a str, root: &str) -> Result<Document<'a>> {
    ensure_room_to_parse(text, &ROOM)?;
    // Old maps name a DTD. None defines entities, which could expand without bound.
    let options = ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), options).map_err(|error| {
        let cause: String = error.to_string().chars().take(200).collect();
        Error::new(format!("the XML is damaged or cut off ({cause}); save it again from Tiled"))
    })?;
    let found = document.root_element().tag_name().name();
    if found != root {
        return Err(Error::new(format!(
            "this XML holds {}, not a Tiled {root}; name the {root}'s file",
            quote(found)
        )));
    }
    Ok(document)
}

fn children<'a, 'b>(node: Node<'a, 'b>, tag: &'static str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}

fn at(node: Node, error: Error) -> Error {
    let place = node.document().text_pos_at(node.range().start);
    error.at(place.row as usize, place.col as usize)
}

fn optional<T: FromStr>(node: Node, name: &str) -> Result<Option<T>> {
    let bad =
        |text| Error::new(format!("{} is not a valid '{name}'; save the file again from Tiled", quote(text)));
    node.attribute(name).map(|text| text.trim().parse().map_err(|_| at(node, bad(text)))).transpose()
}

fn required<T: FromStr>(node: Node, name: &str) -> Result<T> {
    let missing = || at(node, Error::new(format!("'{name}' is missing; save the file again from Tiled")));
    optional(node, name)?.ok_or_else(missing)
}

fn pair(node: Node, [x, y]: [&str; 2]) -> Result<[f64; 2]> {
    Ok([optional(node, x)?.unwrap_or(0.0), optional(node, y)?.unwrap_or(0.0)])
}

fn read_tileset_use(node: Node) -> Result<TilesetUse> {
    let file = node.attribute("source").map(str::to_owned);
    Ok(TilesetUse { first_id: required(node, "firstgid")?, file, embedded: Rc::new(read_tileset(node)?) })
}

fn read_tileset(node: Node) -> Result<Tileset> {
    let tiles = children(node, "tile").map(|tile| Ok((required(tile, "id")?, read_traits(tile))));
    let object_alignment = node.attribute("objectalignment").map(str::to_owned);
    Ok(Tileset { object_alignment, tiles: tiles.collect::<Result<_>>()? })
}

/// Of a tile or an object. Tiled 1.9 wrote `class` where the others write `type`.
fn read_traits(node: Node) -> Rc<Traits> {
    let mut properties = BTreeMap::new();
    for property in children(node, "properties").flat_map(|list| children(list, "property")) {
        let value = property.attribute("value").or(property.text()).unwrap_or_default();
        properties.insert(property.attribute("name").unwrap_or_default().to_owned(), value.to_owned());
    }
    Rc::new(Traits {
        class: node.attribute("class").or(node.attribute("type")).unwrap_or_default().to_owned(),
        properties,
        has_shape: children(node, "objectgroup")
            .flat_map(|shapes| children(shapes, "object"))
            .next()
            .is_some(),
    })
}

fn read_layers(parent: Node, outer: &Nesting, map: &mut MapFile) -> Result<()> {
    if outer.names.len() > MAX_GROUP_DEPTH {
        return Err(at(
            parent,
            Error::new(format!("groups nest deeper than the limit of {MAX_GROUP_DEPTH}")),
        ));
    }
    for node in parent.children().filter(Node::is_element) {
        let name = node.attribute("name").unwrap_or_default();
        let nesting = outer.child(name, pair(node, ["offsetx", "offsety"])?);
        match node.tag_name().name() {
            "group" => read_layers(node, &nesting, map)?,
            "layer" => map.layers.push((nesting, Body::Chunks(read_chunks(node, map)?))),
            "objectgroup" => {
                let objects = children(node, "object").map(read_object).collect::<Result<_>>()?;
                map.layers.push((nesting, Body::Objects(objects)));
            }
            "imagelayer" => map.layers.push((nesting, Body::Image)),
            _ => {}
        }
    }
    Ok(())
}

fn read_chunks(layer: Node, map: &MapFile) -> Result<Vec<Chunk<'static>>> {
    let Some(data) = children(layer, "data").next() else { return Ok(Vec::new()) };
    if !map.infinite {
        let size = [
            optional(layer, "width")?.unwrap_or(map.size[0]),
            optional(layer, "height")?.unwrap_or(map.size[1]),
        ];
        return Ok(vec![Chunk { corner: [0, 0], size, tiles: read_tiles(data, data)? }]);
    }
    let read = |chunk| {
        Ok(Chunk {
            corner: [required(chunk, "x")?, required(chunk, "y")?],
            size: [required(chunk, "width")?, required(chunk, "height")?],
            tiles: read_tiles(data, chunk)?,
        })
    };
    children(data, "chunk").map(read).collect()
}

/// `data` names the encoding of what `holder` holds.
fn read_tiles(data: Node, holder: Node) -> Result<Tiles<'static>> {
    let text =
        || holder.children().filter(Node::is_text).filter_map(|part| part.text()).collect::<String>().into();
    Ok(match data.attribute("encoding") {
        None => {
            let ids = children(holder, "tile").map(|tile| Ok(optional(tile, "gid")?.unwrap_or(0)));
            Tiles::Listed(ids.collect::<Result<_>>()?)
        }
        Some("csv") => Tiles::Csv(text()),
        Some("base64") => Tiles::Base64 {
            text: text(),
            compression: data.attribute("compression").unwrap_or_default().to_owned(),
        },
        Some(other) => return Err(at(data, unknown_encoding(other))),
    })
}

fn read_object(node: Node) -> Result<ObjectEntry> {
    Ok(ObjectEntry {
        name: node.attribute("name").map(str::to_owned),
        template: node.attribute("template").map(str::to_owned),
        traits: read_traits(node),
        position: pair(node, ["x", "y"])?,
        size: [optional(node, "width")?, optional(node, "height")?],
        rotation: optional(node, "rotation")?,
        tile: optional(node, "gid")?,
        shape: node.children().find_map(|child| read_shape(child).transpose()).transpose()?,
    })
}

fn read_shape(node: Node) -> Result<Option<Shape>> {
    let form = match node.tag_name().name() {
        "ellipse" => Form::Ellipse,
        "capsule" => Form::Capsule,
        "point" | "text" => Form::NoArea,
        tag @ ("polygon" | "polyline") => {
            return Ok(Some(Shape::through(read_points(node)?, tag == "polygon")));
        }
        _ => return Ok(None),
    };
    Ok(Some(Shape { form, ..Shape::default() }))
}

fn read_points(node: Node) -> Result<Vec<Point>> {
    let mut points = Vec::new();
    for text in node.attribute("points").unwrap_or_default().split_whitespace() {
        let point = text.split_once(',').and_then(|(x, y)| Some([x.parse().ok()?, y.parse().ok()?]));
        let bad = || {
            at(node, Error::new(format!("{} is not a point; save the file again from Tiled", quote(text))))
        };
        try_push(&mut points, point.ok_or_else(bad)?)?;
    }
    Ok(points)
}
