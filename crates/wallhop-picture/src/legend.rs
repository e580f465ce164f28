//! The key under the map. It lists only what was drawn.

use std::collections::BTreeSet;
use std::iter::once;

use tiny_skia::Point;
use wallhop::Cell;

use crate::frame::TICK_STYLE;
use crate::marker::Marker;
use crate::palette::{self, Ramp};
use crate::scene::{Align, Pen, Scene, TextStyle, point, rectangle};
use crate::terrain::{self, Scale, Terrain};
use crate::{font, trail};

const LABEL: TextStyle = TextStyle::new(13.0, palette::INK);
const LINE_HEIGHT: f32 = 28.0;
const SWATCH: f32 = 18.0;
const WIDEST_LABEL: f32 = 200.0;
/// Three pixels for each shade.
const SCALE_WIDTH: f32 = 3.0 * Ramp::LEVELS as f32;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Symbol {
    Route,
    Marker(Marker),
    Unchecked,
}

#[derive(Default)]
pub(crate) struct Legend {
    symbols: BTreeSet<Symbol>,
    abilities: Vec<String>,
}

impl Legend {
    pub fn add(&mut self, symbol: Symbol) {
        self.symbols.insert(symbol);
    }

    /// The badge of one of the user's abilities, the same in every panel.
    pub fn ability(&mut self, name: &str) -> Marker {
        if self.abilities.len() < palette::OWN_ABILITIES.len()
            && !self.abilities.iter().any(|known| known == name)
        {
            self.abilities.push(name.to_owned());
        }
        self.abilities.iter().position(|known| known == name).map_or(Marker::Leap, Marker::Own)
    }

    fn label(&self, symbol: Symbol) -> &str {
        match symbol {
            Symbol::Route => "walk",
            Symbol::Unchecked => "not checked",
            Symbol::Marker(Marker::Start) => "start",
            Symbol::Marker(Marker::Goal) => "goal",
            Symbol::Marker(Marker::Break) => "break",
            Symbol::Marker(Marker::Jump) => "jump",
            Symbol::Marker(Marker::Own(index)) => &self.abilities[index],
            Symbol::Marker(Marker::Leap) => "ability",
            Symbol::Marker(Marker::Illegal) => "illegal",
        }
    }

    /// Draws the entries in lines `room` wide, and returns the height of the page below them.
    pub fn draw(&self, scene: &mut Scene, terrain: &Terrain, corner: Point, room: f32) -> f32 {
        let mut flow = Flow { left: corner.x, room, next: corner + point(0.0, LINE_HEIGHT / 2.0) };
        for &symbol in &self.symbols {
            let is_badge = matches!(
                symbol,
                Symbol::Marker(Marker::Start | Marker::Goal | Marker::Break | Marker::Illegal)
            );
            let width = if is_badge {
                SWATCH
            } else {
                SWATCH * if matches!(symbol, Symbol::Marker(_)) { 2.0 } else { 1.3 }
            };
            let left = flow.entry(scene, width, self.label(symbol));
            let line = |inset: f32| vec![[left + point(2.0, 0.0), left + point(width - inset, 0.0)]];
            match symbol {
                Symbol::Route => trail::draw_lines(scene, line(2.0), palette::ROUTE, 4.0),
                Symbol::Unchecked => trail::draw_lines(scene, line(2.0), palette::UNCHECKED, 4.0),
                Symbol::Marker(marker) => {
                    if !is_badge {
                        trail::draw_arcs(scene, line(SWATCH / 2.0), marker, 3.0);
                    }
                    marker.draw(scene, &[left + point(width - SWATCH / 2.0, 0.0)], SWATCH / 2.0);
                }
            }
        }
        for (kind, name) in terrain.kinds() {
            let left = flow.entry(scene, SWATCH, name);
            draw_swatch(scene, left, kind);
        }
        if let Some(scale) = terrain.scale {
            let left = flow.entry(scene, SCALE_WIDTH, scale.name);
            draw_scale(scene, left, scale);
            flow.next.y += TICK_STYLE.size;
        }
        flow.next.y + LINE_HEIGHT / 2.0
    }
}

/// Sets entries from left to right, and starts a new line when one is full.
struct Flow {
    left: f32,
    room: f32,
    next: Point,
}

impl Flow {
    /// Writes the label, and returns the middle of the left edge of the room kept for its sample.
    fn entry(&mut self, scene: &mut Scene, sample_width: f32, label: &str) -> Point {
        let label = font::wrap(label, LABEL, WIDEST_LABEL, 1).concat();
        let label_left = (sample_width + 7.0).round();
        let width = label_left + font::width(&label, LABEL).ceil();
        if self.next.x > self.left && self.next.x + width > self.left + self.room {
            self.next = point(self.left, self.next.y + LINE_HEIGHT);
        }
        let at = self.next;
        scene.text(at + point(label_left, 0.0), &label, LABEL);
        self.next.x += width + 20.0;
        at
    }
}

fn draw_swatch(scene: &mut Scene, left: Point, kind: Cell) {
    let square = rectangle(left - point(0.0, SWATCH / 2.0), SWATCH, SWATCH);
    if kind == Cell::Open {
        scene.stroke(square.clone(), Pen::solid(palette::BORDER, 2.0));
    }
    scene.fill(square, terrain::color_of(kind));
    terrain::draw_pattern(scene, kind, once(left + point(SWATCH / 2.0, 0.0)), SWATCH);
}

fn draw_scale(scene: &mut Scene, left: Point, Scale { ramp, low, high, .. }: Scale) {
    let corner = left - point(0.0, 7.0);
    scene.stroke(rectangle(corner, SCALE_WIDTH, 14.0), Pen::solid(palette::BORDER, 2.0));
    let band = SCALE_WIDTH / Ramp::LEVELS as f32;
    for level in 0..Ramp::LEVELS {
        let share = if high > low { level as f64 / (Ramp::LEVELS - 1) as f64 } else { 0.0 };
        scene.fill(rectangle(corner + point(level as f32 * band, 0.0), band, 14.0), ramp.at(share));
    }
    for (share, align) in [(0.0, Align::Left), (0.5, Align::Center), (1.0, Align::Right)] {
        let value = low + (high - low) * f64::from(share);
        let label = terrain::number(value, if high < 1000.0 { 2 } else { 0 });
        scene.text(left + point(SCALE_WIDTH * share, 17.0), &label, TICK_STYLE.aligned(align));
    }
}
