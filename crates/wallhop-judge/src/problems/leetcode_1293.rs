//! <https://leetcode.com/problems/shortest-path-in-a-grid-with-obstacles-elimination>

use crate::bounds::Bounds;
use crate::format::{Format, Function, Parameter};
use crate::movement::Movement;
use crate::problem::Problem;

pub(super) static PROBLEM: Problem = Problem {
    name: "leetcode-1293",
    summary: "fewest moves with up to k breaks",
    format: Format::Function(Function::new(
        "shortestPath",
        &[Parameter::Table("grid"), Parameter::Number("k")],
    )),
    movement: Movement::BREAK,
    bounds: Bounds {
        budget: 1..=40 * 40,
        mend: |board| board.budget = board.budget.min(board.cells()),
        ..Bounds::sides(1..=40)
    },
    samples: &[(5, 3), (3, 3)],
    ..Problem::USUAL
};
