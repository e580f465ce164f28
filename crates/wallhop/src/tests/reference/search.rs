//! Every question, by Dijkstra's search over every situation.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use super::moves::{Score, Situation, Visit};
use super::{Power, World};
use crate::Pos;

/// Caps from this one up make too many situations to list for nothing. Any value gives the same answers.
const LARGE_CAP: u32 = 16;

/// The uses of each power, by name, and a cost.
pub type Deal = (BTreeMap<String, usize>, i128);

/// Sources that begin at no cost.
pub fn free(cells: &[Pos]) -> Vec<(Pos, i64)> {
    cells.iter().map(|&pos| (pos, 0)).collect()
}

impl World {
    pub fn rank(&self, score: Score) -> (i128, i128, usize) {
        if self.uses_first {
            (score.uses as i128, score.cost, score.turns)
        } else {
            (score.cost, score.uses as i128, score.turns)
        }
    }

    /// Arrivals, best first, for as long as `is_new` admits them. Play stops where a route could end.
    fn arrivals(
        &self,
        starts: &[(Pos, i64)],
        goals: &[Pos],
        mut is_new: impl FnMut(&Visit) -> bool,
    ) -> impl Iterator<Item = Visit> {
        let mut found: Vec<Visit> = starts.iter().map(|&(pos, cost)| self.begin(pos, cost)).collect();
        let mut queue: BinaryHeap<_> =
            found.iter().enumerate().map(|(index, visit)| Reverse((self.rank(visit.score), index))).collect();
        let mut moves = vec![vec![None; self.kinds[0].len()]; self.kinds.len()];
        std::iter::from_fn(move || {
            let visit = std::iter::from_fn(|| queue.pop())
                .map(|Reverse((_, index))| found[index])
                .find(&mut is_new)?;
            if !self.can_end(&visit.at, goals) {
                let pos = visit.at.pos;
                let moves = moves[pos.row][pos.col].get_or_insert_with(|| self.moves(pos));
                for next in moves.iter().filter_map(|&step| self.after(&visit, step)) {
                    queue.push(Reverse((self.rank(next.score), found.len())));
                    found.push(next);
                }
            }
            Some(visit)
        })
    }

    /// The best arrival in each situation, best first.
    fn visits(&self, starts: &[(Pos, i64)], goals: &[Pos]) -> impl Iterator<Item = Visit> {
        let mut seen = vec![vec![BTreeSet::new(); self.kinds[0].len()]; self.kinds.len()];
        self.arrivals(starts, goals, move |visit| seen[visit.at.pos.row][visit.at.pos.col].insert(visit.at))
    }

    /// Asks with the large caps lifted, and again with them in place unless every answer happens to keep to them.
    fn lifting_large_caps(&self, ask: impl Fn(&Self) -> Vec<Visit>) -> Vec<Visit> {
        let is_large = |power: &Power| power.cap >= Some(LARGE_CAP);
        if self.powers.iter().any(is_large) {
            let mut lifted = self.clone();
            lifted.powers.iter_mut().filter(|power| is_large(power)).for_each(|power| power.cap = None);
            let visits = ask(&lifted);
            let fits = |(power, used): (&Power, usize)| !is_large(power) || power.cap >= Some(used as u32);
            if visits.iter().all(|visit| self.powers.iter().zip(visit.uses).all(fits)) {
                return visits;
            }
        }
        ask(self)
    }

    pub fn best(&self, starts: &[Pos], goals: &[Pos]) -> Option<Score> {
        let first_end = |world: &Self| {
            Vec::from_iter(world.visits(&free(starts), goals).find(|visit| world.can_end(&visit.at, goals)))
        };
        self.as_asked(starts, goals).lifting_large_caps(first_end).pop().map(|visit| visit.score)
    }

    /// The best score of standing on each cell.
    pub fn reach(&self, starts: &[Pos]) -> BTreeMap<Pos, Score> {
        self.as_asked(starts, &[]).reach_from(&free(starts))
    }

    /// As [`reach`](Self::reach), from sources with costs in thousandths, in a world as asked.
    pub fn reach_from(&self, sources: &[(Pos, i64)]) -> BTreeMap<Pos, Score> {
        let first_visits = |world: &Self| {
            let mut seen = BTreeSet::new();
            world.visits(sources, &[]).filter(|visit| seen.insert(visit.at.pos)).collect()
        };
        self.lifting_large_caps(first_visits).into_iter().map(|visit| (visit.at.pos, visit.score)).collect()
    }

