//! Everything that can go wrong, with its cause and its cure.

use std::time::Duration;

use crate::{Cell, Pos};

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a question has no answer. "No route" is an answer, never an error.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's fields are the values that its message shows")]
pub enum Error {
    /// The map is empty, or larger than [`MAX_SIDE`](crate::MAX_SIDE) or [`MAX_CELLS`](crate::MAX_CELLS).
    #[error("a map of {rows} x {cols} cells {}", size_advice(*rows, *cols))]
    #[non_exhaustive]
    Size { rows: usize, cols: usize },
    /// A position lies outside the map.
    #[error("position {pos} is off the map: rows run from 0 to {} and columns from 0 to {}", rows - 1, cols - 1)]
    #[non_exhaustive]
    OffMap { pos: Pos, rows: usize, cols: usize },
    /// A start is a wall, a pit or a rock.
    #[error("start {pos} is a {cell}: a route must start on an open cell")]
    #[non_exhaustive]
    StartNotOpen { pos: Pos, cell: Cell },
    /// The list of starts or of goals is empty.
    #[error("no {end} is given: give at least one")]
    #[non_exhaustive]
    NoEnds { end: &'static str },
    /// A cell's cost is not a number from [`MIN_COST`](crate::MIN_COST) to [`MAX_COST`](crate::MAX_COST).
    #[error("cell {pos} costs {cost:?}: a cost must be a number from 1e-6 to 1e9")]
    #[non_exhaustive]
    Cost { pos: Pos, cost: f64 },
    /// A rule or an argument is wrong.
    #[error("{message}")]
    #[non_exhaustive]
    Invalid { message: String },
    /// Costs to the goals depend on what the mover would take on the way, which a search from the goals cannot know.
    #[error(
        "costs to the goals are not defined on a map with keys, pickups or cracked walls, unless the mover takes none"
    )]
    ReachToWithPickups,
    /// Sums of these costs and prices might not fit in 128 bits.
    #[error("costs and prices span too wide a range to add up on a map of this size: narrow the range")]
    Overflow,
    /// The search needs more than [`Limits::memory`](crate::Limits::memory).
    #[error("the search passed its memory limit of {}: raise the limit, or lower the caps", show_size(*limit))]
    #[non_exhaustive]
    MemoryLimit { limit: usize },
    /// The system refused memory.
    #[error("the system refused {} of memory: free some, or use a smaller map or lower caps", show_size(*bytes))]
    #[non_exhaustive]
    OutOfMemory { bytes: usize },
    /// The search ran longer than [`Limits::time`](crate::Limits::time).
    #[error("the search passed its time limit of {limit:?}: raise the limit, or lower the caps")]
    #[non_exhaustive]
    TimeLimit { limit: Duration },
    /// [`Limits::cancel_when`](crate::Limits::cancel_when) asked the search to stop.
    #[error("the search was cancelled")]
    Cancelled,
    /// A batch could not start its threads.
    #[error("could not start the threads ({cause}): ask for fewer")]
    #[non_exhaustive]
    Threads { cause: String },
}

impl Error {
    /// Whether the question was sound, but ran out of memory or time.
    pub fn is_limit(&self) -> bool {
        matches!(self, Self::MemoryLimit { .. } | Self::OutOfMemory { .. } | Self::TimeLimit { .. })
    }

    /// The error for an allocation of this size that the system refused.
    pub fn out_of_memory(bytes: usize) -> Self {
        Self::OutOfMemory { bytes }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::Invalid { message: message.into() }
    }
}

fn size_advice(rows: usize, cols: usize) -> &'static str {
    if rows == 0 || cols == 0 {
        "is empty: give it at least one row and one column"
    } else {
        "is past the limit of 268,435,456 cells (16,384 x 16,384) and 1,048,576 a side: crop it or scale it down"
    }
}

fn show_size(bytes: usize) -> String {
    bytesize::ByteSize(bytes as u64).to_string().replace(".0 ", " ")
}
