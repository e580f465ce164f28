//! The cases worth trying on a solution: one for each known mistake, small ones and the largest.

use super::{Board, Dice, Kind, Recipe, probe};
use crate::problem::{Ends, Problem};

const LARGEST: usize = usize::MAX >> 2;

/// Small cases that show the known mistakes.
pub(crate) fn edge_cases(problem: &Problem, dice: &mut Dice) -> Vec<Recipe> {
    let mut selection = Selection { problem, dice, recipes: Vec::new() };
    selection.tiny_maps();
    selection.recipes
}

/// The largest cases, the most telling first.
pub(crate) fn extremes(problem: &Problem, dice: &mut Dice) -> Vec<Recipe> {
    let mut selection = Selection { problem, dice, recipes: Vec::new() };
    selection.extremes();
    selection.recipes
}

/// A case of this kind that can be read at a glance.
pub(crate) fn small(problem: &Problem, kind: Kind, dice: &mut Dice) -> Recipe {
    let sides = match dice.percent(70) {
        _ if kind.is_trap() => 4..=9,
        true => 2..=7,
        false => 1..=14,
    };
    Recipe::new(kind, problem.bounds.nearest_size((dice.within(sides.clone()), dice.within(sides))), dice)
}

/// Every legal map of exactly so many cells, with the budgets that can matter on it.
pub(crate) fn every(problem: &Problem, cells: usize) -> impl Iterator<Item = Board> {
    let bounds = &problem.bounds;
    let sizes = (1..=cells).map(move |rows| (rows, cells / rows));
    let sizes = sizes.filter(move |&size| size.0 * size.1 == cells && bounds.allows_size(size));
    let least = *bounds.budget.start();
    let ends = match bounds.ends {
        Ends::Anywhere => cells * cells,
        Ends::Sources => 1 << cells.min(30),
        _ => 1,
    };
    let choices = sizes.flat_map(move |size| (0..1u64 << cells.min(60)).map(move |walls| (size, walls)));
    let choices = choices.flat_map(move |(size, walls)| (0..ends).map(move |ends| (size, walls, ends)));
    choices.flat_map(move |(size, walls, ends)| {
        (least..=least + 2).filter_map(move |budget| {
            let mut board =
                Board::from_fn(size, budget, |pos| walls >> (pos.row * size.1 + pos.col) & 1 == 1);
            if bounds.ends == Ends::Anywhere {
                (board.starts[0], board.goal) = (board.position(ends / cells), board.position(ends % cells));
            } else if bounds.ends == Ends::Sources {
                board.starts = board.positions().filter(|&pos| ends >> board.index(pos) & 1 == 1).collect();
            }
            let mut legal = board.clone();
            legal.make_legal(problem);
            (legal == board).then_some(board)
        })
    })
}

struct Selection<'a> {
    problem: &'a Problem,
    dice: &'a mut Dice,
    recipes: Vec<Recipe>,
}

impl Selection<'_> {
    /// Plans a case if the problem has that kind. A size of nothing is the smallest that works.
    fn add(&mut self, kind: Kind, size: (usize, usize), adjust: impl FnOnce(&mut Recipe)) {
        if kind.suits(self.problem) {
            let size = if size == (0, 0) { size } else { self.problem.bounds.nearest_size(size) };
            let mut recipe = Recipe::new(kind, size, self.dice);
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
