//! The lines that `numpy.savetxt` and the like begin with `#`, which in a map is also a wall.

use super::{Line, Split, is_blank};
use crate::error::{Error, Result};
use crate::hint::flag_with;
use crate::legend::Legend;
use crate::value::Value;

/// Takes the comments out of `lines`. Only a table of numbers has any.
pub(super) fn remove<'a>(lines: &mut Vec<Line<'a>>, legend: &Legend) -> Result<Vec<Line<'a>>> {
    let is_marked = |line: &Line| {
        line.text
            .strip_prefix('#')
            .is_some_and(|rest| rest.chars().next().is_none_or(|c| c == ' ' || c.is_alphabetic()))
    };
    let is_footer = |line: &Line| {
        is_marked(line) && line.text.chars().any(|c| c.is_alphabetic() && !legend.knows(Value::Symbol(c)))
    };
    let Some(row) = lines.iter().rfind(|line| !is_blank(line.text) && !is_footer(line)) else {
        return Ok(Vec::new());
    };
    let split = Split::of_line(row.text).unwrap_or(Split::Spaces);
    let width = split.width(row.text);
    if width < 2 || split.record(row.text).values().take(width).any(|value| value.number().is_none()) {
        return Ok(Vec::new());
    }
    let could_be_row = |line: &Line| {
        let record = split.record(line.text);
        let known = record.values().filter(|&value| legend.knows(value) || value.number().is_some()).count();
        // A spreadsheet's `#N/A` spoils a row, but leaves it one.
        record.width() == width && (known == width || !line.text.starts_with("# "))
    };
    let comments = lines.extract_if(.., |line| is_marked(line) && !could_be_row(line)).collect();
    // A `#` that begins the first row, and is the only one, may be either.
    match &lines[lines.iter().take_while(|line| is_blank(line.text)).count()..] {
        [first, rest @ ..]
            if first.text.starts_with("# ")
                && legend.options.header.is_none()
                && !first.text[1..].contains('#')
                && !rest.iter().any(|line| line.text.contains('#')) =>
        {
            let [skip, keep] = ["row", "none"].map(|header| flag_with("header", header));
            let message = message!(
                "this line may be a row, or a comment; give {} to skip it, or {} to keep it",
                skip,
                keep
            );
            Err(Error::new(message).on_line(first.number))
        }
        _ => Ok(comments),
    }
}
