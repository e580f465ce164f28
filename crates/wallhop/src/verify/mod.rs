//! Whether a plan is legal, and if not, where it goes wrong.

mod assign;

use assign::{Assignment, Choices, WAYS};

use crate::graph::{Moves, Order, Packing, Way, Weights};
use crate::limits::Meter;
use crate::route::{BY_WALKING, Stop};
use crate::rules::WALK;
use crate::solver::{Mover, Question};
use crate::{Action, Cap, Cell, Diagonal, Grid, Plan, Pos, Result, Route, Rules};

/// The answer of [`Solver::verify`](crate::Solver::verify).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// The plan leads from a start to a goal within the rules.
    #[non_exhaustive]
    Legal {
        /// The plan, with an ability for each move and its cost.
        route: Route,
        /// What the best route costs.
        best: f64,
    },
    /// It does not.
    #[non_exhaustive]
    Illegal {
        /// The first illegal move, counted from 1. A wrong start is 0, and a wrong end is the last move plus 1.
        move_number: usize,
        /// What is wrong with it.
        why: Flaw,
    },
}

/// Why a move of a plan is illegal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The plan begins elsewhere.
    #[error("the plan does not begin at a start")]
    WrongStart,
    /// The plan ends elsewhere.
    #[error("the plan does not end at a goal")]
    WrongEnd,
    /// The move leaves the map.
    #[error("it leaves the map")]
    OffMap,
    /// No move of the rules can enter this kind of cell from there.
    #[error("it lands on a {0}, which no move of the rules can enter from there")]
    Blocked(Cell),
    /// The move is a diagonal step that the rule forbids.
    #[error("it is a diagonal step that the diagonal rule `{0}` forbids there")]
    Corner(Diagonal),
    /// Nothing leads there in one move.
    #[error("no move of the rules leads there: it is out of range, or a cell between stops it")]
    OutOfRange,
    /// The plan names an ability that the rules lack.
    #[error("it is made by {0:?}, which is no ability of the rules")]
    UnknownAbility(String),
    /// The move is possible, but not by the ability named.
    #[error("it cannot be made by {0:?}")]
    WrongAbility(String),
    /// Every ability that could make the move is used up.
    #[error("it needs a use of {}, and none is left", .0.join(" or "))]
    NoUsesLeft(Vec<String>),
}

/// The plan as a route, or its first illegal move.
pub(crate) fn follow(
    mover: &Mover,
    question: Question,
    plan: &Plan,
    meter: &mut Meter,
) -> Result<Result<Route, (usize, Flaw)>> {
    let Question { grid, starts, goals } = question;
    if starts.binary_search(&plan.start()).is_err() {
        return Ok(Err((0, Flaw::WrongStart)));
    }
    // Caps are left to the assignment, which can then say that they are the fault.
    let abilities = &mover.rules.abilities;
    let uncapped =
        (0..abilities.len()).fold(mover.rules.clone(), |rules, at| rules.with_cap(at, Cap::Unlimited));
    let packing = Packing::new(grid, &uncapped, mover.ratio, Order::Best, plan.moves())?;
    let referee =
        Referee { grid, rules: &uncapped, moves: Moves::new(&uncapped), weights: Weights::new(&packing) };
    let cap = |way: usize| abilities.get(way).and_then(|ability| ability.cap().limit());
    let mut assignment =
        Assignment::new(std::array::from_fn(|way| cap(way).map_or(usize::MAX, |cap| cap as usize)));

    let mut at = plan.start();
    for ((to, by), number) in plan.steps().zip(1..) {
        meter.hold(assignment.bytes())?;
        meter.work(referee.moves.fan() / 8)?;
        let choices = match referee.choices(at, to, by) {
            Ok(choices) => choices,
            Err(flaw) => return Ok(Err((number, flaw))),
        };
        if !assignment.add(choices) {
            let spent = (0..BY_WALKING).filter(|&by| choices[usize::from(by)].is_some());
            let names = spent.map(|by| Action::of(by, &mover.names).to_string());
            return Ok(Err((number, Flaw::NoUsesLeft(names.collect()))));
        }
        at = to;
    }
    if goals.binary_search(&at).is_err() {
        return Ok(Err((plan.moves() + 1, Flaw::WrongEnd)));
    }
    let moves = plan.steps().zip(&assignment.chosen).map(|((to, _), &by)| Stop::new(to, by));
    let stops = [Stop::new(plan.start(), BY_WALKING)].into_iter().chain(moves).collect();
    Ok(Ok(mover.route(packing.cost(assignment.weight as u128), stops)))
}

struct Referee<'a> {
    grid: &'a Grid,
    rules: &'a Rules,
    moves: Moves,
    weights: Weights<u128>,
}

impl Referee<'_> {
    /// The ways in which one move can be made, caps aside.
    fn choices(&self, from: Pos, to: Pos, by: Option<&str>) -> Result<Choices, Flaw> {
        let cell = self.grid.cell(to).ok_or(Flaw::OffMap)?;
        let way_of = |name: &str| match name {
            WALK => Ok(usize::from(BY_WALKING)),
            _ => self.rules.position(name).ok_or_else(|| Flaw::UnknownAbility(name.to_owned())),
        };
        let named = by.map(way_of).transpose()?;
        let mut choices: Choices = [None; WAYS];
        self.moves.each(self.grid, from, Way::Forward, |edge| {
            if edge.pos == to {
                choices[usize::from(edge.by)] = Some(self.weights.of(self.grid, &edge) as i128);
            }
        });
        if choices == [None; WAYS] {
            let slanted = (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) == (1, 1);
            let breakable =
                cell == Cell::Wall && self.rules.abilities.iter().any(|ability| ability.shape.is_none());
            return Err(match cell {
                _ if slanted && (cell == Cell::Open || breakable) => Flaw::Corner(self.rules.diagonal),
                Cell::Open => Flaw::OutOfRange,
                _ => Flaw::Blocked(cell),
            });
        }
        match named.zip(by) {
            None => Ok(choices),
            Some((way, name)) if choices[way].is_none() => Err(Flaw::WrongAbility(name.to_owned())),
            Some((way, _)) => Ok(std::array::from_fn(|other| choices[other].filter(|_| other == way))),
        }
    }
}