    /// For `break` and each power, the least cap to begin with that leaves a route.
    pub fn needs(&self, starts: &[Pos], goals: &[Pos]) -> BTreeMap<&'static str, Option<u32>> {
        let mut world = self.as_asked(starts, goals).into_owned();
        (world.turns, world.level.turn_thousandths) = (false, 0);
        if world.power("break").is_none() {
            world.powers.push(Power::new("break", None, Some(0)));
        }
        let least = |index: usize| {
            let mut world = world.clone();
            let mut is_enough = |cap| {
                world.powers[index].cap = cap;
                world.best(starts, goals).is_some()
            };
            is_enough(None).then(|| (0..).find(|&cap| is_enough(Some(cap))).unwrap())
        };
        world.powers.iter().enumerate().map(|(index, power)| (power.name, least(index))).collect()
    }

    pub fn deal(&self, visit: &Visit) -> Deal {
        (self.powers.iter().map(|power| power.name.to_owned()).zip(visit.uses).collect(), visit.score.cost)
    }

    /// The deals that no other matches or beats.
    pub fn tradeoff(&self, starts: &[Pos], goals: &[Pos]) -> BTreeSet<Deal> {
        let mut world = self.as_asked(starts, goals).into_owned();
        (world.turns, world.uses_first) = (false, false);
        // Arrivals come cheapest first, so an earlier one that used no more of any power matches or beats this one.
        fn is_unbeaten(earlier: &mut Vec<Visit>, visit: &Visit) -> bool {
            let is_new =
                !earlier.iter().any(|old| old.uses.iter().zip(visit.uses).all(|(&old, new)| old <= new));
            earlier.extend(is_new.then_some(visit));
            is_new
        }
        let (mut earlier, mut deals) = (BTreeMap::<Situation, _>::new(), Vec::new());
        (world
            .arrivals(&free(starts), goals, |visit| is_unbeaten(earlier.entry(visit.at).or_default(), visit)))
        .filter(|visit| world.can_end(&visit.at, goals) && is_unbeaten(&mut deals, visit))
        .map(|visit| world.deal(&visit))
        .collect()
    }

    /// Each situation that play can reach and from which no route can end, best first.
    pub fn traps(&self, starts: &[Pos], goals: &[Pos]) -> Vec<Visit> {
        let world = self.as_asked(starts, goals);
        let mut visits: Vec<Visit> = world.visits(&free(starts), goals).collect();
        let mut leads_to = BTreeMap::<Situation, Vec<Situation>>::new();
        for visit in &visits {
            for next in world.moves(visit.at.pos).into_iter().filter_map(|step| world.after(visit, step)) {
                leads_to.entry(next.at).or_default().push(visit.at);
            }
        }
        let mut pending: Vec<Situation> =
            visits.iter().map(|visit| visit.at).filter(|at| world.can_end(at, goals)).collect();
        let mut safe = BTreeSet::new();
        while let Some(at) = pending.pop() {
            safe.insert(at);
            pending.extend(leads_to.remove(&at).unwrap_or_default());
        }
        visits.retain(|visit| !safe.contains(&visit.at));
        visits
    }

    /// By trying every way to make each move: a plan's first illegal move, or its best score.
    pub fn verify(&self, start: Pos, steps: &[(Pos, Option<&str>)], goals: &[Pos]) -> Result<Score, usize> {
        let world = self.as_asked(&[start], goals);
        let mut readings = BTreeSet::from([world.begin(start, 0)]);
        for (&(to, name), number) in steps.iter().zip(1..) {
            let mut ways = world.moves(readings.first().unwrap().at.pos);
            ways.retain(|way| way.to == to && name.is_none_or(|name| name == world.name(way.by)));
            let longer =
                readings.iter().flat_map(|visit| ways.iter().filter_map(|&way| world.after(visit, way)));
            readings = longer.collect();
            if readings.is_empty() {
                return Err(number);
            }
        }
        let ended = readings.iter().filter(|visit| world.can_end(&visit.at, goals));
        ended.map(|visit| visit.score).min_by_key(|&score| world.rank(score)).ok_or(steps.len() + 1)
    }
}
