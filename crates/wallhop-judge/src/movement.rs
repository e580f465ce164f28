//! How a problem's mover gets about.

use wallhop::{Cap, Minimize, Rules};

/// Rows down and columns right.
pub(crate) type Offset = (isize, isize);

pub(crate) const STRAIGHT: &[Offset] = &[(-1, 0), (0, -1), (1, 0), (0, 1)];

/// The solver's rules, and the same moves spelled out so that generators can lay traps for them.
pub(crate) struct Movement {
    /// The rules for a given budget.
    pub rules: fn(Cap) -> Rules,
    pub steps: &'static [Offset],
    pub ability: Option<Special>,
}

/// The move that spends the budget.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Special {
    Break,
    /// Passes over anything and lands on an open cell.
    Leap(&'static [Offset]),
}

impl Movement {
    pub const WALK: Self = Self { rules: |_| Rules::new(), steps: STRAIGHT, ability: None };

    pub const BREAK: Self =
        Self { rules: |cap| Rules::new().breaks(cap), steps: STRAIGHT, ability: Some(Special::Break) };

    /// Any number of breaks, and as few as possible.
    pub const DIG: Self =
        Self { rules: |_| Rules::new().breaks(Cap::Unlimited).minimize(Minimize::Uses), ..Self::BREAK };

    pub fn breaks(&self) -> bool {
        self.ability == Some(Special::Break)
    }

    /// Where one use of the ability can lead.
    pub fn uses(&self) -> &'static [Offset] {
        match self.ability {
            None => &[],
            Some(Special::Break) => self.steps,
            Some(Special::Leap(offsets)) => offsets,
        }
    }
}
