//! Breadth-first search from both ends, with one byte a cell for each end. It serves four neighbours, unit costs
//! and either breaks or jumps.
//!
//! Arrivals come in order of moves, so a later one matters only if it has more uses left; the byte holds the
//! most so far. A route of a + b moves exists just when some cell has been reached within a moves of a start and b
//! of a goal with enough uses left between the two. The end with the smaller frontier goes next, so a sealed end
//! settles the question as soon as its pocket is used up.

use std::ops::Range;

use super::{Answer, Budget};
use crate::graph::Key;
use crate::grid::Layout;
use crate::limits::{Meter, reserve, zeroed};
use crate::route::{BY_WALKING, Stop};
use crate::solver::Question;
use crate::{Cell, Grid, Result};

/// A mover's strength is its uses left plus 1. It enters a cell only if it is stronger than the cell's mark.
type Marks = [u8; 2];
const BLOCKED: u8 = u8::MAX;
/// An entry is a cell's index above the strength with which it was entered.
const STRENGTH_BITS: u32 = 8;
/// States that one end searches before the other gets its turn.
const TURN: usize = 512;
/// A narrower frontier is mostly corridors, where branches are predicted well and beat branch-free code.
const WIDE: usize = 48;

pub(crate) enum Finding {
    Settled(Option<Answer>),
    OutOfPatience,
}

#[derive(Default)]
pub(crate) struct Dominance {
    board: Board,
    narrow: [Frontier<u32>; 2],
    wide: [Frontier<u64>; 2],
}

impl Dominance {
    pub fn suits(budget: Budget) -> bool {
        budget.breaks.min(budget.jumps) == 0 && budget.breaks + budget.jumps < u32::from(BLOCKED) - 1
    }

    /// Gives up after about `patience` states.
    pub fn search(
        &mut self,
        question: Question,
        budget: Budget,
        with_route: bool,
        patience: usize,
        meter: &mut Meter,
    ) -> Result<Finding> {
        let mut run = Run { board: &mut self.board, grid: question.grid, budget, with_route };
        if question.grid.layout.len() < 1 << (u32::BITS - STRENGTH_BITS) {
            run.search(&mut self.narrow, question, patience, meter)
        } else {
            run.search(&mut self.wide, question, patience, meter)
        }
    }
}

/// The marks. Rows are made ready as the search nears them, so a short one does not pay for the whole map.
#[derive(Default)]
struct Board {
    marks: Vec<Marks>,
    /// For each end, the lines of the table, border included, that are ready.
    ready: [Range<usize>; 2],
}

impl Board {
    fn prepare(&mut self, end: usize, wanted: Range<usize>, grid: &Grid, wall_mark: u8) {
        let (own, other) = (self.ready[end].clone(), self.ready[1 - end].clone());
        let own = if own.is_empty() { wanted.start..wanted.start } else { own };
        let stride = grid.layout.stride();
        for line in (wanted.start..own.start).chain(own.end..wanted.end).filter(|line| !other.contains(line))
        {
            let cells = line * stride..(line + 1) * stride;
            for (marks, &kind) in self.marks[cells.clone()].iter_mut().zip(&grid.kinds[cells]) {
                let mark = if kind == Cell::Wall { wall_mark } else { BLOCKED };
                *marks = [if kind == Cell::Open { 0 } else { mark }; 2];
            }
        }
        self.ready[end] = wanted;
    }
}

/// One end's states, a level after another.
#[derive(Default)]
struct Frontier<E> {
    entries: Vec<E>,
    /// The newest level.
    head: usize,
    tail: usize,
    /// Where each earlier level begins. Kept only for a route; without one, old levels are dropped.
    levels: Vec<usize>,
    depth: usize,
    /// The depth up to which the board is ready.
    ready_depth: usize,
    /// The lines of the table that hold this end's cells.
    home: Range<usize>,
}

/// The best meeting at one depth: the greatest sum of strengths, and its cell.
type Meeting = (u32, usize);

struct Run<'a> {
    board: &'a mut Board,
    grid: &'a Grid,
    budget: Budget,
    with_route: bool,
}

#[inline(always)]
fn unpack<E: Key>(entry: E) -> (usize, u8) {
    let entry = entry.into() as u64;
    ((entry >> STRENGTH_BITS) as usize, entry as u8)
}

#[inline(always)]
fn pack<E: Key>(index: usize, strength: u8) -> E {
    E::narrow(((index as u64) << STRENGTH_BITS | u64::from(strength)).into())
}

