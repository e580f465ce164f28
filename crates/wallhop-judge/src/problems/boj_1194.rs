//! <https://www.acmicpc.net/problem/1194>

use crate::bounds::{Bounds, Ends};
use crate::legend::{Count, Legend, Role, Symbol};
use crate::problem::Problem;

pub(super) static PROBLEM: Problem = Problem {
    name: "boj-1194",
    summary: "fewest moves to any exit, with keys and doors",
    legend: Legend::new(
        ".",
        "#",
        &[
            Symbol::start("0"),
            Symbol::new("1", Role::Goal, Count::AtLeastOne, "goal"),
            Symbol::new("abcdef", Role::Key, Count::Any, "key"),
            Symbol::new("ABCDEF", Role::Door, Count::Any, "door"),
        ],
    ),
    bounds: Bounds { cells: 2..=usize::MAX, ends: Ends::Anywhere, ..Bounds::sides(1..=50) },
    samples: &[(1, 7), (5, 5), (7, 8), (3, 4), (4, 5)],
    allowance: Some((2, 128)),
    ..Problem::USUAL
};
