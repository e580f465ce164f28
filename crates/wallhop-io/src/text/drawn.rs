//! Reads the rows of a drawn map, one character a cell.
//!
//! A space is an open cell, yet stray blanks around a map must change nothing. So blanks past the widest row,
//! and lines of blanks, are cells only in a map that draws with spaces and only where they fit its size.

use std::ops::Range;

use super::{Line, Split, commonest, header_hint, holds, ragged};
use crate::error::{Error, Result};
use crate::hint::flag_with;
use crate::legend::{Dialect, Symbols};
use crate::map::Map;
use crate::message::{Note, count};
use crate::options::{Format, LoadOptions};
use crate::paint::paint;

/// `inked` is the range of `all` from the first row that is not blank to the last.
pub(super) fn read(all: &[Line], inked: Range<usize>, index_column: bool, symbols: &Symbols) -> Result<Map> {
    let options = symbols.options;
    let rows = &all[inked.clone()];
    let told_drawn = options.format == Some(Format::Chars);
    let mut notes = Vec::new();
    if !told_drawn {
        notes.extend(check_for_numbers(rows, options)?);
    }
    let mut cols = rows.iter().map(|line| Split::Chars.width(line.text)).max().unwrap_or(0);
    let holds = |wanted: &[u8; 2]| {
        rows.iter().any(|l| memchr::memchr2(wanted[0], wanted[1], l.text.as_bytes()).is_some())
    };
    let draws_with_spaces =
        !holds(b".0") && rows.iter().any(|line| line.text.chars().take(cols).any(|symbol| symbol == ' '));
    let Range { mut start, mut end } = inked;
    if draws_with_spaces {
        let padded = length(&rows[0]);
        if padded > cols && rows.iter().all(|line| length(line) == padded && !line.text.ends_with('\t')) {
            let has_right_edge = rows.iter().all(|line| Split::Chars.width(line.text) == cols);
            if told_drawn || !has_right_edge {
                cols = padded;
            } else {
                let cure = flag_with("format", "chars");
                notes.push(Note::remark(message!(
                    "the spaces after every row were dropped; {} reads them as cells",
                    cure
                )));
            }
        }
        let is_open_row =
            |line: &&Line| line.text.len() == cols && line.text.bytes().all(|byte| byte == b' ');
        start -= all[..start].iter().rev().take_while(is_open_row).count();
        end += all[end..].iter().take_while(is_open_row).count();
    } else if rows.iter().all(|line| line.text.starts_with(' ')) {
        let message = "every row begins with a space, which is an open cell; if that is an indent, remove it";
        notes.push(Note::warning(message.to_owned()));
    }
    let mut map = read_cells(&all[start..end], cols, usize::from(index_column), symbols)?;
    map.notes.splice(..0, notes);
    Ok(map)
}

pub(super) fn read_exactly(rows: &[Line], symbols: &Symbols) -> Result<Map> {
    read_cells(rows, rows.iter().map(length).max().unwrap_or(0), 0, symbols)
}

fn length(line: &Line) -> usize {
    line.text.chars().count()
}

fn is_number(line: &Line) -> bool {
    line.text.trim().parse::<f64>().is_ok()
}

/// Rows that are each one number could also be a table of one column.
fn check_for_numbers(rows: &[Line], options: &LoadOptions) -> Result<Option<Note>> {
    let Some(long) = rows.iter().find(|line| line.text.trim().len() > 1) else { return Ok(None) };
    let (chars, table) = (flag_with("format", "chars"), flag_with("format", "table"));
    if options.costs && rows.iter().all(is_number) {
        let message = message!(
            "the digits have no separator; give {} if each is a cell, or {} if each row is one number",
            chars,
            table
        );
        return Err(Error::new(message).on_line(long.number));
    }
    let is_decimal = |line: &Line| line.text.as_bytes().get(1) == Some(&b'.') && is_number(line);
    let warning = message!("each character was read as a cell; if each row is one number, give {}", table);
    Ok(rows.iter().all(is_decimal).then(|| Note::warning(warning)))
}

fn read_cells(rows: &[Line], width: usize, skipped: usize, symbols: &Symbols) -> Result<Map> {
    if rows.iter().any(|line| length(line) < width) {
        return Err(uneven(rows, width));
    }
    let legend = symbols.legend(Dialect::Drawn, |part| holds(rows, part))?;
    paint(&legend, Format::Chars, (rows.len(), width - skipped), |row| {
        let line = rows[row.index];
        let mut cells = line.text.chars();
        cells.by_ref().take(skipped).for_each(drop);
        row.put_symbols(cells.as_str()).map_err(|(col, error)| {
            let error = error.at(line.number, skipped + col + 1);
            let may_be_title = row.index == 0 && rows.len() > 1 && line.text.contains(char::is_alphabetic);
            if may_be_title && symbols.options.header.is_none() { error.adding(header_hint()) } else { error }
        })
    })
}

/// Blames the row that stands out: a long one among equals, otherwise the first short one.
fn uneven(rows: &[Line], widest: usize) -> Error {
    let is_numbers = rows
        .iter()
        .all(|line| Split::Spaces.record(line.text).values().all(|value| value.number().is_some()));
    let values = commonest(rows.iter().map(|line| Split::Spaces.width(line.text)));
    if is_numbers
        && values >= 2
        && let Some(line) = rows.iter().find(|line| Split::Spaces.width(line.text) != values)
    {
        return ragged(Split::Spaces.width(line.text), values, "value").on_line(line.number);
    }
    let inked = |line: &Line| Split::Chars.width(line.text);
    let usual = commonest(rows.iter().map(inked));
    let may_be_stripped = rows.iter().any(|line| line.text.contains(' '))
        && !rows.iter().any(|line| length(line) < widest && line.text.contains(['.', '0']));
    let wanted = if may_be_stripped { widest } else { usual };
    let odd = rows.iter().find(|line| length(line) < wanted || inked(line) > wanted);
    let Some(line) = odd.or_else(|| rows.iter().find(|line| length(line) < widest)) else {
        return Error::new(format!("the rows differ in length; make each {} long", count(widest, "cell")));
    };
    let found = if length(line) < wanted { length(line) } else { inked(line) };
    let mut error = ragged(found, wanted, "cell").at(line.number, found.min(wanted) + 1);
    if line.number == rows[0].number && line.text.contains(char::is_alphabetic) {
        error = error.adding(header_hint());
    }
    if found < wanted {
        error = error.adding("an editor may have stripped spaces from its end: draw open cells with '.'");
    }
    if is_numbers && rows.iter().any(|line| line.text.contains(|symbol| !matches!(symbol, '0' | '1'))) {
        error = error.adding(message!("for a table of numbers, give {}", flag_with("format", "table")));
    }
    error
}
