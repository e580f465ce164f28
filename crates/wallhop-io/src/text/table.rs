//! Reads the rows of a table.

use super::{Line, Split, commonest, header_hint, ragged, texts};
use crate::error::{Error, Result};
use crate::legend::{Dialect, Legend};
use crate::map::Map;
use crate::message::quote;
use crate::options::{Format, LoadOptions};
use crate::paint::paint;

/// Errors count columns in cells, as a spreadsheet does.
pub(super) fn read(rows: &[Line], split: Split, index_column: bool, options: &LoadOptions) -> Result<Map> {
    let skipped = usize::from(index_column);
    let left = skipped + if let Split::At { margin, .. } = split { margin } else { 0 };
    let width_of = |line: &Line| split.width(line.text).saturating_sub(skipped);
    let cols = width_of(&rows[0]);
    let check_widths = || {
        let wanted = commonest(rows.iter().map(width_of));
        match rows.iter().find(|line| width_of(line) != wanted) {
            Some(line) => {
                let found = width_of(line);
                Err(ragged(found, wanted, "value").at(line.number, left + found.min(wanted) + 1))
            }
            None => Ok(()),
        }
    };
    // Rows too short to hold their cells must not cost the memory of a full map.
    if cols == 0 || rows.iter().any(|line| line.text.len() < cols) {
        check_widths()?;
    }
    if split.has_decimal_comma() {
        check_decimal_marks(rows, split)?;
    }
    let legend = Legend::new(Dialect::Values, options, &texts(rows))?;
    paint(&legend, Format::Table, (rows.len(), cols), |row| {
        let line = rows[row.index];
        let mut values = split.values(line.text).skip(skipped);
        for col in 0..cols {
            let Some(value) = values.next() else { return check_widths() };
            row.put(col, value).map_err(|error| {
                let error = error.at(line.number, left + col + 1);
                if row.index == 0 && col < 3 && options.header.is_none() {
                    error.adding(header_hint())
                } else {
                    error
                }
            })?;
        }
        if values.next().is_some() { check_widths() } else { Ok(()) }
    })
}

/// Beside `2,5` a value such as `1.000` is probably a thousand, and beside `2.5` so is `1,000`.
fn check_decimal_marks(rows: &[Line], split: Split) -> Result<()> {
    let first_with = |mark: char| {
        rows.iter().filter(|line| line.text.contains(mark)).find_map(|line| {
            let is_marked = |field: &str| field.contains(mark) && split.value(field).number().is_some();
            let (col, field) = split.fields(line.text).enumerate().find(|(_, field)| is_marked(field))?;
            Some((line.number, col + 1, field))
        })
    };
    let Some((_, _, with_comma)) = first_with(',') else { return Ok(()) };
    let Some((line, column, with_point)) = first_with('.') else { return Ok(()) };
    let (with_point, with_comma) = (quote(with_point), quote(with_comma));
    let message = format!(
        "{with_point} has a point and {with_comma} a comma, so one may mark thousands; use one decimal mark, and none for thousands"
    );
    Err(Error::new(message).at(line, column))
}
