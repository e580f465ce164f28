//! Finds where the map begins, under its titles, size line and header.
//!
//! A line is skipped only when it cannot be a row, and then a note says so. One that could be either is an
//! error that asks for the `header` option.

use super::{Line, Split, usual_width};
use crate::error::{Error, Result};
use crate::hint::{Hint, flag_with};
use crate::legend::Legend;
use crate::message::{Note, count};
use crate::options::Header;
use crate::value::Value;

/// What lies above and to the left of the map.
#[derive(Default)]
pub(super) struct Leading<'a> {
    /// How many lines to skip.
    pub(super) lines: usize,
    pub(super) index_column: bool,
    /// The lines that were skipped unasked.
    pub(super) guessed: Vec<Line<'a>>,
    pub(super) notes: Vec<Note>,
}

#[derive(PartialEq)]
enum Role {
    Row,
    Title,
    /// `corner`: its first cell stands over an index column.
    Header {
        corner: bool,
    },
    /// Holds its third number, if it has one.
    Size(Option<usize>),
    /// It could be a row, but also this.
    Doubtful(&'static str),
}

struct Scan<'a> {
    split: Split,
    legend: &'a Legend<'a>,
    /// The empty cells before each row.
    margin: usize,
    /// The cells in a row, an index column included.
    width: usize,
}

/// `lines` is not empty. An error names the line that it is about.
pub(super) fn find<'a>(lines: &[Line<'a>], split: Split, legend: &Legend) -> Result<Leading<'a>> {
    let (header, keeps_empty) = (legend.options.header, legend.options.empty.is_some());
    let (margin, width) = usual_width(&lines[lines.len() / 2..], split, keeps_empty);
    let scan = Scan { split, legend, margin, width };
    let wants_row = header.is_some_and(Header::has_row);
    let (mut found, mut has_labels) = (Leading::default(), false);
    // If not even the last line is a row, the symbols are unknown, and the first of them is the one to name.
    let last = split.record(lines[lines.len() - 1].text);
    let has_rows = wants_row || last.values().filter(|&cell| scan.is_label(cell)).count() * 2 <= width;
    while let [line, rest @ ..] = &lines[found.lines..] {
        let is_gap = |line: &&Line| split.width(line.text) == 0 && (!keeps_empty || line.text.is_empty());
        let below = &rest[rest.iter().take_while(is_gap).count()..];
        if below.is_empty() || !has_rows {
            break;
        }
        let role = scan.role(line.text, below).map_err(|error| error.on_line(line.number))?;
        match role {
            Role::Row if found.lines > 0 || !wants_row => break,
            Role::Doubtful(other) if header.is_none() => {
                return Err(scan.ask(other, below).on_line(line.number));
            }
            Role::Title | Role::Header { .. } if !wants_row || found.lines > 0 => found.guessed.push(*line),
            Role::Size(Some(third)) => found.notes.push(Note::remark(message!(
                "the third number of the size line, {third}, is ignored; a budget goes in {}",
                Hint::Number("breaks", third as f64)
            ))),
            _ => {}
        }
        found.lines = lines.len() - below.len();
        if !matches!(role, Role::Title | Role::Size(_)) {
            has_labels = true;
            found.index_column = role == Role::Header { corner: true };
            break;
        }
    }
    match header {
        Some(_) if wants_row && found.lines == 0 => {
            let message =
                message!("there is no map under the header; leave out {}", flag_with("header", "row"));
            return Err(Error::new(message).on_line(lines[0].number));
        }
        None if !found.index_column => scan.check_first_column(&lines[found.lines..], has_labels)?,
        None | Some(Header::Row) => {}
        Some(header) => found.index_column = header.has_column(),
    }
    Ok(found)
}

