//! Items, links and fences.

use js_sys::{Array, Float64Array, Object};
use wallhop::{Item, Link, Pos};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::grid::Grid;

#[wasm_bindgen]
impl Grid {
    /// `kind` is "key", "door", "pickup", "cracked" or, to clear the cells, empty.
    pub fn put(&mut self, cells: &Float64Array, notation: &Object, kind: &str, name: String) -> Result<()> {
        let item = match kind {
            "key" => Some(Item::Key(name)),
            "door" => Some(Item::Door(name)),
            "pickup" => Some(Item::pickup(&name)?),
            "cracked" => Some(Item::Cracked),
            _ => None,
        };
        for pos in self.on_map(cells, notation)? {
            self.grid.put(pos, item.clone())?;
        }
        Ok(())
    }

    /// For each item its row, its column, and its kind and name as [`put`](Self::put) takes them.
    #[wasm_bindgen(unchecked_return_type = "[number, number, string, string][]")]
    pub fn items(&self) -> Array {
        let entry = |(pos, item): (Pos, &Item)| {
            let kind = match item {
                Item::Key(_) => "key",
                Item::Door(_) => "door",
                Item::Pickup { .. } => "pickup",
                _ => "cracked",
            };
            Array::of4(&pos.row.into(), &pos.col.into(), &kind.into(), &item.to_string().into())
        };
        self.grid.items().map(entry).collect()
    }

    pub fn link(
        &mut self,
        ends: &Float64Array,
        notation: &Object,
        price: f64,
        both: bool,
        forced: bool,
    ) -> Result<()> {
        let (from, to) = self.pair(ends, notation)?;
        let link = Link::new(from, to).price(price).forced(forced);
        Ok(if both { self.grid.link_both(link) } else { self.grid.link(link) }?)
    }

    pub fn unlink(&mut self, ends: &Float64Array, notation: &Object) -> Result<()> {
        let (from, to) = self.pair(ends, notation)?;
        Ok(self.grid.unlink(from, to)?)
    }

    #[wasm_bindgen(unchecked_return_type = "[[number, number], [number, number], number, boolean][]")]
    pub fn links(&self) -> Array {
        let entry = |link: Link| {
            Array::of4(&position(link.from), &position(link.to), &link.price.into(), &link.forced.into())
        };
        self.grid.links().map(entry).collect()
    }

    pub fn fence(&mut self, ends: &Float64Array, notation: &Object, both: bool) -> Result<()> {
        let (from, to) = self.pair(ends, notation)?;
        self.grid.fence(from, to)?;
        if both {
            self.grid.fence(to, from)?;
        }
        Ok(())
    }

    pub fn unfence(&mut self, ends: &Float64Array, notation: &Object) -> Result<()> {
        let (from, to) = self.pair(ends, notation)?;
        Ok(self.grid.unfence(from, to)?)
    }

    #[wasm_bindgen(unchecked_return_type = "[[number, number], [number, number]][]")]
    pub fn fences(&self) -> Array {
        self.grid.fences().map(|(from, to)| Array::of2(&position(from), &position(to))).collect()
    }
}

impl Grid {
    fn pair(&self, ends: &Float64Array, notation: &Object) -> Result<(Pos, Pos)> {
        let cells = self.on_map(ends, notation)?;
        Ok((cells[0], cells[1]))
    }
}

fn position(pos: Pos) -> JsValue {
    Array::of2(&pos.row.into(), &pos.col.into()).into()
}
