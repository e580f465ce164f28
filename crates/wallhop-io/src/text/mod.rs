//! Text maps: tells a drawing from a table, finds where the rows begin, and reads them.

mod comments;
mod decode;
mod drawn;
mod leading;
mod split;
mod table;

use std::borrow::Cow;
use std::collections::BTreeMap;

pub(crate) use decode::{Line, RPG_MAKER, check_is_text, decode, error_at, lines};
pub(crate) use split::{Record, Split, is_blank};
use wallhop::MAX_SIDE;

use self::leading::Leading;
use crate::error::{Error, Result};
use crate::hint::{flag, flag_with};
use crate::legend::{Dialect, Legend, Symbols};
use crate::map::Map;
use crate::memory::try_collect;
use crate::message::{Message, Note, count, listed, quote};
use crate::options::{Format, Header};
use crate::value::Value;

/// The tallest map, and room for what stands around it.
const MAX_LINES: usize = MAX_SIDE + 1000;
/// What a map copied from a web page has for spaces.
const NO_BREAK_SPACE: char = '\u{a0}';

pub(crate) fn read(text: &str, symbols: &Symbols) -> Result<Map> {
    let options = symbols.options;
    let has_odd_spaces = !text.is_ascii() && text.contains(NO_BREAK_SPACE);
    let text = if has_odd_spaces { Cow::Owned(text.replace(NO_BREAK_SPACE, " ")) } else { text.into() };
    let mut all = try_collect(lines(&text).take(MAX_LINES + 1))?;
    if all.len() > MAX_LINES {
        return Err(Error::new(format!(
            "there are more lines than the limit of {MAX_SIDE} rows; split the map"
        )));
    }
    let told_drawn = options.format == Some(Format::Chars);
    let of_values = symbols.legend(Dialect::Values, |part| text.contains(part));
    let mut skipped = match &of_values {
        // A user who gives the header has said what stands above the rows.
        Ok(legend) if !told_drawn && !options.header.is_some_and(Header::has_row) => {
            comments::remove(&mut all, legend)?
        }
        _ => Vec::new(),
    };
    let is_inked = |line: &Line| match options.empty {
        Some(_) => !line.text.trim_matches(' ').is_empty(),
        None if told_drawn => !line.text.trim().is_empty(),
        None => !is_blank(line.text),
    };
    let (Some(top), Some(bottom)) = (all.iter().position(is_inked), all.iter().rposition(is_inked)) else {
        return Err(Error::new("there is no map: the input is empty"));
    };
    let inked = &all[top..=bottom];
    let as_drawing = || leading::find(inked, Split::Chars, &symbols.legend(Dialect::Drawn, |_| false)?);
    let table = if told_drawn { None } else { as_table(inked, &of_values?, as_drawing)? };
    let (mut map, leading) = match table {
        Some((split, leading)) => {
            let rows = top + leading.lines..bottom + 1;
            (table::read(&all, rows, split, leading.index_column, symbols)?, leading)
        }
        None if options.empty.is_some() => {
            let message = message!("{} does not apply to a drawn map; leave it out", flag("empty"));
            return Err(Error::new(message));
        }
        None => {
            let leading = as_drawing()?;
            (drawn::read(&all, top + leading.lines..bottom + 1, leading.index_column, symbols)?, leading)
        }
    };
    skipped.extend(leading.guessed);
    let index_guessed = leading.index_column && !options.header.is_some_and(Header::has_column);
    map.notes.splice(..0, skip_note(skipped, index_guessed).into_iter().chain(leading.notes));
    Ok(map)
}

/// Names all that was skipped unasked, if anything was.
pub(crate) fn skip_note(mut lines: Vec<Line>, index_column: bool) -> Option<Note> {
    lines.sort_by_key(|line| line.number);
    let lines = lines.iter().map(|line| format!("line {} ({})", line.number, quote(line.text.trim())));
    let parts =
        listed(index_column.then(|| "the first column (an index)".to_owned()).into_iter().chain(lines));
    (!parts.is_empty()).then(|| Note::remark(format!("skipped, as holding no data: {parts}")))
}

/// Reads rows that came as strings of their own, so that none is a title and every space counts.
pub(crate) fn read_rows(rows: &[Line], symbols: &Symbols) -> Result<Map> {
    let legend = symbols.legend(Dialect::Values, |part| holds(rows, part))?;
    let spaced = (spaced_rows(rows, &legend) == rows.len()).then_some(Split::Spaces);
    match Split::of_rows(rows).or(spaced) {
        Some(split) => table::read(rows, 0..rows.len(), split, false, symbols),
        None => drawn::read_exactly(rows, symbols),
    }
}

