//! Tiles laid out as lines of text, with rulers and a legend.

use std::fmt::Write;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use wallhop::{Cell, Grid};

use super::view::{Area, View};
use crate::screen::Screen;

const FAINT: Style = Style::new().dimmed();

const fn shade(ink: u8, paper: u8) -> Style {
    Color::Ansi256(Ansi256Color(ink)).on_default().bg_color(Some(Color::Ansi256(Ansi256Color(paper))))
}

/// What stands for one cell, or for a block of them in a scaled view.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Tile {
    pub(super) symbol: char,
    /// Fills the rest of a tile that is wider than one character.
    pub(super) filler: char,
    pub(super) style: Style,
}

impl Tile {
    pub(super) const OPEN: Self = Self::new('.', FAINT);
    const WALL: Self = Self::solid('#', shade(245, 240));
    const PIT: Self = Self::solid('~', AnsiColor::Blue.on_default());
    const ROCK: Self = Self::solid('@', shade(180, 94));
    const MIXED: Self = Self::solid(':', FAINT);

    pub(super) const fn new(symbol: char, style: Style) -> Self {
        Self { symbol, filler: ' ', style }
    }

    const fn solid(symbol: char, style: Style) -> Self {
        Self { symbol, filler: symbol, style }
    }

    /// The kind that fills most of an area.
    pub(super) fn terrain(grid: &Grid, area: &Area) -> Self {
        let kinds = [(Cell::Wall, Self::WALL), (Cell::Pit, Self::PIT), (Cell::Rock, Self::ROCK)];
        let counts = kinds.map(|(kind, tile)| {
            let rows = area.rows.clone().filter_map(|row| grid.row(row));
            (rows.map(|row| row[area.cols.clone()].iter().filter(|&&cell| cell == kind).count()).sum(), tile)
        });
        let blocked: usize = counts.iter().map(|(count, _)| count).sum();
        match 5 * blocked / (area.rows.len() * area.cols.len()) {
            0 => Self::OPEN,
            1 | 2 => Self::MIXED,
            _ => counts.into_iter().max_by_key(|&(count, _)| count).map_or(Self::WALL, |(_, tile)| tile),
        }
    }

    /// The legend of the terrain among these tiles.
    pub(super) fn terrain_legend(tiles: &[Self]) -> impl Iterator<Item = (Self, &'static str)> {
        [(Self::WALL, "wall"), (Self::PIT, "pit"), (Self::ROCK, "rock"), (Self::MIXED, "partly blocked")]
            .into_iter()
            .filter(|(tile, _)| tiles.contains(tile))
    }

    pub(super) fn text(self, width: usize) -> String {
        std::iter::once(self.symbol).chain(std::iter::repeat(self.filler)).take(width).collect()
    }
}

pub(super) struct Canvas<'a> {
    pub(super) view: &'a View,
    pub(super) screen: &'a Screen,
    pub(super) rulers: bool,
}

impl Canvas<'_> {
    /// `tile` gives the text of each tile, `tile_width` characters of it, and its style.
    pub(super) fn render(&self, mut tile: impl FnMut(usize) -> (String, Style)) -> String {
        let (rows, cols) = (&self.view.rows, &self.view.cols);
        let gutter = (rows.cells.end - 1).to_string().len();
        let mut text = String::new();
        if self.rulers {
            let _ = writeln!(text, "{:gutter$} {}", "", self.screen.paint(FAINT, self.column_numbers()));
        }
        for row in 0..rows.tiles() {
            let mut runs: Vec<(String, Style)> = Vec::new();
            if self.rulers {
                runs.push((format!("{:gutter$} ", rows.cells_of(row).start), FAINT));
            }
            for (symbols, style) in (0..cols.tiles()).map(|col| tile(row * cols.tiles() + col)) {
                match runs.last_mut() {
                    Some((run, run_style)) if *run_style == style => run.push_str(&symbols),
                    _ => runs.push((symbols, style)),
                }
            }
            let line: String = runs.into_iter().map(|(run, style)| self.screen.paint(style, run)).collect();
            let _ = writeln!(text, "{}", line.trim_end());
        }
        text
    }

    /// Each number starts above its column.
    fn column_numbers(&self) -> String {
        let (cols, width) = (&self.view.cols, self.view.tile_width);
        let needed = (cols.cells.end - 1).to_string().len() + 1;
        let every = [1, 5, 10].into_iter().find(|tiles| tiles * width >= needed).unwrap_or(10);
        let mut line = String::new();
        for tile in 0..cols.tiles() {
            let number = cols.cells_of(tile).start;
            let is_round = (if cols.step == 1 { number } else { tile }).is_multiple_of(every);
            let (place, label) = (tile * width, number.to_string());
            if is_round && place + label.len() <= cols.tiles() * width {
                let _ = write!(line, "{:gap$}{label}", "", gap = place.saturating_sub(line.len()));
            }
        }
        line
    }

    /// The symbols with their meanings, wrapped to the screen, and then the view's caption.
    pub(super) fn legend(&self, entries: impl IntoIterator<Item = (String, Style, String)>) -> String {
        let mut text = String::new();
        let mut used = 0;
        for (symbols, style, meaning) in entries {
            let length = symbols.len() + 1 + meaning.chars().count();
            if used > 0 {
                let wraps = used + 3 + length > self.screen.columns;
                text.push_str(if wraps { "\n" } else { "   " });
                used = if wraps { 0 } else { used + 3 };
            }
            let _ = write!(text, "{} {meaning}", self.screen.paint(style, symbols));
            used += length;
        }
        if used > 0 {
            text.push('\n');
        }
        if let Some(caption) = self.view.caption() {
            let caption =
                if caption.len() > self.screen.columns { caption.replace(". ", ".\n") } else { caption };
            let _ = writeln!(text, "{}", self.screen.paint(FAINT, caption));
        }
        text
    }
}
