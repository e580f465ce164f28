//! The kinds of generated input.

use crate::problem::{Ends, Problem};
use crate::search::Question;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Random,
    Empty,
    Full,
    Maze,
    Sealed,
    ExactBudget,
    OverBudget,
    EarlySpend,
    Detour,
    Winding,
    Serpentine,
    Longest,
    BlockedEnd,
    NoStart,
    ManyStarts,
    AllStarts,
}

const NAMES: [(Kind, &str); 16] = [
    (Kind::Random, "random"),
    (Kind::Empty, "empty"),
    (Kind::Full, "full"),
    (Kind::Maze, "maze"),
    (Kind::Sealed, "sealed"),
    (Kind::ExactBudget, "exact-budget"),
    (Kind::OverBudget, "over-budget"),
    (Kind::EarlySpend, "early-spend"),
    (Kind::Detour, "detour"),
    (Kind::Winding, "winding"),
    (Kind::Serpentine, "serpentine"),
    (Kind::Longest, "longest"),
    (Kind::BlockedEnd, "blocked-end"),
    (Kind::NoStart, "no-start"),
    (Kind::ManyStarts, "many-starts"),
    (Kind::AllStarts, "all-starts"),
];

impl Kind {
    pub fn all_for(problem: &Problem) -> Vec<Self> {
        NAMES.iter().map(|&(kind, _)| kind).filter(|kind| kind.suits(problem)).collect()
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn suits(self, problem: &Problem) -> bool {
        let counts_uses = problem.question == Question::Uses;
        match self {
            Self::Random | Self::Empty | Self::Full | Self::Maze => true,
            Self::Winding | Self::Serpentine | Self::Longest => true,
            Self::Sealed => !problem.bounds.always_has_route && !counts_uses,
            Self::ExactBudget | Self::OverBudget | Self::EarlySpend => problem.has_budget(),
            Self::Detour => counts_uses,
            Self::BlockedEnd => problem.bounds.ends == Ends::CornersMayBeBlocked,
            Self::NoStart | Self::ManyStarts | Self::AllStarts => problem.bounds.ends == Ends::Sources,
        }
    }

    /// Whether the map is drawn again and again until it shows a flaw, which takes some room.
    pub fn is_trap(self) -> bool {
        matches!(self, Self::EarlySpend | Self::Detour | Self::Winding)
    }
}