impl Scan<'_> {
    fn role(&self, text: &str, below: &[Line]) -> Result<Role> {
        let (legend, header, is_drawn) =
            (self.legend, self.legend.options.header, self.split == Split::Chars);
        let record = self.split.record(text);
        let end = if legend.options.empty.is_some() { usize::MAX } else { record.width() };
        let cells: Vec<Value> =
            record.values().take(end).skip(self.margin.min(record.margin())).take(self.width + 1).collect();
        let full =
            cells.len() == self.width && cells.iter().all(|&cell| !cell.is_empty() || legend.knows(cell));
        let could_be_row = full && cells.iter().all(|&cell| legend.knows(cell));
        if full && header.is_some_and(|header| !header.has_row()) {
            return Ok(Role::Row);
        }
        if !is_drawn && header != Some(Header::None) && self.is_over_index(&cells, below) {
            // Under a label, a column that counts may still be costs.
            let corner =
                !(matches!(cells[0], Value::Word(_)) && full && legend.options.costs && below.len() > 1);
            return Ok(if could_be_row { Role::Doubtful("a header") } else { Role::Header { corner } });
        }
        match self.counts_from(&cells).filter(|_| full) {
            Some(from) if !could_be_row && self.width >= 2 + from => {
                return Ok(Role::Header { corner: false });
            }
            Some(0) if self.width >= self.shortest_count() => {
                return Ok(Role::Doubtful("a header that counts 0, 1, 2, ..."));
            }
            _ => {}
        }
        if let Some([first, second, third @ ..]) = size_numbers(text).as_deref() {
            // A drawn row may end in spaces that are cells.
            let padded = if is_drawn { below[0].text.chars().count() } else { self.width };
            let fits = |rows, cols| rows == below.len() && [self.width, padded].contains(&cols);
            let has_row_shape = full && (could_be_row || !is_drawn);
            match fits(*first, *second) || fits(*second, *first) {
                true if !could_be_row => return Ok(Role::Size(third.first().copied())),
                true if !text.contains([',', ';']) => {
                    return Ok(Role::Doubtful("the size of the rows below"));
                }
                false if header.is_none() && !has_row_shape => {
                    return Err(Error::new(format!(
                        "the size line says {first} x {second}, but {} of {} follow; if the file is whole, \
                         correct or remove the line",
                        count(below.len(), "row"),
                        count(self.width, "cell"),
                    )));
                }
                _ => {}
            }
        }
        Ok(match full {
            true if !self.is_mostly_labels(&cells) => Role::Row,
            true if !is_drawn => Role::Header { corner: false },
            false if !self.is_prose(text, &cells) => Role::Row,
            _ => Role::Title,
        })
    }

    fn ask(&self, other_reading: &str, below: &[Line]) -> Error {
        let has_index = self.first_column_counts(below) == Some(0) && below.len() >= self.shortest_count();
        Error::new(message!(
            "this line may be a row, or {other_reading}; give {} to skip it, or {} to keep it",
            flag_with("header", if has_index { "both" } else { "row" }),
            flag_with("header", "none"),
        ))
    }

    /// A header whose corner is empty (as pandas writes it), a word, or missing (as R writes it).
    fn is_over_index(&self, cells: &[Value], below: &[Line]) -> bool {
        let Some(corner) = (cells.len() + 1).checked_sub(self.width).filter(|&extra| extra <= 1) else {
            return false;
        };
        let (corner, labels) = cells.split_at(corner);
        let (named, counted) = (self.is_mostly_labels(labels), self.counts_from(labels).is_some());
        let indexed = || self.first_column_counts(below).is_some();
        !labels.iter().any(|label| label.is_empty())
            && match corner {
                [Value::Empty] => {
                    !labels.is_empty() && (named || (counted && (labels.len() >= 3 || indexed())))
                }
                [word @ Value::Word(_)] => self.is_label(*word) && counted && labels.len() >= 3,
                [] => (named || counted) && labels.len() >= 2 && below.len() >= 3 && indexed(),
                _ => false,
            }
    }

    /// One symbol over and over is a border, not a header.
    fn is_mostly_labels(&self, cells: &[Value]) -> bool {
        let labels: Vec<&Value> = cells.iter().filter(|&&cell| self.is_label(cell)).collect();
        let varied = labels.iter().any(|&label| label != labels[0]) || matches!(cells, [Value::Word(_)]);
        varied && labels.len() * 2 > cells.iter().filter(|&&cell| cell != Value::Symbol(' ')).count()
    }

    /// For a line that is wider or narrower than a row: whether it is a title, and not a faulty row.
    fn is_prose(&self, text: &str, cells: &[Value]) -> bool {
        let begins_as_row = if self.split == Split::Chars {
            let known = cells.iter().take_while(|&&cell| self.legend.knows(cell)).count();
            self.width >= 3
                && known >= self.width
                && text.chars().take(self.width).any(|c| !c.is_alphabetic() && c != ' ')
        } else {
            let labels = cells.iter().filter(|&&cell| self.is_label(cell)).count();
            cells.iter().filter(|cell| !cell.is_empty()).count() - labels > labels.max(1)
        };
        // Beside a word nothing else counts: `e`, `o` and `s` are symbols of the map, but common in titles.
        let is_word = |run: &str| run.chars().nth(2).is_some() && self.is_label(Value::parse(run, false));
        let symbols = || text.chars().filter(|&c| !c.is_whitespace() && !matches!(c, ',' | ';' | '"'));
        let unknown = symbols().filter(|&symbol| !self.legend.knows(Value::of_char(symbol))).count();
        !begins_as_row
            && (unknown * 2 > symbols().count() || text.split(|c: char| !c.is_alphabetic()).any(is_word))
    }

    /// Neither a number nor made of the map's symbols.
    fn is_label(&self, value: Value) -> bool {
        !self.legend.knows(value)
            && match value {
                Value::Empty | Value::Number(_) => false,
                Value::Symbol(_) => true,
                Value::Word(word) => word.chars().any(|symbol| !self.legend.knows(Value::of_char(symbol))),
            }
    }

    /// 0 or 1, if the values count up from there. A drawn ruler shows only the last digit.
    fn counts_from(&self, values: &[Value]) -> Option<usize> {
        let modulus = if self.split == Split::Chars { 10 } else { usize::MAX };
        (0..2).find(|&from| {
            values.iter().zip(from..).all(|(&value, n)| value == Value::Number((n % modulus) as f64))
        })
    }

    /// `0, 1` is an everyday run of open and wall, but an odd one of costs.
    fn shortest_count(&self) -> usize {
        if self.legend.options.costs && self.split != Split::Chars { 2 } else { 3 }
    }

    fn first_column_counts(&self, rows: &[Line]) -> Option<usize> {
        let first =
            |row: &Line| self.split.record(row.text).values().nth(self.margin)?.number().map(Value::Number);
        self.counts_from(&rows.iter().map(first).collect::<Option<Vec<_>>>()?)
    }

    fn check_first_column(&self, rows: &[Line], under_header: bool) -> Result<()> {
        let is_doubtful = match self.first_column_counts(rows) {
            _ if rows.len() < self.shortest_count() || self.width < 2 => false,
            Some(1) if self.split != Split::Chars => {
                (under_header && self.legend.options.costs)
                    || !self.legend.knows(Value::Number(rows.len() as f64))
            }
            from => from == Some(0),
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
        Err(Error::new(message).at(rows[0].number, self.margin + 1))
    }
}

/// Two whole numbers above 0, and perhaps a third.
fn size_numbers(text: &str) -> Option<Vec<usize>> {
    let words =
        text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"')).filter(|w| !w.is_empty());
    let numbers: Vec<usize> = words.take(4).map(|word| word.parse().ok()).collect::<Option<_>>()?;
    (matches!(numbers.len(), 2 | 3) && !numbers[..2].contains(&0)).then_some(numbers)
}
