//! Where a table of queries keeps its four numbers, as its header tells.

use crate::coordinates::Coordinates;
use crate::error::{Error, Result};
use crate::hint::Hint;
use crate::message::{Note, count, quote};
use crate::text::{Record, Split};

/// What tools write for a value that is missing.
const MISSING: [&str; 7] = ["na", "n/a", "#n/a", "nan", "null", "none", "nil"];
/// Pairing the labels takes time in the square of their number.
const MOST_LABELS: usize = 1024;
const ROW: &[&str] = &["row", "r"];
const COL: &[&str] = &["column", "col", "c"];
const STARTS: &[&str] = &["from", "start", "source", "src", "origin", "s"];
const GOALS: &[&str] = &["to", "goal", "end", "target", "destination", "dest", "dst", "g", "e", "t"];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Columns {
    of_ends: [usize; 4],
    /// The cells in a line, which has others too if its header says so.
    width: usize,
}

/// A line above the queries.
pub(super) enum Heading {
    Title,
    Header(Columns),
}

/// The line's cells, up to the last that is not empty.
fn filled<'a>(record: &'a Record) -> Vec<&'a str> {
    let mut fields: Vec<&str> = record.fields().collect();
    fields.truncate(fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1));
    fields
}

impl Columns {
    pub(super) const PLAIN: Self = Self { of_ends: [0, 1, 2, 3], width: 4 };

    /// The start and the goal.
    pub(super) fn read(&self, text: &str, coordinates: &Coordinates) -> Result<[wallhop::Pos; 2]> {
        let split = Split::of_line(text).unwrap_or(Split::Spaces);
        let record = split.record(text);
        let mut cells = filled(&record);
        if *self == Self::PLAIN && cells.len() > 4 {
            cells.drain(..cells.iter().take_while(|cell| cell.is_empty()).count());
        }
        let Self { of_ends, width } = *self;
        if cells.len() > width || of_ends.iter().any(|&column| column >= cells.len()) {
            let pattern = coordinates.pattern();
            return Err(Error::new(format!(
                "{} has {}, not {width}; write the start's {pattern} and then the goal's, as in 0,0,3,4",
                quote(text.trim()),
                count(cells.len(), "value"),
            )));
        }
        let number = |slot: usize| split.value(cells[of_ends[slot]]).finite();
        let cell = |first: usize| coordinates.cell(number(first)?, number(first + 1)?);
        Ok([cell(0)?, cell(2)?])
    }
}

impl Heading {
    /// `None` for a query, good or bad.
    pub(super) fn of(
        text: &str,
        line: usize,
        coordinates: &Coordinates,
        notes: &mut Vec<Note>,
    ) -> Result<Option<Self>> {
        let split = Split::of_line(text).unwrap_or(Split::Spaces);
        let record = split.record(text);
        let labels = filled(&record);
        if !is_heading(split, &labels) {
            if labels == ["0", "1", "2", "3"] {
                notes.push(Note::remark(format!(
                    "line {line} is read as a query; remove it if it is a header"
                )));
            }
            return Ok(None);
        }
        if let Some(columns) = named_columns(&labels, coordinates, notes)? {
            return Ok(Some(Self::Header(columns)));
        }
        let (columns, skipped) = match labels[..] {
            ["", _, _, _, _] => {
                (Columns { of_ends: [1, 2, 3, 4], width: 5 }, "a header, and column 1 as an index")
            }
            [_, _, _, _] if split != Split::Spaces && !labels.contains(&"") => (Columns::PLAIN, "a header"),
            _ => return Ok(Some(Self::Title)),
        };
        notes.push(Note::remark(format!(
            "line {line}, {}, was skipped as {skipped}; each query is read as the start's {}, then the goal's",
            quote(text.trim()),
            coordinates.pattern()
        )));
        Ok(Some(Self::Header(columns)))
    }
}

fn is_heading(split: Split, cells: &[&str]) -> bool {
    const PANDAS_DEFAULT: [&str; 5] = ["", "0", "1", "2", "3"];
    let is_value = |cell: &&str| {
        split.value(cell).number().is_some() || MISSING.iter().any(|word| cell.eq_ignore_ascii_case(word))
    };
    let has_letters = cells.iter().any(|cell| cell.contains(char::is_alphabetic));
    let is_numeric = cells.first().is_some_and(is_value)
        || (cells.len() <= 5 && cells.iter().copied().filter(is_value).count() >= 2);
    let is_rule = !cells.iter().any(|cell| cell.contains(char::is_alphanumeric)) && cells.len() == 1;
    cells == PANDAS_DEFAULT || is_rule || (has_letters && !is_numeric)
}

