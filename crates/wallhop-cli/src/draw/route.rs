//! A route drawn on its map.

use std::cmp::Ordering::{Equal, Greater, Less};

use anstyle::{AnsiColor, Style};
use wallhop::{Cell, Field, Grid, Plan, Pos, Route};
use wallhop_io::printable;
use wallhop_picture::{Fixtures, Moves, cells_run_over};

use super::canvas::{Canvas, Entry, Tile};
use super::marks::{self, ALARM, END, Marks, Rank, WALK, colours};
use super::view::{Area, View};
use crate::screen::Screen;

const START: Tile = Tile::new('S', END);
const GOAL: Tile = Tile::new('G', END);
const VIA: Tile = Tile::new('&', END);
const STOP: Tile = Tile::new('!', ALARM);
const LOCKED: Tile = Tile::new('X', ALARM);
const IN_REACH: Tile = Tile::new('o', AnsiColor::Yellow.on_default());
const BREAK: Tile = Tile::new('B', colours(AnsiColor::BrightWhite, AnsiColor::Red).bold());
const JUMP: Tile = Tile::new('J', colours(AnsiColor::Black, AnsiColor::BrightYellow));
const OWN_ABILITY: Style = colours(AnsiColor::BrightWhite, AnsiColor::Magenta).bold();

pub(crate) struct Drawing<'a> {
    grid: &'a Grid,
    moves: Option<Moves<'a>>,
    starts: &'a [Pos],
    goals: &'a [Pos],
    via: &'a [Pos],
    locked: &'a [Pos],
    reached: Option<&'a Field>,
    illegal_move: Option<usize>,
    is_trap: bool,
    rulers: bool,
}

impl<'a> Drawing<'a> {
    pub(crate) fn new(grid: &'a Grid) -> Self {
        Self {
            grid,
            moves: None,
            starts: &[],
            goals: &[],
            via: &[],
            locked: &[],
            reached: None,
            illegal_move: None,
            is_trap: false,
            rulers: false,
        }
    }

    pub(crate) fn route(self, route: &'a Route) -> Self {
        Self { moves: Some(route.into()), ..self }
    }

    /// In place of a route: moves that may be illegal.
    pub(crate) fn plan(self, plan: &'a Plan) -> Self {
        Self { moves: Some(plan.into()), ..self }
    }

    /// In place of a route: one that ends in a trap.
    pub(crate) fn trap(self, route: &'a Route) -> Self {
        Self { is_trap: true, ..self.route(route) }
    }

    /// Without any, the plan's first cell is marked.
    pub(crate) fn starts(self, starts: &'a [Pos]) -> Self {
        Self { starts, ..self }
    }

    /// Without any, the plan's last cell is marked.
    pub(crate) fn goals(self, goals: &'a [Pos]) -> Self {
        Self { goals, ..self }
    }

    /// Marks the cells that a route must stand on.
    pub(crate) fn via(self, via: &'a [Pos]) -> Self {
        Self { via, ..self }
    }

    /// Shades what can be reached, to show why there is no route.
    pub(crate) fn reached(self, field: &'a Field) -> Self {
        Self { reached: Some(field), ..self }
    }

    /// Marks these doors as locked and in the way.
    pub(crate) fn locked(self, locked: &'a [Pos]) -> Self {
        Self { locked, ..self }
    }

    /// Stops the plan at this move, counted from 1, and marks where it leads.
    pub(crate) fn illegal_move(self, number: usize) -> Self {
        Self { illegal_move: Some(number), ..self }
    }

    /// Numbers the rows and columns.
    pub(crate) fn rulers(self) -> Self {
        Self { rulers: true, ..self }
    }

    /// The map and its legend, cut or scaled to fit the screen.
    pub(crate) fn render(&self, screen: &Screen) -> String {
        let marked = self
            .cells()
            .chain([self.starts, self.goals, self.via, self.locked].into_iter().flatten().copied());
        let focus = Area::around(marked.filter(|&pos| self.grid.contains(pos)));
        let mut view = View::fit((self.grid.rows(), self.grid.cols()), focus, screen);
        if !view.has_room_between(screen) && Fixtures::of(self.grid, "").fences().next().is_some() {
            // Fences matter more than square cells.
            view.tile_width = 1;
        }
        let fixtures = marks::fixtures(self.grid, &view);
        let mut marks = Marks::new(&fixtures, &view);
        self.via.iter().for_each(|&pos| marks.put(pos, Rank::Ability, VIA));
        let abilities = self.mark_moves(&mut marks);
        self.mark_ends(&mut marks);

        let mut ground = Vec::new();
        let canvas = Canvas::new(&view, &fixtures, screen, self.rulers);
        let map = canvas.render(|index| {
            let tile = marks
                .tile(index, Rank::Floor)
                .unwrap_or_else(|| self.ground(&view.area_of(index)).noted_in(&mut ground));
            (tile.text(view.tile_width), tile.style)
        });
        map + &canvas.legend(self.legend(&marks, &abilities, &ground))
    }

