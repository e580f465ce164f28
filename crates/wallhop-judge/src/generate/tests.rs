//! Each kind is what its name says. That the inputs are legal is tested from outside, on their text.

use std::collections::HashSet;

use wallhop::Limits;

use super::probe::{Flaw, moves, score};
use super::*;
use crate::input::Text;
use crate::search::Question;

/// The solver's count for a board, at a budget of the caller's choice.
fn solve(problem: &Problem, board: &Board, budget: usize) -> Option<usize> {
    let input = (problem.write)(board);
    let mut case = (problem.read)(&Text::decode(input.as_bytes()).unwrap()).unwrap();
    case.budget = budget;
    problem.search(&case, false, &Limits::new()).unwrap().count
}

fn boards(kind: Kind) -> impl Iterator<Item = (&'static Problem, Board)> {
    let problems = Problem::all().iter().filter(move |problem| kind.suits(problem));
    problems.flat_map(move |&problem| {
        let mut dice = Dice::new(7);
        (0..40).map(move |_| {
            let size = (dice.within(4..=30), dice.within(4..=30));
            (problem, Recipe::new(kind, size, &mut dice).bake(problem))
        })
    })
}

fn opening(problem: &'static Problem, seed: u64) -> Vec<(Recipe, Board)> {
    let dice = &mut Dice::new(seed);
    let recipes = [edge_cases(problem, dice), extremes(problem, dice)].concat();
    recipes.into_iter().map(|recipe| (recipe, recipe.bake(problem))).collect()
}

#[test]
fn kinds_have_their_own_names() {
    let kinds: HashSet<_> = Problem::all().iter().flat_map(|problem| problem.kinds()).collect();
    assert_eq!(kinds.len(), 16);
    assert_eq!(
        [Kind::Random.name(), Kind::Detour.name(), Kind::AllStarts.name()],
        ["random", "detour", "all-starts"]
    );
}

#[test]
fn budget_maps_need_exactly_the_budget_or_one_more() {
    for (kind, extra) in [(Kind::ExactBudget, 0), (Kind::OverBudget, 1)] {
        for (problem, board) in boards(kind) {
            let needed = board.budget + extra;
            assert!(solve(problem, &board, needed).is_some(), "{} {board:?}", problem.name);
            assert!(
                needed == 0 || solve(problem, &board, needed - 1).is_none(),
                "{} {board:?}",
                problem.name
            );
        }
    }
}

#[test]
fn sealed_goals_have_no_route_and_mazes_have_one() {
    for (problem, board) in boards(Kind::Sealed) {
        assert_eq!(solve(problem, &board, board.budget), None, "{} {board:?}", problem.name);
    }
    for (problem, board) in [Kind::Maze, Kind::Serpentine, Kind::Longest].into_iter().flat_map(boards) {
        assert!(solve(problem, &board, 0).is_some(), "{} {board:?}", problem.name);
    }
}

#[test]
fn the_longest_route_fills_two_thirds_of_the_map() {
    let problem = Problem::find("boj-14442").unwrap();
    for (side, at_least) in [(290, 54_321), (1000, 660_000)] {
        let board = Recipe::new(Kind::Longest, (side, side), &mut Dice::new(1)).bake(problem);
        assert!(solve(problem, &board, board.budget) > Some(at_least), "{side}");
    }
}

#[test]
fn the_opening_has_a_trap_for_each_flaw_and_reaches_the_limits() {
    for &problem in Problem::all() {
        let cases = opening(problem, 1);
        assert!(cases.len() <= 70, "{}", problem.name);
        let shows = |kind, flaw| {
            let mut boards = cases.iter().filter(|(recipe, _)| recipe.kind == kind).map(|(_, board)| board);
            boards.any(|board| score(problem, board, flaw) != score(problem, board, Flaw::None))
        };
        for step in moves(problem) {
            assert!(
                shows(Kind::Winding, Flaw::Lacks(step)),
                "{} {:?} {}",
                problem.name,
                step.offset,
                step.is_use
            );
        }
        for kind in [Kind::EarlySpend, Kind::Detour].into_iter().filter(|kind| kind.suits(problem)) {
            assert!(shows(kind, Flaw::OneMark { backwards: false }), "{}", problem.name);
        }
        let bounds = &problem.bounds;
        let any = |test: &dyn Fn(&Board) -> bool| cases.iter().any(|(_, board)| test(board));
        assert!(any(&|board| board.rows == *bounds.sides.end()), "{}", problem.name);
        assert!(any(&|board| board.cols == *bounds.sides.end()), "{}", problem.name);
        assert!(any(&|board| board.size() == bounds.nearest_size((1, 1))), "{}", problem.name);
        assert!(any(&|board| board.budget == *bounds.budget.start()), "{}", problem.name);
        assert!(any(&|board| board.budget == *bounds.budget.end()), "{}", problem.name);
        for (recipe, board) in &cases {
            let mut mended = board.clone();
            mended.make_legal(problem);
            assert!(bounds.allows_size(board.size()) && mended == *board, "{} {recipe:?}", problem.name);
        }
    }
}

/// The probe shares nothing with the solver, so this also checks each problem's rules, reader and writer.
#[test]
fn the_probe_agrees_with_the_solver() {
    let boards = [Kind::Random, Kind::Maze, Kind::ExactBudget].into_iter().flat_map(boards);
    for (problem, board) in boards.filter(|(problem, _)| problem.question != Question::Farthest) {
        let solved = solve(problem, &board, board.budget);
        let wanted = solved.map(|count| if problem.question == Question::Possible { 0 } else { count });
        assert_eq!(score(problem, &board, Flaw::None), wanted, "{} {board:?}", problem.name);
    }
}