impl Run<'_> {
    fn full_strength(&self) -> u8 {
        (self.budget.breaks + self.budget.jumps + 1) as u8
    }

    fn search<E: Key>(
        &mut self,
        ends: &mut [Frontier<E>; 2],
        question: Question,
        patience: usize,
        meter: &mut Meter,
    ) -> Result<Finding> {
        let layout = self.grid.layout;
        let board_bytes = layout.len() * size_of::<Marks>();
        meter.hold(board_bytes)?;
        if self.board.marks.len() < layout.len() {
            self.board.marks = zeroed(layout.len())?;
        }
        self.board.ready = Default::default();
        for (end, cells) in [question.starts, question.goals].into_iter().enumerate() {
            let frontier = &mut ends[end];
            frontier.home =
                cells[0].row + Layout::BORDER_ROWS..cells[cells.len() - 1].row + Layout::BORDER_ROWS + 1;
            (frontier.head, frontier.tail, frontier.depth, frontier.ready_depth) = (0, 0, 0, 0);
            frontier.levels.clear();
            self.widen(end, frontier);
            frontier.make_room(cells.len())?;
            for index in cells.iter().map(|&pos| layout.index(pos)) {
                if self.full_strength() > self.board.marks[index][end] {
                    self.board.marks[index][end] = self.full_strength();
                    frontier.entries[frontier.tail] = pack(index, self.full_strength());
                    frontier.tail += 1;
                }
            }
        }

        let mut states = 0;
        while states < patience {
            let end = usize::from(ends[1].width() < ends[0].width());
            let fan = if self.budget.jumps > 0 { 8 } else { 4 };
            let room = fan * (ends[end].width() + TURN);
            let held =
                |frontier: &Frontier<E>| frontier.tail * size_of::<E>() + size_of_val(&frontier.levels[..]);
            meter.hold(board_bytes + held(&ends[0]) + held(&ends[1]) + room * size_of::<E>())?;
            let frontier = &mut ends[end];
            if frontier.width() == 0 {
                return Ok(Finding::Settled(None));
            }
            if frontier.depth == frontier.ready_depth {
                self.widen(end, frontier);
            }
            if !self.with_route {
                frontier.entries.copy_within(frontier.head..frontier.tail, 0);
                (frontier.head, frontier.tail) = (0, frontier.width());
            }
            frontier.make_room(room)?;
            let first = frontier.head;
            let meeting = match (end, self.budget.jumps > 0) {
                (0, false) => self.advance::<E, 0, false>(frontier),
                (_, false) => self.advance::<E, 1, false>(frontier),
                (0, true) => self.advance::<E, 0, true>(frontier),
                (_, true) => self.advance::<E, 1, true>(frontier),
            };
            states += frontier.head - first;
            meter.work((frontier.head - first) / 16)?;
            if let Some(meeting) = meeting {
                return Ok(Finding::Settled(Some(self.answer(ends, meeting))));
            }
        }
        Ok(Finding::OutOfPatience)
    }

    /// Makes the board ready for twice the depth.
    fn widen<E>(&mut self, end: usize, frontier: &mut Frontier<E>) {
        let depth = (2 * frontier.depth).max(8);
        let reach = (depth + 1) * if self.budget.jumps > 0 { 2 } else { 1 };
        let lines = self.grid.rows() + 2 * Layout::BORDER_ROWS;
        let wanted = frontier.home.start.saturating_sub(reach)..lines.min(frontier.home.end + reach);
        frontier.ready_depth = if wanted.len() == lines { usize::MAX } else { depth };
        self.board.prepare(end, wanted, self.grid, if self.budget.breaks > 0 { 1 } else { BLOCKED });
    }

    /// Expands whole levels for one turn, or up to the level that meets the other end.
    #[inline(never)]
    fn advance<E: Key, const END: usize, const JUMPS: bool>(
        &mut self,
        frontier: &mut Frontier<E>,
    ) -> Option<Meeting> {
        let (kinds, stride) = (&self.grid.kinds[..], self.grid.layout.stride());
        let marks = &mut self.board.marks[..kinds.len()];
        let entries = &mut frontier.entries[..];
        let (mut head, mut tail, mut depth) = (frontier.head, frontier.tail, frontier.depth);
        let (turn_end, ready_depth) = (head + TURN, frontier.ready_depth);
        let mut meeting = (u32::from((self.budget.breaks + self.budget.jumps + 1) as u8), 0);
        let steps = [1, stride, 1_usize.wrapping_neg(), stride.wrapping_neg()];

        macro_rules! level {
            ($enter:ident) => {
                for at in head..tail {
                    let (index, entered_with) = unpack(entries[at]);
                    let strength = entered_with - kinds[index] as u8;
                    let together = u32::from(strength) + u32::from(marks[index][1 - END]);
                    if together > meeting.0 {
                        meeting = (together, index);
                    }
                    for step in steps {
                        $enter(
                            &mut marks[index.wrapping_add(step)][END],
                            index.wrapping_add(step),
                            strength,
                            entries,
                            &mut tail,
                        );
                    }
                    if JUMPS && strength > 1 {
                        for step in steps {
                            let (over, landing) =
                                (index.wrapping_add(step), index.wrapping_add(step).wrapping_add(step));
                            let strength = if kinds[over] == Cell::Rock { 0 } else { strength - 1 };
                            $enter(&mut marks[landing][END], landing, strength, entries, &mut tail);
                        }
                    }
                }
            };
        }
        while head < tail && head < turn_end && depth < ready_depth {
            let level_end = tail;
            if tail - head < WIDE {
                level!(enter_if_stronger);
            } else {
                level!(enter_without_branch);
            }
            if meeting.1 != 0 {
                tail = level_end;
                break;
            }
            if self.with_route {
                frontier.levels.push(head);
            }
            (head, depth) = (level_end, depth + 1);
        }
        (frontier.head, frontier.tail, frontier.depth) = (head, tail, depth);
        (meeting.1 != 0).then_some(meeting)
    }

    fn answer<E: Key>(&self, ends: &[Frontier<E>; 2], (_, index): Meeting) -> Answer {
        let moves = ends[0].depth + ends[1].depth;
        let mut stops = Vec::new();
        if self.with_route {
            stops.reserve_exact(moves + 1);
            let mut visit = |index: usize| stops.push(Stop::new(self.grid.layout.pos(index), BY_WALKING));
            visit(index);
            self.retrace(&ends[0], index, &mut visit);
            stops.reverse();
            self.retrace(&ends[1], index, |index| {
                stops.push(Stop::new(self.grid.layout.pos(index), BY_WALKING))
            });
            self.budget.name_moves(self.grid, &mut stops);
        }
        Answer { cost: moves as f64, stops }
    }

    /// Visits the cells from the meeting back to an end, finding each in the level before.
    fn retrace<E: Key>(&self, frontier: &Frontier<E>, mut index: usize, mut visit: impl FnMut(usize)) {
        let (kinds, stride) = (&self.grid.kinds, self.grid.layout.stride());
        let newest = frontier.entries[frontier.head..frontier.tail].iter().map(|&entry| unpack(entry));
        let mut needed = newest.filter(|entry| entry.0 == index).map(|entry| entry.1).max().unwrap_or(0);
        let mut level_end = frontier.head;
        for &level in frontier.levels.iter().rev() {
            let leads_here = |&(from, entered_with): &(usize, u8)| {
                let gap = from.abs_diff(index);
                gap <= 2 * stride && {
                    let strength = entered_with - kinds[from] as u8;
                    let jumps = self.budget.jumps > 0 && (gap == 2 || gap == 2 * stride);
                    ((gap == 1 || gap == stride) && strength >= needed)
                        || (jumps && strength > needed && kinds[from.midpoint(index)] != Cell::Rock)
                }
            };
            let mut earlier = frontier.entries[level..level_end].iter().map(|&entry| unpack(entry));
            (index, needed) = earlier.find(leads_here).expect("every entry was made from the level before");
            visit(index);
            level_end = level;
        }
    }
}

#[inline(always)]
fn enter_if_stronger<E: Key>(mark: &mut u8, index: usize, strength: u8, entries: &mut [E], tail: &mut usize) {
    if strength > *mark {
        *mark = strength;
        entries[*tail] = pack(index, strength);
        *tail += 1;
    }
}

#[inline(always)]
fn enter_without_branch<E: Key>(
    mark: &mut u8,
    index: usize,
    strength: u8,
    entries: &mut [E],
    tail: &mut usize,
) {
    entries[*tail] = pack(index, strength);
    *tail += usize::from(strength > *mark);
    *mark = strength.max(*mark);
}

impl<E: Key> Frontier<E> {
    fn width(&self) -> usize {
        self.tail - self.head
    }

    fn make_room(&mut self, more: usize) -> Result<()> {
        if let Some(lacking) = (self.tail + more).checked_sub(self.entries.len()) {
            reserve(&mut self.entries, lacking)?;
            self.entries.resize(self.tail + more, E::ZERO);
        }
        reserve(&mut self.levels, TURN)
    }
}
