//! Draws a plan and its ends: a line for steps, a dashed arc for each leap, a badge for each use.

use std::collections::{BTreeMap, HashSet};

use tiny_skia::{PathBuilder, Point};
use wallhop::{Cell, Grid, Pos};

use crate::frame::Frame;
use crate::legend::{Legend, Symbol};
use crate::marker::Marker;
use crate::palette::{self, Color};
use crate::scene::{Pen, Scene, add_line, point};
use crate::{Moves, Panel, Picture};

/// Past these counts a route is moved onto a coarser lattice, which bounds the file and the time to paint it.
const MOST_LINES: usize = 30_000;
const MOST_ARCS: usize = 1500;
/// How many starts, and how many goals, other badges make way for.
const MOST_ENDS: usize = 32;

type Segment = [Point; 2];

#[derive(Default)]
struct Trail {
    steps: Vec<Segment>,
    /// The moves after an illegal one.
    unchecked: Vec<Segment>,
    leaps: BTreeMap<Marker, Vec<Segment>>,
    badges: BTreeMap<Marker, Vec<Point>>,
}

pub(crate) fn draw(scene: &mut Scene, frame: &Frame, picture: &Picture, panel: &Panel, legend: &mut Legend) {
    let mut trail = Trail::default();
    let mut ends = [(Marker::Start, picture.starts.to_vec()), (Marker::Goal, picture.goals.to_vec())];
    if let Some(plan) = panel.plan {
        let last = trail.follow(plan, panel.illegal_move, picture.grid, frame, legend);
        for ((_, cells), own_end) in ends.iter_mut().zip([plan.start(), last]) {
            if cells.is_empty() {
                cells.push(own_end);
            }
        }
    }
    for (marker, cells) in ends.into_iter().filter(|(_, cells)| !cells.is_empty()) {
        trail.badges.insert(marker, cells.into_iter().map(|pos| frame.center(pos)).collect());
    }
    trail.draw(scene, frame.cell_size(), legend);
}

impl Trail {
    /// Sorts the plan's moves by how they are drawn, and returns its last cell.
    fn follow(
        &mut self,
        plan: Moves,
        illegal: Option<usize>,
        grid: &Grid,
        frame: &Frame,
        legend: &mut Legend,
    ) -> Pos {
        let mut from = plan.start();
        if illegal == Some(0) {
            self.badges.insert(Marker::Illegal, vec![frame.center(from)]);
        }
        for (number, (to, by)) in (1..).zip(plan.steps()) {
            let segment = [frame.center(from), frame.center(to)];
            let is_step = from.row.abs_diff(to.row) <= 1 && from.col.abs_diff(to.col) <= 1;
            from = to;
            let marker = match by {
                _ if illegal.is_some_and(|illegal| number > illegal) => {
                    extend(&mut self.unchecked, segment);
                    continue;
                }
                _ if illegal == Some(number) => Some(Marker::Illegal),
                Some("walk") => None,
                Some("break") => Some(Marker::Break),
                Some("jump") => Some(Marker::Jump),
                Some(name) => Some(legend.ability(name)),
                None if !is_step => Some(Marker::Leap),
                None => (grid.cell(to) == Some(Cell::Wall)).then_some(Marker::Break),
            };
            match marker {
                None | Some(Marker::Break) => extend(&mut self.steps, segment),
                Some(marker) => self.leaps.entry(marker).or_default().push(segment),
            }
            if let Some(marker) = marker {
                self.badges.entry(marker).or_default().push(segment[1]);
            }
        }
        if illegal.is_some_and(|illegal| illegal > plan.steps().count()) {
            self.badges.insert(Marker::Illegal, vec![frame.center(from)]);
        }
        from
    }

    fn draw(self, scene: &mut Scene, cell: f32, legend: &mut Legend) {
        // A route with thousands of turns is drawn thin, so that the map still shows through it.
        let thinnest = if self.steps.len() > 3000 { 1.2 } else { 3.4 };
        let width = (cell * 0.17).clamp(thinnest, 7.0);
        for (segments, symbol) in [(self.unchecked, Symbol::Unchecked), (self.steps, Symbol::Route)] {
            if !segments.is_empty() {
                let color = if symbol == Symbol::Route { palette::ROUTE } else { palette::UNCHECKED };
                draw_lines(scene, segments, color, width);
                legend.add(symbol);
            }
        }
        for (marker, segments) in self.leaps {
            draw_arcs(scene, segments, marker, width);
        }
        draw_badges(scene, &self.badges, cell);
        self.badges.into_keys().for_each(|marker| legend.add(Symbol::Marker(marker)));
    }
}

