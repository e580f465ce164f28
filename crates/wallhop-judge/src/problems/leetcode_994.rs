//! <https://leetcode.com/problems/rotting-oranges>

use crate::bounds::{Bounds, Ends};
use crate::format::{Format, Function, Parameter};
use crate::legend::{Count, Legend, Role, Symbol};
use crate::problem::Problem;
use crate::search::Question;

pub(super) static PROBLEM: Problem = Problem {
    name: "leetcode-994",
    summary: "minutes until rot has spread to every orange; 0 is an empty cell",
    format: Format::Function(Function::new("orangesRotting", &[Parameter::Table("grid")])),
    legend: Legend {
        nouns: ["a fresh orange", "an empty cell"],
        ..Legend::new("1", "0", &[Symbol::new("2", Role::Start, Count::Any, "rotten orange")])
    },
    question: Question::Farthest,
    bounds: Bounds { ends: Ends::Sources, ..Bounds::sides(1..=10) },
    samples: &[(3, 3), (1, 2)],
    ..Problem::USUAL
};
