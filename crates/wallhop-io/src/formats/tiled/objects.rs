//! Completes each object from its template and its tile, and places it among the cells.

use std::collections::HashMap;
use std::rc::Rc;

use super::document::{MapFile, ObjectEntry, Template};
use super::{json, read_companion, xml};
use crate::editor::{Figure, Form, ID_BITS, Level, Object, Point, Shape};
use crate::error::Result;
use crate::message::{Note, quote};
use crate::source::{Companions, own_name};

pub(super) struct Placer<'a, 'b> {
    companions: &'a mut Companions<'b>,
    map: &'a MapFile<'a>,
    /// The tile, as column and row, that is the map's top left cell.
    corner: Point,
    templates: HashMap<String, Rc<Template>>,
}

impl<'a, 'b> Placer<'a, 'b> {
    pub(super) fn new(companions: &'a mut Companions<'b>, map: &'a MapFile<'a>, corner: Point) -> Self {
        Self { companions, map, corner, templates: HashMap::new() }
    }

    /// `offset` is its layer's. `level` has its tilesets.
    pub(super) fn place(&mut self, own: ObjectEntry, offset: Point, level: &mut Level) -> Result<Object> {
        let template =
            own.template.map(|file| self.template(file, &mut level.notes)).transpose()?.unwrap_or_default();
        let base = &template.object;
        let tile = own.tile.map(|id| id & ID_BITS).or_else(|| self.tile_of(&template));
        let size = [0, 1].map(|axis| own.size[axis].or(base.size[axis]).unwrap_or(0.0));
        let shows_tile = own.tile.or(base.tile).is_some();
        let shape = match own.shape.or_else(|| base.shape.clone()).unwrap_or_default() {
            _ if shows_tile => {
                let alignment = tile.and_then(|tile| level.tileset_of(tile)?.0.object_alignment.as_deref());
                self.tile_shape(size, alignment)
            }
            shape if shape.size == [0.0; 2] => Shape { size, ..shape },
            shape => shape,
        };
        let (sin, cos) = own.rotation.or(base.rotation).unwrap_or(0.0).to_radians().sin_cos();
        let position = self.to_screen(own.position);
        let figure = Figure::new(shape, |point| {
            // A tile's image is upright on the screen, where a shape lies on the ground. Both turn on the screen.
            let [x, y] = if shows_tile { point } else { self.to_screen(point) };
            self.to_cells([
                position[0] + offset[0] + x * cos - y * sin,
                position[1] + offset[1] + x * sin + y * cos,
            ])
        });
        let inherited = [&base.traits].into_iter().chain(tile.and_then(|tile| level.traits_of(tile)));
        let traits = [own.traits].into_iter().chain(inherited.cloned()).collect();
        Ok(Object { name: own.name.or_else(|| base.name.clone()).unwrap_or_default(), traits, tile, figure })
    }

    /// One that cannot be read costs a warning, not the map.
    fn template(&mut self, file: String, notes: &mut Vec<Note>) -> Result<Rc<Template>> {
        if let Some(known) = self.templates.get(&file) {
            return Ok(Rc::clone(known));
        }
        let template = match read_companion(self.companions, &file, xml::template, json::template) {
            Ok(template) => template,
            Err(error) if error.is_about_input() => {
                let file = quote(&file);
                notes.push(Note::warning(format!(
                    "{file} cannot be read, so objects that use it may lack their name, class or shape"
                )));
                Template::default()
            }
            Err(error) => return Err(error),
        };
        Ok(Rc::clone(self.templates.entry(file).or_insert(Rc::new(template))))
    }

    /// The number that the map gives a template's tile.
    fn tile_of(&self, template: &Template) -> Option<u32> {
        let theirs = template.tileset.as_ref()?;
        let name = own_name(theirs.file.as_deref()?);
        let ours = self.map.tilesets.iter().find(|ours| ours.file.as_deref().map(own_name) == Some(name))?;
        (template.object.tile? & ID_BITS).checked_sub(theirs.first_id)?.checked_add(ours.first_id)
    }

    fn is_isometric(&self) -> bool {
        self.map.orientation == "isometric"
    }

    /// The box of a tile object about its position. On an isometric map, only the image's foot is on the
    /// ground.
    fn tile_shape(&self, size: Point, alignment: Option<&str>) -> Shape {
        let tile_size = self.map.tile_size;
        let [width, height] = [0, 1].map(|axis| if size[axis] > 0.0 { size[axis] } else { tile_size[axis] });
        let default = if self.is_isometric() { "bottom" } else { "bottomleft" };
        let alignment = alignment.filter(|&name| name != "unspecified").unwrap_or(default);
        let share = |low, high| match (alignment.contains(low), alignment.contains(high)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        let [left, top] = [-share("left", "right") * width, -share("top", "bottom") * height];
        let (form, foot) = if self.is_isometric() {
            (Form::Diamond, height.min(tile_size[1]))
        } else {
            (Form::Rectangle, height)
        };
        Shape { form, corner: [left, top + height - foot], size: [width, foot] }
    }

    /// Isometric positions run along the map's own axes, each in units of the tile's height.
    fn to_screen(&self, [x, y]: Point) -> Point {
        let [width, height] = self.map.tile_size;
        if self.is_isometric() { [(x - y) / height * width / 2.0, (x + y) / 2.0] } else { [x, y] }
    }

    fn to_cells(&self, screen: Point) -> Point {
        let [across, down] = [0, 1].map(|axis| screen[axis] / self.map.tile_size[axis]);
        let tiles = if self.is_isometric() { [down + across, down - across] } else { [across, down] };
        [0, 1].map(|axis| tiles[axis] - self.corner[axis])
    }
}
