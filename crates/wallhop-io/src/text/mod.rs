//! Text maps: tells a drawing from a table, finds where the rows begin, and reads them.

mod decode;
mod drawn;
mod leading;
mod split;
mod table;

use std::collections::BTreeMap;

pub(crate) use decode::{Line, check_is_text, decode, lines, place_of};
pub(crate) use split::{Split, is_blank};
use wallhop::MAX_SIDE;

use self::leading::Leading;
use crate::error::{Error, Result};
use crate::hint::flag_with;
use crate::legend::{Dialect, Legend};
use crate::map::Map;
use crate::message::{Message, count};
use crate::options::{Format, LoadOptions};
use crate::value::Value;

/// The tallest map, and room for what stands around it.
const MAX_LINES: usize = MAX_SIDE + 1000;

pub(crate) fn read(text: &str, options: &LoadOptions) -> Result<Map> {
    let all: Vec<Line> = lines(text).take(MAX_LINES + 1).collect();
    if all.len() > MAX_LINES {
        return Err(Error::new(format!(
            "there are more lines than the limit of {MAX_SIDE} rows; split the map"
        )));
    }
    let told_drawn = options.format == Some(Format::Chars);
    let is_inked = |line: &Line| if told_drawn { !line.text.trim().is_empty() } else { !is_blank(line.text) };
    let (Some(top), Some(bottom)) = (all.iter().position(is_inked), all.iter().rposition(is_inked)) else {
        return Err(Error::new("there is no map: the input is empty"));
    };
    let inked = &all[top..=bottom];
    if !told_drawn && let Some((split, leading)) = as_table(inked, options)? {
        let mut map = table::read(&inked[leading.lines..], split, leading.index_column, options)?;
        map.notes.splice(..0, leading.notes);
        return Ok(map);
    }
    let legend = Legend::new(Dialect::Drawn, options, |_| false)?;
    let leading = leading::find(inked, Split::Chars, &legend, options.header).map_err(|(_, error)| error)?;
    let mut map = drawn::read(&all, top + leading.lines..bottom + 1, leading.index_column, options)?;
    map.notes.splice(..0, leading.notes);
    Ok(map)
}

/// Reads rows that came as strings of their own, so that none is a title and every space counts.
pub(crate) fn read_rows(rows: &[Line], options: &LoadOptions) -> Result<Map> {
    let legend = Legend::new(Dialect::Values, options, |part| holds(rows, part))?;
    let spaced = (spaced_rows(rows, &legend) == rows.len()).then_some(Split::Spaces);
    match Split::of_rows(rows).or(spaced) {
        Some(split) => table::read(rows, split, false, options),
        None => drawn::read_exactly(rows, options),
    }
}

/// How the lines split and where the rows begin, if they are a table.
fn as_table(lines: &[Line], options: &LoadOptions) -> Result<Option<(Split, Leading)>> {
    let legend = Legend::new(Dialect::Values, options, |part| holds(lines, part))?;
    let find = |split| leading::find(lines, split, &legend, options.header);
    let told_table = (options.format == Some(Format::Table)).then_some(Split::Spaces);
    if let Some(split) = Split::of_rows(lines).or(told_table) {
        return find(split).map(|leading| Some((split, leading))).map_err(|(_, error)| error);
    }
    let is_numbers = |line: &Line| Split::Spaces.values(line.text).all(|value| value.number().is_some());
    let above = lines.len() - spaced_rows(lines, &legend);
    // Costs with spaces between them are a table even when its rows differ: that gives the better error.
    let spaced_costs = options.costs
        && lines[lines.len() / 2..].iter().all(is_numbers)
        && lines.iter().rev().take(2).filter(|line| Split::Spaces.width(line.text) >= 2).count() == 2;
    if above == lines.len() && !spaced_costs {
        return Ok(None);
    }
    match find(Split::Spaces) {
        Ok(leading) => Ok((leading.lines >= above || spaced_costs).then_some((Split::Spaces, leading))),
        Err((at, error)) if lines[..above].iter().skip(at + 1).all(|line| is_blank(line.text)) => Err(error),
        Err(_) => Ok(None),
    }
}

/// How many lines, from the last one up, split at spaces into the same count of numbers or single symbols.
fn spaced_rows(lines: &[Line], legend: &Legend) -> usize {
    let width = |line: &Line| {
        let is_cell = |value| !matches!(value, Value::Word(_)) || legend.knows(value);
        Split::Spaces.values(line.text).try_fold(0, |width, value| is_cell(value).then_some(width + 1))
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

/// The width of a row, from a sample of the lines.
fn usual_width(lines: &[Line], split: Split) -> usize {
    let widths = lines.iter().rev().take(15).map(|line| split.width(line.text));
    // A drawn row may end in spaces, which are not counted here, so the longest is the best guess.
    if split == Split::Chars && lines.iter().rev().take(15).all(|line| line.text.contains(' ')) {
        return widths.max().unwrap_or(0);
    }
    // The last line is surely a row, so it breaks a tie.
    commonest(widths.clone().chain(widths.take(1)))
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
