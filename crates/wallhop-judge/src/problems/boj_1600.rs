//! <https://www.acmicpc.net/problem/1600>

use wallhop::{Ability, Rules, Shape};

use crate::Result;
use crate::input::{Legend, Lines, Text};
use crate::movement::{Movement, Offset, Special};
use crate::problem::{Bounds, Case, Problem};
use crate::search::{Found, Question};

const LEGEND: Legend = Legend::ONE_BLOCKS;
const KNIGHT: &[Offset] = &[(-2, -1), (-1, -2), (-2, 1), (1, -2), (-1, 2), (2, -1), (1, 2), (2, 1)];

pub(super) static PROBLEM: Problem = Problem {
    name: "boj-1600",
    summary: "fewest moves with up to K knight moves; width first",
    read,
    write: |board| format!("{}\n{} {}\n{}", board.budget, board.cols, board.rows, board.spaced(LEGEND)),
    movement: Movement {
        rules: |cap| Rules::new().ability(Ability::new("knight", Shape::Knight).uses(cap)),
        ability: Some(Special::Leap(KNIGHT)),
        ..Movement::WALK
    },
    question: Question::Moves,
    print: Found::count_or_minus_one,
    check: None,
    bounds: Bounds { budget: 0..=30, ..Bounds::sides(1..=200) },
    samples: &[(4, 4), (2, 5)],
    allowance: Some((2, 256)),
    function: None,
};

fn read(text: &Text) -> Result<Case> {
    let mut lines = Lines::new(text);
    let [knight_moves] = lines.numbers(["K"])?;
    let [cols, rows] = lines.numbers(["the width", "the height"])?;
    Ok(Case::corner_to_corner(lines.spaced(rows, cols, LEGEND)?, knight_moves))
}
