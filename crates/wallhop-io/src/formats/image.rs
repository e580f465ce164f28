//! A picture as a map: dark is wall.

use image::DynamicImage;
use wallhop::{Cell, Grid};

use super::pixels;
use crate::error::{Error, Result};
use crate::hint::flag;
use crate::map::Map;
use crate::message::Note;
use crate::options::{Format, LoadOptions};

pub(super) fn read(bytes: &[u8], options: &LoadOptions) -> Result<Map> {
    let threshold = match options.threshold.unwrap_or(128.0) {
        share if share > 0.0 && share < 1.0 => share * 255.0,
        grey @ 0.0..=255.0 => grey,
        other => {
            return Err(Error::new(message!("{} is {other}; give a grey from 0 to 255", flag("threshold"))));
        }
    };
    let side = options.cell_size.unwrap_or(1);
    if side == 0 {
        return Err(Error::new(message!("{} is 0; give 1 pixel or more", flag("cell-size"))));
    }
    let on_white = |grey: u8, alpha: u8| 255 - ((u32::from(255 - grey) * u32::from(alpha) + 127) / 255) as u8;
    let (image, orientation) = pixels::decode(bytes, on_white)?;
    let mut image = DynamicImage::ImageLuma8(image);
    image.apply_orientation(orientation);
    let (width, height) = (image.width() as usize, image.height() as usize);
    if side > width.max(height) {
        let message =
            message!("{} is larger than the image, {width} x {height} pixels; give less", flag("cell-size"));
        return Err(Error::new(message));
    }

    let greys = image.as_bytes();
    let kind = |mean: f64| if (mean < threshold) == options.invert { Cell::Open } else { Cell::Wall };
    let kind_of_grey: [Cell; 256] = std::array::from_fn(|grey| kind(grey as f64));
    let grid = Grid::from_rows::<Error>(height.div_ceil(side), width.div_ceil(side), |row, cells| {
        let band = &greys[row * side * width..(row * side + side).min(height) * width];
        if side == 1 {
            cells.iter_mut().zip(band).for_each(|(cell, &grey)| *cell = kind_of_grey[usize::from(grey)]);
            return Ok(());
        }
        for (col, cell) in cells.iter_mut().enumerate() {
            let span = col * side..(col * side + side).min(width);
            let sum: u64 =
                band.chunks(width).flat_map(|line| &line[span.clone()]).map(|&grey| u64::from(grey)).sum();
            *cell = kind(sum as f64 / (span.len() * (band.len() / width)) as f64);
        }
        Ok(())
    })?;
    let mut map = Map::new(grid, Format::Image);
    if width % side != 0 || height % side != 0 {
        map.notes.push(Note::warning(format!(
            "{width} x {height} pixels do not divide into cells of {side}, so the last row or column has \
             smaller cells"
        )));
    }
    Ok(map)
}
