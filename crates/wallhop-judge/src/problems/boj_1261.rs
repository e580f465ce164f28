//! <https://www.acmicpc.net/problem/1261>

use crate::Result;
use crate::input::{Legend, Lines, Text};
use crate::movement::Movement;
use crate::problem::{Bounds, Case, Problem};
use crate::search::{Found, Question};

const LEGEND: Legend = Legend::ONE_BLOCKS;

pub(super) static PROBLEM: Problem = Problem {
    name: "boj-1261",
    summary: "fewest breaks, however long the route; width first",
    read,
    write: |board| format!("{} {}\n{}", board.cols, board.rows, board.packed(LEGEND)),
    movement: Movement::DIG,
    question: Question::Uses,
    print: Found::count_or_minus_one,
    check: None,
    bounds: Bounds::sides(1..=100),
    samples: &[(3, 3), (2, 4), (6, 6)],
    allowance: Some((1, 128)),
    function: None,
};

fn read(text: &Text) -> Result<Case> {
    let mut lines = Lines::new(text);
    let [cols, rows] = lines.numbers(["the width", "the height"])?;
    Ok(Case::corner_to_corner(lines.packed(rows, cols, LEGEND)?, 0))
}
