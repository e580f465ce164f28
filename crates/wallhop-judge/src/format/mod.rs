//! Reads and writes inputs. A problem declares its format, and both directions follow from that.

mod arguments;
mod cells;
mod function;
mod lines;
mod program;
mod text;

pub(crate) use arguments::{Arguments, Parameter};
pub(crate) use function::Function;
pub(crate) use program::{Number, Program, Tests};
pub use text::MAX_INPUT_BYTES;
pub(crate) use text::Text;

use crate::board::Board;
use crate::bounds::Bounds;
use crate::case::Case;
use crate::error::Result;
use crate::legend::Legend;

pub(crate) enum Format {
    /// Lines on standard input.
    Program(Program),
    /// Arguments: the map, and then the budget if there is one.
    Function(Function),
    /// Arguments that give the map in some other way.
    OwnFunction { function: Function, read: fn(&Arguments) -> Result<Case>, write: fn(&Board) -> String },
}

impl Format {
    pub fn function(&self) -> Option<&Function> {
        match self {
            Self::Program(_) => None,
            Self::Function(function) | Self::OwnFunction { function, .. } => Some(function),
        }
    }

    /// Whether the parts of an input are layers of one map, as opposed to tests.
    pub fn has_layers(&self) -> bool {
        matches!(self, Self::Program(program) if program.has(Number::Layers))
    }

    /// Hands over each test as soon as it is read.
    pub fn read(
        &self,
        text: &Text,
        legend: &Legend,
        bounds: &Bounds,
        take: &mut dyn FnMut(Case) -> Result<()>,
    ) -> Result<()> {
        match self {
            Self::Program(program) => program.read(text, legend, bounds, take),
            Self::Function(function) => take(function.read(text, legend, bounds)?),
            Self::OwnFunction { function, read, .. } => {
                take(read(&Arguments::read(text, function.parameters)?)?)
            }
        }
    }

    pub fn write(&self, board: &Board, legend: &Legend) -> String {
        match self {
            Self::Program(program) => program.write(board, legend),
            Self::Function(function) => function.write(board, legend),
            Self::OwnFunction { write, .. } => write(board),
        }
    }
}
