//! <https://leetcode.com/problems/shortest-path-in-a-grid-with-obstacles-elimination>

use crate::Result;
use crate::input::{Arguments, Legend, Text};
use crate::movement::Movement;
use crate::problem::{Bounds, Case, Function, Parameter, Problem, Site};
use crate::search::{Found, Question};

const LEGEND: Legend = Legend::ONE_BLOCKS;
const PARAMETERS: &[Parameter] = &[Parameter::Table("grid"), Parameter::Number("k")];

pub(super) static PROBLEM: Problem = Problem {
    name: "leetcode-1293",
    summary: "fewest moves with up to k breaks",
    read,
    write: |board| format!("{{\"grid\":{},\"k\":{}}}\n", board.table(LEGEND), board.budget),
    movement: Movement::BREAK,
    question: Question::Moves,
    print: Found::count_or_minus_one,
    check: None,
    bounds: Bounds {
        budget: 1..=40 * 40,
        mend: |board| board.budget = board.budget.min(board.cells()),
        ..Bounds::sides(1..=40)
    },
    samples: &[(5, 3), (3, 3)],
    allowance: None,
    function: Some(Function { site: Site::LeetCode, name: "shortestPath", parameters: PARAMETERS }),
};

fn read(text: &Text) -> Result<Case> {
    let arguments = Arguments::read(text, PARAMETERS)?;
    Ok(Case::corner_to_corner(arguments.grid(0, LEGEND)?, arguments.count(1)?))
}
