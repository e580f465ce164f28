//! Lists of lines and of places that stay short however much is added: past a count, they move onto ever coarser
//! lattices and drop the repeats. That bounds a picture's memory, its file and the time to paint it.

use std::collections::HashSet;

use tiny_skia::Point;

use crate::scene::point;

pub(crate) type Segment = [Point; 2];

fn node(at: Point, spacing: f32) -> (i32, i32) {
    ((at.x / spacing).round() as i32, (at.y / spacing).round() as i32)
}

pub(crate) struct Lines {
    segments: Vec<Segment>,
    most: usize,
    spacing: f32,
}

impl Lines {
    pub fn at_most(most: usize) -> Self {
        Self { segments: Vec::new(), most, spacing: 1.0 }
    }

    /// Adds a segment, as part of the last one if it carries straight on.
    pub fn join(&mut self, segment: Segment) {
        join(&mut self.segments, segment);
        self.thin_past(2 * self.most);
    }

    pub fn add(&mut self, segment: Segment) {
        self.segments.push(segment);
        self.thin_past(2 * self.most);
    }

    pub fn finish(mut self) -> Vec<Segment> {
        self.thin_past(self.most);
        self.segments
    }

    fn thin_past(&mut self, count: usize) {
        if self.segments.len() <= count {
            return;
        }
        loop {
            let mut seen = HashSet::new();
            for segment in std::mem::take(&mut self.segments) {
                let [from, to] = segment.map(|at| node(at, self.spacing));
                if from != to && seen.insert((from.min(to), from.max(to))) {
                    let snapped =
                        [from, to].map(|(x, y)| point(x as f32 * self.spacing, y as f32 * self.spacing));
                    join(&mut self.segments, snapped);
                }
            }
            if self.segments.len() <= self.most {
                return;
            }
            self.spacing *= 2.0;
        }
    }
}

fn join(segments: &mut Vec<Segment>, [from, to]: Segment) {
    match segments.last_mut() {
        Some([start, end]) if *end == from && is_straight(*end - *start, to - from) => *end = to,
        _ => segments.push([from, to]),
    }
}

fn is_straight(before: Point, after: Point) -> bool {
    let along = before.dot(after);
    along > 0.0 && before.cross(after).abs() <= along * 1e-3
}

/// Keeps one place in each square of its lattice.
pub(crate) struct Places {
    pub centers: Vec<Point>,
    taken: HashSet<(i32, i32)>,
    spacing: f32,
}

impl Default for Places {
    fn default() -> Self {
        Self { centers: Vec::new(), taken: HashSet::new(), spacing: 4.0 }
    }
}

impl Places {
    pub fn add(&mut self, center: Point, most: usize) {
        if self.taken.insert(node(center, self.spacing)) {
            self.centers.push(center);
        }
        while self.centers.len() > most {
            self.spacing *= 2.0;
            self.taken.clear();
            self.centers.retain(|&at| self.taken.insert(node(at, self.spacing)));
        }
    }
}
