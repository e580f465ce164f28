//! The questions of a batch: a table of ends, or a Moving AI scenario.

use wallhop::{Grid, Pos};

use crate::coordinates::Coordinates;
use crate::error::{Error, Result};
use crate::message::{Note, count, flag, quote};
use crate::source::Source;
use crate::text::{self, Line, Split, is_blank};
use crate::value::Value;

#[derive(Clone, Debug)]
pub struct Queries {
    /// A Moving AI `.scen`, whose lengths are for strict diagonals.
    pub scenario: bool,
    pub lines: Vec<QueryLine>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub struct QueryLine {
    /// From 1.
    pub line: usize,
    /// The error names the line, but not the file.
    pub query: Result<Query>,
}

/// The ends are not checked against the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    pub start: Pos,
    pub goal: Pos,
    /// A scenario's length of the best route.
    pub published: Option<f64>,
}

impl Query {
    /// Whether `cost` is the published length, allowing for its rounding. `None` if there is no such length.
    pub fn matches_published(&self, cost: Option<f64>) -> Option<bool> {
        self.published.map(|length| cost.is_some_and(|cost| (cost - length).abs() <= 0.005 + 1e-6 * length))
    }
}

/// A bad line is an error in its own place, and the others stand. A scenario ignores `coordinates`.
pub fn read_queries(source: &Source, grid: &Grid, coordinates: &Coordinates) -> Result<Queries> {
    let read = || {
        let text = text::decode_leniently(source.bytes())?;
        let lines: Vec<Line> = text::lines(&text).filter(|line| !is_blank(line.text)).collect();
        let Some(first) = lines.first() else {
            return Err(Error::new("there are no queries: the input is empty"));
        };
        match first.text.split_whitespace().collect::<Vec<_>>()[..] {
            ["version", number] if number.parse::<f64>().is_ok() => Ok(read_scenario(&lines[1..], grid)),
            [_, name, _, _, _, _, _, _, _] if name.ends_with(".map") => Ok(read_scenario(&lines, grid)),
            _ => read_table(&lines, coordinates),
        }
    };
    let mut queries = read().map_err(|error| error.in_file(source.name()))?;
    queries.notes = queries.notes.into_iter().map(|note| note.about(source.name())).collect();
    Ok(queries)
}

fn read_scenario(lines: &[Line], grid: &Grid) -> Queries {
    let mut notes = Vec::new();
    let mut read = |text: &str| {
        // The map's name, the second field, may hold spaces.
        let fields: Vec<&str> = text.split_whitespace().collect();
        let [_, _, .., width, height, x0, y0, x1, y1, length] = fields[..] else {
            return Err(Error::new(format!(
                "found {} of 9; write bucket, map, width, height, start x, start y, goal x, goal y and \
                 length",
                count(fields.len(), "field")
            )));
        };
        let number = |field| finite(Value::parse(field, false));
        let size = [number(height)?, number(width)?];
        if notes.is_empty() && size != [grid.rows() as f64, grid.cols() as f64] {
            notes.push(Note::warning(format!(
                "the scenario is for a map {} wide and {} high, but this one is {} by {}; is it the right \
                 map?",
                size[1],
                size[0],
                grid.cols(),
                grid.rows()
            )));
        }
        let cell = |x, y| Coordinates::Xy.cell(number(x)?, number(y)?);
        Ok(Query { start: cell(x0, y0)?, goal: cell(x1, y1)?, published: Some(number(length)?) })
    };
    let lines = lines.iter().map(|line| answer(line, read(line.text))).collect();
    Queries { scenario: true, lines, notes }
}

fn answer(line: &Line, query: Result<Query>) -> QueryLine {
    QueryLine { line: line.number, query: query.map_err(|error| error.on_line(line.number)) }
}

fn finite(value: Value) -> Result<f64> {
    match value {
        Value::Number(number) if number.is_finite() => Ok(number),
        Value::Empty => Err(Error::new("a value is missing; fill it in")),
        _ => Err(Error::new(format!("{value} is not a position's number; correct it"))),
    }
}

/// Where a table keeps its four numbers.
struct Columns {
    of_ends: [usize; 4],
    /// The cells in a line, which has others too if its header says so.
    width: usize,
}

fn fields(text: &str) -> (Split, Vec<&str>) {
    let split = Split::of_line(text).unwrap_or(Split::Spaces);
    (split, split.fields(text).collect())
}

/// A title or a header, as against a query, good or bad.
fn is_heading(split: Split, cells: &[&str]) -> bool {
    const PANDAS_DEFAULT: [&str; 5] = ["", "0", "1", "2", "3"];
    let is_number = |cell: &&str| split.value(cell).number().is_some();
    let has_letters = cells.iter().any(|cell| cell.contains(char::is_alphabetic));
    let is_numeric = cells.first().is_some_and(is_number)
        || (cells.len() <= 5 && cells.iter().copied().filter(is_number).count() >= 2);
    let is_rule = !cells.iter().any(|cell| cell.contains(char::is_alphanumeric)) && cells.len() == 1;
    cells == PANDAS_DEFAULT || is_rule || (has_letters && !is_numeric)
}