/// The columns by their names, if the header names two of each axis.
fn named_columns(
    labels: &[&str],
    coordinates: &Coordinates,
    notes: &mut Vec<Note>,
) -> Result<Option<Columns>> {
    let width = labels.len();
    let labels: Vec<String> = labels.iter().take(MOST_LABELS).map(|label| label.to_lowercase()).collect();
    let is_row_col = *coordinates == Coordinates::RowCol;
    let ((rows_first, has_known_ends), axes) =
        match (find_ends(&labels, ROW, COL), find_ends(&labels, &["y"], &["x"])) {
            (Some(found), _) => (found, ["row", "col"]),
            (None, Some(found)) => (found, ["y", "x"]),
            (None, None) => return Ok(None),
        };
    let [down, across, goal_down, goal_across] = rows_first;
    let of_ends = match (is_row_col, down < across) {
        (true, true) => rows_first,
        // Where it names a start and a goal, and rows and columns, a header leaves no doubt in any order.
        (true, false) if has_known_ends && axes[0] == "row" => rows_first,
        (true, false) => {
            let [down, across] = axes;
            return Err(Error::new(message!(
                "the header says {across} and {down}, but positions are row,col; give {} if {across} is the \
                 column, or name the columns from_row, from_col, to_row and to_col",
                Hint::Switch("xy")
            )));
        }
        (false, true) if axes[0] == "row" => {
            notes.push(Note::warning("the header says row and col, but as asked they are read as x and y"));
            rows_first
        }
        (false, _) => [across, down, goal_across, goal_down],
    };
    Ok(Some(Columns { of_ends, width }))
}

/// The columns of the start's `down` and `across`, then the goal's, and whether their names tell the start
/// from the goal. If not, the start is the first.
fn find_ends(labels: &[String], down: &[&str], across: &[&str]) -> Option<([usize; 4], bool)> {
    // Each label that begins or ends with the axis, with the rest of its name.
    let along = |axis: &[&str]| -> Vec<(usize, String)> {
        let rest = |label: &String| {
            let name: String = label.chars().filter(|c| c.is_alphanumeric()).collect();
            let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
            let rests = |part| [stem.strip_suffix(part), stem.strip_prefix(part)];
            let rests = axis.iter().copied().flat_map(rests).flatten();
            rests.map(|rest| format!("{rest}{}", &name[stem.len()..])).collect::<Vec<_>>()
        };
        labels
            .iter()
            .enumerate()
            .flat_map(|(at, label)| rest(label).into_iter().map(move |rest| (at, rest)))
            .collect()
    };
    let (downs, mut acrosses) = (along(down), along(across));
    let mut pairs: Vec<(String, [usize; 2])> = Vec::new();
    for (down, end) in downs {
        let is_free = |at: usize| pairs.iter().all(|(_, taken)| !taken.contains(&at));
        let twin = acrosses.iter().position(|(at, other)| *other == end && *at != down && is_free(*at));
        if let Some(twin) = twin.filter(|_| is_free(down)) {
            pairs.push((end, [down, acrosses.remove(twin).0]));
        }
    }
    let named =
        |names: &[&str]| pairs.iter().find(|(end, _)| names.contains(&end.as_str())).map(|pair| pair.1);
    let known = [(STARTS, GOALS), (&["1"], &["2"]), (&["0"], &["1"])];
    match (known.iter().find_map(|(start, goal)| named(start).zip(named(goal))), &pairs[..]) {
        (Some(([a, b], [c, d])), _) => Some(([a, b, c, d], true)),
        (None, [(first, [c, d]), (second, [a, b])])
            if GOALS.contains(&&**first) || STARTS.contains(&&**second) =>
        {
            Some(([*a, *b, *c, *d], false))
        }
        (None, [(_, [a, b]), (_, [c, d])]) => Some(([*a, *b, *c, *d], false)),
        _ => None,
    }
}
