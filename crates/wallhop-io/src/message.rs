//! Messages that name options, spelled as flags for the command line or as keywords for Python.
//!
//! An option is kept in the text between control characters. Users' text cannot forge one, since it only
//! enters a message through [`printable`].

use std::borrow::Cow;
use std::fmt;

const OPTION_BEGIN: char = '\u{1}';
const OPTION_VALUE: char = '\u{2}';
const OPTION_END: char = '\u{3}';
const LONGEST_QUOTE: usize = 40;

/// How a message writes the options that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// `--header row`, `--cell-size`
    Flags,
    /// `header="row"`, `cell_size=`
    Keywords,
}

/// Names an option in a message.
pub(crate) fn flag(name: &str) -> String {
    format!("{OPTION_BEGIN}{name}{OPTION_END}")
}

/// Names an option and its value in a message.
pub(crate) fn flag_with(name: &str, value: impl fmt::Display) -> String {
    format!("{OPTION_BEGIN}{name}{OPTION_VALUE}{}{OPTION_END}", printable(&value.to_string()))
}

pub(crate) fn spell(message: &str, spelling: Spelling) -> String {
    let mut pieces = message.split([OPTION_BEGIN, OPTION_END]);
    let mut spelled = pieces.next().unwrap_or_default().to_owned();
    while let Some(option) = pieces.next() {
        let (name, value) = option.split_once(OPTION_VALUE).map_or((option, None), |(n, v)| (n, Some(v)));
        spelled += &match spelling {
            Spelling::Flags => as_flag(name, value),
            Spelling::Keywords => as_keyword(name, value),
        };
        spelled += pieces.next().unwrap_or_default();
    }
    spelled
}

fn as_flag(name: &str, value: Option<&str>) -> String {
    let safe_in_shell = |c: char| c.is_alphanumeric() || "._,=:/+-".contains(c);
    match value {
        None => format!("--{name}"),
        Some(value) if !value.chars().all(safe_in_shell) => {
            format!("--{name} '{}'", value.replace('\'', r"'\''"))
        }
        Some(value) if value.starts_with('-') => format!("--{name}={value}"),
        Some(value) => format!("--{name} {value}"),
    }
}

fn as_keyword(name: &str, value: Option<&str>) -> String {
    match (name, value) {
        ("from", _) => "a start".to_owned(),
        ("to", _) => "a goal".to_owned(),
        ("costs" | "invert" | "xy" | "world", _) => format!("{name}=True"),
        ("cost", Some(value)) => {
            let (symbol, cost) = value.rsplit_once('=').unwrap_or((value, "2"));
            format!("cost={{{symbol:?}: {cost}}}")
        }
        (_, Some(value)) => format!("{}={value:?}", name.replace('-', "_")),
        (_, None) => format!("{}=", name.replace('-', "_")),
    }
}

/// Escapes the characters that a terminal would obey or hide.
pub fn printable(text: &str) -> Cow<'_, str> {
    let hidden = |c: char| {
        c.is_control() || matches!(u32::from(c), 0x200b..=0x200f | 0x2028..=0x202e | 0x2060..=0x2069 | 0xfeff)
    };
    if !text.contains(hidden) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if hidden(c) {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    Cow::Owned(escaped)
}

/// Users' text in quotes, cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("'{}...'", printable(&text[..cut])),
        None => format!("'{}'", printable(text)),
    }
}

/// `'a', 'b' and 3 more`
pub(crate) fn quote_all<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const MOST: usize = 20;
    let mut distinct: Vec<&str> = Vec::new();
    let mut more = 0;
    for name in names {
        if distinct.contains(&name) {
        } else if distinct.len() < MOST {
            distinct.push(name);
        } else {
            more += 1;
        }
    }
    let listed = distinct.into_iter().map(quote).collect::<Vec<_>>().join(", ");
    if more == 0 { listed } else { format!("{listed} and {more} more") }
}

/// `1 row`, `2 rows`
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// How much a [`Note`] matters. Displays as `note` or `warning`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Something was passed over on purpose.
    Note,
    /// The file was read as told, but that may not be what its author meant.
    Warning,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Note => "note",
            Self::Warning => "warning",
        })
    }
}

/// A remark on a file that was read. Displays with flags, and without its level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    level: Level,
    message: String,
}

impl Note {
    pub(crate) fn remark(message: String) -> Self {
        Self { level: Level::Note, message }
    }

    pub(crate) fn warning(message: String) -> Self {
        Self { level: Level::Warning, message }
    }

    pub(crate) fn about(self, file: &str) -> Self {
        Self { message: format!("{}: {}", printable(file), self.message), ..self }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn message(&self, spelling: Spelling) -> String {
        spell(&self.message, spelling)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Spelling::Flags))
    }
}
