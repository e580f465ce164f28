//! A JSON list of rows.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::error::{Error, Result};
use crate::legend::{Dialect, Legend};
use crate::map::Map;
use crate::message::{printable, quote};
use crate::options::{Format, LoadOptions};
use crate::paint::paint;
use crate::text::{self, Line, commonest, place_of, ragged};
use crate::value::Value;

const SHAPE: &str = "a map is a list of rows, such as [[0, 1], [0, 0]] or [\".#\", \"..\"]";

/// Parses JSON, with the place and `cure` in the error.
pub(crate) fn parse_json<'a, T: Deserialize<'a>>(text: &'a str, cure: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        let full = error.to_string();
        let cause: String =
            full.rsplit_once(" at line ").map_or(&*full, |(cause, _)| cause).chars().take(200).collect();
        let message = if error.is_eof() {
            "the JSON stops before its end; the file is empty or cut off, so save it again".to_owned()
        } else {
            format!("bad JSON: {}; {cure}", printable(&cause))
        };
        Error::new(message).at(error.line().max(1), error.column().max(1))
    })
}

pub(super) fn read(text: &str, options: &LoadOptions) -> Result<Map> {
    let text = &*quote_infinities(text);
    let rows: Vec<&RawValue> = parse_json(text, SHAPE)?;
    let rows: Vec<&str> = rows.into_iter().map(RawValue::get).collect();
    let Some(first) = rows.first() else {
        return Err(Error::new(format!("the list is empty; {SHAPE}")));
    };
    let opener = if first.starts_with('"') { '"' } else { '[' };
    if let Some(odd) = rows.iter().find(|row| !row.starts_with(opener)) {
        return Err(at(
            text,
            odd,
            Error::new(format!("{} is not a row like the others; {SHAPE}", quote(odd))),
        ));
    }
    if opener == '"' { read_strings(text, &rows, options) } else { read_lists(text, &rows, options) }
}

fn at(text: &str, part: &str, error: Error) -> Error {
    let (line, column) = place_of(text, part);
    error.at(line, column)
}

/// Python's `json` writes `Infinity` and `NaN`, which are not JSON. The padding keeps most columns in place.
fn quote_infinities(text: &str) -> Cow<'_, str> {
    if text.contains('"') || !(text.contains("Infinity") || text.contains("NaN")) {
        return Cow::Borrowed(text);
    }
    Cow::Owned(
        text.replace("-Infinity", "\"-inf\"   ").replace("Infinity", "\"inf\"   ").replace("NaN", "\"nan\""),
    )
}

fn read_strings(text: &str, rows: &[&str], options: &LoadOptions) -> Result<Map> {
    let parse = |row: &&str| parse_json(row, SHAPE).map_err(|error| at(text, row, error));
    let strings: Vec<String> = rows.iter().map(parse).collect::<Result<_>>()?;
    read_rows(&strings, options).map_err(|error| match error.place() {
        Some((row, _)) => at(text, rows[row - 1], error.into_index()),
        None => error,
    })
}

/// An error's line and column are the row's and the cell's, from 1.
pub(super) fn read_rows(rows: &[impl AsRef<str>], options: &LoadOptions) -> Result<Map> {
    wallhop::Grid::check_size(rows.len(), 1)?;
    let lines: Vec<Line> = (rows.iter().zip(1..))
        .map(|(row, number)| Line { number, text: row.as_ref().trim_end_matches(['\r', '\n']) })
        .collect();
    let mut map = text::read_rows(&lines, options)?;
    map.info.format = Format::Json;
    Ok(map)
}

fn read_lists(text: &str, rows: &[&str], options: &LoadOptions) -> Result<Map> {
    let items = |row| serde_json::from_str::<Vec<&RawValue>>(row).unwrap_or_default();
    let cols = items(rows[0]).len();
    let check_widths = || {
        let widths = rows.iter().map(|row| items(row).len());
        let wanted = commonest(widths.clone());
        match widths.enumerate().find(|&(_, width)| width != wanted) {
            Some((index, width)) => {
                Err(at(text, rows[index], ragged(width, wanted, "value").prefixed(format!("at [{index}]"))))
            }
            None => Ok(()),
        }
    };
    // Rows too short to hold their cells must not cost the memory of a full map.
    if cols == 0 || rows.iter().any(|row| row.len() < cols) {
        check_widths()?;
    }
    let legend = Legend::new(Dialect::Values, options, |part| text.contains(part))?;
    paint(&legend, Format::Json, (rows.len(), cols), |row| {
        let items = items(rows[row.index]);
        if items.len() != cols {
            return check_widths();
        }
        for (col, item) in items.into_iter().map(RawValue::get).enumerate() {
            let put = match item.as_bytes()[0] {
                b'"' if item.contains('\\') => {
                    parse_json::<String>(item, SHAPE).and_then(|text| row.put(col, string_value(&text)))
                }
                b'"' => row.put(col, string_value(&item[1..item.len() - 1])),
                b'[' | b'{' | b'n' => Err(Error::new(format!("{} is not a cell; {SHAPE}", quote(item)))),
                _ => row.put(col, Value::parse(item, false)),
            };
            put.map_err(|error| at(text, item, error.prefixed(format!("at [{}, {col}]", row.index))))?;
        }
        Ok(())
    })
}

/// A drawn row split into its characters may hold spaces.
pub(super) fn string_value(text: &str) -> Value<'_> {
    if text == " " { Value::Symbol('.') } else { Value::parse(text.trim(), false) }
}
