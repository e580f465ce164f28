//! Draws what lies between a level's cells: its fences, and the links that lead one way.

use std::collections::BTreeSet;

use tiny_skia::PathBuilder;
use wallhop::Grid;

use crate::frame::Frame;
use crate::legend::{Legend, Symbol};
use crate::line::{Bulge, add_arrowhead, draw_arcs};
use crate::scene::{Pen, Scene, add_line, point, scaled};
use crate::thin::{Lines, Segment};
use crate::{Fence, Fixtures, palette};

const MOST_FENCES: usize = 20_000;
/// In a smaller cell the way through a fence cannot be read. It also bounds how many are drawn.
const SMALLEST_POINTED_CELL: f32 = 12.0;
/// More arcs would bury the map; the portals' numbers still tell.
const MOST_ARCS: usize = 40;
/// Portals of one symbol make many links, of which none gets an arc.
const MOST_LINKS: usize = 4096;

pub(crate) fn draw_fences(scene: &mut Scene, frame: &Frame, fixtures: &Fixtures, legend: &mut Legend) {
    let cell = frame.cell_size();
    let (mut walls, mut gates) = (Lines::at_most(MOST_FENCES), Vec::new());
    for (first, second, fence) in fixtures.fences() {
        let (from, to) = if fence == Fence::Onward { (first, second) } else { (second, first) };
        // The edge runs so that the way through is on its left.
        let way = scaled(frame.center(to) - frame.center(from), 0.5);
        let (middle, half) = (frame.center(from) + way, point(-way.y, way.x));
        let edge = [middle - half, middle + half];
        if fence != Fence::BothWays && cell >= SMALLEST_POINTED_CELL {
            gates.push(edge)
        } else {
            walls.add(edge)
        }
    }
    for (edges, symbol) in [(walls.finish(), Symbol::Fence), (gates, Symbol::OneWay)] {
        if !edges.is_empty() {
            draw_edges(scene, &edges, symbol == Symbol::OneWay, cell);
            legend.add(symbol);
        }
    }
}

pub(crate) fn draw_edges(scene: &mut Scene, edges: &[Segment], one_way: bool, cell: f32) {
    let (mut lines, mut heads) = (PathBuilder::new(), PathBuilder::new());
    for &[from, to] in edges {
        add_line(&mut lines, from, to);
        let way = point(to.y - from.y, from.x - to.x);
        for share in [0.22, 0.78].into_iter().filter(|_| one_way) {
            add_arrowhead(&mut heads, from + scaled(to - from, share) + scaled(way, 0.09), way, cell * 0.13);
        }
    }
    scene.stroke(lines, Pen::solid(palette::FENCE, (cell * if one_way { 0.05 } else { 0.11 }).max(1.0)));
    scene.fill(heads, palette::FENCE);
}

/// `taken` are the links that the route draws itself.
pub(crate) fn draw_links(scene: &mut Scene, frame: &Frame, grid: &Grid, taken: &[Segment]) {
    let links: BTreeSet<_> = grid.links().take(MOST_LINKS).map(|link| (link.from, link.to)).collect();
    let one_way = links.iter().filter(|&&(from, to)| !links.contains(&(to, from)));
    let mut arcs: Vec<Segment> = one_way.map(|&(from, to)| [frame.center(from), frame.center(to)]).collect();
    if links.len() < MOST_LINKS && arcs.len() <= MOST_ARCS {
        arcs.retain(|arc| !taken.contains(arc));
        draw_arcs(scene, &arcs, Bulge::Aside, palette::LINK, 2.0);
    }
}
