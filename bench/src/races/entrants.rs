//! Who can enter a race, and which questions each takes.

use std::f64::consts::SQRT_2;

use anyhow::Result;
use wallhop::Pos;

use super::{Entrant, Search};
use crate::bench::Cost;
use crate::course::TILE;
use crate::map::Ends;
use crate::ours::Wallhop;
use crate::peers::bfs::Bfs;
use crate::peers::buckets::Buckets;
use crate::peers::budgets::{BucketSearch, LayeredSearch};
use crate::peers::crates::{JumpPoints, Pathfinding};
use crate::peers::two_queues::TwoQueues;
use crate::question::{Costs, Place, Question, Twist, Want};

pub const WALLHOP: &[Entrant] = &[ours("wallhop", Some)];
pub const WITH_THE_ROUTE: &[Entrant] =
    &[ours("with the route", |q| Some(Question { want: Want::Route, ..q }))];
pub const WITHOUT_THE_TWIST: &[Entrant] = &[ours("without", |q| Some(plain(q)))];
pub const PLAIN_FIELD: &[Entrant] =
    &[ours("plain field", |q| Some(Question { want: Want::Field, ..plain(q) }))];
pub const ON_ONE_TILE: &[Entrant] = &[ours("64 x 64", |q| Some(Question { side: TILE, ..q }))];
pub const ON_A_TENTH: &[Entrant] = &[ours("1000 x 1000", |q| Some(Question { side: 1000, ..q }))];

/// The hand-written search that is nearest to a question. It ignores a twist.
pub const BASELINE: &[Entrant] = &[
    peer(
        "dominance BFS",
        |q| is_contest(q).then_some(plain(q)),
        |course, q| asking(Bfs::dominance(&course.map), move |bfs, ends| bfs.cost::<false>(ends, q.breaks)),
    ),
    // With no break there is nothing to sift.
    peer(
        "dominance BFS",
        |q| (is_contest(q) && q.breaks > 0).then_some(plain(q)),
        |course, q| asking(Bfs::dominance(&course.map), move |bfs, ends| bfs.cost::<true>(ends, q.breaks)),
    ),
    peer(
        "two-layer BFS",
        |q| (q.breaks == 0 && q.jumps == 1).then_some(q),
        |course, _| asking(Bfs::two_layer(&course.map), |bfs, ends| bfs.cost(ends)),
    ),
    peer(
        "two-queue search",
        |q| q.diagonals.then_some(plain(q)),
        |course, q| asking(TwoQueues::new(&course.map, q.breaks), TwoQueues::cost_to),
    ),
    peer(
        "layered search",
        |q| (q.breaks > 0 && q.jumps > 0).then_some(plain(q)),
        |course, q| asking(LayeredSearch::new(&course.map, q.breaks, q.jumps), LayeredSearch::cost_to),
    ),
    peer(
        "bucket search",
        |q| (!is_contest(q) && !q.diagonals && q.jumps == 0).then_some(plain(q)),
        |course, q| match (q.breaks, q.want) {
            (0, Want::Field) => flooding(Buckets::new(&course.map), |b, at| b.flood(at, None), Buckets::cost),
            (0, _) => asking(Buckets::new(&course.map), Buckets::route),
            (breaks, Want::Field) => {
                flooding(BucketSearch::new(&course.map, breaks), BucketSearch::flood, BucketSearch::cost)
            }
            (breaks, _) => asking(BucketSearch::new(&course.map, breaks), BucketSearch::cost_to),
        },
    ),
];

pub const LAYERED_BFS: &[Entrant] = &[slow(peer("layered BFS", Some, |course, q| {
    asking(Bfs::layered(&course.map), move |bfs, ends| bfs.cost(ends, q.breaks))
}))];

pub const PATHFINDING: &[Entrant] = &[slow(peer(
    "pathfinding",
    // It takes seconds with breaks, so it runs one of the four ways between inner ends, and no field with them.
    |q| (!matches!(q.place, Place::Inner(0..3)) && (q.want != Want::Field || q.breaks == 0)).then_some(q),
    |course, q| {
        let peer = Pathfinding::new(&course.map);
        match q.want {
            Want::Field => flooding(
                (peer, None),
                |(peer, field), start| *field = Some(peer.field(start)),
                |(_, field), pos| field.as_ref()?(pos),
            ),
            Want::Range(within) => asking(peer, move |peer, (start, _)| peer.range(start, within)),
            _ if q.diagonals => asking(peer, |peer, ends| peer.octile::<false>(ends, SQRT_2)),
            _ if q.breaks > 0 => asking(peer, move |peer, ends| peer.with_breaks(ends, q.breaks)),
            _ => asking(peer, |peer, ends| peer.weighted(ends)),
        }
    },
))];

pub const GRID_PATHFINDING: &[Entrant] = &[grid_pathfinding::<true>(), grid_pathfinding::<false>()];

const fn grid_pathfinding<const IMPROVED_PRUNING: bool>() -> Entrant {
    slow(peer(
        "grid_pathfinding",
        |q| Some(Question { twist: Some(Twist::CutCorners), ..q }),
        |course, _| asking(JumpPoints::new(&course.map, IMPROVED_PRUNING), |peer, ends| peer.route(ends)),
    ))
}

fn plain(question: Question) -> Question {
    Question { twist: None, ..question }
}

/// Whether breadth-first search with breaks answers it.
fn is_contest(q: Question) -> bool {
    q.costs == Costs::Unit && !q.diagonals && q.jumps == 0 && q.want != Want::Field
}

const fn ours(name: &'static str, takes: fn(Question) -> Option<Question>) -> Entrant {
    peer(name, takes, |course, question| Ok(Box::new(Wallhop::for_course(course, question)?)))
}

const fn peer(name: &'static str, takes: fn(Question) -> Option<Question>, set_up: super::SetUp) -> Entrant {
    Entrant { name, takes, set_up, is_slow: false }
}

const fn slow(entrant: Entrant) -> Entrant {
    Entrant { is_slow: true, ..entrant }
}

/// A peer's own type, with the calls that make it a [`Search`].
struct Adapter<Peer, Ask> {
    peer: Peer,
    ask: Ask,
    field_cost: fn(&Peer, Pos) -> Cost,
}

impl<Peer, Ask: Fn(&mut Peer, Ends) -> Cost> Search for Adapter<Peer, Ask> {
    fn ask(&mut self, ends: Ends) -> Result<Cost> {
        Ok((self.ask)(&mut self.peer, ends))
    }

    fn field_cost(&self, pos: Pos) -> Cost {
        (self.field_cost)(&self.peer, pos)
    }
}

fn asking<Peer: 'static>(
    peer: Peer,
    ask: impl Fn(&mut Peer, Ends) -> Cost + 'static,
) -> Result<Box<dyn Search>> {
    Ok(Box::new(Adapter { peer, ask, field_cost: |_, _| None }))
}

fn flooding<Peer: 'static>(
    peer: Peer,
    flood: fn(&mut Peer, Pos),
    field_cost: fn(&Peer, Pos) -> Cost,
) -> Result<Box<dyn Search>> {
    let ask = move |peer: &mut Peer, (start, _): Ends| {
        flood(peer, start);
        None
    };
    Ok(Box::new(Adapter { peer, ask, field_cost }))
}
