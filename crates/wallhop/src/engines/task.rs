//! What the general engine and the flood are asked, and what they know afterwards.

use std::ops::Range;

use crate::graph::{Graph, ItemSet, Packing, UNLIMITED, Uses, Way};
use crate::grid::Layout;
use crate::memory::collected;
use crate::question::Question;
use crate::route::{ABILITY_SLOTS, BY_WALKING, By, Stop};
use crate::{Pos, Result};

/// One search, from the ends on one side of a question to those on the other, if it has any.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub question: Question<'a>,
    pub packing: &'a Packing,
    pub way: Way,
    /// The key at which each source begins, or none for all zeros.
    pub initial: &'a [u128],
    /// Keys above this are not searched.
    pub last_key: u128,
    /// Without, only the keys at the targets are of interest.
    pub with_routes: bool,
}

impl<'a> Task<'a> {
    pub fn new(question: Question<'a>, packing: &'a Packing, way: Way) -> Self {
        Self { question, packing, way, initial: &[], last_key: u128::MAX, with_routes: true }
    }

    /// Each one's cell and key.
    pub fn sources(&self) -> impl Iterator<Item = (usize, u128)> + 'a {
        let (layout, keys) =
            (self.question.graph.layout(), self.initial.iter().copied().chain(std::iter::repeat(0)));
        self.ends(self.way.reversed()).iter().map(|&pos| layout.index(pos)).zip(keys)
    }

    pub fn targets(&self) -> &'a [Pos] {
        self.ends(self.way)
    }

    /// The indices between which all targets lie.
    pub fn target_span(&self) -> Range<usize> {
        let (layout, ends) =
            (self.question.graph.layout(), self.targets().first().zip(self.targets().last()));
        ends.map_or(0..0, |(&first, &last)| layout.index(first)..layout.index(last) + 1)
    }

    pub fn is_target(&self, cell: usize) -> bool {
        self.targets().binary_search(&self.question.graph.layout().pos(cell)).is_ok()
    }

    fn ends(&self, ahead: Way) -> &'a [Pos] {
        if ahead == Way::Forward { self.question.goals } else { self.question.starts }
    }
}

/// A best way to a cell, as a finished search holds it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    pub key: u128,
    pub cell: usize,
    /// Where the search keeps it.
    pub place: usize,
}

/// What a search knows of the cells that it has settled.
pub(crate) trait Reached: Send + Sync {
    /// The best arrival at a cell that has no more than `left` uses of any ability that the search counted.
    fn best(&self, cell: usize, left: &Uses) -> Option<Arrival>;

    /// The arrival one move nearer to a source, and how that move is made.
    fn back(&self, graph: &Graph, packing: &Packing, way: Way, arrival: Arrival) -> Option<(Arrival, By)>;

    /// Each cell and its least key, in time proportional to the search's.
    fn cells(&self) -> Box<dyn Iterator<Item = (usize, u128)> + '_>;

    /// Writes the least key of each cell from `first` on, or the greatest number if it has none.
    fn read_keys(&self, first: usize, keys: &mut [u128]) {
        for (key, cell) in keys.iter_mut().zip(first..) {
            *key = self.best(cell, &[UNLIMITED; ABILITY_SLOTS]).map_or(u128::MAX, |arrival| arrival.key);
        }
    }

    /// The items that any route has.
    fn taken(&self) -> ItemSet {
        0
    }

    /// The whole route of an arrival, in the order in which the mover follows it.
    fn stops(&self, graph: &Graph, packing: &Packing, way: Way, arrival: Arrival) -> Result<Vec<Stop>> {
        let step = |at: Arrival| (at, self.back(graph, packing, way, at));
        let chain =
            std::iter::successors(Some(step(arrival)), |(_, back)| back.map(|(nearer, _)| step(nearer)));
        stops(graph.layout(), way, chain.map(|(at, back)| (at.cell, back.map_or(BY_WALKING, |back| back.1))))
    }
}

/// A route from its cells, the source last, each with the move between it and the next of them.
pub(super) fn stops(
    layout: &Layout,
    way: Way,
    chain: impl Iterator<Item = (usize, By)>,
) -> Result<Vec<Stop>> {
    let mut before = BY_WALKING;
    let mut entered_by = |by| if way == Way::Forward { by } else { std::mem::replace(&mut before, by) };
    let mut stops = collected(chain.map(|(cell, by)| Stop::new(layout.pos(cell), entered_by(by))))?;
    if way == Way::Forward {
        stops.reverse();
    }
    Ok(stops)
}
