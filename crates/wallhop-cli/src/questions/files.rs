//! The files that a command reads and writes.

use std::io::{self, IsTerminal};
use std::path::Path;

use wallhop_io::{Level, Note, Source, write_whole};
use wallhop_picture::{Picture, PictureFormat};

use crate::failure::Failure;
use crate::output;

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub(super) fn read(path: &Path) -> Result<Source, Failure> {
    if is_stdin(path) && io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        output::note(format!("reading standard input; end it with {key}"));
    }
    Ok(Source::file_or_stdin(path)?)
}

pub(super) fn show_notes<'a>(notes: impl IntoIterator<Item = &'a Note>) {
    for note in notes {
        match note.level() {
            Level::Note => output::note(note),
            Level::Warning => output::warn(note),
        }
    }
}

pub(super) fn check_one_stdin(map: &Path, second: &Path, second_name: &str) -> Result<(), Failure> {
    if is_stdin(map) && is_stdin(second) {
        let message = format!("MAP and {second_name} cannot both be standard input; put one in a file");
        return Err(Failure::input(message));
    }
    Ok(())
}

/// Refuses, before any search, an output that would be lost or would destroy the map.
pub(super) fn check_output(flag: &str, path: &Path, map: &Path) -> Result<(), Failure> {
    let name = path.display();
    if path.canonicalize().is_ok_and(|path| map.canonicalize().is_ok_and(|map| map == path)) {
        return Err(Failure::input(format!("{name}: {flag} would overwrite the map; choose another name")));
    }
    if path.parent().is_some_and(|folder| folder != Path::new("") && !folder.is_dir()) {
        return Err(Failure::input(format!("{name}: its folder does not exist; create it first")));
    }
    Ok(())
}

pub(super) fn check_picture(picture: Option<&Path>, map: &Path) -> Result<(), Failure> {
    let Some(path) = picture else { return Ok(()) };
    PictureFormat::of(path).map_err(Failure::input)?;
    check_output("--picture", path, map)
}

pub(super) fn save_picture(picture: &Picture, path: &Path) -> Result<(), Failure> {
    let bytes = picture.render(PictureFormat::of(path).map_err(Failure::input)?)?;
    Ok(write_whole(path, |file| file.write_all(&bytes))?)
}
