//! The order in which a stress test tries its cases.
//!
//! Starting a Java program takes a tenth of a second, so half a minute holds only some two hundred
//! cases. Each known mistake must show within the first hundred: the samples' sizes, tiny maps of every
//! kind, then the extremes. A mix of all kinds and sizes follows without end.

use super::{Board, Dice, Kind, Recipe, probe};
use crate::problem::Problem;

const LARGEST: usize = usize::MAX >> 2;

pub(crate) struct Schedule {
    problem: &'static Problem,
    dice: Dice,
    opening: std::vec::IntoIter<Recipe>,
}

impl Schedule {
    pub fn new(problem: &'static Problem, seed: u64) -> Self {
        let mut plan = Opening { problem, dice: Dice::new(seed), recipes: Vec::new() };
        plan.tiny_maps();
        plan.extremes();
        Self { problem, dice: plan.dice, opening: plan.recipes.into_iter() }
    }

    /// How many of the planned cases are still to come.
    pub fn planned(&self) -> usize {
        self.opening.len()
    }

    pub fn next_case(&mut self) -> (Recipe, Board) {
        let mut recipe = self.opening.next().unwrap_or_else(|| self.mixed());
        let board = match recipe.size {
            (0, 0) => recipe.bake_smallest(self.problem),
            _ => recipe.bake(self.problem),
        };
        (recipe, board)
    }

    fn mixed(&mut self) -> Recipe {
        let dice = &mut self.dice;
        let kind = if dice.percent(40) { Kind::Random } else { dice.pick(&Kind::all_for(self.problem)) };
        let sides = match dice.below(100) {
            _ if kind.is_trap() => 4..=9,
            0..60 => 2..=7,
            60..85 => 1..=14,
            85..98 => 8..=40,
            _ => 1..=(*self.problem.bounds.sides.end()).min(1000),
        };
        Recipe::new(kind, (dice.within(sides.clone()), dice.within(sides)), dice)
    }
}

struct Opening {
    problem: &'static Problem,
    dice: Dice,
    recipes: Vec<Recipe>,
}

impl Opening {
    /// Plans a case if the problem has that kind. A size of nothing is the smallest that works.
    fn add(&mut self, kind: Kind, size: (usize, usize), adjust: impl FnOnce(&mut Recipe)) {
        if kind.suits(self.problem) {
            let size = if size == (0, 0) { size } else { self.problem.bounds.nearest_size(size) };
            let mut recipe = Recipe::new(kind, size, &mut self.dice);
            adjust(&mut recipe);
            self.recipes.push(recipe);
        }
    }

    fn tiny_maps(&mut self) {
        for &size in self.problem.samples {
            self.add(Kind::Random, size, |recipe| recipe.percent_blocked = Some(25));
        }
        for size in [(1, 1), (1, 5), (4, 1), (2, 2), (3, 4)] {
            self.add(Kind::Empty, size, |_| ());
        }
        for size in [(2, 2), (1, 6), (5, 4)] {
            self.add(Kind::Full, size, |recipe| recipe.budget = Some(0));
        }
        for (variant, side) in [(0, 1), (0, 3), (1, 3)] {
            self.add(Kind::BlockedEnd, (side, side), |recipe| recipe.variant = variant);
        }
        for (budget, size) in [(0, (3, 3)), (1, (4, 5)), (2, (6, 5))] {
            for kind in [Kind::ExactBudget, Kind::OverBudget] {
                self.add(kind, size, |recipe| recipe.budget = Some(budget));
            }
        }
        for size in [(4, 5), (5, 4)] {
            for kind in [Kind::Sealed, Kind::NoStart, Kind::AllStarts, Kind::ManyStarts, Kind::Maze] {
                self.add(kind, size, |_| ());
            }
        }
        for budget in [1, 1, 2, 1] {
            self.add(Kind::EarlySpend, (0, 0), |recipe| recipe.budget = Some(budget));
            self.add(Kind::Detour, (0, 0), |_| ());
        }
        for variant in 0..probe::moves(self.problem).len() {
            self.add(Kind::Winding, (0, 0), |recipe| recipe.variant = variant);
        }
        for size in [(3, 3), (2, 7), (5, 5), (6, 3), (4, 4), (3, 8), (5, 6), (6, 5)] {
            self.add(Kind::Random, size, |_| ());
        }
    }

    fn extremes(&mut self) {
        let (largest, most) = ((LARGEST, LARGEST), Some(LARGEST));
        // Room for the largest budget to be spent, where a map has it.
        let roomy = (*self.problem.bounds.budget.end()).min(30) * 3 / 2 + 3;
        for kind in [Kind::ExactBudget, Kind::OverBudget] {
            self.add(kind, (roomy, roomy + 1), |recipe| recipe.budget = most);
        }
        self.add(Kind::Longest, largest, |_| ());
        for size in [(1, LARGEST), (LARGEST, 1)].into_iter().filter(|_| !self.problem.bounds.square) {
            self.add(Kind::Empty, size, |_| ());
            self.add(Kind::Full, size, |recipe| recipe.budget = most);
        }
        // A search that takes exponential time gives itself away here, on a map that can be printed.
        self.add(Kind::Empty, (20, 20), |_| ());
        for (kind, percent_blocked) in [
            (Kind::ManyStarts, 0),
            (Kind::Random, 25),
            (Kind::Sealed, 0),
            (Kind::Empty, 0),
            (Kind::Full, 100),
            (Kind::Random, 40),
            (Kind::Maze, 0),
            (Kind::Serpentine, 0),
        ] {
            self.add(kind, largest, |recipe| {
                // Past 30 breaks a seal would fill most of any map that allows so many.
                recipe.budget = if kind == Kind::Sealed { Some(30) } else { most };
                recipe.percent_blocked = Some(percent_blocked);
            });
        }
    }
}
