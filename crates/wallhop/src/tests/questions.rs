//! The questions beyond a route, against the reference.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use proptest::prelude::*;

use super::reference::{Score, World};
use super::worlds::{Case, any_cases, assert_close, for_all, power};
use crate::{Batch, Cell, Diagonal, Plan, Pos, Route, Verdict};

#[test]
fn needs() {
    for_all(1500, any_cases(false), |Case { mut world, starts, goals }| {
        let needs = world.solver().needs(&world.grid(), &starts, &goals).unwrap();
        world.turns = false;
        if world.powers.iter().all(|power| power.name != "break") {
            world.powers.push(power("break", None, Some(0)));
        }
        world.powers.sort_by_key(|power| power.name != "break");
        let least = |index: usize| {
            let mut freed = world.clone();
            freed.powers[index].cap = None;
            let arrival =
                freed.visits(&starts, |_, uses| uses[index]).find(|visit| goals.contains(&visit.pos));
            (world.powers[index].name, arrival.map(|visit| visit.uses[index] as u32))
        };
        let found: Vec<_> = needs.iter().map(|need| (need.ability.as_str(), need.cap)).collect();
        assert_eq!(found, (0..world.powers.len()).map(least).collect::<Vec<_>>());
    });
}

#[test]
fn nearest() {
    for_all(1500, any_cases(false), |Case { world, starts, goals }| {
        let scores = world.reach(&starts);
        let gap = |pos: &Pos| {
            goals
                .iter()
                .map(|goal| goal.row.abs_diff(pos.row).pow(2) + goal.col.abs_diff(pos.col).pow(2))
                .min()
        };
        let mut ends: Vec<Pos> = goals.iter().copied().filter(|goal| scores.contains_key(goal)).collect();
        if ends.is_empty() {
            ends = scores.keys().copied().filter(|&pos| world.kind(pos) == Cell::Open).collect();
            let least = ends.iter().map(gap).min().unwrap();
            ends.retain(|pos| gap(pos) == least);
        }
        let wanted = ends.iter().map(|end| scores[end]).min_by_key(|&score| world.rank(score));
        let route = world.solver().nearest(&world.grid(), &starts, &goals).unwrap();
        world.expect_best(Some(&route), &starts, &ends, wanted);
    });
}

#[test]
fn tradeoff() {
    for_all(1500, any_cases(true), |Case { mut world, starts, goals }| {
        if world.powers.is_empty() {
            world.powers.push(power("break", None, Some(5)));
        }
        let arrivals = world.visits(&starts, |score, _| score).filter(|visit| goals.contains(&visit.pos));
        let all: BTreeSet<(Vec<usize>, u128)> =
            arrivals.map(|visit| (visit.uses, visit.score.cost)).collect();
        let beats = |a: &(Vec<usize>, u128), b: &(Vec<usize>, u128)| {
            a != b && a.1 <= b.1 && a.0.iter().zip(&b.0).all(|(a, b)| a <= b)
        };
        let wanted: Vec<_> =
            all.iter().filter(|option| !all.iter().any(|other| beats(other, option))).cloned().collect();

        let options = world.solver().tradeoff(&world.grid(), &starts, &goals).unwrap();
        assert!(options.is_sorted_by_key(Route::total_uses));
        let summary =
            |route: &Route| (route.uses().map(|(_, used)| used).collect(), world.replay(route).cost);
        let mut found: Vec<(Vec<usize>, u128)> = options.iter().map(summary).collect();
        found.sort();
        assert_eq!(found, wanted);
    });
}

