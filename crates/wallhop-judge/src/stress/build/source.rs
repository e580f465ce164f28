//! A student's source file: its text in whatever encoding it was saved, and the words of its code.

use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8, WINDOWS_1252};

use crate::{Error, Result, cause};

/// Judges take far less.
const LONGEST_SOURCE: u64 = 4 << 20;

/// How each kind of comment or long string of a language opens and closes.
pub(super) type Comments = &'static [(&'static str, &'static str)];

pub(super) const SLASHES: Comments = &[("//", "\n"), ("/*", "*/"), ("`", "`")];
pub(super) const HASHES: Comments = &[("#", "\n"), ("'''", "'''")];

pub(crate) struct Source {
    /// The file's name, without its folder.
    pub name: String,
    pub text: String,
    pub(super) comments: Comments,
}

pub(super) fn read(path: &Path) -> Result<String> {
    let invalid = |message: String| Error::Invalid(format!("{}: {message}", path.display()));
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LONGEST_SOURCE + 1).read_to_end(&mut bytes))
        .map_err(|error| invalid(format!("{}; give the path of your source file", cause(&error))))?;
    if bytes.len() as u64 > LONGEST_SOURCE {
        return Err(invalid("longer than 4 MiB; give the source file that you would submit".into()));
    }
    Ok(decode(&bytes))
}

impl Source {
    /// The names, numbers and signs of the code, as slices of `text`: no comments and no strings.
    pub(super) fn tokens(&self) -> Vec<&str> {
        let (mut rest, mut tokens) = (self.text.trim_start(), Vec::new());
        while let Some(first) = rest.chars().next() {
            let length = self.skipped_length(rest).unwrap_or_else(|| {
                let is_number = first.is_ascii_digit();
                let goes_on = |c: char| {
                    c.is_alphanumeric() || matches!(c, '_' | '$') || is_number && matches!(c, '.' | '\'')
                };
                let length = rest.find(|c| !goes_on(c)).unwrap_or(rest.len()).max(first.len_utf8());
                tokens.push(&rest[..length]);
                length
            });
            rest = rest[length..].trim_start();
        }
        tokens
    }

    /// The length of the comment or string that `rest` begins with.
    fn skipped_length(&self, rest: &str) -> Option<usize> {
        let strings = [("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        let &(open, close) = self.comments.iter().chain(&strings).find(|(open, _)| rest.starts_with(open))?;
        let (bytes, mut at) = (rest.as_bytes(), open.len());
        while at < bytes.len() && !bytes[at..].starts_with(close.as_bytes()) {
            at += if bytes[at] == b'\\' && open == close { 2 } else { 1 };
        }
        Some(bytes.len().min(at + close.len()))
    }

    /// Where a token starts in `text`.
    pub(super) fn offset(&self, token: &str) -> usize {
        token.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The line and the value of the first number in `range`. `1 << 16` and `10 ** 5` count as numbers.
    pub fn number_within(&self, range: RangeInclusive<f64>) -> Option<(usize, f64)> {
        let tokens = self.tokens();
        (0..tokens.len()).find_map(|index| {
            let first = number(tokens[index])?;
            let power = match tokens[index + 1..] {
                ["<", "<", bits, ..] => number(bits).map(|bits| first * bits.exp2()),
                ["*", "*", exponent, ..] => number(exponent).map(|exponent| first.powf(exponent)),
                _ => None,
            };
            let value = Some(power.unwrap_or(first)).filter(|value| range.contains(value))?;
            Some((self.text[..self.offset(tokens[index])].matches('\n').count() + 1, value))
        })
    }

    /// A line, counted from 1, fit to be quoted.
    pub fn line(&self, number: usize) -> String {
        self.text.lines().nth(number - 1).unwrap_or_default().trim().chars().take(120).collect()
    }
}

/// Editors on Korean Windows save CP949. Any other bytes pass as Latin-1, which is enough for comments.
fn decode(bytes: &[u8]) -> String {
    let strictly =
        |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes);
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding.decode(bytes).0,
        None => strictly(UTF_8).or_else(|| strictly(EUC_KR)).unwrap_or_else(|| WINDOWS_1252.decode(bytes).0),
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn number(token: &str) -> Option<f64> {
    if !token.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let digits = token.replace(['_', '\''], "").to_ascii_lowercase();
    let digits = digits.trim_end_matches(['l', 'u']);
    match digits.strip_prefix("0x") {
        Some(hex) => u64::from_str_radix(hex, 16).ok().map(|value| value as f64),
        None => digits.parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(comments: Comments, text: &str) -> Source {
        Source { name: String::new(), text: text.into(), comments }
    }

    #[test]
    fn comments_and_strings_hold_no_tokens() {
        let java = source(SLASHES, "/* class A { */ class 벽 { // \"\n char c = '\\''; f(\"\\\"}한\"); }");
        assert_eq!(java.tokens().join(" "), "class 벽 { char c = ; f ( ) ; }");
        let python = source(HASHES, "'''def a''' # def b\nx = 7 // 2 \"cut off\\");
        assert_eq!(python.tokens().join(" "), "x = 7 / / 2");
    }

    #[test]
    fn numbers_are_found_in_every_spelling() {
        for (spelling, value) in
            [("54321", 54321.0), ("54_321L", 54321.0), ("54'321", 54321.0), ("5e4", 5e4), ("0xFFFF", 65535.0)]
                .into_iter()
                .chain([("1 << 16", 65536.0), ("10**5", 1e5)])
        {
            let code = source(SLASHES, &format!("// 60000\nint a60000 = 3;\nint far = {spelling};"));
            assert_eq!(code.number_within(5e4..=1e5), Some((3, value)), "{spelling}");
        }
    }

    #[test]
    fn korean_is_read_in_each_encoding() {
        let utf16: Vec<u8> = "\u{feff}// 벽\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["// 벽\n".as_bytes(), "\u{feff}// 벽\r\n".as_bytes(), b"// \xba\xae\r\n", &utf16] {
            assert_eq!(decode(bytes), "// 벽\n");
        }
    }
}
