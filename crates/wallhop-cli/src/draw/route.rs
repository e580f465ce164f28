//! A route drawn on its map.

use std::cmp::Ordering::{Equal, Greater, Less};

use anstyle::{AnsiColor, Color, Style};
use wallhop::{Cell, Grid, Plan, Pos, Route};

use super::canvas::{Canvas, Tile};
use super::view::{Area, View};
use crate::output::printable;
use crate::screen::Screen;

pub(super) const END: Style = Style::new().bold().invert();
const WALK: Style = colours(AnsiColor::Black, AnsiColor::Cyan);
const BREAK: Style = colours(AnsiColor::BrightWhite, AnsiColor::Red).bold();
const JUMP: Style = colours(AnsiColor::Black, AnsiColor::BrightYellow);
const OWN_ABILITY: Style = colours(AnsiColor::BrightWhite, AnsiColor::Magenta).bold();
const ILLEGAL: Style = colours(AnsiColor::BrightRed, AnsiColor::BrightWhite).bold();

const fn colours(ink: AnsiColor, paper: AnsiColor) -> Style {
    ink.on_default().bg_color(Some(Color::Ansi(paper)))
}

/// Where marks share a tile, the later kind is the one shown.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Rank {
    Walk,
    Ability,
    End,
    Illegal,
}

pub(crate) struct Drawing<'a> {
    grid: &'a Grid,
    route: Option<&'a Route>,
    plan: Option<&'a Plan>,
    starts: &'a [Pos],
    goals: &'a [Pos],
    illegal_move: Option<usize>,
    rulers: bool,
    via: &'a [Pos],
    locked: &'a [Pos],
    reached: Option<&'a wallhop::Field>,
    is_trap: bool,
}

impl<'a> Drawing<'a> {
    pub(crate) fn new(grid: &'a Grid) -> Self {
        Self {
            grid,
            route: None,
            plan: None,
            starts: &[],
            goals: &[],
            illegal_move: None,
            rulers: false,
            via: &[],
            locked: &[],
            reached: None,
            is_trap: false,
        }
    }

    pub(crate) fn route(self, route: &'a Route) -> Self {
        Self { route: Some(route), plan: None, ..self }
    }

    /// In place of a route: moves that may be illegal.
    pub(crate) fn plan(self, plan: &'a Plan) -> Self {
        Self { plan: Some(plan), route: None, ..self }
    }

    /// Without any, the plan's first cell is marked.
    pub(crate) fn starts(self, starts: &'a [Pos]) -> Self {
        Self { starts, ..self }
    }

    /// Without any, the plan's last cell is marked.
    pub(crate) fn goals(self, goals: &'a [Pos]) -> Self {
        Self { goals, ..self }
    }

    /// Stops the plan at this move, counted from 1, and marks where it leads.
    pub(crate) fn illegal_move(self, number: usize) -> Self {
        Self { illegal_move: Some(number), ..self }
    }

    /// In place of a route: one that ends in a trap.
    pub(crate) fn trap(self, route: &'a Route) -> Self {
        Self { is_trap: true, ..self.route(route) }
    }

    /// Marks the cells that a route must stand on.
    pub(crate) fn via(self, via: &'a [Pos]) -> Self {
        Self { via, ..self }
    }

    /// Shades what can be reached, to show why there is no route.
    pub(crate) fn reached(self, field: &'a wallhop::Field) -> Self {
        Self { reached: Some(field), ..self }
    }

    /// Marks these doors as locked and in the way.
    pub(crate) fn locked(self, locked: &'a [Pos]) -> Self {
        Self { locked, ..self }
    }

    /// Numbers the rows and columns.
    pub(crate) fn rulers(self) -> Self {
        Self { rulers: true, ..self }
    }

    /// The map and its legend, cut or scaled to fit the screen.
    pub(crate) fn render(&self, screen: &Screen) -> String {
        let marked = self.cells().chain(self.starts.iter().chain(self.goals).copied());
        let focus = Area::around(marked.filter(|&pos| self.grid.contains(pos)));
        let view = View::fit((self.grid.rows(), self.grid.cols()), focus, screen);
        let mut marks = Marks { view: &view, tiles: vec![None; view.tiles()], abilities: Vec::new() };
        self.mark_moves(&mut marks);
        self.mark_ends(&mut marks);

        let terrain = |tile| Tile::terrain(self.grid, &view.area_of(tile));
        let tiles: Vec<Tile> = marks
            .tiles
            .iter()
            .enumerate()
            .map(|(n, mark)| mark.map_or_else(|| terrain(n), |m| m.1))
            .collect();
        let canvas = Canvas { view: &view, screen, rulers: self.rulers };
        canvas.render(|tile| (tiles[tile].text(view.tile_width), tiles[tile].style))
            + &canvas.legend(marks.legend(&tiles))
    }

