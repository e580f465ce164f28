//! Splits a line into its cells.

use super::Line;
use crate::value::Value;

const SEPARATORS: [u8; 3] = *b"\t;,";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    /// One character a cell.
    Chars,
    /// At runs of blanks.
    Spaces,
    /// At a separator, after up to `margin` empty cells: a spreadsheet's unused first columns.
    At { separator: u8, margin: usize },
}

impl Split {
    /// By the first of tab, semicolon and comma that the line holds between its values.
    pub(crate) fn of_line(line: &str) -> Option<Self> {
        let separator = SEPARATORS.into_iter().find(|&separator| holds(line, separator))?;
        Some(Self::At { separator, margin: 0 })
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
        let in_last = |&separator: &u8| holds(last.text, separator);
        let separator =
            SEPARATORS.into_iter().find(in_last).or_else(|| SEPARATORS.into_iter().find(in_most))?;
        let margin =
            Self::At { separator, margin: 0 }.fields(last.text).take_while(|text| text.is_empty()).count();
        Some(Self::At { separator, margin })
    }

    pub(crate) fn has_decimal_comma(self) -> bool {
        matches!(self, Self::At { separator: b'\t' | b';', .. })
    }

    /// The cells' texts, without quotes, padding, or the empty cells at the end of the line.
    pub(crate) fn fields(self, line: &str) -> Fields<'_> {
        let rest = match self {
            Self::Chars | Self::Spaces => line.trim_end(),
            Self::At { separator, .. } => trim_empty_end(line, separator),
        };
        let mut fields = Fields { rest, split: self };
        if let Self::At { margin, .. } = self {
            for _ in 0..margin {
                if fields.clone().next() != Some("") {
                    break;
                }
                fields.next();
            }
        }
        fields
    }

    pub(crate) fn value(self, field: &str) -> Value<'_> {
        Value::parse(field, self.has_decimal_comma())
    }

    pub(crate) fn values(self, line: &str) -> impl Iterator<Item = Value<'_>> + Clone {
        self.fields(line).map(move |field| self.value(field))
    }

    pub(crate) fn width(self, line: &str) -> usize {
        match self {
            Self::Chars => line.trim_end().chars().count(),
            _ => self.fields(line).count(),
        }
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

fn trim_empty_end(mut line: &str, separator: u8) -> &str {
    let separator = char::from(separator);
    loop {
        line = line.trim_end_matches(|c: char| c == separator || c.is_whitespace());
        match line.strip_suffix("\"\"") {
            Some(rest) if rest.is_empty() || rest.ends_with([separator, ' ']) => line = rest,
            _ => return line,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Fields<'a> {
    rest: &'a str,
    split: Split,
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let separator = match self.split {
            Split::Chars => {
                let (symbol, rest) = self.rest.split_at(self.rest.chars().next()?.len_utf8());
                self.rest = rest;
                return Some(symbol);
            }
            Split::Spaces => {
                self.rest = self.rest.trim_start();
                b' '
            }
            Split::At { separator, .. } => separator,
        };
        match self.rest.as_bytes() {
            [] => None,
            // Most cells are one character.
            [b'#'..=b'+' | b'-'..=b':' | b'<'..=b'~', next, ..] if *next == separator => {
                let field = &self.rest[..1];
                self.rest = &self.rest[2..];
                Some(field)
            }
            _ => Some(self.take_field(separator)),
        }
    }
}

impl<'a> Fields<'a> {
    fn take_field(&mut self, separator: u8) -> &'a str {
        let text = self.rest.trim_start_matches(' ');
        // A separator between quotes is part of the value.
        let quoted = text.strip_prefix('"').and_then(|inside| inside.find('"')).map_or(0, |close| close + 2);
        let length = text.as_bytes()[quoted..].iter().position(|&byte| byte == separator);
        let (field, rest) = length.map_or((text, ""), |n| (&text[..quoted + n], &text[quoted + n + 1..]));
        self.rest = rest;
        let field = field.trim();
        match field.as_bytes() {
            [b'"', .., b'"'] | [b'\'', .., b'\''] => field[1..field.len() - 1].trim(),
            _ => field,
        }
    }
}
