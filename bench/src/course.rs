//! The map and the ends that a question stands for.

use anyhow::{Result, ensure};
use fastrand::Rng;
use wallhop::{Cell, Pos};

use crate::kinds::{patched, weighted};
use crate::map::{Ends, Map};
use crate::ours::Wallhop;
use crate::published;
use crate::question::{Costs, Ground, Local, Place, Question, Twist};

/// The side of the square that a map for local questions repeats.
pub const TILE: usize = 64;
const KEYS: usize = 12;

pub struct Course {
    pub map: Map,
    pub queries: Vec<Ends>,
    /// The published lengths of a scenario's queries.
    pub lengths: Vec<f64>,
    /// Where each key lies, and its door.
    pub keys: Vec<(Pos, Pos)>,
}

impl Course {
    pub fn of(question: Question) -> Result<Self> {
        let mut course = match (question.ground, question.place) {
            (Ground::Published(path), Place::Scenario(count)) => {
                let (map, scenario) = published::read(path, count)?;
                let (queries, lengths) = scenario.into_iter().unzip();
                Self { lengths, ..Self::new(map, queries) }
            }
            (Ground::Published(_), _) => unreachable!("a published map is asked its scenario"),
            (Ground::Walls(kind) | Ground::Pits(kind), Place::Inner(way)) => {
                let (map, ends) = kind.inner_question(question.side, way);
                Self::new(map, vec![ends])
            }
            (Ground::Walls(kind) | Ground::Pits(kind), place) => {
                let map = kind.map(if matches!(place, Place::Local(_)) { TILE } else { question.side });
                let corners = map.corners();
                Self::new(map, vec![corners])
            }
        };
        if matches!(question.ground, Ground::Pits(_)) {
            course.map.obstacle = Cell::Pit;
        }
        course.map = match question.costs {
            Costs::Unit => course.map,
            Costs::Random => weighted(course.map),
            Costs::Patches => patched(course.map),
        };
        if let Place::Local(local) = question.place {
            course.localise(local, question)?;
        }
        if question.twist == Some(Twist::Keys) {
            course.lock_the_goal()?;
        }
        Ok(course)
    }

    fn new(map: Map, queries: Vec<Ends>) -> Self {
        Self { map, queries, lengths: Vec::new(), keys: Vec::new() }
    }

    /// Picks the ends in one tile, then repeats the tile and moves them to the middle.
    fn localise(&mut self, local: Local, question: Question) -> Result<()> {
        const ROOM: Pos = Pos { row: 40, col: 40 };
        let map = &mut self.map;
        let apart = |a: Pos, b: Pos| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
        if matches!(local, Local::IntoARoom | Local::OutOfARoom) {
            // Five cells across, in walls two thick.
            for (pos, blocked) in map.positions().zip(&mut map.blocked) {
                let ring = pos.row.abs_diff(ROOM.row).max(pos.col.abs_diff(ROOM.col));
                *blocked = if ring <= 4 { ring > 2 } else { *blocked };
            }
        }
        let walkable = map.component(map.corners().0).into_iter();
        let start = walkable.min_by_key(|&pos| (apart(pos, Pos::new(TILE / 2, TILE / 2)), pos));
        let start = start.expect("the corner is open");
        let queries = match local {
            Local::TwentyMoves => twenty_moves(map, question, start)?,
            Local::ToAnObstacle => {
                let walls = map.positions().filter(|&pos| map.blocked[map.index(pos)]);
                walls.filter(|&wall| apart(start, wall) == 10).map(|wall| (start, wall)).collect()
            }
            Local::IntoARoom => vec![(start, ROOM)],
            Local::OutOfARoom => vec![(ROOM, start)],
        };
        let shift = question.side / 2 / TILE * TILE;
        let shifted = |pos: Pos| Pos::new(pos.row + shift, pos.col + shift);
        self.queries = queries.into_iter().map(|(start, goal)| (shifted(start), shifted(goal))).collect();
        self.map = tiled(&self.map, question.side);
        Ok(())
    }

    /// Makes the end of the last row a corridor of doors, and scatters their keys.
    fn lock_the_goal(&mut self) -> Result<()> {
        let map = &mut self.map;
        let (start, goal) = map.corners();
        let mouth = goal.col - KEYS - 1;
        for col in mouth..=goal.col {
            map.blocked[goal.row * map.cols + col] = false;
            map.blocked[(goal.row - 1) * map.cols + col] = col > mouth;
        }
        let mut walkable = map.component(start);
        ensure!(walkable.contains(&goal), "the corridor of doors cuts off the goal");
        walkable.retain(|&pos| pos.row < goal.row);
        Rng::with_seed(1).shuffle(&mut walkable);
        let doors = (mouth + 1..goal.col).map(|col| Pos::new(goal.row, col));
        self.keys = walkable.into_iter().zip(doors).collect();
        Ok(())
    }
}

/// Sixteen queries from `start`, in all directions, whose best routes have 20 moves.
fn twenty_moves(map: &Map, question: Question, start: Pos) -> Result<Vec<Ends>> {
    const COUNT: usize = 16;
    let Wallhop { grid, mut solver, .. } = Wallhop::new(map, question)?;
    let mut queries = Vec::new();
    for goal in map.positions().filter(|&goal| !map.blocked[map.index(goal)]) {
        if solver.route(&grid, start, goal)?.is_some_and(|route| route.moves() == 20) {
            queries.push((start, goal));
        }
    }
    ensure!(queries.len() >= COUNT, "only {} cells lie 20 moves from {start}", queries.len());
    Ok((0..COUNT).map(|part| queries[part * queries.len() / COUNT]).collect())
}

fn tiled(tile: &Map, side: usize) -> Map {
    let source = |row: usize, col: usize| tile.index(Pos::new(row % TILE, col % TILE));
    let map = Map::square(side, |row, col| tile.blocked[source(row, col)]);
    let costs =
        tile.costs.as_ref().map(|costs| map.positions().map(|pos| costs[source(pos.row, pos.col)]).collect());
    Map { costs, ..map }
}
