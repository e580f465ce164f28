//! Positions written back the way the user writes them.

use wallhop::Pos;
use wallhop_io::{Coordinates, World};

use crate::units;

#[derive(Clone, Copy)]
pub(crate) struct Positions {
    pub(crate) xy: bool,
    pub(crate) world: Option<World>,
}

impl Positions {
    /// How a Moving AI scenario writes them, whatever the flags say.
    pub(crate) const SCENARIO: Self = Self { xy: true, world: None };

    pub(crate) fn coordinates(&self) -> Coordinates {
        match self.world {
            Some(world) => Coordinates::World(world),
            None if self.xy => Coordinates::Xy,
            None => Coordinates::RowCol,
        }
    }

    /// The cell's two numbers, for JSON.
    pub(crate) fn pair(&self, pos: Pos) -> [usize; 2] {
        if self.xy { [pos.col, pos.row] } else { [pos.row, pos.col] }
    }

    /// What the user would give to `--from` for this cell.
    pub(crate) fn spell(&self, pos: Pos) -> String {
        match self.world {
            Some(world) => world.centre(pos).map(|metres| units::decimal(metres, 4)).join(","),
            None => self.pair(pos).map(|number| number.to_string()).join(","),
        }
    }

    /// "3,4", "3,4 or 5,6", "any of 7 goals".
    pub(crate) fn spell_any(&self, cells: &[Pos], noun: &str) -> String {
        if cells.len() > 3 {
            return format!("any of {}", units::count(cells.len(), noun));
        }
        cells.iter().map(|&pos| self.spell(pos)).collect::<Vec<_>>().join(" or ")
    }
}
