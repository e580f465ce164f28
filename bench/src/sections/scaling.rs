//! wallhop against itself: more threads, more cells, and a short question on a huge map.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use fastrand::Rng;
use wallhop::{Batch, Diagonal, Pos, Rules};

use super::memory;
use crate::bench::{Bench, Side, agree_on_all};
use crate::kinds::{KINDS, Kind, MOST_BREAKS, weighted};
use crate::map::{Ends, Map};
use crate::race::{Race, Wallhop, Want};

fn most_breaks() -> Rules {
    Rules::new().breaks(u32::from(MOST_BREAKS))
}

fn strict() -> Rules {
    Rules::new().diagonal(Diagonal::Strict)
}

pub fn batch(bench: &mut Bench) -> Result<()> {
    let side = bench.side();
    for (case, map, rules, count) in [
        ("random-20, K=10", Kind::Random(20).map(side), most_breaks(), 1000),
        ("cave, strict diagonals", Kind::Cave.map(side), strict(), 400),
        ("random-20, costs 1 to 9", weighted(Kind::Random(20).map(side)), Rules::new(), 60),
    ] {
        if !bench.wants(case) {
            continue;
        }
        let walkable = map.component(map.corners().0);
        let mut rng = Rng::with_seed(1);
        let mut anywhere = || walkable[rng.u32(..walkable.len() as u32) as usize];
        let queries: Vec<Ends> = (0..bench.sized(count, 40)).map(|_| (anywhere(), anywhere())).collect();
        let mut wallhop = Wallhop::new(&map, &rules)?;
        let alone = queries.iter().map(|&ends| wallhop.ask(Want::Route, ends)).collect::<Result<Vec<_>>>()?;

        let mut sides = Vec::new();
        for (name, threads) in [("2 threads", 2), ("1 thread", 1)] {
            let (side, answers) = bench.time_whole(name, || {
                let mut answers = Vec::with_capacity(queries.len());
                Batch::new(rules.clone())?.threads(threads).run(&wallhop.grid, &queries, |_, answer| {
                    answers.push(answer.map(|route| route.map(|route| route.cost())));
                    ControlFlow::Continue(())
                })?;
                Ok(answers.into_iter().collect::<Result<Vec<_>, _>>()?)
            })?;
            agree_on_all(case, &format!("a batch on {name}"), &alone, &answers)?;
            sides.push(side);
        }
        bench.record(
            "batch",
            &format!("{case}, {} queries", queries.len()),
            wallhop.solver.last_engine(),
            sides,
        );
    }
    Ok(())
}

pub fn tenfold(bench: &mut Bench) -> Result<()> {
    for kind in KINDS {
        let case = kind.to_string();
        if !bench.wants(&case) {
            continue;
        }
        let (mut times, mut peer_times, mut peaks) = (Vec::new(), Vec::new(), Vec::new());
        let mut engine = String::new();
        for (name, side) in [("1000 x 1000", bench.side()), ("3163 x 3163", bench.sized(3163, 443))] {
            let map = kind.map(side);
            let queries = [map.corners()];
            let mut race = Race::start(bench, &case, &map, &most_breaks(), Want::Cost, &queries)?;
            if bench.with_slow_peers() {
                race.against_dominance(bench, &map, MOST_BREAKS)?;
                peer_times.push(Side::new(name, race.sides[1].value));
            }
            times.push(Side::new(name, race.sides[0].value));
            peaks.push(Side::new(name, memory::peak(&case, &map, Want::Cost, race.answers[0])?));
            engine = race.note;
        }
        bench.record("scale-time", &case, &engine, times);
        if bench.with_slow_peers() {
            bench.record("scale-peer", &case, &engine, peer_times);
        }
        bench.record("scale-memory", &case, &engine, peaks);
    }
    Ok(())
}

pub fn short(bench: &mut Bench) -> Result<()> {
    const SMALL: usize = 64;
    let random = || Kind::Random(20).map(SMALL);
    for (case, small, rules) in [
        ("random-20, K=1", random(), Rules::new().breaks(1)),
        ("random-20, K=10", random(), most_breaks()),
        ("random-20, one jump", random(), Rules::new().jumps(1)),
        ("random-20, costs 1 to 9", weighted(random()), Rules::new()),
        ("random-20, strict diagonals", random(), strict()),
        ("empty, strict diagonals", Kind::Empty.map(SMALL), strict()),
    ] {
        if !bench.wants(case) {
            continue;
        }
        let near = twenty_move_queries(&small, &rules)?;
        let huge = tiled(&small, bench.sized(4096, 256));
        let shifted = |pos: Pos| Pos::new(pos.row + huge.rows / 2, pos.col + huge.cols / 2);
        let far: Vec<Ends> = near.iter().map(|&(start, goal)| (shifted(start), shifted(goal))).collect();
        let mut on_small = Race::start(bench, case, &small, &rules, Want::Route, &near)?;
        let mut on_huge = Race::start(bench, case, &huge, &rules, Want::Route, &far)?;
        agree_on_all(case, "the small map", &on_huge.answers, &on_small.answers)?;
        let sides = vec![
            Side { name: "64 x 64", ..on_small.sides.remove(0) },
            Side { name: "4096 x 4096", ..on_huge.sides.remove(0) },
        ];
        bench.record("short", case, &on_huge.note, sides);
    }
    Ok(())
}

/// Sixteen queries from the middle of the map, in all directions, whose best routes have 20 moves.
fn twenty_move_queries(map: &Map, rules: &Rules) -> Result<Vec<Ends>> {
    const COUNT: usize = 16;
    let Wallhop { grid, mut solver } = Wallhop::new(map, rules)?;
    let mut walkable = map.component(map.corners().0);
    walkable.sort_by_key(|&pos| (pos.row.abs_diff(map.rows / 2) + pos.col.abs_diff(map.cols / 2), pos));
    let start = walkable[0];
    let mut queries = Vec::new();
    for goal in map.positions().filter(|&goal| !map.blocked[map.index(goal)]) {
        if solver.route(&grid, start, goal)?.is_some_and(|route| route.moves() == 20) {
            queries.push((start, goal));
        }
    }
    ensure!(queries.len() >= COUNT, "only {} cells lie 20 moves from {start}", queries.len());
    Ok((0..COUNT).map(|part| queries[part * queries.len() / COUNT]).collect())
}

/// Copies of `tile` side by side, so that a place has the same surroundings in both maps.
fn tiled(tile: &Map, side: usize) -> Map {
    let source = |row: usize, col: usize| tile.index(Pos::new(row % tile.rows, col % tile.cols));
    let map = Map::square(side, |row, col| tile.blocked[source(row, col)]);
    let costs =
        tile.costs.as_ref().map(|costs| map.positions().map(|pos| costs[source(pos.row, pos.col)]).collect());
    Map { costs, ..map }
}
