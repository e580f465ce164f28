//! Finds where the map begins, under its titles, size line and header.
//!
//! A line is skipped only when it cannot be a row. One that could be either is an error that asks for the
//! `header` option.

use super::split::Split;
use super::{Line, usual_width};
use crate::error::Error;
use crate::hint::{Hint, flag_with};
use crate::legend::Legend;
use crate::message::{Note, count, quote};
use crate::options::Header;
use crate::value::Value;

/// What lies above and to the left of the map.
#[derive(Default)]
pub(super) struct Leading {
    /// How many lines to skip.
    pub(super) lines: usize,
    pub(super) index_column: bool,
    pub(super) notes: Vec<Note>,
}

/// An error, and the index of the line that it is about.
pub(super) type Doubt = (usize, Error);

enum Role {
    Row,
    Title,
    /// `corner`: its first cell stands over an index column.
    Header {
        corner: bool,
    },
}

struct Scan<'a> {
    split: Split,
    legend: &'a Legend<'a>,
    header: Option<Header>,
    /// The cells in a row, an index column included.
    width: usize,
    notes: Vec<Note>,
}

/// `lines` is not empty, and neither begins nor ends with a blank one.
pub(super) fn find(
    lines: &[Line],
    split: Split,
    legend: &Legend,
    header: Option<Header>,
) -> Result<Leading, Doubt> {
    let width = usual_width(&lines[lines.len() / 2..], split);
    let mut scan = Scan { split, legend, header, width, notes: Vec::new() };
    let (mut first, mut index_column) = (0, false);
    let wants_row = header.is_some_and(Header::has_row);
    // If not even the last line is a row, the symbols are unknown, and the first of them is the one to name.
    let has_rows = wants_row || !scan.is_mostly_unknown(lines[lines.len() - 1].text);
    while has_rows && first + 1 < lines.len() {
        let next =
            first + 1 + lines[first + 1..].iter().take_while(|line| split.width(line.text) == 0).count();
        if next == lines.len() {
            break;
        }
        let role =
            scan.role(lines[first], &lines[next..]).map_err(|e| (first, e.on_line(lines[first].number)))?;
        match role {
            Role::Row if first > 0 || !wants_row => break,
            Role::Row => {
                first = next;
                break;
            }
            Role::Title => first = next,
            Role::Header { corner } => {
                (first, index_column) = (next, corner);
                break;
            }
        }
    }
    if wants_row && first == 0 {
        let message = message!("there is no map under the header; leave out {}", flag_with("header", "row"));
        return Err((0, Error::new(message).on_line(lines[0].number)));
    }
    match header {
        Some(Header::Row) => {}
        Some(header) => index_column = header.has_column(),
        None if !index_column => {
            scan.check_first_column(&lines[first..], first > 0).map_err(|e| (first, e))?
        }
        None => {}
    }
    Ok(Leading { lines: first, index_column, notes: scan.notes })
}

