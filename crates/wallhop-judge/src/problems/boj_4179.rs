//! <https://www.acmicpc.net/problem/4179>

use crate::bounds::{Bounds, Ends};
use crate::legend::{Count, Legend, Role, Symbol};
use crate::problem::Problem;
use crate::search::Question;

pub(super) static PROBLEM: Problem = Problem {
    name: "boj-4179",
    summary: "minutes to get off the map ahead of a spreading fire",
    note: Some("The fire spreads from the pits. The step off the map takes one more minute."),
    legend: Legend::new(".", "#", &[Symbol::start("J"), Symbol::new("F", Role::Hazard, Count::Any, "fire")]),
    question: Question::Escape { spares_goals: false },
    print: |found| found.printed(|moves| moves + 1, "IMPOSSIBLE"),
    bounds: Bounds { ends: Ends::ToEdge, ..Bounds::sides(1..=1000) },
    samples: &[(4, 4)],
    allowance: Some((1, 256)),
    ..Problem::USUAL
};
