//! What to say when there is no route: the budget that would be enough, and how close the mover can get.

use super::choose::Engines;
use super::mover::{Mover, Question};
use crate::graph::{ANY_USES, Order};
use crate::limits::Meter;
use crate::route::{BY_WALKING, By};
use crate::rules::BREAK;
use crate::{Cap, Cell, Pos, Result};

/// How much of one ability a route needs. See [`Solver::needs`](crate::Solver::needs).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Need {
    /// The ability's name.
    pub ability: String,
    /// Its least cap with which a route exists, or `None` if no cap of it is enough.
    pub cap: Option<u32>,
}

pub(super) fn needs(
    engines: &mut Engines,
    mover: &Mover,
    question: Question,
    meter: &mut Meter,
) -> Result<Vec<Need>> {
    let given = mover.rules.position(BREAK);
    let rules = if given.is_some() { mover.rules.clone() } else { mover.rules.clone().breaks(0) };
    let mut indices: Vec<usize> = (0..rules.abilities.len()).collect();
    indices.sort_by_key(|&index| rules.abilities[index].name() != BREAK);
    let mut need = |index: usize| {
        let freed = Mover::new(rules.clone().with_cap(index, Cap::Unlimited));
        let packing = freed.packing(question.grid, Order::UsesOf(index as By))?;
        let (arrivals, _) = engines.general.search(&freed.task(question, &packing), meter)?;
        let cap = arrivals.first().map(|arrival| (arrival.key >> packing.uses_shift) as u32);
        Ok(Need { ability: freed.names[index].clone(), cap })
    };
    indices.into_iter().map(&mut need).collect()
}

/// The reachable open cells that lie closest to a goal in a straight line, sorted.
pub(super) fn closest_cells(
    engines: &mut Engines,
    mover: &Mover,
    question: Question,
    meter: &mut Meter,
) -> Result<Vec<Pos>> {
    let grid = question.grid;
    // Ignoring cost leaves far fewer labels than a field of best routes would.
    let packing = mover.packing(grid, Order::UsesOf(BY_WALKING))?;
    let (_, reached) =
        engines.general.search(&mover.task(Question { goals: &[], ..question }, &packing), meter)?;
    let goal_rows: Vec<&[Pos]> = question.goals.chunk_by(|a, b| a.row == b.row).collect();
    let (mut least, mut closest) = (u64::MAX, Vec::new());
    for row in 0..grid.rows() {
        for (col, index) in grid.layout.row(row).enumerate() {
            if grid.kinds[index] != Cell::Open || reached.best(index, &ANY_USES).is_none() {
                continue;
            }
            let pos = Pos::new(row, col);
            let gap = squared_gap(pos, &goal_rows, least, meter)?;
            if gap < least {
                least = gap;
                closest.clear();
            }
            if gap == least {
                closest.push(pos);
            }
        }
    }
    Ok(closest)
}

/// The squared distance to the closest goal, or something greater than `enough` if that is.
fn squared_gap(pos: Pos, goal_rows: &[&[Pos]], enough: u64, meter: &mut Meter) -> Result<u64> {
    let square = |a: usize, b: usize| (a.abs_diff(b) as u64).pow(2);
    let too_far = |goals: &[Pos]| square(goals[0].row, pos.row) > enough;
    let first = goal_rows.partition_point(|goals| goals[0].row < pos.row && too_far(goals));
    let mut least = u64::MAX;
    for goals in goal_rows[first..].iter().take_while(|goals| !too_far(goals)) {
        meter.work(1)?;
        let right = goals.partition_point(|goal| goal.col < pos.col);
        for goal in &goals[right.saturating_sub(1)..goals.len().min(right + 1)] {
            least = least.min(square(goal.row, pos.row) + square(goal.col, pos.col));
        }
    }
    Ok(least)
}
