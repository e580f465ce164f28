//! The order in which a stress test tries its cases.
//!
//! Starting a Java program takes a tenth of a second, so half a minute holds only some two hundred
//! cases. Each known mistake must show within the first hundred: the samples' sizes, tiny maps of every
//! kind, then the extremes. A mix of all kinds and sizes follows without end.

use super::{Board, Dice, Kind, Recipe};
use crate::problem::Problem;

pub(crate) struct Schedule {
    problem: &'static Problem,
    dice: Dice,
    opening: std::vec::IntoIter<Recipe>,
}

impl Schedule {
    pub fn new(problem: &'static Problem, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let recipes = [super::edge_cases(problem, &mut dice), super::extremes(problem, &mut dice)].concat();
        Self { problem, dice, opening: recipes.into_iter() }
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
