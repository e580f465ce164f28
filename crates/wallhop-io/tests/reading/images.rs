use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageFormat, RgbaImage};

use crate::{names, notes, read, reads_as, refused};

pub(crate) fn encode(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// `.#./..#`, eight pixels a cell.
fn blocks() -> GrayImage {
    GrayImage::from_fn(24, 16, |x, y| [if x / 8 == y / 8 + 1 { 10 } else { 250 }].into())
}

#[test]
fn every_format_whole_and_cut_off() {
    for format in [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Jpeg, ImageFormat::Pnm] {
        let file = encode(blocks(), format);
        reads_as(&file, "cell-size=8", ".#./..#");
        refused(&file[..file.len() - 20], "", &["cut off"]);
    }
    let deep = DynamicImage::from(blocks()).into_rgba16();
    reads_as(encode(deep, ImageFormat::Png), "cell-size=8", ".#./..#");
    reads_as("P1\n# by hand\n3 2\n0 1 0\n0 0 1\n", "", ".#./..#");
    reads_as("P2 3 2 15\n15 0 15\n9 15 7\n", "", ".#./..#");
    reads_as(b"P4\n3 2\n\x40\x20", "", ".#./..#");
}

#[test]
fn threshold_inversion_and_transparency() {
    let greys = b"P5\n4 1\n255\n\x00\x7f\x80\xff";
    reads_as(greys, "", "##..");
    reads_as(greys, "invert", "..##");
    reads_as(greys, "threshold=200", "###.");
    reads_as(greys, "threshold=0.25", "#...");
    let pixels = [[0, 0, 0, 255], [0, 0, 0, 0], [0, 0, 255, 255], [255, 255, 0, 255]].concat();
    reads_as(encode(RgbaImage::from_raw(4, 1, pixels).unwrap(), ImageFormat::Png), "", "#.#.");
}

#[test]
fn cells_at_a_ragged_edge() {
    let file = b"P5\n3 2\n255\n\xff\xff\x00\xff\x00\x00";
    reads_as(file, "cell-size=2", ".#");
    names(notes(&read(file, "cell-size=2")), &["do not divide"]);
}

#[test]
fn faults() {
    let file = encode(blocks(), ImageFormat::Png);
    names(read(&file, "").default_starts().unwrap_err(), &["--from"]);
    refused(&file, "cell-size=0", &["--cell-size"]);
    refused(&file, "cell-size=25", &["--cell-size"]);
    refused(&file, "threshold=nan", &["--threshold"]);
    refused(&file, "wall=0", &["--wall", "image"]);
    refused("..\n..\n", "format=image", &["PNG"]);
    refused(b"P5\n20000 20000\n255\n\0", "", &["20000 x 20000"]);
    refused(b"P5\n16000 16000\n255\n\0", "", &["too short"]);
}