/// How the lines split and where the rows begin, if they are a table.
fn as_table<'a>(
    lines: &[Line<'a>],
    legend: &Legend,
    as_drawing: impl Fn() -> Result<Leading<'a>>,
) -> Result<Option<(Split, Leading<'a>)>> {
    let options = legend.options;
    let separated = if options.empty.is_some() { Split::of_sheet(lines) } else { Split::of_rows(lines) };
    let is_numbers =
        |line: &Line| Split::Spaces.record(line.text).values().all(|value| value.number().is_some());
    // Costs with spaces between them are a table even when its rows differ: that gives the better error.
    let is_spaced = || {
        options.format == Some(Format::Table)
            || (options.costs
                && lines.iter().rev().take(2).filter(|line| Split::Spaces.width(line.text) >= 2).count() == 2
                && lines[lines.len() / 2..].iter().all(is_numbers))
    };
    if let Some(split) = separated.or_else(|| is_spaced().then_some(Split::Spaces)) {
        return leading::find(lines, split, legend).map(|leading| Some((split, leading)));
    }
    // Spaced rows are a table unless a row of a drawing stands above them.
    let above = lines.len() - spaced_rows(lines, legend);
    let Some(first_row) = lines.get(above) else { return Ok(None) };
    let found = leading::find(lines, Split::Spaces, legend);
    let last_above = lines[..above].iter().rfind(|line| !is_blank(line.text)).unwrap_or(first_row);
    let is_table = match &found {
        Ok(leading) => leading.lines >= above,
        Err(error) => error.line().is_some_and(|line| line >= last_above.number),
    };
    if is_table || as_drawing().is_ok_and(|leading| leading.lines >= above) {
        return found.map(|leading| Some((Split::Spaces, leading)));
    }
    Ok(None)
}

/// How many lines, from the last one up, split at spaces into the same count of numbers or single symbols.
fn spaced_rows(lines: &[Line], legend: &Legend) -> usize {
    let width = |line: &Line| {
        let is_cell = |value| !matches!(value, Value::Word(_)) || legend.knows(value);
        Split::Spaces
            .record(line.text)
            .values()
            .try_fold(0, |width, value| is_cell(value).then_some(width + 1))
    };
    match lines.last().and_then(width) {
        Some(last @ 2..) => lines.iter().rev().take_while(|line| width(line) == Some(last)).count(),
        _ => 0,
    }
}

fn holds(lines: &[Line], part: &str) -> bool {
    lines.iter().any(|line| line.text.contains(part))
}

/// The commonest of `widths`; among equals, the largest.
pub(crate) fn commonest(widths: impl Iterator<Item = usize>) -> usize {
    let mut tally = BTreeMap::new();
    for width in widths {
        *tally.entry(width).or_insert(0_usize) += 1;
    }
    tally.into_iter().max_by_key(|&(width, lines)| (width > 0, lines)).map_or(0, |(width, _)| width)
}

/// The empty cells before a row and the cells in it, from a sample of the lines.
fn usual_width(lines: &[Line], split: Split, keeps_empty: bool) -> (usize, usize) {
    let sample: Vec<_> = lines.iter().rev().take(15).map(|line| split.record(line.text)).collect();
    let margin = if keeps_empty { 0 } else { sample.first().map_or(0, Record::margin) };
    let widths = sample.iter().map(|row| {
        if keeps_empty { row.fields().count() } else { row.width().saturating_sub(row.margin().min(margin)) }
    });
    // A drawn row may end in spaces, which are not counted here, so the longest is the best guess.
    if split == Split::Chars && lines.iter().rev().take(15).all(|line| line.text.contains(' ')) {
        return (0, widths.max().unwrap_or(0));
    }
    // The last line is surely a row, so it breaks a tie.
    (margin, commonest(widths.clone().chain(widths.take(1))))
}

/// The error for a row of `found` cells among rows of `wanted`.
pub(crate) fn ragged(found: usize, wanted: usize, noun: &str) -> Error {
    if found == 0 {
        return Error::new("there is an empty row inside the map; remove it, or keep one map to a file");
    }
    Error::new(format!(
        "this row has {} where the map is {wanted} wide; make all rows the same length",
        count(found, noun)
    ))
}

fn header_hint() -> Message {
    message!("if this line is a header, give {}", flag_with("header", "row"))
}
