//! Positions and the kinds of cell.

use std::fmt;

use crate::rules::words;

/// A place on the map, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Rows below the top one.
    pub row: usize,
    /// Columns right of the first one.
    pub col: usize,
}

impl Pos {
    /// The position in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl From<(usize, usize)> for Pos {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

/// Lets one position stand wherever a list of starts or goals is taken.
impl AsRef<[Pos]> for Pos {
    fn as_ref(&self) -> &[Pos] {
        std::slice::from_ref(self)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// What a cell is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Cell {
    /// Can be walked on.
    #[default]
    Open = 0,
    /// Can be broken into or jumped over.
    Wall = 1,
    /// Can only be jumped over.
    Pit = 2,
    /// Stops breaks and jumps alike.
    Rock = 3,
}

words!(Cell, "kind of cell": Open = "open", Wall = "wall", Pit = "pit", Rock = "rock");
