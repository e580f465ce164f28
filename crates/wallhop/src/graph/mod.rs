//! The rules and the map seen as a weighted graph, for the engines that answer any question.

mod bound;
mod key;
mod moves;
mod scale;
mod weights;

pub(crate) use bound::Bound;
pub(crate) use key::Key;
pub(crate) use moves::{Edge, MoveId, Moves, Way};
pub(crate) use scale::{Ratio, Scale};
pub(crate) use weights::{ANY_USES, NO_USES, Order, Packing, Uses, Weights};