fn read_table(mut lines: &[Line], coordinates: &Coordinates) -> Result<Queries> {
    let mut notes = Vec::new();
    let mut columns = None;
    let whole = lines;
    while let [line, rest @ ..] = lines {
        let (split, labels) = fields(line.text);
        if !is_heading(split, &labels) {
            if labels == ["0", "1", "2", "3"] {
                notes.push(Note::remark(format!(
                    "line {} is read as a query; remove it if it is a header",
                    line.number
                )));
            }
            break;
        }
        lines = rest;
        columns =
            named_columns(&labels, coordinates, &mut notes).map_err(|error| error.on_line(line.number))?;
        if columns.is_none() && labels.len() == 5 && labels[0].is_empty() {
            columns = Some(Columns { of_ends: [1, 2, 3, 4], width: 5 });
        }
        if columns.is_some() || (labels.len() == 4 && split != Split::Spaces && !labels.contains(&"")) {
            break;
        }
        // With no query under it, this was no title but a bad line.
        if lines.is_empty() {
            lines = whole;
            break;
        }
    }
    let read = |text| read_query(text, columns.as_ref(), coordinates);
    Ok(Queries {
        scenario: false,
        lines: lines.iter().map(|line| answer(line, read(line.text))).collect(),
        notes,
    })
}

fn read_query(text: &str, columns: Option<&Columns>, coordinates: &Coordinates) -> Result<Query> {
    let (split, mut cells) = fields(text);
    if columns.is_none() && cells.len() > 4 {
        cells.drain(..cells.iter().take_while(|cell| cell.is_empty()).count());
    }
    let Columns { of_ends, width } = columns.unwrap_or(&Columns { of_ends: [0, 1, 2, 3], width: 4 });
    if cells.len() > *width || of_ends.iter().any(|&column| column >= cells.len()) {
        let pattern = coordinates.pattern();
        return Err(Error::new(format!(
            "{} has {}, not {width}; write the start's {pattern} and then the goal's, as in 0,0,3,4",
            quote(text.trim()),
            count(cells.len(), "value"),
        )));
    }
    let number = |slot: usize| finite(split.value(cells[of_ends[slot]]));
    let cell = |first: usize| coordinates.cell(number(first)?, number(first + 1)?);
    Ok(Query { start: cell(0)?, goal: cell(2)?, published: None })
}

/// The columns by their names, in any order, if the header names all four.
fn named_columns(
    labels: &[&str],
    coordinates: &Coordinates,
    notes: &mut Vec<Note>,
) -> Result<Option<Columns>> {
    const END_NAMES: [(&[&str], &[&str]); 3] = [
        (
            &["from", "start", "source", "src", "origin", "s"],
            &["to", "goal", "end", "target", "destination", "dest", "dst", "g", "e", "t"],
        ),
        (&["1"], &["2"]),
        (&["0"], &["1"]),
    ];
    let names: Vec<String> = labels
        .iter()
        .map(|label| label.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect())
        .collect();
    let find = |ends: &[&str], axis: &[&str]| {
        names.iter().position(|name| {
            let mut rests =
                axis.iter().flat_map(|axis| [name.strip_prefix(axis), name.strip_suffix(axis)]).flatten();
            rests.any(|rest| ends.contains(&rest))
        })
    };
    let find_all = |first: &[&str], second: &[&str]| {
        END_NAMES.iter().find_map(|(start, goal)| {
            let of_ends =
                [find(start, first)?, find(start, second)?, find(goal, first)?, find(goal, second)?];
            Some(Columns { of_ends, width: labels.len() })
        })
    };
    let is_row_col = *coordinates == Coordinates::RowCol;
    if let Some(columns) = find_all(&["row", "r"], &["column", "col", "c"]) {
        if !is_row_col {
            notes.push(Note::warning(
                "the header says row and col, but as asked they are read as x and y".to_owned(),
            ));
        }
        return Ok(Some(columns));
    }
    match find_all(&["x"], &["y"]) {
        // y before x is row,col by another name.
        Some(Columns { of_ends: [x, y, ..], .. }) if is_row_col && y < x => Ok(find_all(&["y"], &["x"])),
        Some(_) if is_row_col => Err(Error::new(format!(
            "the header says x and y, but positions are row,col; give {} if x is the column, or name the \
             columns from_row, from_col, to_row and to_col",
            flag("xy")
        ))),
        columns => Ok(columns),
    }
}
