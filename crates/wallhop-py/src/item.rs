//! Items, which cross to Python as their kind's word and their text: `("key", "red")`, `("pickup", "break+1")`.

use pyo3::prelude::*;
use wallhop::{Grid, Item, Pos};

use crate::errors::{bad_value, of_core};

pub(crate) type Written = (&'static str, String);

pub(crate) fn write(item: &Item) -> Written {
    let word = match item {
        Item::Key(_) => "key",
        Item::Door(_) => "door",
        Item::Pickup { .. } => "pickup",
        _ => "cracked",
    };
    (word, item.to_string())
}

pub(crate) fn read((word, text): (String, String)) -> PyResult<Item> {
    match word.as_str() {
        "key" => Ok(Item::Key(text)),
        "door" => Ok(Item::Door(text)),
        "pickup" => Item::pickup(&text).map_err(of_core),
        "cracked" => Ok(Item::Cracked),
        _ => Err(bad_value(format!("{word} is no kind of item"))),
    }
}

/// Refuses what no grid would take.
#[pyfunction]
pub(crate) fn check_item(item: (String, String)) -> PyResult<()> {
    let item = read(item)?;
    Grid::new(1, 1).and_then(|mut grid| grid.put(Pos::new(0, 0), Some(item))).map_err(of_core)
}
