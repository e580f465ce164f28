//! Inputs that are legal under a problem's own limits, and the same for a seed on every machine.

mod board;
mod dice;
mod kind;
mod layouts;
mod probe;
mod recipe;
mod selection;
#[cfg(test)]
mod tests;
mod traps;

pub(crate) use board::Board;
pub(crate) use dice::Dice;
pub(crate) use kind::Kind;
pub(crate) use recipe::Recipe;
pub(crate) use selection::{edge_cases, every, extremes, small};

use crate::{Error, Problem, Result};

impl Problem {
    /// The names of the kinds of input that [`generate`](Self::generate) makes for this problem.
    pub fn kinds(&self) -> Vec<&'static str> {
        Kind::all_for(self).into_iter().map(Kind::name).collect()
    }

    /// A legal input. The seed chooses what is not given: the kind, and a small size in rows and columns.
    pub fn generate(&self, seed: u64, kind: Option<&str>, size: Option<(usize, usize)>) -> Result<String> {
        if let Some((rows, cols)) = size.filter(|&size| !self.bounds.allows_size(size)) {
            let (name, allowed) = (self.name, self.bounds.describe_sizes());
            return Err(Error::Invalid(format!("{name} has no {rows}x{cols} inputs; ask for {allowed}")));
        }
        let (dice, kinds) = (&mut Dice::new(seed), Kind::all_for(self));
        let drawn = if dice.percent(50) { Kind::Random } else { dice.pick(&kinds) };
        let kind = match kind {
            None => drawn,
            Some(name) => kinds.into_iter().find(|kind| kind.name() == name).ok_or_else(|| {
                let kinds = self.kinds().join(", ");
                Error::Invalid(format!(
                    "{} has no inputs of the kind {name:?}; choose one of {kinds}",
                    self.name
                ))
            })?,
        };
        let small = (dice.within(4..=10), dice.within(4..=10));
        let mut recipe = Recipe::new(kind, size.unwrap_or(small), dice);
        let board =
            if size.is_none() && kind.is_trap() { recipe.bake_smallest(self) } else { recipe.bake(self) };
        Ok((self.write)(&board))
    }
}