impl Scan<'_> {
    fn role(&mut self, line: Line, below: &[Line]) -> Result<Role, Error> {
        let cells: Vec<Value> = self.split.values(line.text).take(self.width + 1).collect();
        let full = cells.len() == self.width && !cells.iter().any(|cell| cell.is_empty());
        let could_be_row = full && cells.iter().all(|&cell| self.legend.knows(cell));
        if full && self.header.is_some_and(|header| !header.has_row()) {
            return Ok(Role::Row);
        }
        if !full && self.header != Some(Header::None) && self.is_over_index(&cells, below) {
            return Ok(Role::Header { corner: true });
        }
        if let Some(from) = self.counts_from(cells.iter().copied()).filter(|_| full) {
            if !could_be_row && self.width >= 2 + from {
                return Ok(Role::Header { corner: false });
            }
            if from == 0 && self.width >= self.shortest_count() {
                return self.settle("counts 0, 1, 2, ...", "a header", below);
            }
        }
        if let Some(size) = size_numbers(line.text) {
            let (rows, cols) = (below.len(), self.width);
            let fits =
                [rows, cols] == size[..2] || [cols, rows] == size[..2] || self.fits_with_spaces(&size, below);
            if fits && could_be_row && !line.text.trim().contains([',', ';']) {
                return self.settle("is the size of the rows below", "a size line", below);
            } else if fits && !could_be_row {
                if let Some(third) = size.get(2) {
                    let ignored = format!("the third number of the size line, {third}, is ignored");
                    self.notes.push(Note::remark(message!(
                        "{ignored}; a budget goes in {}",
                        Hint::Number("breaks", *third as f64)
                    )));
                }
                return Ok(Role::Title);
            } else if self.header.is_none()
                && if self.split == Split::Chars { !self.is_drawn_row(line.text) } else { !full }
            {
                return Err(Error::new(format!(
                    "the size line says {} x {}, but {} of {} follow; if the file is whole, correct or \
                     remove \
                     the line",
                    size[0],
                    size[1],
                    count(rows, "row"),
                    count(cols, "cell"),
                )));
            }
        }
        Ok(if full { self.role_of_full_line(line, &cells) } else { self.role_of_other_line(line, &cells) })
    }

    /// For a line that is a row as likely as not.
    fn settle(&self, fact: &str, other_reading: &str, below: &[Line]) -> Result<Role, Error> {
        if self.header.is_some() {
            return Ok(Role::Header { corner: false });
        }
        let has_index = self.first_column_counts(below) == Some(0) && below.len() >= self.shortest_count();
        let header = if has_index { "both" } else { "row" };
        Err(Error::new(message!(
            "this line {fact}, so it may be {other_reading} or a row; give {} to skip it, or {} to keep it",
            flag_with("header", header),
            flag_with("header", "none"),
        )))
    }

    /// A drawn map's rows may end in spaces that are cells.
    fn fits_with_spaces(&self, size: &[usize], below: &[Line]) -> bool {
        let fits =
            |rows, cols| rows == below.len() && below.iter().all(|line| line.text.chars().count() == cols);
        self.split == Split::Chars && (fits(size[0], size[1]) || fits(size[1], size[0]))
    }

    fn is_drawn_row(&self, text: &str) -> bool {
        text.chars().count() >= self.width
            && text.chars().all(|symbol| self.legend.knows(Value::of_char(symbol)))
    }

    /// A header whose corner is empty, as pandas writes it, or missing, as R writes it.
    fn is_over_index(&self, cells: &[Value], below: &[Line]) -> bool {
        let (labels, has_corner) = match cells {
            _ if self.split == Split::Chars => return false,
            [Value::Empty, labels @ ..] => (labels, true),
            labels => (labels, false),
        };
        if labels.len() + 1 != self.width || labels.iter().any(|label| label.is_empty()) {
            return false;
        }
        let named = labels.iter().filter(|&&label| self.is_foreign(label)).count() * 2 > labels.len();
        let counted = self.counts_from(labels.iter().copied()).is_some();
        let indexed = self.first_column_counts(below).is_some();
        if has_corner {
            named || (counted && (indexed || labels.len() >= 3))
        } else {
            (named || counted) && indexed && labels.len() >= 2 && below.len() >= 3
        }
    }

    /// A line with as many cells as a row is a header only if it is mostly labels.
    fn role_of_full_line(&mut self, line: Line, cells: &[Value]) -> Role {
        let foreign: Vec<Value> = cells.iter().copied().filter(|&cell| self.is_foreign(cell)).collect();
        let is_drawn = self.split == Split::Chars;
        if !is_drawn
            && cells.len() >= 4
            && foreign == cells[..1]
            && self.counts_from(cells[1..].iter().copied()).is_some()
        {
            let could_be_cells = cells[1..].iter().all(|&cell| self.legend.knows(cell));
            return if could_be_cells { Role::Row } else { Role::Header { corner: true } };
        }
        // One symbol over and over is a border, not a title.
        let varied = foreign.iter().any(|&cell| cell != foreign[0]) || matches!(cells, [Value::Word(_)]);
        let inked = cells.iter().filter(|&&cell| cell != Value::Symbol(' ')).count();
        if !varied || foreign.len() * 2 <= inked {
            return Role::Row;
        }
        if is_drawn {
            self.note_skipped(line);
            return Role::Title;
        }
        Role::Header { corner: false }
    }

    /// A line that is wider or narrower than a row is a title, or else a faulty row.
    fn role_of_other_line(&mut self, line: Line, cells: &[Value]) -> Role {
        let is_letter = |cell: &Value| matches!(cell, Value::Symbol(symbol) if symbol.is_alphabetic());
        let begins_as_row = cells.len() > self.width.max(3)
            && cells[..self.width].iter().all(|&cell| self.legend.knows(cell))
            && !cells[..self.width].iter().all(is_letter);
        let filled = || cells.iter().filter(|cell| !cell.is_empty());
        let is_table_row = self.split != Split::Chars && filled().count() >= 2;
        if begins_as_row
            || (is_table_row && filled().all(|cell| cell.number().is_some()))
            || !self.reads_as_prose(line.text)
        {
            return Role::Row;
        }
        if is_table_row && self.split != Split::Spaces {
            self.note_skipped(line);
        }
        Role::Title
    }

    fn note_skipped(&mut self, line: Line) {
        let (number, text) = (line.number, quote(line.text.trim()));
        self.notes.push(Note::remark(format!("line {number}, {text}, was skipped as a title")));
    }

    /// Whether the line is mostly unknown symbols. Beside a word, no letter or digit counts as known: `e`,
    /// `o` and `s` are symbols of the map, but also common in titles.
    fn reads_as_prose(&self, text: &str) -> bool {
        let is_word = |run: &str| run.chars().nth(2).is_some() && self.is_foreign(Value::parse(run, false));
        let has_word = text.split(|c: char| !c.is_alphabetic()).any(is_word);
        let (mut known, mut unknown) = (0, 0);
        for symbol in text.chars().filter(|&c| !c.is_whitespace() && !matches!(c, ',' | ';' | '"')) {
            if has_word && symbol.is_ascii_digit() {
                continue;
            }
            let is_known = self.legend.knows(Value::of_char(symbol)) && !(has_word && symbol.is_alphabetic());
            *if is_known { &mut known } else { &mut unknown } += 1;
        }
        unknown > known
    }

    /// A label: neither a number nor made of the map's symbols.
    fn is_foreign(&self, value: Value) -> bool {
        !self.legend.knows(value)
            && match value {
                Value::Empty | Value::Number(_) => false,
                Value::Symbol(_) => true,
                Value::Word(word) => word.chars().any(|symbol| !self.legend.knows(Value::of_char(symbol))),
            }
    }

    fn is_mostly_unknown(&self, text: &str) -> bool {
        self.split.values(text).filter(|&cell| self.is_foreign(cell)).count() * 2 > self.width
    }

    /// 0 or 1, if the values count up from there. A drawn ruler shows only the last digit.
    fn counts_from<'v>(&self, values: impl Iterator<Item = Value<'v>> + Clone) -> Option<usize> {
        let modulus = if self.split == Split::Chars { 10 } else { usize::MAX };
        (0..2).find(|&from| {
            values.clone().zip(from..).all(|(value, n)| value == Value::Number((n % modulus) as f64))
        })
    }

    /// `0, 1` is an everyday run of open and wall, but an odd one of costs.
    fn shortest_count(&self) -> usize {
        if self.legend.numbers_are_costs() && self.split != Split::Chars { 2 } else { 3 }
    }

    fn first_column_counts(&self, rows: &[Line]) -> Option<usize> {
        self.counts_from(rows.iter().map(|row| self.split.values(row.text).next().unwrap_or(Value::Empty)))
    }

    fn check_first_column(&self, rows: &[Line], under_header: bool) -> Result<(), Error> {
        let is_doubtful = match self.first_column_counts(rows) {
            _ if rows.len() < self.shortest_count() || self.width < 2 => false,
            Some(0) => true,
            Some(_) => !self.legend.knows(Value::Number(rows.len() as f64)) && self.split != Split::Chars,
            None => false,
        };
        if !is_doubtful {
            return Ok(());
        }
        let [skip, keep] = if under_header { ["both", "row"] } else { ["column", "none"] };
        let message = message!(
            "the first column counts the rows, so it may be an index; give {} to skip it, or {} to keep it",
            flag_with("header", skip),
            flag_with("header", keep),
        );
        Err(Error::new(message).at(rows[0].number, 1))
    }
}

/// Two whole numbers above 0, and perhaps a third.
fn size_numbers(text: &str) -> Option<Vec<usize>> {
    let words =
        text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"')).filter(|w| !w.is_empty());
    let numbers: Vec<usize> = words.take(4).map(|word| word.parse().ok()).collect::<Option<_>>()?;
    (matches!(numbers.len(), 2 | 3) && !numbers[..2].contains(&0)).then_some(numbers)
}
