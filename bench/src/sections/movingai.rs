//! Seven maps of the Moving AI benchmarks (N. Sturtevant, 2012), with strict diagonals.

use std::f64::consts::SQRT_2;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use wallhop::{Cell, Diagonal, Pos, Rules};

use crate::bench::{Bench, Side, agree};
use crate::map::{Ends, Map};
use crate::peers::crates::{JumpPoints, Pathfinding};
use crate::race::{Race, Wallhop, Want};

const MAPS: [(&str, &str); 7] = [
    ("dao", "den520d"),
    ("dao", "brc202d"),
    ("sc1", "Aftershock"),
    ("cities", "Berlin_0_1024"),
    ("mazes", "maze512-1-0"),
    ("random", "random512-25-0"),
    ("rooms", "32room_000"),
];

pub fn run(bench: &mut Bench) -> Result<()> {
    let Some(data) = std::env::var_os("WALLHOP_DATA") else {
        eprintln!("movingai: skipped; set WALLHOP_DATA to the folder that holds movingai/");
        return Ok(());
    };
    for (set, case) in MAPS {
        if !bench.wants(case) {
            continue;
        }
        let path = Path::new(&data).join("movingai").join(set).join(case);
        let map = read(&path.with_extension("map"), parse_map)?;
        let scenario = read(&path.with_extension("map.scen"), parse_scenario)?;
        // The middle query of each of `count` equal parts; the files are sorted by length.
        let count = bench.sized(100, 5);
        let spread = (0..count).map(|part| scenario[(2 * part + 1) * scenario.len() / (2 * count)]);
        let (queries, published): (Vec<Ends>, Vec<f64>) = spread.unzip();

        let rules = Rules::new().diagonal(Diagonal::Strict);
        let mut race = Race::start(bench, case, &map, &rules, Want::Route, &queries)?;
        for (&answer, length) in race.answers.iter().zip(published) {
            // The published lengths are rounded.
            let close = answer.is_some_and(|cost| (cost - length).abs() <= 0.005 + 1e-6 * length);
            ensure!(close, "{case}: wallhop answers {answer:?}, but the published length is {length}");
        }
        if bench.with_slow_peers() {
            race.against(
                bench,
                "pathfinding",
                || Pathfinding::new(&map),
                |peer, ends| peer.octile::<false>(ends, SQRT_2),
            )?;
            let (side, longer) = jump_points(bench, case, &map, &queries)?;
            race.sides.push(side);
            if longer > 0 {
                race.note += &format!("; grid_pathfinding is not optimal on {longer} of {count}");
            }
        }
        race.finish(bench, "movingai");
    }
    Ok(())
}

/// Times `grid_pathfinding` at the faster of its two settings, and checks it under its own rules.
///
/// Some of its routes are not the shortest: it charges the first step after a turn at the cost of the
/// direction before the turn. `pathfinding` must then confirm wallhop's answer. Returns their count too.
fn jump_points(bench: &Bench, case: &str, map: &Map, queries: &[Ends]) -> Result<(Side, usize)> {
    let time = |improved_pruning| {
        bench.time(
            "grid_pathfinding",
            || Ok(JumpPoints::new(map, improved_pruning)),
            |peer| Ok(queries.iter().map(|&ends| peer.route(ends)).collect::<Vec<_>>()),
        )
    };
    let (side, routes, _) =
        std::cmp::min_by(time(true)?, time(false)?, |a, b| a.0.value.total_cmp(&b.0.value));

    let its_rules = Rules::new().diagonal(Diagonal::Always).diagonal_cost(JumpPoints::DIAGONAL_COST);
    let mut wallhop = Wallhop::new(map, &its_rules)?;
    let referee = Pathfinding::new(map);
    let mut longer = 0;
    for (route, &ends) in routes.iter().zip(queries) {
        let (ours, theirs) = (wallhop.ask(Want::Cost, ends)?, route.as_deref().map(JumpPoints::cost_of));
        match agree(case, side.name, ours, theirs) {
            Err(_) if theirs > ours => {
                agree(case, "pathfinding", ours, referee.octile::<true>(ends, JumpPoints::DIAGONAL_COST))?;
                longer += 1;
            }
            agreement => agreement?,
        }
    }
    Ok((side.per(queries.len()), longer))
}

fn read<T>(path: &Path, parse: fn(&str) -> Result<T>) -> Result<T> {
    let text = fs::read_to_string(path).map_err(anyhow::Error::from);
    text.and_then(|text| parse(&text))
        .with_context(|| format!("cannot read {}; WALLHOP_DATA must hold it as published", path.display()))
}

fn parse_map(text: &str) -> Result<Map> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let [_, _, "height", rows, "width", cols, "map", ref lines @ ..] = words[..] else {
        bail!("it does not begin with type, height, width and map");
    };
    let (rows, cols) = (rows.parse()?, cols.parse()?);
    let fits = lines.len() == rows && lines.iter().all(|line| line.len() == cols);
    ensure!(fits, "it does not have {rows} rows of {cols} cells");
    let blocked =
        lines.iter().flat_map(|line| line.bytes()).map(|symbol| !b".GS".contains(&symbol)).collect();
    Ok(Map { rows, cols, blocked, obstacle: Cell::Wall, costs: None })
}

fn parse_scenario(text: &str) -> Result<Vec<(Ends, f64)>> {
    let mut queries = Vec::new();
    for line in text.lines().skip(1).filter(|line| !line.trim().is_empty()) {
        let [_, _, _, _, x, y, goal_x, goal_y, length] = line.split_whitespace().collect::<Vec<_>>()[..]
        else {
            bail!("the line {line:?} does not have nine fields");
        };
        let ends = (Pos::new(y.parse()?, x.parse()?), Pos::new(goal_y.parse()?, goal_x.parse()?));
        queries.push((ends, length.parse()?));
    }
    ensure!(!queries.is_empty(), "it has no queries");
    Ok(queries)
}
