//! A route, move by move.

use std::fmt;
use std::sync::Arc;

use crate::Pos;
use crate::rules::{BREAK, JUMP, MAX_ABILITIES, WALK};

/// The index of an ability in its rules, or `BY_WALKING`.
pub(crate) type By = u8;
/// One past the abilities, and past the `break` that `needs` may add to them.
pub(crate) const BY_WALKING: By = MAX_ABILITIES as By + 1;

/// How one move is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action<'a> {
    /// A step to an open neighbour.
    Walk,
    /// A step into a wall.
    Break,
    /// A jump of two cells.
    Jump,
    /// A use of the [`Ability`](crate::Ability) with this name.
    Ability(&'a str),
}

impl<'a> Action<'a> {
    /// `walk`, `break`, `jump` or the ability's name.
    pub fn name(self) -> &'a str {
        match self {
            Self::Walk => WALK,
            Self::Break => BREAK,
            Self::Jump => JUMP,
            Self::Ability(name) => name,
        }
    }

    pub(crate) fn of(by: By, names: &'a [String]) -> Self {
        match names.get(usize::from(by)).map(String::as_str) {
            None => Self::Walk,
            Some(BREAK) => Self::Break,
            Some(JUMP) => Self::Jump,
            Some(name) => Self::Ability(name),
        }
    }
}

impl fmt::Display for Action<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One move of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step<'a> {
    /// Where it lands.
    pub to: Pos,
    /// How it is made.
    pub by: Action<'a>,
}

/// A cell of a route and the move that entered it, in a third of a `Step`'s size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stop {
    row: u32,
    col: u32,
    pub by: By,
}

impl Stop {
    #[inline]
    pub fn new(pos: Pos, by: By) -> Self {
        Self { row: pos.row as u32, col: pos.col as u32, by }
    }

    #[inline]
    pub fn pos(self) -> Pos {
        Pos::new(self.row as usize, self.col as usize)
    }
}

/// A legal way from a start to a goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    cost: f64,
    /// Never empty: the first is the start, entered by walking.
    stops: Vec<Stop>,
    names: Arc<[String]>,
    uses: [usize; MAX_ABILITIES],
}

impl Route {
    pub(crate) fn new(cost: f64, stops: Vec<Stop>, names: &Arc<[String]>) -> Self {
        let mut uses = [0; MAX_ABILITIES];
        for stop in stops.iter().filter(|stop| stop.by != BY_WALKING) {
            uses[usize::from(stop.by)] += 1;
        }
        Self { cost, stops, names: Arc::clone(names), uses }
    }

    /// The costs of the cells entered, plus the prices of the abilities used.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// The number of moves. It is 0 when the start is a goal.
    pub fn moves(&self) -> usize {
        self.stops.len() - 1
    }

    /// Where it begins.
    pub fn start(&self) -> Pos {
        self.stops[0].pos()
    }

    /// Where it ends.
    pub fn end(&self) -> Pos {
        self.stops[self.moves()].pos()
    }

    /// Every cell that the mover stands on, the start included.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Pos> + DoubleEndedIterator + Clone + '_ {
        self.stops.iter().map(|stop| stop.pos())
    }

    /// Every move, in order.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = Step<'_>> + DoubleEndedIterator + Clone {
        self.stops[1..].iter().map(|stop| Step { to: stop.pos(), by: Action::of(stop.by, &self.names) })
    }

    /// How often it uses each ability of the rules, in their order, unused ones included.
    pub fn uses(&self) -> impl ExactSizeIterator<Item = (&str, usize)> + Clone {
        self.names.iter().map(String::as_str).zip(self.uses)
    }

    /// The uses of all abilities, added up.
    pub fn total_uses(&self) -> usize {
        self.uses.iter().sum()
    }

    pub(crate) fn first_move(&self) -> Option<Stop> {
        self.stops.get(1).copied()
    }
}