/// The world with lower caps, and those as a field takes them.
fn with_uses_left(world: &World, wishes: [u32; 4]) -> (World, Vec<(&'static str, u32)>) {
    let (mut poorer, mut left) = (world.clone(), Vec::new());
    for (power, wish) in poorer.powers.iter_mut().zip(wishes).filter(|(_, wish)| *wish < 3) {
        power.cap = Some(power.cap.map_or(wish, |cap| cap.min(wish)));
        left.extend(power.cap.map(|cap| (power.name, cap)));
    }
    (poorer, left)
}

#[test]
fn fields_in_both_directions_with_any_uses_left() {
    let asks = (any::<bool>(), prop::option::weighted(0.4, 0..6_u32), prop::array::uniform4(0..4_u32));
    for_all(600, (any_cases(false), asks), |(Case { world, starts, goals }, (forward, within, wishes))| {
        let (grid, mut solver) = (world.grid(), world.solver());
        let within = within.map(f64::from).filter(|_| world.diagonal == Diagonal::Never);
        let field = if forward {
            solver.reach_from(&grid, &starts, within)
        } else {
            solver.reach_to(&grid, &goals, within)
        };
        let (field, (poorer, left)) = (field.unwrap(), with_uses_left(&world, wishes));
        let near = |score: &Score| within.is_none_or(|within| score.real_cost() <= within);
        for (pos, listed) in world.cells().into_iter().zip(field.costs()) {
            let (from, to) = if forward { (&starts[..], &[pos][..]) } else { (&[pos][..], &goals[..]) };
            let counts = forward || world.kind(pos) == Cell::Open;
            assert_close(
                field.cost(pos),
                world.best(from, to).filter(|score| counts && near(score)).map(|score| score.real_cost()),
            );
            assert_eq!(listed, field.cost(pos).unwrap_or(f64::INFINITY));
            let digs = world.powers.iter().any(|power| power.shape.is_none() && power.cap != Some(0));
            if counts || (digs && world.kind(pos) == Cell::Wall) {
                let route = field.route(pos, &left).unwrap();
                poorer.expect_best(route.as_ref(), from, to, poorer.best(from, to).filter(near));
                assert_eq!(
                    field.next_step(pos, &left).unwrap(),
                    route.as_ref().and_then(|route| route.steps().next())
                );
            }
        }
    });
}

#[test]
fn a_long_walking_field_ends_exactly_at_its_limit() {
    ends_exactly_at_its_limit([1.0, 2.0, 7.0]);
    ends_exactly_at_its_limit([1.5, 2.0, 6.5]);
}

fn ends_exactly_at_its_limit(costs: [f64; 3]) {
    let cost = |col: usize| costs[col % 3];
    let mut grid = crate::Grid::new(1, 300).unwrap();
    grid.set_costs(|_, costs| (0..300).for_each(|col| costs[col] = cost(col))).unwrap();
    let mut solver = crate::Solver::new(crate::Rules::new()).unwrap();
    for within in (495..506).map(f64::from) {
        let walk =
            |cols: std::ops::Range<usize>| Some(cols.map(cost).sum::<f64>()).filter(|&sum| sum <= within);
        let from = solver.reach_from(&grid, Pos::new(0, 0), Some(within)).unwrap();
        let to = solver.reach_to(&grid, Pos::new(0, 0), Some(within)).unwrap();
        for (col, pos) in (0..300).map(|col| (col, Pos::new(0, col))) {
            assert_eq!((from.cost(pos), to.cost(pos)), (walk(1..col + 1), walk(0..col)));
        }
    }
}

#[test]
fn batch_answers_as_one_solver_does() {
    for_all(60, (any_cases(false), 1..4_usize), |(Case { world, goals, .. }, threads)| {
        let (grid, mut solver) = (world.grid(), world.solver());
        let queries: Vec<(Pos, Pos)> = world.cells().into_iter().map(|start| (start, goals[0])).collect();
        let mut answers = Vec::new();
        let collect = |index, answer| {
            answers.push((index, answer));
            ControlFlow::Continue(())
        };
        Batch::new(world.rules()).unwrap().threads(threads).run(&grid, &queries, collect).unwrap();
        let wanted: Vec<_> =
            queries.iter().map(|&(start, goal)| solver.route(&grid, start, goal)).enumerate().collect();
        assert_eq!(answers, wanted);
    });
}

/// By trying every choice of abilities: the first illegal move of a list of cells, or its best score.
fn best_reading(world: &World, cells: &[Pos]) -> Result<Score, usize> {
    let mut readings = BTreeSet::from([(vec![0; world.powers.len()], 0)]);
    for (pair, number) in cells.windows(2).zip(1..) {
        let mut longer = BTreeSet::new();
        for (_, by, added) in world.moves(pair[0]).into_iter().filter(|way| way.0 == pair[1]) {
            for (mut uses, cost) in readings.iter().cloned() {
                by.into_iter().for_each(|by| uses[by] += 1);
                longer.extend(world.allows(&uses).then_some((uses, cost + added)));
            }
        }
        readings = longer;
        if readings.is_empty() {
            return Err(number);
        }
    }
    let scores = readings.into_iter().map(|(uses, cost)| Score { cost, uses: uses.iter().sum(), turns: 0 });
    Ok(scores.min_by_key(|&score| world.rank(score)).unwrap())
}

#[test]
fn verify_finds_the_best_reading_of_a_list_of_cells() {
    for_all(
        3000,
        (any_cases(false), prop::collection::vec(any::<prop::sample::Index>(), 0..9)),
        |(case, picks)| {
            let world = World { turns: false, ..case.world };
            let (mut cells, mut plan) = (vec![case.starts[0]], Plan::new(case.starts[0]));
            for pick in picks {
                let moves = world.moves(cells[plan.moves()]);
                cells.push(if moves.is_empty() { *pick.get(&world.cells()) } else { pick.get(&moves).0 });
                plan.push(cells[plan.moves() + 1], None);
            }
            let (starts, goals) = (&cells[..1], &cells[plan.moves()..]);
            match world.solver().verify(&world.grid(), starts, goals, &plan).unwrap() {
                Verdict::Illegal { move_number, .. } => {
                    assert_eq!(best_reading(&world, &cells), Err(move_number))
                }
                Verdict::Legal { route, best } => {
                    assert_eq!(route.cells().collect::<Vec<_>>(), cells);
                    world.expect_best(Some(&route), starts, goals, best_reading(&world, &cells).ok());
                    assert_close(Some(best), world.best(starts, goals).map(|score| score.real_cost()));
                }
            }
        },
    );
}
