//! <https://www.acmicpc.net/problem/2178>

use crate::Result;
use crate::input::{Legend, Lines, Text};
use crate::movement::Movement;
use crate::problem::{Bounds, Case, Problem};
use crate::search::{Found, Question};

const LEGEND: Legend = Legend::ZERO_BLOCKS;

pub(super) static PROBLEM: Problem = Problem {
    name: "boj-2178",
    summary: "fewest cells through a maze where 0 is the wall",
    read,
    write: |board| format!("{} {}\n{}", board.rows, board.cols, board.packed(LEGEND)),
    movement: Movement::WALK,
    question: Question::Moves,
    print: Found::cells_or_minus_one,
    check: None,
    bounds: Bounds { always_has_route: true, ..Bounds::sides(2..=100) },
    samples: &[(4, 6), (2, 25), (7, 7)],
    allowance: Some((1, 192)),
    function: None,
};

fn read(text: &Text) -> Result<Case> {
    let mut lines = Lines::new(text);
    let [rows, cols] = lines.numbers(["the height", "the width"])?;
    Ok(Case::corner_to_corner(lines.packed(rows, cols, LEGEND)?, 0))
}
