//! <https://www.acmicpc.net/problem/3055>

use crate::bounds::{Bounds, Ends};
use crate::legend::{Count, Legend, Role, Symbol};
use crate::problem::Problem;
use crate::search::Question;

pub(super) static PROBLEM: Problem = Problem {
    name: "boj-3055",
    summary: "minutes to a den ahead of spreading water",
    note: Some("The water spreads from the pits, and never into the goal."),
    legend: Legend::new(
        ".",
        "X",
        &[Symbol::start("S"), Symbol::goal("D"), Symbol::new("*", Role::Hazard, Count::Any, "spring")],
    ),
    question: Question::Escape { spares_goals: true },
    print: |found| found.count_or("KAKTUS"),
    bounds: Bounds { cells: 2..=usize::MAX, ends: Ends::Anywhere, ..Bounds::sides(1..=50) },
    samples: &[(3, 3), (3, 6), (5, 4)],
    allowance: Some((1, 128)),
    ..Problem::USUAL
};
