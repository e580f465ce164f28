//! Routes over cell costs, and whole fields of costs, with no abilities.

use anyhow::Result;
use wallhop::{Pos, Rules};

use crate::bench::{Bench, Cost, agree_on_all};
use crate::kinds::{Kind, weighted};
use crate::peers::buckets::Buckets;
use crate::peers::crates::Pathfinding;
use crate::race::{Race, Wallhop, Want};

const KINDS: [Kind; 4] = [Kind::Empty, Kind::Random(20), Kind::Cave, Kind::Maze(8)];

pub fn routes(bench: &mut Bench) -> Result<()> {
    for kind in KINDS {
        for (place, inner) in [("corners", false), ("inner ends", true)] {
            let case = format!("{kind}, {place}");
            if !bench.wants(&case) {
                continue;
            }
            let [.., (map, inner_ends)] = kind.inner_questions(bench.side());
            let map = weighted(map);
            let queries = [if inner { inner_ends } else { map.corners() }];
            let mut race = Race::start(bench, &case, &map, &Rules::new(), Want::Route, &queries)?;
            race.against(bench, "bucket queue", || Buckets::new(&map), Buckets::route)?;
            if bench.with_slow_peers() {
                race.against(
                    bench,
                    "pathfinding",
                    || Pathfinding::new(&map),
                    |peer, ends| peer.weighted(ends),
                )?;
            }
            race.finish(bench, "weighted");
        }
    }
    Ok(())
}

pub fn fields(bench: &mut Bench) -> Result<()> {
    for kind in KINDS {
        for (costs, dress) in [("costs 1 to 9", weighted as fn(_) -> _), ("unit costs", |map| map)] {
            let case = format!("{kind}, {costs}");
            if !bench.wants(&case) {
                continue;
            }
            let map = dress(kind.map(bench.side()));
            let (start, _) = map.corners();
            let everywhere = |cost: &dyn Fn(Pos) -> Cost| map.positions().map(cost).collect::<Vec<_>>();

            let (side, field, wallhop) = bench.time(
                "wallhop",
                || Wallhop::new(&map, &Rules::new()),
                |Wallhop { grid, solver }| Ok(solver.reach_from(grid, start, None)?),
            )?;
            let ours = everywhere(&|pos| field.cost(pos));
            let mut sides = vec![side];

            let flood = |buckets: &mut Buckets| {
                buckets.flood(start, None);
                Ok(())
            };
            let (side, (), buckets) = bench.time("bucket queue", || Ok(Buckets::new(&map)), flood)?;
            agree_on_all(&case, side.name, &ours, &everywhere(&|pos| buckets.cost(pos)))?;
            sides.push(side);

            if bench.with_slow_peers() {
                let (side, field, _) =
                    bench.time("pathfinding", || Ok(Pathfinding::new(&map)), |peer| Ok(peer.field(start)))?;
                agree_on_all(&case, side.name, &ours, &everywhere(&|pos| field.cost(pos)))?;
                sides.push(side);
            }
            bench.record("field", &case, wallhop.solver.last_engine(), sides);
        }
    }
    Ok(())
}
