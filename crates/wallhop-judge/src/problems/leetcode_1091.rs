//! <https://leetcode.com/problems/shortest-path-in-binary-matrix>

use wallhop::{Diagonal, Rules};

use crate::Result;
use crate::input::{Arguments, Legend, Text};
use crate::movement::Movement;
use crate::problem::{Bounds, Case, Ends, Function, Parameter, Problem, Site};
use crate::search::{Found, Question};

const LEGEND: Legend = Legend::ONE_BLOCKS;
const PARAMETERS: &[Parameter] = &[Parameter::Table("grid")];

pub(super) static PROBLEM: Problem = Problem {
    name: "leetcode-1091",
    summary: "fewest cells with diagonal steps; either end may be blocked",
    read,
    write: |board| format!("{{\"grid\":{}}}\n", board.table(LEGEND)),
    movement: Movement {
        rules: |_| Rules::new().diagonal(Diagonal::Always).diagonal_cost(1.0),
        steps: &[(-1, -1), (-1, 0), (0, -1), (-1, 1), (1, -1), (1, 0), (0, 1), (1, 1)],
        ability: None,
    },
    question: Question::Moves,
    print: Found::cells_or_minus_one,
    check: None,
    bounds: Bounds { square: true, ends: Ends::CornersMayBeBlocked, ..Bounds::sides(1..=100) },
    samples: &[(2, 2), (3, 3)],
    allowance: None,
    function: Some(Function {
        site: Site::LeetCode,
        name: "shortestPathBinaryMatrix",
        parameters: PARAMETERS,
    }),
};

fn read(text: &Text) -> Result<Case> {
    Ok(Case::corner_to_corner(Arguments::read(text, PARAMETERS)?.grid_with_any_start(0, LEGEND)?, 0))
}
