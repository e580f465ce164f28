//! An Esri ASCII grid: pairs of a key and a number, then the values from the top row down. Line ends mean
//! nothing in it.

use wallhop::{Cell, Grid};

use crate::coordinates::World;
use crate::error::{Error, Result};
use crate::legend::{Dialect, Symbols};
use crate::map::Map;
use crate::message::{Note, count, quote};
use crate::options::Format;
use crate::paint::paint;
use crate::text::{error_at, lines};
use crate::value::Value;

/// GDAL writes `dx` and `dy` for cells that are not square.
const KEYS: [&str; 10] = [
    "ncols",
    "nrows",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
];
const DEFAULT_NO_DATA: f64 = -9999.0;

fn key_of(word: &str) -> Option<usize> {
    KEYS.iter().position(|key| word.eq_ignore_ascii_case(key))
}

pub(super) fn is_grid(text: &str) -> bool {
    let keys: Vec<usize> =
        text.split_ascii_whitespace().step_by(2).take(KEYS.len()).map_while(key_of).collect();
    keys.len() >= 3
}

struct Header([Option<f64>; KEYS.len()]);

impl Header {
    /// The header, and the text after it.
    fn read(text: &str) -> Result<(Self, &str)> {
        let (mut numbers, mut rest) = ([None; KEYS.len()], text);
        loop {
            let (word, after) = next_word(rest);
            let Some(key) = key_of(word) else { return Ok((Self(numbers), rest)) };
            let (value, after) = next_word(after);
            let fault = match Value::parse(value, true).number() {
                None => "needs a number after it",
                number if std::mem::replace(&mut numbers[key], number).is_some() => {
                    "is given twice; keep one"
                }
                _ => {
                    rest = after;
                    continue;
                }
            };
            return Err(error_at(text, word, Error::new(format!("{} {fault}", quote(word)))));
        }
    }

    fn find(&self, key: &str) -> Option<f64> {
        self.0[key_of(key)?]
    }

    fn get(&self, key: &str, wanted: &str, is_sound: impl Fn(f64) -> bool) -> Result<f64> {
        match self.find(key) {
            Some(number) if is_sound(number) => Ok(number),
            Some(number) => Err(Error::new(format!("'{key}' is {}; give {wanted}", Value::Number(number)))),
            None => Err(Error::new(format!("the header has no '{key}'; add it, with {wanted}"))),
        }
    }

    fn side(&self, key: &str) -> Result<usize> {
        self.get(key, "a whole number above 0", |side| side >= 1.0 && side.fract() == 0.0)
            .map(|side| side as usize)
    }

    /// `None` if the cells are not square.
    fn world(&self, rows: usize, cols: usize) -> Result<Option<World>> {
        let key = match (self.find("dx"), self.find("dy")) {
            (Some(dx), Some(dy)) if (dx - dy).abs() > 1e-9 * dx => return Ok(None),
            (Some(_), Some(_)) => "dx",
            _ => "cellsize",
        };
        let resolution = self.get(key, "a length above 0", |length| (1e-9..=1e9).contains(&length))?;
        let edge = |corner, centre| {
            let (key, inset) =
                if self.find(centre).is_some() { (centre, resolution / 2.0) } else { (corner, 0.0) };
            self.get(key, "a coordinate", |at| at.abs() < 1e15).map(|at| at - inset)
        };
        let origin = [edge("xllcorner", "xllcenter")?, edge("yllcorner", "yllcenter")?];
        Ok(Some(World { resolution, origin, yaw: 0.0, rows, cols }))
    }
}

fn next_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}

/// The end of a float's range is a common mark, and the header and the cells often round it differently.
fn is_no_data(number: f64, mark: f64) -> bool {
    Value::Number(number) == Value::Number(mark) || (mark.abs() > 1e30 && (number / mark - 1.0).abs() < 1e-5)
}

pub(super) fn read(text: &str, symbols: &Symbols) -> Result<Map> {
    let (header, body) = Header::read(text)?;
    let (rows, cols) = (header.side("nrows")?, header.side("ncols")?);
    Grid::check_size(rows, cols)?;
    let world = header.world(rows, cols)?;
    let miscounted = || {
        Error::new(format!(
            "the header says {} of {cols}, which is {} values, but the file has {}; it is cut off, or the \
             header is wrong",
            count(rows, "row"),
            rows * cols,
            body.split_whitespace().count()
        ))
    };
    if body.len() < 2 * rows * cols {
        return Err(miscounted());
    }
    let no_data = header.find("nodata_value").unwrap_or(DEFAULT_NO_DATA);
    let unknown = symbols.options.unknown.unwrap_or(Cell::Rock);
    let legend = symbols.legend(Dialect::Values, |_| false)?;
    let mut words = body.split_whitespace();
    let mut map = paint(&legend, Format::Esri, (rows, cols), |row| {
        for col in 0..cols {
            let word = words.next().ok_or_else(miscounted)?;
            match Value::parse(word, true) {
                value @ Value::Number(number) if is_no_data(number, no_data) && !legend.names(value) => {
                    row.put_kind(col, unknown);
                }
                value => row.put(col, value).map_err(|error| error_at(text, word, error))?,
            }
        }
        Ok(())
    })?;
    if words.next().is_some() {
        return Err(miscounted());
    }
    let mut widths = lines(body.trim()).map(|line| line.text.split_whitespace().count());
    if rows != cols && cols > 1 && widths.all(|width| width == rows) {
        map.notes.push(Note::warning(format!(
            "each line has {}, but a row is read as {cols}; are 'nrows' and 'ncols' swapped?",
            count(rows, "value")
        )));
    }
    if world.is_none() {
        map.notes.push(Note::warning(
            "its cells are not square, so it has no frame, and a step counts the same each way",
        ));
    }
    map.info.world = world;
    Ok(map)
}
