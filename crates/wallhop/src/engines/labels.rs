//! Label-setting A* with dominance.
//!
//! A label is one way to a cell: its key, and its uses of each capped ability. One label dominates another at
//! the same cell when it has no greater key and no more uses of any ability, for then whatever follows the
//! second could as well follow the first. Only undominated labels are kept and expanded, so memory follows the
//! choices that matter and not the product of the caps. When turns count, a label that points another way must
//! be a turn ahead to dominate.

use super::general::{Arrival, Reached, Search, Task};
use super::queue::{Queue, Radix};
use super::table::Table;
use crate::graph::{Bound, Key, MoveId, Moves, NO_USES, Uses, Way, Weights};
use crate::limits::Meter;
use crate::memory::reserve;
use crate::route::Stop;
use crate::{Error, Grid, Result};

/// Labels count from 1, so that an untouched zero ends a list.
const NONE: u32 = 0;

#[derive(Clone, Copy, Default)]
struct Label<K> {
    key: K,
    uses: Uses,
    via: Via,
    /// The label kept before this one at the same cell.
    older: u32,
}

/// The last move of a label.
#[derive(Clone, Copy, Default)]
struct Via {
    index: u32,
    /// `NONE` at a source, which has no move.
    parent: u32,
    id: MoveId,
}

#[derive(Default)]
pub(super) struct Labels<K: Key> {
    labels: Vec<Label<K>>,
    newest: Table<u32>,
    queue: Radix<K, Via>,
    backward: bool,
}

/// How labels are compared in one search.
struct Dominance<'a> {
    moves: &'a Moves,
    counts_turns: bool,
    /// With one capped ability a cell's labels come in order of falling uses, so the newest is the strongest.
    newest_decides: bool,
}

impl Dominance<'_> {
    /// 1 if the move `next` is a turn after `via`.
    #[inline(always)]
    fn turn<K: Key>(&self, via: Via, next: MoveId) -> K {
        let turns = self.counts_turns
            && via.parent != NONE
            && self.moves.get(via.id).heading != self.moves.get(next).heading;
        K::from(u32::from(turns))
    }
}

#[inline(always)]
fn within(uses: &Uses, most: &Uses) -> bool {
    uses.iter().zip(most).fold(true, |all, (used, most)| all & (used <= most))
}

impl<K: Key> Labels<K> {
    fn at(&self, index: usize) -> impl Iterator<Item = (u32, &Label<K>)> {
        let label = |place: u32| (place != NONE).then(|| (place, &self.labels[place as usize]));
        std::iter::successors(label(self.newest.get(index)), move |(_, kept)| label(kept.older))
    }

    /// Whether a kept label dominates this one. Adds the comparisons made to `work`.
    #[inline(always)]
    fn is_dominated(&self, rule: &Dominance, via: Via, key: K, uses: &Uses, work: &mut usize) -> bool {
        for (_, kept) in self.at(via.index as usize) {
            if within(&kept.uses, uses) && kept.key + rule.turn(kept.via, via.id) <= key {
                return true;
            }
            if rule.newest_decides {
                break;
            }
            *work += 1;
        }
        false
    }

    fn keep(&mut self, key: K, uses: Uses, via: Via) -> Result<u32> {
        let too_many = |_| Error::MemoryLimit { limit: size_of_val(&self.labels[..]) };
        let place = u32::try_from(self.labels.len()).map_err(too_many)?;
        reserve(&mut self.labels, 1)?;
        self.labels.push(Label { key, uses, via, older: self.newest.get(via.index as usize) });
        self.newest.set(via.index as usize, place);
        Ok(place)
    }

    fn arrival(&self, place: u32) -> Arrival {
        Arrival { key: self.labels[place as usize].key.into(), place }
    }
}

impl<K: Key> Search for Labels<K> {
    fn search(&mut self, task: &Task, meter: &mut Meter) -> Result<Vec<Arrival>> {
        let Task { grid, moves, packing, goals, .. } = *task;
        let table_bytes = Table::<u32>::bytes(grid.layout.len());
        meter.hold(table_bytes)?;
        self.newest.reset(grid.layout.len())?;
        self.labels.clear();
        self.labels.push(Label::default());
        self.queue.reset();
        self.backward = task.way == Way::Backward;

        let weights = Weights::<K>::new(packing);
        let bound = Bound::<K>::new(goals, moves, packing);
        let last_key = K::narrow(task.last_key.min(K::MAX.into()));
        let one_cap = packing.caps.iter().flatten().count() == 1;
        let newest_decides = one_cap && !packing.counts_turns && !bound.depends_on_uses();
        let rule = Dominance { moves, counts_turns: packing.counts_turns, newest_decides };
        let caps = packing.caps.map(|cap| cap.unwrap_or(0));
        let spend = |uses: &Uses, by: u8| -> Uses {
            std::array::from_fn(|index| uses[index] + u32::from(index == by.into() && caps[index] > 0))
        };

        for &source in task.sources {
            let via = Via { index: grid.layout.index(source) as u32, ..Via::default() };
            self.queue.push(bound.at(source, &NO_USES), via);
        }
        let mut options: Vec<Arrival> = Vec::new();
        while let Some((estimate, via)) = self.queue.pop()? {
            let pos = grid.layout.pos(via.index as usize);
            let uses = spend(&self.labels[via.parent as usize].uses, moves.get(via.id).by);
            let key = estimate - bound.at(pos, &uses);
            let mut work = moves.fan() + options.len();
            let beaten = |option: &Arrival| within(&self.labels[option.place as usize].uses, &uses);
            if !options.iter().rev().any(beaten) && !self.is_dominated(&rule, via, key, &uses, &mut work) {
                meter.hold(table_bytes + size_of_val(&self.labels[..]) + self.queue.bytes())?;
                let place = self.keep(key, uses, via)?;
                if bound.surrounds(pos) && goals.binary_search(&pos).is_ok() {
                    options.push(self.arrival(place));
                    if !task.every_option || uses == NO_USES {
                        break;
                    }
                    continue;
                }
                moves.each(grid, pos, task.way, |edge| {
                    let next = Via { index: edge.index as u32, parent: place, id: edge.id };
                    let uses = spend(&uses, edge.by);
                    if !within(&uses, &caps) {
                        return;
                    }
                    let key = key + weights.of(grid, &edge) + rule.turn(via, edge.id);
                    if key <= last_key && !self.is_dominated(&rule, next, key, &uses, &mut work) {
                        self.queue.push(key + bound.at(edge.pos, &uses), next);
                    }
                });
            }
            meter.work(work / 8)?;
        }
        Ok(options)
    }
}

impl<K: Key> Reached for Labels<K> {
    fn best(&self, index: usize, left: &Uses) -> Option<Arrival> {
        let fitting = self.at(index).filter(|(_, label)| within(&label.uses, left));
        fitting.min_by_key(|(_, label)| label.key).map(|(place, _)| self.arrival(place))
    }

    fn back(&self, grid: &Grid, moves: &Moves, arrival: Arrival) -> Option<(Arrival, Stop)> {
        let via = self.labels[arrival.place as usize].via;
        let nearer = (via.parent != NONE).then(|| self.arrival(via.parent))?;
        let entered = self.index(if self.backward { nearer } else { arrival });
        Some((nearer, Stop::new(grid.layout.pos(entered), moves.get(via.id).by)))
    }

    fn index(&self, arrival: Arrival) -> usize {
        self.labels[arrival.place as usize].via.index as usize
    }
}