    /// The moves that are drawn.
    fn steps(&self) -> impl Iterator<Item = (Pos, Option<&'a str>)> {
        let routed =
            self.route.into_iter().flat_map(Route::steps).map(|step| (step.to, Some(step.by.name())));
        routed
            .chain(self.plan.into_iter().flat_map(Plan::steps))
            .take(self.illegal_move.unwrap_or(usize::MAX))
    }

    fn cells(&self) -> impl Iterator<Item = Pos> {
        let start = self.route.map(Route::start).or(self.plan.map(Plan::start));
        start.into_iter().chain(self.steps().map(|(to, _)| to))
    }

    fn mark_moves(&self, marks: &mut Marks<'a, '_>) {
        for (from, (to, by)) in self.cells().zip(self.steps()) {
            let symbol = if marks.view.is_scaled() { '*' } else { arrow(from, to) };
            marks.put(from, Rank::Walk, Tile::new(symbol, WALK));
            let enters_wall = self.grid.cell(to) == Some(Cell::Wall);
            if let Some(name) = by.or(enters_wall.then_some("break")).filter(|&name| name != "walk") {
                let tile = marks.ability(name);
                marks.put(to, Rank::Ability, tile);
            }
        }
    }

    fn mark_ends(&self, marks: &mut Marks<'a, '_>) {
        let last = self.cells().last();
        if let Some(last) = last {
            marks.put(last, Rank::Walk, Tile::new('*', WALK));
        }
        for goal in self.goals.iter().copied().chain(last.filter(|_| self.goals.is_empty())) {
            marks.put(goal, Rank::End, Tile::new('G', END));
        }
        for start in self.starts.iter().copied().chain(self.cells().next().filter(|_| self.starts.is_empty()))
        {
            marks.put(start, Rank::End, Tile::new('S', END));
        }
        if self.illegal_move.is_some() {
            // A move off the map is marked where it leaves.
            if let Some(pos) = self.cells().filter(|&pos| self.grid.contains(pos)).last() {
                marks.put(pos, Rank::Illegal, Tile::new('!', ILLEGAL));
            }
        }
    }
}

fn arrow(from: Pos, to: Pos) -> char {
    match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
        (Equal, Greater) => '>',
        (Equal, Less) => '<',
        (Greater, Equal) => 'v',
        (Less, Equal) => '^',
        (Greater, Greater) | (Less, Less) => '\\',
        (Greater, Less) | (Less, Greater) => '/',
        (Equal, Equal) => '*',
    }
}

struct Marks<'a, 'v> {
    view: &'v View,
    tiles: Vec<Option<(Rank, Tile)>>,
    abilities: Vec<(&'a str, Tile)>,
}

impl<'a> Marks<'a, '_> {
    fn put(&mut self, pos: Pos, rank: Rank, mut tile: Tile) {
        let Some(slot) = self.view.tile_of(pos).map(|index| &mut self.tiles[index]) else { return };
        match *slot {
            Some((old_rank, _)) if old_rank > rank || (old_rank == rank && rank != Rank::End) => return,
            // A wide tile has room for both: `GB` is a goal that was broken into.
            Some((Rank::Ability | Rank::End, old)) if rank == Rank::End && old.symbol != tile.symbol => {
                tile.filler = old.symbol;
            }
            _ => {}
        }
        *slot = Some((rank, tile));
    }

    /// An ability is marked by its initial, or by a digit when that is taken.
    fn ability(&mut self, name: &'a str) -> Tile {
        if let Some(&(_, tile)) = self.abilities.iter().find(|(known, _)| *known == name) {
            return tile;
        }
        let tile = match name {
            "break" => Tile::new('B', BREAK),
            "jump" => Tile::new('J', JUMP),
            _ => {
                let initial =
                    name.chars().next().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_uppercase());
                let is_free =
                    |&c: &char| !"SGBJ".contains(c) && self.abilities.iter().all(|(_, t)| t.symbol != c);
                Tile::new(initial.into_iter().chain('1'..='9').find(is_free).unwrap_or('?'), OWN_ABILITY)
            }
        };
        self.abilities.push((name, tile));
        tile
    }

    /// Explains only what can be seen.
    fn legend(&self, tiles: &[Tile]) -> Vec<(String, Style, String)> {
        let wide = self.view.tile_width > 1;
        let shows =
            |symbol| tiles.iter().any(|tile| tile.symbol == symbol || (wide && tile.filler == symbol));
        let mut entries = Vec::new();
        let mut add = |symbols: &str, style, meaning: &str| {
            let shown: String = symbols.chars().filter(|&symbol| shows(symbol)).collect();
            if !shown.is_empty() {
                entries.push((shown, style, meaning.to_owned()));
            }
        };
        add("S", END, "start");
        add("G", END, "goal");
        add("<>^v/\\*", WALK, "route");
        for (name, tile) in &self.abilities {
            add(&tile.text(1), tile.style, &printable(name));
        }
        add("!", ILLEGAL, "illegal");
        for (tile, meaning) in Tile::terrain_legend(tiles) {
            add(&tile.text(1), tile.style, meaning);
        }
        entries
    }
}
