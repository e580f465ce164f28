//! Inputs that a program reads from standard input: a line or two of numbers, then the rows.

use wallhop::{Cell, Grid, Pos};

use super::text::{counted, end_of, quoted, quoted_symbol};
use super::{Legend, Text};
use crate::problem::Case;
use crate::{Error, Result};

/// The lines that are not blank, each without its padding.
#[derive(Clone)]
pub(crate) struct Lines<'a> {
    text: &'a Text<'a>,
    rest: &'a [u8],
    /// The last line of numbers, and what it holds.
    size_line: (&'a [u8], String),
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let rest = self.rest.trim_ascii_start();
        let line;
        (line, self.rest) = rest.split_at(memchr::memchr(b'\n', rest).unwrap_or(rest.len()));
        (!line.is_empty()).then(|| line.trim_ascii_end())
    }
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a Text<'a>) -> Self {
        Self { text, rest: text.bytes(), size_line: (text.bytes(), String::new()) }
    }

    /// A line of exactly these numbers.
    pub fn numbers<const N: usize>(&mut self, names: [&str; N]) -> Result<[usize; N]> {
        let form = names.join(", ");
        let wanted = format!("{} ({form})", counted(N, "number"));
        let Some(line) = self.next() else {
            let cause = if self.text.bytes().is_empty() { "is empty" } else { "ends early" };
            return Err(self.text.error(self.rest, format!("the input {cause}; give a line of {wanted}")));
        };
        let mut numbers = [0; N];
        let mut given = words(line);
        for (number, name) in numbers.iter_mut().zip(names) {
            let missing = || self.text.error(end_of(line), format!("{name} is missing; write {wanted} here"));
            *number = self.text.count(given.next().ok_or_else(missing)?, name)?;
        }
        if let Some(extra) = given.next() {
            return Err(self
                .text
                .error(extra, format!("{} is one too many; write {wanted} here", quoted(extra))));
        }
        self.size_line = (line, form);
        Ok(numbers)
    }

    /// Rows of one character a cell, whose top left is the start.
    pub fn packed(self, rows: usize, cols: usize, legend: Legend) -> Result<Grid> {
        let grid = self.packed_with(rows, cols, legend, |_, _| Ok(false), "")?;
        self.check_start(grid, legend)
    }

    /// Rows of one character a cell, with one start and one goal marked among them.
    pub fn marked(self, rows: usize, cols: usize, markers: [u8; 2], budget: usize) -> Result<Case> {
        let name = |end: usize| format!("{} ({})", ["start", "goal"][end], markers[end] as char);
        let mut ends = [None; 2];
        let take_marker = |pos, rest: &[u8]| match markers.iter().position(|&marker| marker == rest[0]) {
            Some(end) if ends[end].replace(pos).is_some() => {
                Err(self.text.error(rest, format!("this is a second {}; keep one", name(end))))
            }
            end => Ok(end.is_some()),
        };
        let others = format!(", or mark the {} or the {}", name(0), name(1));
        let grid = self.packed_with(rows, cols, Legend::DRAWN, take_marker, &others)?;
        let first_row = self.rest.trim_ascii_start();
        let [start, goal] = [0, 1].map(|end| {
            ends[end]
                .ok_or_else(|| self.text.error(first_row, format!("the map has no {}; mark one", name(end))))
        });
        Ok(Case { grid, starts: vec![start?], goal: Some(goal?), budget })
    }

    /// Rows with blanks between the cells, whose top left is the start.
    pub fn spaced(self, rows: usize, cols: usize, legend: Legend) -> Result<Grid> {
        let grid = self.spaced_with(rows, cols, &legend.describe(), |_, word| legend.cell(word))?;
        self.check_start(grid, legend)
    }

    /// Rows with blanks between the cells. `choices` tells people which words `cell` knows.
    pub fn spaced_with(
        &self,
        rows: usize,
        cols: usize,
        choices: &str,
        mut cell: impl FnMut(Pos, &[u8]) -> Option<Cell>,
    ) -> Result<Grid> {
        let mut lines = self.rows(rows, cols, |line| words(line).count(), "put a space between cells")?;
        Grid::from_rows(rows, cols, |row, cells: &mut [Cell]| {
            for (col, (slot, word)) in
                cells.iter_mut().zip(words(lines.next().unwrap_or_default())).enumerate()
            {
                let unknown =
                    || self.text.error(word, format!("{} is no cell; write {choices}", quoted(word)));
                *slot = cell(Pos::new(row, col), word).ok_or_else(unknown)?;
            }
            Ok(())
        })
    }

    /// `take_other` is offered the line from each symbol outside the legend on; what it takes is open.
    fn packed_with(
        &self,
        rows: usize,
        cols: usize,
        legend: Legend,
        mut take_other: impl FnMut(Pos, &[u8]) -> Result<bool>,
        others: &str,
    ) -> Result<Grid> {
        let width = |line: &[u8]| match line.len() {
            // Count characters only when bytes do not fit: a foreign symbol is then reported as one.
            length if length == cols => length,
            _ => line.utf8_chunks().map(|chunk| chunk.valid().chars().count()).sum(),
        };
        let mut lines = self.rows(rows, cols, width, "write one character a cell, with nothing between")?;
        Grid::from_rows(rows, cols, |row, cells: &mut [Cell]| {
            let line = lines.next().unwrap_or_default();
            if fill(cells, line, legend) {
                return Ok(());
            }
            for (col, symbol) in line.iter().enumerate() {
                let rest = &line[col..];
                if legend.cell(&[*symbol]).is_none() && !take_other(Pos::new(row, col), rest)? {
                    let cure = format!("write {}{others}", legend.describe());
                    return Err(self.text.error(rest, format!("{} is no cell; {cure}", quoted_symbol(rest))));
                }
            }
            Ok(())
        })
    }

    /// The rest of the lines, once they are known to be of the declared size: no map is made before.
    fn rows(&self, rows: usize, cols: usize, width: impl Fn(&[u8]) -> usize, form: &str) -> Result<Self> {
        self.text.check_size(self.size_line.0, rows, cols)?;
        let mut given = 0;
        for line in self.clone() {
            given += 1;
            if given > rows || width(line) != cols {
                return Err(self.misfit(line, given, (rows, cols), width, form));
            }
        }
        if given < rows {
            let (given, rows) = (counted(given, "row"), counted(rows, "row"));
            let message = format!(
                "the input ends after {given}, but the size line says {rows}; add the rest or correct the size"
            );
            return Err(self.text.error(end_of(self.rest), message));
        }
        Ok(self.clone())
    }

    /// Why `line`, the row of this number, does not fit the declared size.
    fn misfit(
        &self,
        line: &[u8],
        number: usize,
        (rows, cols): (usize, usize),
        width: impl Fn(&[u8]) -> usize,
        form: &str,
    ) -> Error {
        let (size_line, order) = &self.size_line;
        if self.clone().count() == cols && self.clone().all(|line| width(line) == rows) {
            let actual = format!("{} of {}", counted(cols, "row"), counted(rows, "cell"));
            let message =
                format!("the map has {actual}, so the size is the wrong way round; the order is {order}");
            return self.text.error(size_line, message);
        }
        if number > rows {
            let rows = counted(rows, "row");
            let message =
                format!("the size line says {rows}, but more follows; remove it or correct the size");
            return self.text.error(line, message);
        }
        let cells = counted(width(line), "cell");
        let cure = if line.len() == cols || words(line).count() == cols {
            form
        } else {
            "correct the row or the size"
        };
        self.text.error(line, format!("row {number} has {cells}, but the size line says {cols}; {cure}"))
    }

    fn check_start(&self, grid: Grid, legend: Legend) -> Result<Grid> {
        match grid.cell(Pos::new(0, 0)) {
            Some(Cell::Open) => Ok(grid),
            _ => Err(self.text.error(self.rest.trim_ascii_start(), legend.blocked_start())),
        }
    }
}

/// Whether the legend had every symbol. With no branch in it, the loop is vectorised.
fn fill(cells: &mut [Cell], line: &[u8], Legend { open, blocked }: Legend) -> bool {
    let mut unknown = 0u8;
    for (cell, &symbol) in cells.iter_mut().zip(line) {
        *cell = if symbol == blocked { Cell::Wall } else { Cell::Open };
        unknown |= u8::from(symbol != blocked) & u8::from(symbol != open);
    }
    unknown == 0
}

fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}
