//! Lower bounds on the rest of a route, which steer A*.

use super::mover::Leap;
use super::{Graph, Packing, State, UNLIMITED, Uses, Way};
use crate::Pos;
use crate::route::ABILITY_SLOTS;

/// No move lowers it by more than the move adds to a key, so the first label taken at a target is the best.
pub(crate) trait Bound {
    /// The least that is still to be added to a key, or `None` if no route goes on from there.
    fn at(&self, cell: usize, state: &State) -> Option<u128>;
}

/// More targets than this count as the one box around them, and with more links the bound is zero. Both are
/// hunches: each label is measured against each.
const MOST_TARGETS: usize = 8;
const MOST_LINKS: usize = 32;
const RATE_BITS: u32 = 16;

/// The cost of crossing an empty map of the cheapest cells, to a target or to a link that leads nearer one.
///
/// Leaps beat that, so it takes the greater of two corrections: every use left saves its most, or the whole way goes
/// at the rate of the best leap.
pub(crate) struct Geometry {
    /// The targets come first.
    beacons: Vec<Beacon>,
    targets: usize,
    straight: u128,
    /// What a diagonal step saves on two straight ones.
    saving: u128,
    shift: u32,
    /// The least cost of a leap as a fraction of the walk that it replaces, if any is cheaper.
    rate: Option<u128>,
    /// The most that one use of each ability saves, if all that save have a cap.
    gains: Option<([u128; ABILITY_SLOTS], Uses)>,
}

/// A box of cells, and the least ticks from there on.
#[derive(Clone, Copy)]
struct Beacon {
    first: Pos,
    last: Pos,
    onward: u128,
}

impl Beacon {
    fn at(pos: Pos, onward: u128) -> Self {
        Self { first: pos, last: pos, onward }
    }

    #[inline(always)]
    fn gaps(&self, pos: Pos) -> (usize, usize) {
        let gap = |at: usize, first: usize, last: usize| first.saturating_sub(at) + at.saturating_sub(last);
        (gap(pos.row, self.first.row, self.last.row), gap(pos.col, self.first.col, self.last.col))
    }
}

impl Geometry {
    /// With no targets, or when cost does not count, it is zero.
    pub fn new(graph: &Graph, targets: &[Pos], way: Way, packing: &Packing) -> Self {
        let beacons: Vec<Beacon> = if targets.len() > MOST_TARGETS {
            let corner = |pick: fn(usize, usize) -> usize| {
                targets.iter().fold(targets[0], |a, b| Pos::new(pick(a.row, b.row), pick(a.col, b.col)))
            };
            vec![Beacon { first: corner(usize::min), last: corner(usize::max), onward: 0 }]
        } else {
            targets.iter().map(|&pos| Beacon::at(pos, 0)).collect()
        };
        let shift = packing.cost_shift;
        let mut bound =
            Self { targets: beacons.len(), beacons, straight: 0, saving: 0, shift, rate: None, gains: None };
        if !targets.is_empty() && packing.counts_cost && graph.view.grid.fixtures.links <= MOST_LINKS {
            let scale = &packing.scale;
            bound.straight = scale.straight.ticks(scale.least);
            if graph.mover.open_sides.is_some() {
                bound.saving = (2 * bound.straight)
                    .saturating_sub(scale.diagonal.ticks(scale.least))
                    .min(bound.straight);
            }
            bound.allow_for_leaps(graph, packing);
            bound.allow_for_links(graph, way, packing);
        }
        bound
    }

    fn allow_for_leaps(&mut self, graph: &Graph, packing: &Packing) {
        let (mut gains, mut all_capped) = ([0; ABILITY_SLOTS], true);
        for (by, leap) in graph.mover.leaps.iter().filter(|&&(by, _)| graph.can_use(by)) {
            let walk = match leap {
                Leap::Line { length, .. } => self.walk((0, *length)),
                Leap::Slide => self.walk((0, graph.layout().rows.max(graph.layout().cols))),
                Leap::Hops(hops) => {
                    let gaps = hops.iter().map(|&((rows, cols), _)| {
                        (rows.unsigned_abs() as usize, cols.unsigned_abs() as usize)
                    });
                    gaps.map(|gaps| self.walk(gaps)).max().unwrap_or(0)
                }
            };
            let by = usize::from(*by);
            let cost = self.straight + packing.ticks(packing.extras[by]);
            if walk > cost {
                self.rate = Some(self.rate.unwrap_or(u128::MAX).min((cost << RATE_BITS) / walk));
                gains[by] = walk - cost;
                all_capped &= graph.ceilings[by] != UNLIMITED;
            }
        }
        self.gains = (all_capped && self.rate.is_some() && graph.view.grid.fixtures.links == 0)
            .then_some((gains, graph.ceilings));
    }

    /// Dijkstra's algorithm over the links, from the targets.
    fn allow_for_links(&mut self, graph: &Graph, way: Way, packing: &Packing) {
        let (fixtures, layout) = (&graph.view.grid.fixtures, graph.layout());
        let lists = if way == Way::Forward { &fixtures.outgoing } else { &fixtures.incoming };
        let mut waiting: Vec<(Pos, Pos, u128)> = Vec::new();
        for (&near, ends) in lists {
            let cost = |price| self.straight + packing.scale.straight.ticks(price);
            waiting.extend(
                ends.iter()
                    .map(|end| (layout.pos(near as usize), layout.pos(end.other as usize), cost(end.price))),
            );
        }
        let onward =
            |bound: &Self, &(_, far, cost): &(Pos, Pos, u128)| cost + bound.ticks(&bound.beacons, far, None);
        while let Some((onward, at)) = waiting.iter().map(|link| onward(self, link)).zip(0..).min() {
            self.beacons.push(Beacon::at(waiting.swap_remove(at).0, onward));
        }
    }

    /// The least ticks of a route from `pos` that takes a link.
    pub fn by_link(&self, pos: Pos) -> u128 {
        if self.straight == 0 { 0 } else { self.ticks(&self.beacons[self.targets..], pos, None) }
    }

    /// The Manhattan distance to the nearest target, or to the box around them.
    #[inline(always)]
    pub fn distance(&self, pos: Pos) -> usize {
        let gaps = self.beacons[..self.targets].iter().map(|beacon| beacon.gaps(pos));
        gaps.map(|(rows, cols)| rows + cols).min().unwrap_or(0)
    }

    #[inline(always)]
    pub fn at(&self, pos: Pos, uses: &Uses) -> u128 {
        if self.straight == 0 { 0 } else { self.ticks(&self.beacons, pos, Some(uses)) << self.shift }
    }

    #[inline(always)]
    fn walk(&self, (rows, cols): (usize, usize)) -> u128 {
        self.straight * (rows + cols) as u128 - self.saving * rows.min(cols) as u128
    }

    #[inline(always)]
    fn ticks(&self, beacons: &[Beacon], pos: Pos, uses: Option<&Uses>) -> u128 {
        let mut least = u128::MAX;
        for beacon in beacons {
            let walk = self.walk(beacon.gaps(pos));
            least = least.min(beacon.onward + self.rate.map_or(walk, |rate| self.leaping(walk, rate, uses)));
        }
        least
    }

    fn leaping(&self, walk: u128, rate: u128, uses: Option<&Uses>) -> u128 {
        let by_uses = self.gains.as_ref().zip(uses).map_or(0, |((gains, caps), uses)| {
            let saved =
                (0..ABILITY_SLOTS).map(|by| gains[by] * u128::from(caps[by].saturating_sub(uses[by])));
            walk.saturating_sub(saved.sum())
        });
        by_uses.max((walk * rate) >> RATE_BITS)
    }
}
