//! <https://www.acmicpc.net/problem/14442>

use crate::Result;
use crate::input::{Legend, Lines, Text};
use crate::movement::Movement;
use crate::problem::{Bounds, Case, Problem};
use crate::search::{Found, Question};

const LEGEND: Legend = Legend::ONE_BLOCKS;

pub(super) static PROBLEM: Problem = Problem {
    name: "boj-14442",
    summary: "fewest cells with up to K breaks",
    read,
    write: |board| format!("{} {} {}\n{}", board.rows, board.cols, board.budget, board.packed(LEGEND)),
    movement: Movement::BREAK,
    question: Question::Moves,
    print: Found::cells_or_minus_one,
    check: None,
    bounds: Bounds { budget: 1..=10, ..Bounds::sides(1..=1000) },
    samples: &[(6, 4), (4, 4)],
    allowance: Some((2, 512)),
    function: None,
};

fn read(text: &Text) -> Result<Case> {
    let mut lines = Lines::new(text);
    let [rows, cols, breaks] = lines.numbers(["the height", "the width", "K"])?;
    Ok(Case::corner_to_corner(lines.packed(rows, cols, LEGEND)?, breaks))
}
