//! A picture as a map: dark is wall, and each other grey may be a cost.

use image::metadata::Orientation;
use image::{GrayImage, imageops};
use wallhop::{Cell, Grid};

use super::pixels;
use crate::error::{Error, Result};
use crate::hint::flag;
use crate::map::Map;
use crate::memory::try_buffer;
use crate::message::Note;
use crate::options::{Format, LoadOptions};

pub(super) fn read(bytes: &[u8], options: &LoadOptions) -> Result<Map> {
    let threshold = threshold(options)?;
    let side = options.cell_size.unwrap_or(1);
    if side == 0 {
        return Err(Error::new(message!("{} is 0; give 1 pixel or more", flag("cell-size"))));
    }
    let mut seen = [false; 256];
    let (image, orientation) = pixels::decode(bytes, options, |grey, alpha| {
        let on_white = 255 - ((u32::from(255 - grey) * u32::from(alpha) + 127) / 255) as u8;
        seen[usize::from(on_white)] = true;
        on_white
    })?;
    let image = upright(image, orientation)?;
    let (width, height) = (image.width() as usize, image.height() as usize);
    if side > width.max(height) {
        let option = flag("cell-size");
        return Err(Error::new(message!(
            "{} is larger than the image, {width} x {height} pixels; give less",
            option
        )));
    }

    let band = |row: usize| &image.as_raw()[row * side * width..(row * side + side).min(height) * width];
    let mean = |band: &[u8], col: usize| {
        let span = col * side..(col * side + side).min(width);
        let sum: u64 =
            band.chunks(width).flat_map(|line| &line[span.clone()]).map(|&grey| u64::from(grey)).sum();
        sum as f64 / (span.len() * (band.len() / width)) as f64
    };
    let cost = |grey: f64| if options.invert { 255.0 - grey } else { grey };
    let kind = |grey: f64| {
        let is_wall = (grey < threshold) != options.invert || (options.costs && cost(grey) == 0.0);
        if is_wall { Cell::Wall } else { Cell::Open }
    };
    let kind_of_grey: [Cell; 256] = std::array::from_fn(|grey| kind(grey as f64));
    let mut grid = Grid::from_rows(height.div_ceil(side), width.div_ceil(side), |row, cells| {
        if side == 1 {
            cells.iter_mut().zip(band(row)).for_each(|(cell, &grey)| *cell = kind_of_grey[usize::from(grey)]);
        } else {
            cells.iter_mut().enumerate().for_each(|(col, cell)| *cell = kind(mean(band(row), col)));
        }
        options.cancel.check()
    })?;
    if options.costs {
        grid.set_costs(|row, costs| {
            for (col, slot) in costs.iter_mut().enumerate() {
                let grey = mean(band(row), col);
                *slot = if kind(grey) == Cell::Wall { 1.0 } else { cost(grey) };
            }
        })?;
    }

    let mut map = Map::new(grid, Format::Image);
    if width % side != 0 || height % side != 0 {
        map.notes.push(Note::warning(format!(
            "{width} x {height} pixels do not divide into cells of {side}, so the last row or column has \
             smaller cells"
        )));
    }
    if !options.costs {
        let walls = (0..=255)
            .filter(|&grey| seen[usize::from(grey)] && kind_of_grey[usize::from(grey)] == Cell::Wall);
        map.info.threshold_hint = threshold_hint(walls, options.invert);
        if seen.iter().filter(|&&seen| seen).count() > 1 {
            map.warn_if_all_open(flag("threshold"));
        }
    }
    Ok(map)
}

fn threshold(options: &LoadOptions) -> Result<f64> {
    match options.threshold {
        None if options.costs => Ok(if options.invert { 255.0 } else { 1.0 }),
        None => Ok(128.0),
        Some(share) if share > 0.0 && share < 1.0 => Ok(share * 255.0),
        Some(grey @ 0.0..=255.0) => Ok(grey),
        Some(other) => {
            Err(Error::new(message!("{} is {other}; give a grey from 0 to 255", flag("threshold"))))
        }
    }
}

/// A threshold halfway through the greys of the walls, unless those are plain black (or white, inverted).
fn threshold_hint(walls: impl Iterator<Item = u8> + Clone, invert: bool) -> Option<u8> {
    let (darkest, lightest) = (walls.clone().min()?, walls.max()?);
    let middle = darkest.midpoint(lightest);
    if invert { (darkest < 255).then(|| middle + 1) } else { (lightest > 0).then(|| middle.max(1)) }
}

/// As the library turns an image, but into memory that may be refused.
fn upright(mut image: GrayImage, orientation: Orientation) -> Result<GrayImage> {
    use Orientation::{
        FlipHorizontal, FlipVertical, Rotate90, Rotate90FlipH, Rotate180, Rotate270, Rotate270FlipH,
    };
    if matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH)
        && let Some(mut turned) = GrayImage::from_raw(image.height(), image.width(), try_buffer(image.len())?)
        && imageops::rotate90_in(&image, &mut turned).is_ok()
    {
        image = turned;
    }
    if matches!(orientation, FlipHorizontal | Rotate180 | Rotate90FlipH | Rotate270) {
        imageops::flip_horizontal_in_place(&mut image);
    }
    if matches!(orientation, FlipVertical | Rotate180 | Rotate270 | Rotate270FlipH) {
        imageops::flip_vertical_in_place(&mut image);
    }
    Ok(image)
}
