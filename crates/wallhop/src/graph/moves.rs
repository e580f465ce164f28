//! Every legal move from a cell, or into one.

use crate::route::{BY_WALKING, By};
use crate::{Ability, Cell, Diagonal, Grid, Pos, Rules, Shape};

/// The straight steps, then the diagonal ones.
const STEPS: [(i32, i32); 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// An index into `Moves`: the eight walks, the eight breaks, then the leaps.
pub(crate) type MoveId = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    /// From the starts, along the moves.
    Forward,
    /// From the goals, against the moves.
    Backward,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub offset: (i32, i32),
    pub by: By,
    /// The offset in lowest terms: moves with one heading point the same way.
    pub heading: (i8, i8),
}

/// One legal move, seen from the cell being expanded.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    /// The move's other end.
    pub index: usize,
    pub pos: Pos,
    /// The cell that the mover enters and pays for.
    pub entered: usize,
    pub slanted: bool,
    pub id: MoveId,
    pub by: By,
}

/// A line's landings in one direction. They have consecutive ids, nearest first.
#[derive(Clone, Debug)]
struct Ray {
    step: (i32, i32),
    length: i32,
    passes: [bool; 4],
    first: MoveId,
}

#[derive(Clone, Debug)]
pub(crate) struct Moves {
    all: Vec<Move>,
    /// How many of the two cells beside a diagonal step must be open, if there are such steps.
    open_sides: Option<u8>,
    breaks: Option<By>,
    rays: Vec<Ray>,
    hops: Vec<MoveId>,
}

impl Moves {
    /// The moves of `rules`, but for abilities with no uses.
    pub fn new(rules: &Rules) -> Self {
        let usable = || rules.abilities.iter().zip(0..).filter(|(ability, _)| ability.is_usable());
        let mut moves = Self {
            all: Vec::new(),
            open_sides: match rules.diagonal {
                Diagonal::Never => None,
                Diagonal::Strict => Some(2),
                Diagonal::Loose => Some(1),
                Diagonal::Always => Some(0),
            },
            breaks: usable().find(|(ability, _)| ability.shape.is_none()).map(|(_, by)| by),
            rays: Vec::new(),
            hops: Vec::new(),
        };
        for by in [BY_WALKING, moves.breaks.unwrap_or(BY_WALKING)] {
            for offset in STEPS {
                moves.add(offset, by);
            }
        }
        usable().for_each(|(ability, by)| moves.add_leaps(ability, by));
        moves
    }

    fn add(&mut self, offset: (i32, i32), by: By) -> MoveId {
        let (mut divisor, mut rest) = (offset.0.abs(), offset.1.abs());
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        self.all.push(Move { offset, by, heading: ((offset.0 / divisor) as i8, (offset.1 / divisor) as i8) });
        (self.all.len() - 1) as MoveId
    }

    fn add_leaps(&mut self, ability: &Ability, by: By) {
        if let Some(Shape::Line(length)) = ability.shape {
            let passes =
                [Cell::Open, Cell::Wall, Cell::Pit, Cell::Rock].map(|kind| ability.passes_over(kind));
            for &step in &STEPS[..4] {
                self.rays.push(Ray { step, length: length as i32, passes, first: self.all.len() as MoveId });
                for cells in 2..=length as i32 {
                    self.add((step.0 * cells, step.1 * cells), by);
                }
            }
        }
        for offset in ability.shape.iter().flat_map(Shape::hops) {
            let id = self.add(offset, by);
            self.hops.push(id);
        }
    }

    #[inline]
    pub fn get(&self, id: MoveId) -> &Move {
        &self.all[usize::from(id)]
    }

    /// The moves that are not steps.
    pub fn leaps(&self) -> &[Move] {
        &self.all[2 * STEPS.len()..]
    }

    pub fn open_sides(&self) -> Option<u8> {
        self.open_sides
    }

    pub fn only_walks(&self) -> bool {
        self.breaks.is_none() && self.leaps().is_empty()
    }

    pub fn has_diagonals(&self) -> bool {
        self.open_sides.is_some()
    }

    #[inline]
    pub fn can_stand_on(&self, kind: Cell) -> bool {
        kind == Cell::Open || (kind == Cell::Wall && self.breaks.is_some())
    }

    /// The most moves from one cell.
    pub fn fan(&self) -> usize {
        STEPS.len() + self.leaps().len()
    }

    /// Visits each move that leaves `pos` (forward) or lands on it (backward), caps aside.
    #[inline(always)]
    pub fn each(&self, grid: &Grid, pos: Pos, way: Way, mut visit: impl FnMut(Edge)) {
        let (layout, kinds) = (&grid.layout, &grid.kinds[..]);
        let here = layout.index(pos);
        let forward = way == Way::Forward;
        let sign = if forward { 1 } else { -1 };
        let shift = |(rows, cols): (i32, i32)| {
            let (rows, cols) = ((rows * sign) as isize, (cols * sign) as isize);
            let index = here.wrapping_add_signed(rows * layout.stride() as isize + cols);
            (index, Pos::new(pos.row.wrapping_add_signed(rows), pos.col.wrapping_add_signed(cols)))
        };
        let holds_mover = |kind| self.can_stand_on(kind);
        if !forward && !holds_mover(kinds[here]) {
            return;
        }

        let mut step = |id: usize| {
            let (index, other) = shift(STEPS[id]);
            if holds_mover(kinds[index]) {
                let entered = if forward { index } else { here };
                let (id, by, slanted) = match self.breaks {
                    Some(by) if kinds[entered] == Cell::Wall => (id + STEPS.len(), by, id >= 4),
                    _ => (id, BY_WALKING, id >= 4),
                };
                visit(Edge { index, pos: other, entered, slanted, id: id as MoveId, by });
            }
        };
        (0..4).for_each(&mut step);
        if let Some(needed) = self.open_sides {
            let open = |offset| u8::from(kinds[shift(offset).0] == Cell::Open);
            (4..8).filter(|&id| open((STEPS[id].0, 0)) + open((0, STEPS[id].1)) >= needed).for_each(step);
        }

        if self.leaps().is_empty() || (!forward && kinds[here] != Cell::Open) {
            return;
        }
        let mut leap = |id: MoveId| {
            let Move { offset, by, .. } = *self.get(id);
            let (index, other) = shift(offset);
            if layout.contains(other)
                && (kinds[index] == Cell::Open || (!forward && holds_mover(kinds[index])))
            {
                visit(Edge {
                    index,
                    pos: other,
                    entered: if forward { index } else { here },
                    slanted: false,
                    id,
                    by,
                });
            }
        };
        for ray in &self.rays {
            let passes = |&cells: &i32| {
                let (index, between) = shift((ray.step.0 * cells, ray.step.1 * cells));
                layout.contains(between) && ray.passes[kinds[index] as usize]
            };
            (1..ray.length).take_while(passes).for_each(|passed| leap(ray.first + passed as MoveId - 1));
        }
        self.hops.iter().copied().for_each(leap);
    }
}
