//! The tiles that lie over the terrain: which of them shows where several meet, and their legend.

use std::collections::HashMap;

use anstyle::{AnsiColor, Color, Style};
use wallhop::{Grid, Pos};
use wallhop_io::printable;
use wallhop_picture::{Fixture, Fixtures};

use super::canvas::{Entry, FAINT, Tile};
use super::view::View;

pub(super) const END: Style = Style::new().bold().invert();
pub(super) const WALK: Style = colours(AnsiColor::Black, AnsiColor::Cyan);
pub(super) const ALARM: Style = colours(AnsiColor::BrightRed, AnsiColor::BrightWhite).bold();
const KEYS: [AnsiColor; 4] = [AnsiColor::Yellow, AnsiColor::Green, AnsiColor::Magenta, AnsiColor::Cyan];

pub(super) const fn colours(ink: AnsiColor, paper: AnsiColor) -> Style {
    ink.on_default().bg_color(Some(Color::Ansi(paper)))
}

/// Where marks share a tile, the later kind is the one shown.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Rank {
    Floor,
    Walk,
    Portal,
    Item,
    Ability,
    End,
    Alarm,
}

#[derive(Clone, Copy)]
struct Mark {
    rank: Rank,
    tile: Tile,
    /// A wide tile has room for a second mark: `GB` is a goal that was broken into, and `><` a cell left twice.
    beside: Option<Tile>,
}

pub(super) struct Marks<'a> {
    pub(super) view: &'a View,
    marks: HashMap<usize, Mark>,
    /// In the order of the legend.
    fixture_tiles: Vec<(Fixture<'a>, Tile)>,
}

impl<'a> Marks<'a> {
    /// Begins with the map's own fixtures.
    pub(super) fn new(fixtures: &Fixtures<'a>, view: &'a View) -> Self {
        let mut marks = Self { view, marks: HashMap::new(), fixture_tiles: Vec::new() };
        for (pos, fixture) in fixtures.iter().filter(|&(pos, _)| view.tile_of(pos).is_some()) {
            let (rank, tile) = fixture_tile(fixture);
            if rank == Rank::Floor && view.is_scaled() {
                continue;
            }
            marks.put(pos, rank, tile);
            if let Err(place) = marks.fixture_tiles.binary_search_by_key(&fixture, |known| known.0) {
                marks.fixture_tiles.insert(place, (fixture, tile));
            }
        }
        marks
    }

    pub(super) fn put(&mut self, pos: Pos, rank: Rank, tile: Tile) {
        let Some(index) = self.view.tile_of(pos) else { return };
        let mark = self.marks.entry(index).or_insert(Mark { rank, tile, beside: None });
        let is_wide = self.view.tile_width > 1;
        if rank > mark.rank || (rank == Rank::End && mark.rank == rank && mark.tile != tile) {
            let shares = is_wide && tile.filler == ' ' && mark.rank >= Rank::Portal;
            *mark = Mark { rank, tile, beside: shares.then_some(mark.tile) };
        } else if is_wide && rank == Rank::Walk && mark.rank == rank && mark.tile != tile {
            mark.beside = Some(tile);
        }
    }

    /// The mark on a tile, if it has this rank or a higher one.
    pub(super) fn tile(&self, index: usize, least: Rank) -> Option<Tile> {
        let mark = self.marks.get(&index).filter(|mark| mark.rank >= least)?;
        Some(Tile { filler: mark.beside.map_or(mark.tile.filler, |beside| beside.symbol), ..mark.tile })
    }

    pub(super) fn is_letter_of_key(&self, letter: char) -> bool {
        self.fixture_tiles.iter().any(|(_, tile)| tile.symbol.eq_ignore_ascii_case(&letter))
    }

    /// A cell that the route leaves in two ways, if there is one.
    pub(super) fn left_twice(&self) -> Option<Tile> {
        let twice = self.marks.iter().filter(|(_, mark)| mark.rank == Rank::Walk && mark.beside.is_some());
        self.tile(*twice.map(|(index, _)| index).min()?, Rank::Walk)
    }

    pub(super) fn shows(&self, tile: Tile) -> bool {
        self.marks.values().any(|mark| mark.tile == tile || mark.beside == Some(tile))
    }

    /// The legend of the fixtures whose tiles `shows` accepts. One entry serves all arrows, and one all portals.
    pub(super) fn fixture_legend(&self, shows: impl Fn(Tile) -> bool) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        for &(fixture, tile) in self.fixture_tiles.iter().filter(|(_, tile)| shows(*tile)) {
            let symbols = tile.text(self.view.tile_width.min(2)).trim_end().to_owned();
            let meaning = printable(&fixture.to_string()).into_owned();
            match (entries.last_mut().filter(|last| last.2 == meaning), fixture) {
                (Some(last), Fixture::Arrow(_)) => last.0 += &format!(" {symbols}"),
                (Some(_), _) => {}
                (None, _) => entries.push((symbols, tile.style, meaning)),
            }
        }
        entries
    }
}

/// In a narrow tile a key or a door is its letter alone, so that must be no other mark's.
pub(super) fn fixtures<'a>(grid: &'a Grid, view: &View) -> Fixtures<'a> {
    Fixtures::of(grid, if view.tile_width == 1 { "bgjosvx" } else { "" })
}

fn fixture_tile(fixture: Fixture) -> (Rank, Tile) {
    let key_ink = |letter: char| KEYS[letter as usize % KEYS.len()];
    let (rank, symbol, filler, style) = match fixture {
        Fixture::Arrow(way) => {
            let symbol = match way {
                (0, 1) => '>',
                (0, _) => '<',
                (1, _) => 'v',
                _ => '^',
            };
            (Rank::Floor, symbol, symbol, FAINT)
        }
        Fixture::Cracked => (Rank::Floor, '%', '%', colours(AnsiColor::BrightWhite, AnsiColor::BrightBlack)),
        Fixture::Portal { is_exit, number } => {
            let digit = number.and_then(|number| char::from_digit(number as u32, 36)).unwrap_or(' ');
            (
                Rank::Portal,
                if is_exit { '}' } else { '{' },
                digit,
                colours(AnsiColor::BrightWhite, AnsiColor::Blue).bold(),
            )
        }
        Fixture::Key(tag) => (Rank::Item, tag.letter, '-', key_ink(tag.letter).on_default().bold()),
        Fixture::Door(tag) => {
            (Rank::Item, tag.letter.to_ascii_uppercase(), ']', colours(AnsiColor::Black, key_ink(tag.letter)))
        }
        Fixture::Pickup { ability, .. } => {
            let initial = ability.chars().next().filter(char::is_ascii_alphanumeric).unwrap_or(' ');
            (Rank::Item, '+', initial, AnsiColor::BrightRed.on_default().bold())
        }
    };
    (rank, Tile { symbol, filler, style })
}
