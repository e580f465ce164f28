//! <https://school.programmers.co.kr/learn/courses/30/lessons/1844>

use crate::input::{Arguments, Legend};
use crate::movement::Movement;
use crate::problem::{Bounds, Case, Function, Parameter, Problem, Site};
use crate::search::{Found, Question};

const LEGEND: Legend = Legend::ZERO_BLOCKS;
const PARAMETERS: &[Parameter] = &[Parameter::Table("maps")];

pub(super) static PROBLEM: Problem = Problem {
    name: "programmers-1844",
    summary: "fewest cells through a maze where 0 is the wall, or -1",
    read: |text| Ok(Case::corner_to_corner(Arguments::read(text, PARAMETERS)?.grid(0, LEGEND)?, 0)),
    write: |board| format!("{{\"maps\":{}}}\n", board.table(LEGEND)),
    movement: Movement::WALK,
    question: Question::Moves,
    print: Found::cells_or_minus_one,
    check: None,
    bounds: Bounds { cells: 2..=usize::MAX, ..Bounds::sides(1..=100) },
    samples: &[(5, 5)],
    allowance: None,
    function: Some(Function { site: Site::Programmers, name: "solution", parameters: PARAMETERS }),
};
