//! The one loader: tells a map's format from its content, and hands it to that format's reader.

mod image;
mod json;
mod movingai;
mod npy;
mod pixels;
mod ros;
mod tiled;

pub(crate) use json::parse_json;

use crate::error::{Error, Result, try_buffer};
use crate::legend::{Dialect, Legend};
use crate::map::Map;
use crate::options::{Format, LoadOptions};
use crate::paint::paint;
use crate::source::Source;
use crate::text;

/// Reads a map of any format.
pub fn load(source: &Source, options: &LoadOptions) -> Result<Map> {
    let mut map = read(source, options).map_err(|error| error.in_file(source.name()))?;
    map.notes = map.notes.into_iter().map(|note| note.about(source.name())).collect();
    Ok(map)
}

/// Reads an array that is in memory, as a `.npy` file is read. `fill` is called for each row, in order.
pub fn load_numbers(
    rows: usize,
    cols: usize,
    mut fill: impl FnMut(usize, &mut [f64]),
    options: &LoadOptions,
) -> Result<Map> {
    options.check_fit(Format::Npy)?;
    wallhop::Grid::check_size(rows, cols)?;
    let legend = Legend::new(Dialect::Values, options, &[])?;
    let mut numbers = try_buffer(cols)?;
    paint(&legend, Format::Npy, (rows, cols), |row| {
        fill(row.index, &mut numbers);
        row.put_numbers(&numbers).map_err(|(col, error)| error.prefixed(format!("at [{}, {col}]", row.index)))
    })
}

fn read(source: &Source, options: &LoadOptions) -> Result<Map> {
    let bytes = source.bytes();
    let binary = options.format.or_else(|| {
        let npy = bytes.starts_with(npy::MAGIC).then_some(Format::Npy);
        npy.or_else(|| pixels::format_of(bytes).map(|_| Format::Image))
    });
    match binary {
        Some(Format::Npy) => return npy::read(bytes, options),
        Some(Format::Image) => {
            return options.check_fit(Format::Image).and_then(|()| image::read(bytes, options));
        }
        _ => {}
    }
    let text = text::decode(bytes)?;
    if text.trim_start().is_empty() && options.format.is_some() {
        return Err(Error::new("there is no map: the input is empty"));
    }
    let format = options.format.unwrap_or_else(|| format_of(&text));
    options.check_fit(if format == Format::Text { Format::Table } else { format })?;
    match format {
        Format::Json => json::read(&text, options),
        Format::MovingAi => movingai::read(&text, options),
        Format::Ros => ros::read(source, &text, options),
        Format::Tiled => tiled::read(source, &text, options),
        _ => text::read(&text, options),
    }
}

fn format_of(text: &str) -> Format {
    let text = text.trim_start();
    let opens = |bracket: char, followers: &str| {
        text.strip_prefix(bracket)
            .is_some_and(|rest| rest.trim_start().chars().next().is_none_or(|c| followers.contains(c)))
    };
    if opens('[', "[]{\"'-0123456789") || text.starts_with("[true") || text.starts_with("[false") {
        Format::Json
    } else if opens('{', "\"}") || ["<?xml", "<map", "<tileset", "<!"].iter().any(|tag| text.starts_with(tag))
    {
        Format::Tiled
    } else if movingai::is_map(text) {
        Format::MovingAi
    } else if ros::is_description(text) {
        Format::Ros
    } else {
        Format::Text
    }
}
