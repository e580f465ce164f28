//! What every fuzz target checks, beyond the absence of panics, hangs and large allocations.

use wallhop_io::{Coordinates, Error, Format, Header, LoadOptions, Source, Spelling, World, load};

/// Loads `content`, as `format` or as whatever it seems to be, under the options that `choice` picks.
pub fn check_map(content: &[u8], format: Option<Format>, choice: u8) {
    let map = match load(&Source::new("input", content), &options(format, choice)) {
        Ok(map) => map,
        Err(error) => return check_error(&error),
    };
    assert!(map.info.starts.iter().chain(&map.info.goals).all(|&end| map.grid.contains(end)));
    map.notes.iter().for_each(|note| check_message(&note.to_string()));
    for object in map.info.objects.iter().take(10) {
        match map.info.object(&object.name, &map.grid) {
            Ok(cells) => assert!(cells.iter().all(|&cell| map.grid.contains(cell))),
            Err(error) => check_error(&error),
        }
    }
}

pub fn check_error(error: &Error) {
    check_message(&error.message(Spelling::Flags));
    check_message(&error.message(Spelling::Keywords));
}

fn check_message(message: &str) {
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}

pub fn coordinates(choice: u8) -> Coordinates {
    let world = World { resolution: 0.5, origin: [-1.0, 2.0], yaw: 0.3, rows: 9, cols: 9 };
    [Coordinates::RowCol, Coordinates::Xy, Coordinates::World(world)][usize::from(choice) % 3]
}

fn options(format: Option<Format>, choice: u8) -> LoadOptions {
    let bit = |n: u8| choice >> n & 1 == 1;
    let list = |n: u8, item: &str| if bit(n) { vec![item.to_owned()] } else { Vec::new() };
    let plain = LoadOptions { format, ..LoadOptions::default() };
    match format {
        Some(Format::Ros) => plain,
        Some(Format::Image) => LoadOptions { invert: bit(0), cell_size: bit(1).then_some(3), ..plain },
        Some(Format::Tiled) => {
            LoadOptions { layer: list(0, "a"), pit_layer: list(1, "b"), property: list(2, "solid"), ..plain }
        }
        Some(_) => LoadOptions { costs: bit(0), wall: list(1, "0"), open: list(2, "ab"), ..plain },
        None => LoadOptions {
            header: bit(3).then_some(
                [Header::None, Header::Row, Header::Column, Header::Both][usize::from(choice >> 6)],
            ),
            format: bit(4).then_some(if bit(5) { Format::Chars } else { Format::Table }),
            cost: list(5, "g=2").iter().flat_map(|cost| cost.parse()).collect(),
            ..options(Some(Format::Text), choice)
        },
    }
}
