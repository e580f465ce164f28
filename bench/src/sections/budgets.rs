//! Breaks and jumps on the nine kinds of map.

use std::cell::LazyCell;

use anyhow::Result;
use wallhop::{Cell, Rules};

use crate::bench::{Bench, agree_on_all};
use crate::kinds::{KINDS, MOST_BREAKS, WAYS};
use crate::map::{Ends, Map};
use crate::peers::bfs::Bfs;
use crate::peers::crates::Pathfinding;
use crate::race::{Race, Want};

const CAPS: [u8; 3] = [0, 1, MOST_BREAKS];

pub fn suite(bench: &mut Bench) -> Result<()> {
    let side = bench.side();
    for kind in KINDS {
        let map = LazyCell::new(|| kind.map(side));
        for cap in CAPS {
            let case = format!("{kind} K={cap}");
            if bench.wants(&case) {
                breaks(bench, ["suite-cost", "suite-route"], &case, &map, map.corners(), cap)?;
            }
        }
    }
    Ok(())
}

pub fn ends(bench: &mut Bench) -> Result<()> {
    let side = bench.side();
    for kind in KINDS {
        let questions = LazyCell::new(|| kind.inner_questions(side));
        for cap in CAPS {
            for (index, (way, ..)) in WAYS.into_iter().enumerate() {
                let case = format!("{kind} K={cap} {way}");
                if bench.wants(&case) {
                    let (map, ends) = &questions[index];
                    breaks(bench, ["ends-cost", "ends-route"], &case, map, *ends, cap)?;
                }
            }
        }
    }
    Ok(())
}

fn breaks(
    bench: &mut Bench,
    tables: [&'static str; 2],
    case: &str,
    map: &Map,
    ends: Ends,
    cap: u8,
) -> Result<()> {
    let (rules, queries) = (Rules::new().breaks(u32::from(cap)), [ends]);
    let mut cost = Race::start(bench, case, map, &rules, Want::Cost, &queries)?;
    let mut route = Race::start(bench, case, map, &rules, Want::Route, &queries)?;
    cost.against_dominance(bench, map, cap)?;
    agree_on_all(case, "its own cost-only search", &route.answers, &cost.answers)?;
    if bench.with_slow_peers() {
        if ends == map.corners() {
            cost.against(bench, "layered BFS", || Bfs::layered(map), |bfs, ends| bfs.cost(ends, cap))?;
        }
        route.against(
            bench,
            "pathfinding",
            || Pathfinding::new(map),
            |peer, ends| peer.with_breaks(ends, cap),
        )?;
    }
    cost.finish(bench, tables[0]);
    route.finish(bench, tables[1]);
    Ok(())
}

pub fn jump(bench: &mut Bench) -> Result<()> {
    for kind in KINDS {
        let case = kind.to_string();
        if !bench.wants(&case) {
            continue;
        }
        let map = Map { obstacle: Cell::Pit, ..kind.map(bench.side()) };
        let (rules, queries) = (Rules::new().jumps(1), [map.corners()]);
        // The baseline keeps no route in either table.
        for (table, want) in [("jump-cost", Want::Cost), ("jump-route", Want::Route)] {
            let mut race = Race::start(bench, &case, &map, &rules, want, &queries)?;
            race.against(bench, "two-layer BFS", || Bfs::two_layer(&map), |bfs, ends| bfs.cost(ends))?;
            race.finish(bench, table);
        }
    }
    Ok(())
}
