//! Tiled's XML forms: `.tmx` maps, `.tsx` tilesets and `.tx` templates.

use std::str::FromStr;

use roxmltree::{Document, Node, ParsingOptions};

use super::level::{Chunk, Layer, Level, Nesting, Object, TileProperty, Tileset, TilesetUse};
use super::tiles::{Tiles, unknown_encoding};
use crate::error::{Error, Result};
use crate::message::{printable, quote};

const MAX_GROUP_DEPTH: usize = 64;

pub(super) fn level(text: &str) -> Result<Level<'static>> {
    let document = parse(text, "map")?;
    let map = document.root_element();
    let mut level = Level {
        orientation: map.attribute("orientation").unwrap_or_default().to_owned(),
        infinite: map.attribute("infinite") == Some("1"),
        size: [required(map, "width")?, required(map, "height")?],
        tile_size: pair(map, ["tilewidth", "tileheight"])?,
        ..Level::default()
    };
    for node in children(map, "tileset") {
        let file = node.attribute("source").map(str::to_owned);
        level.tilesets.push(TilesetUse {
            first_id: required(node, "firstgid")?,
            file,
            embedded: read_tileset(node)?,
        });
    }
    read_layers(map, &Nesting::default(), &mut level)?;
    Ok(level)
}

pub(super) fn tileset(text: &str) -> Result<Tileset> {
    read_tileset(parse(text, "tileset")?.root_element())
}

pub(super) fn template(text: &str) -> Result<Object> {
    let document = parse(text, "template")?;
    let object = children(document.root_element(), "object").next();
    object.map_or_else(|| Ok(Object::default()), |node| read_object(node, [0.0; 2]))
}

fn parse<'a>(text: &'a str, root: &str) -> Result<Document<'a>> {
    // Old maps name a DTD. None defines entities, which could expand without bound.
    let options = ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), options).map_err(|error| {
        let cause: String = error.to_string().chars().take(200).collect();
        Error::new(format!("the XML is damaged or cut off ({}); save it again from Tiled", printable(&cause)))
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

fn read_tileset(node: Node) -> Result<Tileset> {
    let mut properties = Vec::new();
    for tile in children(node, "tile") {
        let id = required(tile, "id")?;
        for property in children(tile, "properties").flat_map(|list| children(list, "property")) {
            let value = property.attribute("value").or(property.text()).unwrap_or_default();
            properties.push(TileProperty::new(id, property.attribute("name").unwrap_or_default(), value));
        }
    }
    Ok(Tileset { object_alignment: node.attribute("objectalignment").map(str::to_owned), properties })
}

fn read_layers(parent: Node, outer: &Nesting, level: &mut Level) -> Result<()> {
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
            "group" => read_layers(node, &nesting, level)?,
            "layer" => level.layers.push(Layer { nesting, chunks: read_chunks(node, level)? }),
            "objectgroup" | "imagelayer" => {
                level.other_layers.push(name.to_owned());
                for object in children(node, "object") {
                    level.objects.push(read_object(object, nesting.offset)?);
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn read_chunks(layer: Node, level: &Level) -> Result<Vec<Chunk<'static>>> {
    let Some(data) = children(layer, "data").next() else { return Ok(Vec::new()) };
    if !level.infinite {
        let size = [
            optional(layer, "width")?.unwrap_or(level.size[0]),
            optional(layer, "height")?.unwrap_or(level.size[1]),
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

fn read_object(node: Node, offset: [f64; 2]) -> Result<Object> {
    Ok(Object {
        name: node.attribute("name").map(str::to_owned),
        template: node.attribute("template").map(str::to_owned),
        position: pair(node, ["x", "y"])?,
        offset,
        size: [optional(node, "width")?, optional(node, "height")?],
        rotation: optional(node, "rotation")?,
        tile: optional(node, "gid")?,
    })
}
