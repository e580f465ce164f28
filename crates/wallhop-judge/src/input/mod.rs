//! The parts that the problems' readers are made of.

mod arguments;
mod lines;
mod text;

use wallhop::Cell;

pub(crate) use arguments::Arguments;
pub(crate) use lines::Lines;
pub use text::MAX_INPUT_BYTES;
pub(crate) use text::Text;

/// How a problem writes its two kinds of cell.
#[derive(Clone, Copy)]
pub(crate) struct Legend {
    pub open: u8,
    pub blocked: u8,
}

impl Legend {
    pub const ONE_BLOCKS: Self = Self { open: b'0', blocked: b'1' };
    pub const ZERO_BLOCKS: Self = Self { open: b'1', blocked: b'0' };
    pub const DRAWN: Self = Self { open: b'.', blocked: b'#' };

    pub fn symbol(self, blocked: bool) -> u8 {
        if blocked { self.blocked } else { self.open }
    }

    fn cell(self, word: &[u8]) -> Option<Cell> {
        match *word {
            [symbol] if symbol == self.open => Some(Cell::Open),
            [symbol] if symbol == self.blocked => Some(Cell::Wall),
            _ => None,
        }
    }

    fn describe(self) -> String {
        format!("{} for an open cell or {} for a blocked one", self.open as char, self.blocked as char)
    }

    fn blocked_start(self) -> String {
        let (open, blocked) = (self.open as char, self.blocked as char);
        format!("the start is blocked: in this problem {blocked} blocks a cell; write {open} there")
    }
}
