//! Reading rules back, for the project's own front ends.

use super::{Diagonal, Minimize, Rules, Shape};
use crate::Pos;

/// What the builders of [`Rules`] were given.
#[doc(hidden)]
pub struct Parts<'a> {
    pub diagonal: Diagonal,
    pub diagonal_cost: f64,
    pub minimize: Minimize,
    pub turn_price: f64,
    pub walk: bool,
    pub via: &'a [Pos],
    /// One for each ability; `break` has none.
    pub shapes: Vec<Option<&'a Shape>>,
}

impl Rules {
    #[doc(hidden)]
    pub fn parts(&self) -> Parts<'_> {
        let Self { diagonal, diagonal_cost, minimize, turn_price, walk, .. } = *self;
        let shapes = self.abilities.iter().map(|ability| ability.shape.as_ref()).collect();
        Parts { diagonal, diagonal_cost, minimize, turn_price, walk, via: &self.edits.via, shapes }
    }
}
