//! <https://leetcode.com/problems/minimum-obstacle-removal-to-reach-corner>

use crate::input::{Arguments, Legend};
use crate::movement::Movement;
use crate::problem::{Bounds, Case, Function, Parameter, Problem, Site};
use crate::search::{Found, Question};

const LEGEND: Legend = Legend::ONE_BLOCKS;
const PARAMETERS: &[Parameter] = &[Parameter::Table("grid")];

pub(super) static PROBLEM: Problem = Problem {
    name: "leetcode-2290",
    summary: "fewest breaks, however long the route",
    read: |text| Ok(Case::corner_to_corner(Arguments::read(text, PARAMETERS)?.grid(0, LEGEND)?, 0)),
    write: |board| format!("{{\"grid\":{}}}\n", board.table(LEGEND)),
    movement: Movement::DIG,
    question: Question::Uses,
    print: Found::count_or_minus_one,
    check: None,
    bounds: Bounds { cells: 2..=100_000, ..Bounds::sides(1..=100_000) },
    samples: &[(3, 3), (3, 5)],
    allowance: None,
    function: Some(Function { site: Site::LeetCode, name: "minimumObstacles", parameters: PARAMETERS }),
};
