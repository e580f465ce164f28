//! <https://www.acmicpc.net/problem/2206>

use crate::Result;
use crate::input::{Legend, Lines, Text};
use crate::movement::Movement;
use crate::problem::{Bounds, Case, Problem};
use crate::search::{Found, Question};

const LEGEND: Legend = Legend::ONE_BLOCKS;
const BREAKS: usize = 1;

pub(super) static PROBLEM: Problem = Problem {
    name: "boj-2206",
    summary: "fewest cells with one break",
    read,
    write: |board| format!("{} {}\n{}", board.rows, board.cols, board.packed(LEGEND)),
    movement: Movement::BREAK,
    question: Question::Moves,
    print: Found::cells_or_minus_one,
    check: None,
    bounds: Bounds { budget: BREAKS..=BREAKS, ..Bounds::sides(1..=1000) },
    samples: &[(6, 4), (4, 4)],
    allowance: Some((2, 192)),
    function: None,
};

fn read(text: &Text) -> Result<Case> {
    let mut lines = Lines::new(text);
    let [rows, cols] = lines.numbers(["the height", "the width"])?;
    Ok(Case::corner_to_corner(lines.packed(rows, cols, LEGEND)?, BREAKS))
}
