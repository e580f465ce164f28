//! How a problem's mover gets about.

use wallhop::{Cap, Minimize, Pos, Rules};

/// Rows down and columns right.
pub(crate) type Offset = (isize, isize);

pub(crate) const STRAIGHT: &[Offset] = &[(-1, 0), (0, -1), (1, 0), (0, 1)];
pub(crate) const KNIGHT: &[Offset] =
    &[(-2, -1), (-1, -2), (-2, 1), (1, -2), (-1, 2), (2, -1), (1, 2), (2, 1)];

/// Where a move leads, unless that is above or left of every map.
pub(crate) fn moved(pos: Pos, (down, right): Offset) -> Option<Pos> {
    Some(Pos::new(pos.row.checked_add_signed(down)?, pos.col.checked_add_signed(right)?))
}

/// The solver's rules, and the same moves spelled out so that generators can lay traps for them.
pub(crate) struct Movement {
    /// The rules for a given budget.
    pub rules: fn(Cap) -> Rules,
    pub steps: &'static [Offset],
    pub spending: Option<Spending>,
    /// What a turn costs, in steps.
    pub turn_price: usize,
}

/// The move that spends the budget.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spending {
    Break,
    /// Passes over anything and lands on an open cell.
    Leap(&'static [Offset]),
}

impl Movement {
    pub const WALK: Self = Self { rules: |_| Rules::new(), steps: STRAIGHT, spending: None, turn_price: 0 };

    pub const BREAK: Self =
        Self { rules: |cap| Rules::new().breaks(cap), spending: Some(Spending::Break), ..Self::WALK };

    /// Any number of breaks, and as few as possible.
    pub const DIG: Self =
        Self { rules: |_| Rules::new().breaks(Cap::Unlimited).minimize(Minimize::Uses), ..Self::BREAK };

    pub fn breaks(&self) -> bool {
        self.spending == Some(Spending::Break)
    }

    /// Where one use of the ability can lead.
    pub fn uses(&self) -> &'static [Offset] {
        match self.spending {
            None => &[],
            Some(Spending::Break) => self.steps,
            Some(Spending::Leap(offsets)) => offsets,
        }
    }
}
