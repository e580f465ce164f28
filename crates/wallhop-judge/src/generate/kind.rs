//! The kinds of generated input.

use crate::bounds::Ends;
use crate::legend::{Count, Role};
use crate::problem::Problem;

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
    WrongHeading,
    Backtrack,
    Locked,
    DeadHeat,
    NarrowEscape,
    Crowded,
    ManyTests,
    ManyLayers,
}

const NAMES: [(Kind, &str); 24] = [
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
    (Kind::WrongHeading, "wrong-heading"),
    (Kind::Backtrack, "backtrack"),
    (Kind::Locked, "locked"),
    (Kind::DeadHeat, "dead-heat"),
    (Kind::NarrowEscape, "narrow-escape"),
    (Kind::Crowded, "crowded"),
    (Kind::ManyTests, "many-tests"),
    (Kind::ManyLayers, "many-layers"),
];

impl Kind {
    pub fn all_for(problem: &Problem) -> Vec<Self> {
        NAMES.iter().map(|&(kind, _)| kind).filter(|kind| kind.suits(problem)).collect()
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn suits(self, problem: &Problem) -> bool {
        let Problem { legend, bounds, .. } = problem;
        let has_costs = legend.has(Role::Cost);
        match self {
            Self::Random | Self::Empty | Self::Longest => true,
            Self::Full | Self::Maze | Self::Winding | Self::Serpentine => legend.has_walls(),
            Self::Sealed => !bounds.always_has_route && !problem.counts_uses() && !has_costs,
            Self::ExactBudget | Self::OverBudget => *bounds.budget.end() > 0,
            Self::EarlySpend => problem.budgets().is_some(),
            Self::Detour => problem.counts_uses(),
            Self::BlockedEnd => bounds.ends == Ends::CornersMayBeBlocked && !has_costs,
            Self::NoStart | Self::ManyStarts | Self::AllStarts => bounds.ends == Ends::Sources,
            Self::WrongHeading => problem.movement.turn_price > 0,
            Self::Backtrack => [Role::Key, Role::Sword, Role::Via].into_iter().any(|role| legend.has(role)),
            Self::Locked => legend.has(Role::Door),
            Self::DeadHeat | Self::NarrowEscape => legend.has(Role::Hazard),
            Self::Crowded => legend.marks().any(|symbol| symbol.count != Count::One),
            Self::ManyTests => bounds.most_parts > 1 && !problem.format.has_layers(),
            Self::ManyLayers => problem.format.has_layers(),
        }
    }

    /// Whether the map is drawn again and again until it shows a mistake, which takes some room.
    pub fn is_trap(self) -> bool {
        use Kind::*;
        matches!(
            self,
            EarlySpend | Detour | Winding | WrongHeading | Backtrack | Locked | DeadHeat | NarrowEscape
        )
    }

    /// Whether the kind is about no one route, so that ends and symbols may lie anywhere.
    pub fn is_loose(self) -> bool {
        use Kind::*;
        matches!(self, Random | Empty | Crowded | ManyTests | ManyLayers)
    }
}
