//! Plain searches that are never timed. They check the answers that a twist takes out of the baselines' reach.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pathfinding::prelude::dijkstra;

use super::buckets::Buckets;
use super::budgets::LayeredSearch;
use super::crates::{JumpPoints, Pathfinding};
use crate::bench::Cost;
use crate::course::Course;
use crate::map::{Ends, Map};
use crate::question::{Question, Twist};

pub fn answer(course: &Course, question: Question, ends: Ends) -> Cost {
    let map = &course.map;
    match question.twist {
        Some(Twist::Keys) => with_keys(course, ends),
        Some(Twist::FurtherJump) => {
            LayeredSearch::new(map, question.breaks, question.jumps + 1).cost_to(ends)
        }
        Some(Twist::CutCorners) => Pathfinding::new(map).octile::<true>(ends, JumpPoints::DIAGONAL_COST),
        _ => with_breaks(map, question, ends),
    }
}

/// Dijkstra's algorithm with a heap, on four neighbours.
fn with_breaks(map: &Map, Question { breaks, twist, .. }: Question, (start, goal): Ends) -> Cost {
    let goals = [goal, if twist == Some(Twist::SecondGoal) { map.beside(goal) } else { goal }];
    let price = if twist == Some(Twist::Price) { Twist::PRICE } else { 0.0 };
    let cost_of = |index: usize| match twist {
        Some(Twist::Fractions) => map.fractional_cost(index),
        _ => map.costs.as_ref().map_or(1, |costs| costs[index]).into(),
    };
    let mut fewest = vec![u8::MAX; map.blocked.len()];
    // Floats that are not negative sort as their bits do.
    let mut heap = BinaryHeap::from([Reverse((0_u64, 0, start))]);
    while let Some(Reverse((bits, used, pos))) = heap.pop() {
        if goals.contains(&pos) {
            return Some(f64::from_bits(bits));
        }
        for to in map.neighbours(pos) {
            let index = map.index(to);
            let wall = u8::from(map.blocked[index]);
            if used + wall <= breaks && used + wall < fewest[index] {
                fewest[index] = used + wall;
                let cost = f64::from_bits(bits) + cost_of(index) + price * f64::from(wall);
                heap.push(Reverse((cost.to_bits(), used + wall, to)));
            }
        }
    }
    None
}

/// The best order in which to fetch every key. The doors bar nothing but the goal.
fn with_keys(course: &Course, (start, goal): Ends) -> Cost {
    let stops: Vec<_> = course.keys.iter().map(|&(key, _)| key).chain([goal, start]).collect();
    let mut buckets = Buckets::new(&course.map);
    let mut distances_from = |&from| {
        buckets.flood(from, None);
        stops.iter().map(|&to| buckets.cost(to).map(|cost| cost as u32)).collect::<Option<Vec<_>>>()
    };
    let distances = &stops.iter().map(&mut distances_from).collect::<Option<Vec<_>>>()?;
    let keys = course.keys.len();
    let successors = |&(at, held): &(usize, u32)| {
        let open = if held.count_ones() as usize == keys { keys + 1 } else { keys };
        (0..open).map(move |to| ((to, held | 1 << to), distances[at][to]))
    };
    dijkstra(&(keys + 1, 0), successors, |&(at, _)| at == keys).map(|(_, cost)| cost.into())
}
