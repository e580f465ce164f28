//! A student's breadth-first search, with a choice of flaws.
//!
//! A small map is kept as a trap when a flaw changes its result. No answer ever comes from here.

use std::collections::VecDeque;

use super::Board;
use crate::movement::Offset;
use crate::problem::Problem;
use crate::search::Question;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    None,
    /// Never makes this move.
    Lacks(Move),
    /// Lets the first arrival at a cell shut out later ones, whatever they have spent. Which is first
    /// depends on the order in which moves are tried.
    OneMark {
        backwards: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Move {
    pub offset: Offset,
    pub is_use: bool,
}

/// Every step, then every use.
pub(super) fn moves(problem: &Problem) -> Vec<Move> {
    let steps = problem.movement.steps.iter().map(|&offset| Move { offset, is_use: false });
    steps.chain(problem.movement.uses().iter().map(|&offset| Move { offset, is_use: true })).collect()
}

/// A number that differs where the printed answer would; none without a route.
pub(super) fn score(problem: &Problem, board: &Board, flaw: Flaw) -> Option<usize> {
    let counts_uses = problem.question == Question::Uses;
    let budget = if counts_uses { board.rows + board.cols } else { board.budget };
    let mut moves = moves(problem);
    moves.retain(|&step| flaw != Flaw::Lacks(step));
    if flaw == (Flaw::OneMark { backwards: true }) {
        moves.reverse();
    }
    let mut least_spent = vec![usize::MAX; board.cells()];
    least_spent[board.index(board.starts[0])] = 0;
    let mut queue = VecDeque::from([(board.starts[0], 0, 0)]);
    while let Some((pos, spent, length)) = queue.pop_front() {
        if pos == board.goal && !counts_uses {
            return Some(if problem.question == Question::Possible { 0 } else { length });
        }
        for step in &moves {
            let Some(to) = board.moved(pos, step.offset) else { continue };
            let (spent, mark) = (spent + usize::from(step.is_use), &mut least_spent[board.index(to)]);
            let is_new =
                if matches!(flaw, Flaw::OneMark { .. }) { *mark == usize::MAX } else { spent < *mark };
            if is_new && spent <= budget && board.is_blocked(to) == (step.is_use && problem.movement.breaks())
            {
                *mark = spent;
                queue.push_back((to, spent, length + 1));
            }
        }
    }
    Some(least_spent[board.index(board.goal)]).filter(|&spent| spent != usize::MAX)
}
