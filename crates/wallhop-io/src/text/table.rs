//! Reads the rows of a table.

use super::{Line, Split, commonest, header_hint, holds, ragged};
use crate::error::{Error, Result};
use crate::legend::{Dialect, Legend};
use crate::map::Map;
use crate::message::{Note, quote};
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
    let doubt = if split.has_decimal_comma() { check_decimal_marks(rows, split)? } else { None };
    let legend = Legend::new(Dialect::Values, options, |part| holds(rows, part))?;
    let mut map = paint(&legend, Format::Table, (rows.len(), cols), |row| {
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
    })?;
    map.notes.extend(doubt);
    Ok(map)
}

/// Beside `2,5` a value such as `1.000` is probably a thousand, and beside `2.5` so is `1,000`. With nothing
/// beside it, it may be.
fn check_decimal_marks(rows: &[Line], split: Split) -> Result<Option<Note>> {
    let marked_with = |mark: char| {
        rows.iter().filter(move |line| line.text.contains(mark)).flat_map(move |line| {
            let fields = split.fields(line.text).zip(1..).map(|(field, column)| (field, line.number, column));
            fields.filter(move |(field, ..)| field.contains(mark) && split.value(field).number().is_some())
        })
    };
    if let Some((with_comma, ..)) = marked_with(',').next()
        && let Some((with_point, line, column)) = marked_with('.').next()
    {
        let (with_point, with_comma) = (quote(with_point), quote(with_comma));
        let message = format!(
            "{with_point} has a point and {with_comma} a comma, so one may mark thousands; use one \
             decimal mark, \
             and none for thousands"
        );
        return Err(Error::new(message).at(line, column));
    }
    let mark = if matches!(split, Split::At { separator: b';', .. }) { '.' } else { ',' };
    let may_be_thousands = |field: &str| {
        field
            .split_once(mark)
            .is_some_and(|(high, low)| high.len() <= 3 && !high.starts_with('0') && low.len() == 3)
    };
    let doubtful =
        marked_with(mark).next().filter(|_| marked_with(mark).all(|(field, ..)| may_be_thousands(field)));
    Ok(doubtful.map(|(field, line, _)| {
        let field = quote(field);
        Note::warning(format!(
            "{field} on line {line} is read as a decimal; if '{mark}' marks thousands, remove it"
        ))
    }))
}
