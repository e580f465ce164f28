//! Reads the rows of a table.

use std::ops::Range;

use super::{Line, Split, commonest, header_hint, holds, ragged};
use crate::error::{Error, Result};
use crate::hint::flag_with;
use crate::legend::{Dialect, Legend, Symbols};
use crate::map::Map;
use crate::message::{Note, listed, quote};
use crate::options::Format;
use crate::paint::paint;
use crate::value::Value;

struct Table<'a> {
    rows: &'a [Line<'a>],
    split: Split,
    legend: &'a Legend<'a>,
}

/// Reads the lines `inked` of `all`. Errors count columns in cells, as a spreadsheet does.
pub(super) fn read(
    all: &[Line],
    inked: Range<usize>,
    split: Split,
    index_column: bool,
    symbols: &Symbols,
) -> Result<Map> {
    let (rows, options) = (&all[inked.clone()], symbols.options);
    let legend = symbols.legend(Dialect::Values, |part| holds(rows, part))?;
    let table = Table { rows, split, legend: &legend };
    if let Some(gap) = rows.iter().find(|line| line.text.bytes().all(|byte| byte == b' ')) {
        return Err(ragged(0, 0, "value").at(gap.number, 1));
    }
    let margin = table.margin();
    let (left, right) = (margin + usize::from(index_column), table.end_of(&rows[0]));
    // Rows too short to hold their cells must not cost the memory of a full map.
    if right == 0 || rows.iter().any(|line| line.text.len() + 1 < right) {
        return Err(table.unevenness(left));
    }
    let doubt = if split.has_decimal_comma() { check_decimal_marks(rows, split)? } else { None };
    let mut widest = right;
    let mut map = paint(&legend, Format::Table, (rows.len(), right.saturating_sub(left)), |row| {
        let line = rows[row.index];
        let record = split.record(line.text);
        let mut values = record.values().skip(left);
        for col in 0..right - left {
            let value = values.next().ok_or_else(|| table.unevenness(left))?;
            row.put(col, value).map_err(|error| {
                let error = error.at(line.number, left + col + 1);
                let may_be_header =
                    row.index == 0 && col < 3 && options.header.is_none() && !value.is_empty();
                if may_be_header { error.adding(header_hint()) } else { error }
            })?;
        }
        for (value, width) in values.zip(right + 1..) {
            if !value.is_empty() || options.empty.is_some() {
                return Err(table.unevenness(left));
            }
            widest = widest.max(width);
        }
        Ok(())
    })?;
    let around = all[..inked.start].iter().chain(&all[inked.end..]);
    let is_empty_row = |line: &&Line| split.width(line.text) == 0 && split.record(line.text).margin() > 1;
    let lines = around.filter(is_empty_row).map(|line| format!("line {}", line.number));
    let dropped =
        listed(lines.chain((0..margin).chain(right..widest).map(|col| format!("column {}", col + 1))));
    if !dropped.is_empty() {
        let cure = flag_with("empty", "open");
        map.notes.push(Note::remark(message!(
            "dropped, as empty: {dropped}; if empty cells are floor, give {}",
            cure
        )));
    }
    map.notes.extend(doubt);
    Ok(map)
}

impl Table<'_> {
    fn keeps_empty(&self) -> bool {
        self.legend.options.empty.is_some()
    }

    /// The first columns, which no row uses.
    fn margin(&self) -> usize {
        let mut margins = self.rows.iter().map(|line| self.split.record(line.text).margin());
        let least = margins.try_fold(usize::MAX, |least, margin| (margin > 0).then_some(least.min(margin)));
        least.filter(|_| !self.keeps_empty()).unwrap_or(0)
    }

    /// The column after a row's last cell.
    fn end_of(&self, line: &Line) -> usize {
        let record = self.split.record(line.text);
        if self.keeps_empty() { record.fields().count() } else { record.width() }
    }

    /// Why the rows are not a rectangle, which begins at the column `left`.
    fn unevenness(&self, left: usize) -> Error {
        let ends = || self.rows.iter().map(|line| self.end_of(line));
        let widest = ends().max().unwrap_or(0);
        // A sheet writes every cell of every row, so its short rows end in empty cells.
        let is_sheet = self.rows.iter().all(|line| self.split.record(line.text).fields().count() >= widest);
        let wanted = if is_sheet { widest } else { commonest(ends()) };
        let (line, found) =
            self.rows.iter().zip(ends()).find(|&(_, end)| end != wanted).unwrap_or((&self.rows[0], 0));
        let error = if is_sheet && found > 0 {
            self.legend.refusal(Value::Empty)
        } else {
            ragged(found.saturating_sub(left), wanted.saturating_sub(left), "value")
        };
        let error = error.at(line.number, found.min(wanted) + 1);
        let may_be_title = line.number == self.rows[0].number && line.text.contains(char::is_alphabetic);
        if may_be_title && !is_sheet { error.adding(header_hint()) } else { error }
    }
}

/// Beside `2,5` a value such as `1.000` is probably a thousand, and beside `2.5` so is `1,000`. With nothing
/// beside it, it may be.
fn check_decimal_marks(rows: &[Line], split: Split) -> Result<Option<Note>> {
    let marked_with = |mark: char| {
        rows.iter().filter(move |line| line.text.contains(mark)).flat_map(move |line| {
            let record = split.record(line.text);
            let is_marked =
                |(field, _): &(&str, usize)| field.contains(mark) && split.value(field).number().is_some();
            let marked = record.fields().zip(1..).filter(is_marked);
            marked.map(|(field, column)| (field.to_owned(), line.number, column)).collect::<Vec<_>>()
        })
    };
    if let Some((with_comma, ..)) = marked_with(',').next()
        && let Some((with_point, line, column)) = marked_with('.').next()
    {
        let (with_point, with_comma) = (quote(&with_point), quote(&with_comma));
        let message = format!(
            "{with_point} has a point and {with_comma} a comma, so one may mark thousands; use one \
             decimal mark, \
             and none for thousands"
        );
        return Err(Error::new(message).at(line, column));
    }
    let mark = if split == Split::At(b';') { '.' } else { ',' };
    let may_be_thousands = |field: &str| {
        field
            .split_once(mark)
            .is_some_and(|(high, low)| high.len() <= 3 && !high.starts_with('0') && low.len() == 3)
    };
    let doubtful =
        marked_with(mark).next().filter(|_| marked_with(mark).all(|(field, ..)| may_be_thousands(&field)));
    Ok(doubtful.map(|(field, line, _)| {
        let field = quote(&field);
        Note::warning(format!(
            "{field} on line {line} is read as a decimal; if '{mark}' marks thousands, remove it"
        ))
    }))
}
