//! Splits a line into its cells.

use std::borrow::Cow;
use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::Line;
use crate::value::Value;

const SEPARATORS: [u8; 3] = *b"\t;,";
/// Stands between the cells of a line once its quotes are undone.
const UNIT_SEPARATOR: u8 = 0x1f;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    /// One character a cell.
    Chars,
    /// At runs of blanks.
    Spaces,
    At(u8),
}

impl Split {
    /// By the first of tab, semicolon and comma that the line holds between its values.
    pub(crate) fn of_line(line: &str) -> Option<Self> {
        SEPARATORS.into_iter().find(|&separator| holds(line, separator)).map(Self::At)
    }

    /// By the separator of the rows, whatever a title above them holds. The last line is surely a row; if
    /// it has no separator and most others do, it was cut short.
    pub(crate) fn of_rows(lines: &[Line]) -> Option<Self> {
        let (last, above) = lines.split_last()?;
        let between = above.get(1..).unwrap_or_default();
        let in_most = |&separator: &u8| {
            between.iter().filter(|line| holds(line.text, separator)).count() * 2 > between.len()
                && between.last().is_some_and(|line| holds(line.text, separator) && !has_word(line.text))
        };
        Self::of_line(last.text).or_else(|| SEPARATORS.into_iter().find(in_most).map(Self::At))
    }

    /// For a sheet whose cells may be empty, so that a row may be nothing but separators.
    pub(crate) fn of_sheet(lines: &[Line]) -> Option<Self> {
        let in_line =
            |line: &Line| SEPARATORS.into_iter().find(|separator| line.text.as_bytes().contains(separator));
        lines.iter().rev().find_map(in_line).map(Self::At)
    }

    pub(crate) fn has_decimal_comma(self) -> bool {
        matches!(self, Self::At(b'\t' | b';'))
    }

    pub(crate) fn value(self, field: &str) -> Value<'_> {
        Value::parse(field, self.has_decimal_comma())
    }

    pub(crate) fn record(self, line: &str) -> Record<'_> {
        let (line, separator) = match self {
            Self::Chars => return Record { text: line.trim_end().into(), cut: self, split: self },
            Self::Spaces => (line.trim(), b' '),
            Self::At(separator) => (line, separator),
        };
        match memchr::memchr(b'"', line.as_bytes()) {
            Some(_) => {
                Record { text: unquote(line, separator).into(), cut: Self::At(UNIT_SEPARATOR), split: self }
            }
            None => Record { text: line.into(), cut: self, split: self },
        }
    }

    /// The cells up to the last that is not empty.
    pub(crate) fn width(self, line: &str) -> usize {
        self.record(line).width()
    }
}

/// The cells of one line.
pub(crate) struct Record<'a> {
    text: Cow<'a, str>,
    /// How `text` splits, which is not as its line did if that had quotes.
    cut: Split,
    split: Split,
}

impl Record<'_> {
    /// Every cell's text, without quotes or padding.
    pub(crate) fn fields(&self) -> impl Iterator<Item = &str> + Clone {
        Fields { rest: Some(&self.text), cut: self.cut }
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = Value<'_>> + Clone {
        self.fields().map(|field| self.split.value(field))
    }

    /// The cells up to the last that is not empty.
    pub(crate) fn width(&self) -> usize {
        self.fields().zip(1..).filter(|(field, _)| !field.is_empty()).last().map_or(0, |(_, width)| width)
    }

    /// The empty cells before the first that is not.
    pub(crate) fn margin(&self) -> usize {
        self.fields().take_while(|field| field.is_empty()).count()
    }
}

fn holds(line: &str, separator: u8) -> bool {
    memchr::memchr(separator, line.trim().as_bytes()).is_some()
}

fn has_word(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|run| matches!(Value::parse(run, false), Value::Word(_)))
}

/// Whether a line holds nothing, or only empty cells.
pub(crate) fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"'))
}

/// The line's cells as CSV's rules read them, joined by [`UNIT_SEPARATOR`].
fn unquote(line: &str, separator: u8) -> String {
    thread_local! {
        /// A parser takes longer to build than to use on a line.
        static PARSER: RefCell<Option<(u8, Reader)>> = const { RefCell::new(None) };
    }
    PARSER.with_borrow_mut(|kept| {
        kept.take_if(|(made_for, _)| *made_for != separator);
        // No UTF-8 holds the byte 0xff, so nothing ends the record early.
        let build = || ReaderBuilder::new().delimiter(separator).terminator(Terminator::Any(0xff)).build();
        let (_, parser) = kept.get_or_insert_with(|| (separator, build()));
        parser.reset();
        let (mut rest, mut cells, mut length) = (line, vec![UNIT_SEPARATOR; line.len() + 1], 0);
        loop {
            rest = rest.trim_start_matches(' ');
            let (outcome, read, written) = parser.read_field(rest.as_bytes(), &mut cells[length..]);
            length += written;
            if outcome != (ReadFieldResult::Field { record_end: false }) {
                return String::from_utf8_lossy(&cells[..length]).into_owned();
            }
            (rest, length) = (&rest[read..], length + 1);
        }
    })
}

#[derive(Clone)]
struct Fields<'a> {
    /// `None` after the last cell.
    rest: Option<&'a str>,
    cut: Split,
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let (rest, separator) = match (self.rest?, self.cut) {
            (rest, Split::Chars) => {
                let (symbol, rest) = rest.split_at(rest.chars().next()?.len_utf8());
                self.rest = Some(rest);
                return Some(symbol);
            }
            (rest, Split::Spaces) => (Some(rest.trim_start()).filter(|rest| !rest.is_empty())?, b' '),
            (rest, Split::At(separator)) => (rest, separator),
        };
        let Some(end) = rest.bytes().position(|byte| byte == separator) else {
            self.rest = None;
            return Some(bare(rest));
        };
        self.rest = Some(&rest[end + 1..]);
        // Most cells are one character.
        Some(if end == 1 && rest.as_bytes()[0] > b' ' { &rest[..1] } else { bare(&rest[..end]) })
    }
}

/// Without padding, or the single quotes that Python prints.
fn bare(field: &str) -> &str {
    let field = field.trim();
    field.strip_prefix('\'').and_then(|field| field.strip_suffix('\'')).map_or(field, str::trim)
}