/// The ends lie above the uses, and an illegal move above all. A badge that would cover an end, or be covered
/// by it, moves to that end's corner.
fn draw_badges(scene: &mut Scene, badges: &BTreeMap<Marker, Vec<Point>>, cell: f32) {
    let radius = (cell * 0.36).max(8.0);
    let end_radius = radius.max(10.0);
    let ends = || badges.range(..=Marker::Goal);
    let end_centers: Vec<Point> =
        ends().flat_map(|(_, centers)| centers.iter().take(MOST_ENDS)).copied().collect();
    let mut moved = Vec::new();
    let mut draw_clear_of_ends = |scene: &mut Scene, marker: Marker, centers: &[Point], radius: f32| {
        let (mut clear, mut corners) = (Vec::new(), Vec::new());
        for &at in centers {
            match end_centers.iter().find(|end| end.distance(at) < end_radius) {
                Some(&end) => corners.push(end + point(end_radius, -end_radius)),
                None => clear.push(at),
            }
        }
        marker.draw(scene, &clear, radius);
        moved.push((marker, corners));
    };
    for (&marker, centers) in badges.range(Marker::Break..Marker::Illegal) {
        draw_clear_of_ends(scene, marker, centers, radius);
    }
    for (marker, centers) in ends().rev() {
        marker.draw(scene, centers, end_radius);
    }
    if let Some(centers) = badges.get(&Marker::Illegal) {
        draw_clear_of_ends(scene, Marker::Illegal, centers, end_radius);
    }
    for (marker, corners) in moved {
        marker.draw(scene, &corners, (radius * 0.7).max(8.0));
    }
}

/// Adds a segment, as part of the last one if it carries straight on.
fn extend(segments: &mut Vec<Segment>, [from, to]: Segment) {
    match segments.last_mut() {
        Some([start, end]) if *end == from && is_straight(*end - *start, to - from) => *end = to,
        _ => segments.push([from, to]),
    }
}

fn is_straight(before: Point, after: Point) -> bool {
    let along = before.dot(after);
    along > 0.0 && before.cross(after).abs() <= along * 1e-3
}

/// Snaps segments to ever coarser lattices, dropping repeats, until at most `most` are left.
fn simplified(mut segments: Vec<Segment>, most: usize) -> Vec<Segment> {
    let mut spacing = 1.0;
    while segments.len() > most {
        let mut seen = HashSet::new();
        let mut coarser = Vec::new();
        for segment in segments {
            let nodes = segment.map(|at| ((at.x / spacing).round() as i32, (at.y / spacing).round() as i32));
            if nodes[0] != nodes[1] && seen.insert((nodes[0].min(nodes[1]), nodes[0].max(nodes[1]))) {
                extend(&mut coarser, nodes.map(|(x, y)| point(x as f32 * spacing, y as f32 * spacing)));
            }
        }
        segments = coarser;
        spacing *= 2.0;
    }
    segments
}

pub(crate) fn draw_lines(scene: &mut Scene, segments: Vec<Segment>, color: Color, width: f32) {
    let mut lines = PathBuilder::new();
    for [from, to] in simplified(segments, MOST_LINES) {
        add_line(&mut lines, from, to);
    }
    scene.stroke(lines.clone(), Pen::solid(palette::PAPER, width * 1.7));
    scene.stroke(lines, Pen::solid(color, width));
}

pub(crate) fn draw_arcs(scene: &mut Scene, segments: Vec<Segment>, marker: Marker, width: f32) {
    let mut arcs = PathBuilder::new();
    for [from, to] in simplified(segments, MOST_ARCS) {
        let span = to - from;
        // Arcs bulge upwards, or to the right where they are upright. An illegal move is shown as it is.
        let side = if span.x > 0.0 || (span.x == 0.0 && span.y > 0.0) { 1.0 } else { -1.0 };
        let bulge = if marker == Marker::Illegal { 0.0 } else { side * (60.0 / span.length()).min(0.45) };
        let bend = from + point(span.x / 2.0 + span.y * bulge, span.y / 2.0 - span.x * bulge);
        arcs.move_to(from.x, from.y);
        arcs.quad_to(bend.x, bend.y, to.x, to.y);
    }
    scene.stroke(arcs.clone(), Pen::solid(palette::PAPER, width * 1.5));
    scene.stroke(
        arcs,
        Pen { color: marker.color(), width: width * 0.8, dash: Some([width * 0.9, width * 1.4]) },
    );
}