    fn ground(&self, area: &Area) -> Tile {
        let terrain = Tile::terrain(self.grid, area);
        let is_reached = |field: &Field| area.cells().any(|pos| field.cost(pos).is_some());
        if terrain.is_passable() && self.reached.is_some_and(is_reached) { IN_REACH } else { terrain }
    }

    /// The moves that are drawn.
    fn steps(&self) -> impl Iterator<Item = (Pos, Option<&'a str>)> {
        self.moves.into_iter().flat_map(Moves::steps).take(self.illegal_move.unwrap_or(usize::MAX))
    }

    fn cells(&self) -> impl Iterator<Item = Pos> {
        self.moves.map(Moves::start).into_iter().chain(self.steps().map(|(to, _)| to))
    }

    /// Returns the abilities used, with their tiles.
    fn mark_moves(&self, marks: &mut Marks) -> Vec<(&'a str, Tile)> {
        let mut abilities = Vec::new();
        // On a map without links, the name is free for an ability.
        let has_links = self.grid.links().next().is_some();
        for (from, (to, by)) in self.cells().zip(self.steps()) {
            let name = by.unwrap_or(if self.grid.cell(to) == Some(Cell::Wall) { "break" } else { "walk" });
            let way = Tile::new(if marks.view.is_scaled() { '*' } else { arrow(from, to) }, WALK);
            let passed = by.and_then(|by| cells_run_over(self.grid, from, to, by)).into_iter().flatten();
            passed.chain([from]).for_each(|pos| marks.put(pos, Rank::Walk, way));
            if name != "walk" && !(name == "link" && has_links) {
                let tile = ability_tile(name, &mut abilities, marks);
                marks.put(to, Rank::Ability, tile);
            }
        }
        abilities
    }

    fn mark_ends(&self, marks: &mut Marks) {
        let (first, last) = (self.cells().next(), self.cells().last());
        if let Some(last) = last {
            marks.put(last, Rank::Walk, Tile::new('*', WALK));
        }
        let own_goal = last.filter(|_| self.goals.is_empty() && !self.is_trap);
        self.goals.iter().chain(&own_goal).for_each(|&goal| marks.put(goal, Rank::End, GOAL));
        let own_start = first.filter(|_| self.starts.is_empty());
        self.starts.iter().chain(&own_start).for_each(|&start| marks.put(start, Rank::End, START));
        self.locked.iter().for_each(|&door| marks.put(door, Rank::Alarm, LOCKED));
        if self.illegal_move.is_some() || self.is_trap {
            // A move off the map is marked where it leaves.
            if let Some(pos) = self.cells().filter(|&pos| self.grid.contains(pos)).last() {
                marks.put(pos, Rank::Alarm, STOP);
            }
        }
    }

    /// Explains only what can be seen.
    fn legend(&self, marks: &Marks, abilities: &[(&str, Tile)], ground: &[Tile]) -> Vec<Entry> {
        let shown = |tiles: &[(&str, Tile)]| -> Vec<Entry> {
            let tiles = tiles.iter().filter(|&&(_, tile)| marks.shows(tile) || ground.contains(&tile));
            tiles.map(|&(meaning, tile)| tile.entry(&printable(meaning))).collect()
        };
        let mut entries = shown(&[("start", START), ("goal", GOAL), ("via", VIA)]);
        let ways: String = "<>^v/\\*".chars().filter(|&way| marks.shows(Tile::new(way, WALK))).collect();
        entries.extend((!ways.is_empty()).then(|| (ways, WALK, "route".into())));
        entries.extend(marks.left_twice().map(|tile| (tile.text(2), WALK, "left twice".into())));
        entries.extend(shown(abilities));
        let stop = if self.is_trap { "stuck" } else { "illegal" };
        entries.extend(shown(&[(stop, STOP), ("locked, in the way", LOCKED), ("in reach", IN_REACH)]));
        entries.extend(marks.fixture_legend(|tile| marks.shows(tile)));
        entries.extend(Tile::terrain_legend(ground));
        entries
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

/// An ability is marked by its initial, or by a digit when that is taken.
fn ability_tile<'a>(name: &'a str, known: &mut Vec<(&'a str, Tile)>, marks: &Marks) -> Tile {
    if let Some(&(_, tile)) = known.iter().find(|(known, _)| *known == name) {
        return tile;
    }
    let tile = match name {
        "break" => BREAK,
        "jump" => JUMP,
        _ => {
            let initial =
                name.chars().next().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_uppercase());
            let is_free = |&c: &char| {
                !"SGBJX".contains(c)
                    && !marks.is_letter_of_key(c)
                    && known.iter().all(|(_, tile)| tile.symbol != c)
            };
            Tile::new(initial.into_iter().chain('1'..='9').find(is_free).unwrap_or('?'), OWN_ABILITY)
        }
    };
    known.push((name, tile));
    tile
}
