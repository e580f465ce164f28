//! From bytes to text, and from text to lines and places.

use std::borrow::Cow;

use crate::error::{Error, Result};

const UTF8_BOM: &[u8] = b"\xef\xbb\xbf";
const DOS_END_OF_FILE: char = '\u{1a}';

/// UTF-8, or UTF-16 with a BOM.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if let Some(text) = decode_utf16(bytes)? {
        return Ok(Cow::Owned(text));
    }
    let bytes = bytes.strip_prefix(UTF8_BOM).unwrap_or(bytes);
    match str::from_utf8(bytes) {
        Ok(text) => Ok(Cow::Borrowed(text.trim_end_matches(DOS_END_OF_FILE))),
        Err(error) => {
            let valid = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
            let (line, column) = place(&valid, valid.len());
            Err(Error::new("this is not UTF-8 text; save the file as UTF-8").at(line, column))
        }
    }
}

/// As [`decode`], but a bad byte spoils only its own line.
pub(crate) fn decode_leniently(bytes: &[u8]) -> Result<Cow<'_, str>> {
    decode(bytes).or_else(|error| match decode_utf16(bytes) {
        Ok(None) => Ok(String::from_utf8_lossy(bytes.strip_prefix(UTF8_BOM).unwrap_or(bytes))),
        _ => Err(error),
    })
}

/// `None` for what can only be UTF-8.
fn decode_utf16(bytes: &[u8]) -> Result<Option<String>> {
    let (unit, rest): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, rest @ ..] => (u16::from_le_bytes, rest),
        [0xfe, 0xff, rest @ ..] => (u16::from_be_bytes, rest),
        [b'P', b'K', 3, 4, ..] => {
            return Err(Error::new("this is a zip archive, such as .xlsx or .npz; save it as CSV or .npy"));
        }
        [0x1f, 0x8b, ..] => return Err(Error::new("this is a gzip archive; unpack it first")),
        _ if bytes[..bytes.len().min(256)].contains(&0) => {
            return Err(Error::new(
                "this is binary, or UTF-16 with no BOM; save text as UTF-8, and a picture as PNG, PGM, \
                 BMP or JPEG",
            ));
        }
        _ => return Ok(None),
    };
    let (units, odd_byte) = rest.as_chunks();
    match char::decode_utf16(units.iter().copied().map(unit)).collect() {
        Ok(text) if odd_byte.is_empty() => Ok(Some(text)),
        _ => Err(Error::new("this UTF-16 text is damaged or cut off; save it again, as UTF-8")),
    }
}

/// A line without its ending, and its number from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

/// Lines end in LF or CRLF or, in a file with neither inside it, CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let ending =
        if text.trim_end().contains('\n') || !text.trim_end().contains('\r') { b'\n' } else { b'\r' };
    let mut begin = 0;
    memchr::memchr_iter(ending, text.as_bytes()).chain([text.len()]).enumerate().map(move |(index, end)| {
        let line = &text[begin..end];
        begin = end + 1;
        Line { number: index + 1, text: line.trim_end_matches(['\r', '\n']) }
    })
}

/// The line and column, from 1, of a byte offset.
pub(crate) fn place(text: &str, offset: usize) -> (usize, usize) {
    let before = text.get(..offset).unwrap_or(text);
    let line = before.rsplit('\n').next().unwrap_or_default();
    (before.matches('\n').count() + 1, line.chars().count() + 1)
}

/// The line and column of `part`, which is a slice of `text`.
pub(crate) fn place_of(text: &str, part: &str) -> (usize, usize) {
    place(text, part.as_ptr().addr().wrapping_sub(text.as_ptr().addr()))
}
