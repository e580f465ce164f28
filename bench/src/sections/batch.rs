//! Many routes on two threads, beside one.

use std::ops::ControlFlow;

use anyhow::Result;
use fastrand::Rng;
use wallhop::Batch;

use crate::bench::{Bench, agree_on_all};
use crate::course::Course;
use crate::kinds::{Kind, MOST_BREAKS};
use crate::map::Ends;
use crate::ours::Wallhop;
use crate::question::{Costs, Question};
use crate::races::Search;

pub fn run(bench: &mut Bench) -> Result<()> {
    let on = |kind| Question { side: bench.side(), ..Question::on(kind) };
    for (question, count) in [
        (Question { breaks: MOST_BREAKS, ..on(Kind::Random(20)) }, 1000),
        (Question { diagonals: true, ..on(Kind::Cave) }, 400),
        (Question { costs: Costs::Random, ..on(Kind::Random(20)) }, 60),
    ] {
        let case = &question.to_string();
        if !bench.wants(case) {
            continue;
        }
        let map = Course::of(question)?.map;
        let walkable = map.component(map.corners().0);
        let mut rng = Rng::with_seed(1);
        let mut anywhere = || walkable[rng.u32(..walkable.len() as u32) as usize];
        let queries: Vec<Ends> = (0..bench.sized(count, 40)).map(|_| (anywhere(), anywhere())).collect();
        let mut wallhop = Wallhop::new(&map, question)?;
        let rules = wallhop.solver.rules().clone();
        let alone = queries.iter().map(|&ends| wallhop.ask(ends)).collect::<Result<Vec<_>>>()?;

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
