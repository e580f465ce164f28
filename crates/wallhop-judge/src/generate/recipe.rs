//! From a kind, a size and a seed to a legal board.

use wallhop::Pos;

use super::{Board, Dice, Kind, layouts, traps};
use crate::movement::STRAIGHT;
use crate::problem::{Ends, Problem};

/// All that decides a board. The shrinker bakes one recipe at several sizes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub kind: Kind,
    pub size: (usize, usize),
    pub seed: u64,
    /// Which move a winding map needs, or which end is blocked.
    pub variant: usize,
    /// Brought within the problem's limits. Without one, the seed decides, as it does the density.
    pub budget: Option<usize>,
    pub percent_blocked: Option<usize>,
}

/// Sizes to try a trap at, from the ones that are read at a glance.
const TRAP_SIZES: [(usize, usize); 8] = [(4, 5), (5, 6), (6, 5), (4, 7), (7, 4), (6, 6), (7, 7), (9, 9)];

impl Recipe {
    pub fn new(kind: Kind, size: (usize, usize), dice: &mut Dice) -> Self {
        Self {
            kind,
            size,
            seed: dice.seed(),
            variant: dice.below(1 << 16),
            budget: None,
            percent_blocked: None,
        }
    }

    pub fn bake(&self, problem: &Problem) -> Board {
        if self.size == (0, 0) { { *self }.bake_smallest(problem) } else { self.attempt(problem).0 }
    }

    /// Bakes a trap at the first size that has room for it, and keeps that size.
    pub fn bake_smallest(&mut self, problem: &Problem) -> Board {
        for size in TRAP_SIZES {
            self.size = size;
            if let (board, true) = self.attempt(problem) {
                return board;
            }
        }
        self.bake(problem)
    }

    /// The board, and whether it had room to be what its kind says.
    pub(super) fn attempt(&self, problem: &Problem) -> (Board, bool) {
        let dice = &mut Dice::new(self.seed);
        let (size, movement) = (problem.bounds.nearest_size(self.size), &problem.movement);
        let budget = self.choose_budget(problem, dice);
        let percent_blocked = self.percent_blocked.unwrap_or(dice.within(5..=55));
        let mut fits = true;
        let mut noting = |(board, has_room)| {
            fits = has_room;
            board
        };
        let mut board = match self.kind {
            Kind::Empty => Board::from_fn(size, budget, |_| false),
            Kind::Full => Board::from_fn(size, budget, |_| true),
            Kind::Maze => layouts::maze(size, budget, dice),
            Kind::Longest if movement.steps == STRAIGHT => layouts::staircase(size, budget),
            Kind::Longest | Kind::Serpentine => layouts::serpentine(size, budget),
            Kind::Winding => noting(traps::winding(problem, size, self.variant, dice)),
            Kind::EarlySpend | Kind::Detour => noting(traps::early_arrival(problem, size, budget, dice)),
            Kind::Random | Kind::AllStarts => layouts::random(size, budget, percent_blocked, dice),
            // What these are about shows only where the rest of the map lets a search get far.
            _ => layouts::random(size, budget, percent_blocked / 2, dice),
        };
        match self.kind {
            Kind::Sealed => layouts::seal_goal(&mut board, movement),
            Kind::ExactBudget | Kind::OverBudget => {
                let extra = usize::from(self.kind == Kind::OverBudget);
                let laid = layouts::barriers(&mut board, movement, budget + extra, dice);
                fits = laid >= problem.bounds.budget.start() + extra;
                board.budget = laid.saturating_sub(extra);
            }
            _ => {}
        }
        board.open_corners();
        self.place_ends(&mut board, problem.bounds.ends, dice);
        board.make_legal(problem);
        (board, fits)
    }

    fn choose_budget(&self, problem: &Problem, dice: &mut Dice) -> usize {
        let (least, most) = (*problem.bounds.budget.start(), *problem.bounds.budget.end());
        // A large budget makes a small map trivial, so it is the rare choice.
        let span = self.size.0 + self.size.1;
        let usual = dice.within(least..=least + 1 + span / 8);
        let any = dice.within(least..=most);
        let drawn = match self.kind {
            Kind::Longest => least,
            Kind::EarlySpend => dice.within(1..=2),
            Kind::Sealed => usual.min(span.saturating_sub(4)),
            _ if dice.percent(15) => any,
            _ => usual,
        };
        self.budget.unwrap_or(drawn).clamp(least, most)
    }

    /// Moves the ends off the corners, where the problem allows it and the kind does not depend on them.
    fn place_ends(&self, board: &mut Board, ends: Ends, dice: &mut Dice) {
        let open: Vec<Pos> = match ends {
            Ends::Anywhere | Ends::Sources => {
                board.positions().filter(|&pos| !board.is_blocked(pos)).collect()
            }
            _ => Vec::new(),
        };
        match (ends, self.kind) {
            (_, Kind::BlockedEnd) => board.set([board.starts[0], board.goal][self.variant % 2], true),
            (_, Kind::NoStart) => board.starts.clear(),
            (_, Kind::AllStarts) => board.starts = open,
            (_, Kind::ManyStarts) => board.starts = open.into_iter().filter(|_| dice.percent(35)).collect(),
            (Ends::Sources, Kind::Random | Kind::Empty | Kind::Maze) => {
                board.starts = (0..dice.within(1..=3)).map(|_| dice.pick(&open)).collect();
                board.starts.sort();
                board.starts.dedup();
            }
            (Ends::Anywhere, Kind::Random | Kind::Empty | Kind::Maze) => {
                (board.starts[0], board.goal) = (dice.pick(&open), dice.pick(&open));
            }
            (Ends::Anywhere, Kind::Full | Kind::Sealed | Kind::ExactBudget | Kind::OverBudget)
                if dice.percent(50) =>
            {
                std::mem::swap(&mut board.starts[0], &mut board.goal);
            }
            _ => {}
        }
    }
}
