//! The turns of the engines for unit costs: the two that take 64 cells at a time, then the dominance search.

use super::pace::{self, WaveReview};
use super::{Engine, Engines, FEW_MIXES, Found, answered, two_ended};
use crate::engines::Budget;
use crate::engines::dominance::Dominance;
use crate::engines::jump_points::JumpPoints;
use crate::engines::wave::Wave;
use crate::limits::Meter;
use crate::question::{Features, Outcome, Question, Solution};
use crate::route::BY_WALKING;
use crate::{Pos, Result};

/// With up to this many pairs of a start and a goal, asking for each is quicker than one search for all. A hunch.
const MOST_PAIRS: usize = 4;

impl Engines {
    pub(super) fn by_fast_engines(
        &mut self,
        question: Question,
        with_route: bool,
        may_take_long: bool,
        meter: &mut Meter,
    ) -> Result<Found> {
        answered!(self.pair_by_pair(question, with_route, meter)?, |best| Outcome::Answered(best));
        if !may_take_long || !Dominance::serves(&question) {
            return Ok(Outcome::GaveUp);
        }
        let Budget { breaks, jumps, .. } = Budget::of(&question);
        let has_few_mixes = ((breaks + jumps) as usize) < FEW_MIXES;
        self.by_dominance(
            question,
            with_route,
            if has_few_mixes { usize::MAX } else { pace::dominance_trial(&question) },
            meter,
        )
    }

    pub(super) fn by_dominance(
        &mut self,
        question: Question,
        with_route: bool,
        allowance: usize,
        meter: &mut Meter,
    ) -> Result<Found> {
        self.turn(Engine::Dominance, meter, |engines, meter| {
            engines.dominance.search(question, with_route, allowance, meter)
        })
    }

    /// Asks the engines that serve one start and one goal for each pair that could be best, nearest first.
    fn pair_by_pair(&mut self, question: Question, with_route: bool, meter: &mut Meter) -> Result<Found> {
        if !question.uses_any(Features::SEVERAL_ENDS) {
            return self.by_scanning(question, with_route, meter);
        } else if question.starts.len().saturating_mul(question.goals.len()) > MOST_PAIRS {
            return Ok(Outcome::GaveUp);
        }
        let (graph, budget) = (question.graph, Budget::of(&question));
        let goals = question.goals.iter().filter(|&&goal| graph.can_stand_on(graph.view.site_at(goal).kind));
        let mut pairs: Vec<(&Pos, &Pos)> =
            goals.flat_map(|goal| question.starts.iter().map(move |start| (start, goal))).collect();
        let least = |&(start, &goal): &(&Pos, &Pos)| {
            let (rows, cols) = start.gaps(goal);
            if graph.mover.open_sides.is_some() {
                rows.max(cols)
            } else {
                (rows + cols).saturating_sub(budget.jumps as usize)
            }
        };
        let rank =
            |best: &Solution| (best.cost, best.stops.iter().filter(|stop| stop.by != BY_WALKING).count());
        let mut best: Option<Solution> = None;
        // A sort of so few would add kilobytes to the npm package.
        while let Some(nearest) = (0..pairs.len()).min_by_key(|&at| least(&pairs[at])) {
            let pair = pairs.remove(nearest);
            if best.as_ref().is_some_and(|best| rank(best) <= (least(&pair) as f64, 0)) {
                break;
            }
            let single = Question {
                starts: pair.0.as_ref(),
                goals: pair.1.as_ref(),
                ..question.ignoring(Features::SEVERAL_ENDS)
            };
            let Outcome::Answered(found) = self.by_scanning(single, with_route, meter)? else {
                return Ok(Outcome::GaveUp);
            };
            best = best
                .into_iter()
                .chain(found)
                .reduce(|best, found| if rank(&found) < rank(&best) { found } else { best });
        }
        Ok(Outcome::Answered(best))
    }

    /// The engines that take 64 cells at a time.
    pub(super) fn by_scanning(
        &mut self,
        question: Question,
        with_route: bool,
        meter: &mut Meter,
    ) -> Result<Found> {
        if Wave::serves(&question) {
            let found = self.turn(Engine::Wave, meter, |engines, meter| {
                engines.wave.search_band(&question, with_route, meter)
            })?;
            answered!(found, |best| Outcome::Answered(best));
        }
        // With four neighbours the others win where corners keep the jumps short.
        if JumpPoints::serves(&question)
            && (question.uses_any(Features::STRICT_DIAGONALS) || !question.grid().bit_rows()?.is_cluttered())
        {
            let found = self.turn(Engine::JumpPoints, meter, |engines, meter| {
                engines.by_jump_points(question, with_route, meter)
            })?;
            answered!(found, |best| Outcome::Answered(best));
        }
        if !Wave::serves(&question) {
            return Ok(Outcome::GaveUp);
        }
        self.turn(Engine::Wave, meter, |engines, meter| engines.by_wave(question, with_route, meter))
    }

    /// Runs jump point search, with four neighbours only while it pays. Strict diagonals join just the cells that
    /// straight steps do, so under either rule the dominance search can tell that an end is sealed in.
    fn by_jump_points(&mut self, question: Question, with_route: bool, meter: &mut Meter) -> Result<Found> {
        let straight = question.ignoring(Features::STRICT_DIAGONALS);
        let mut search = self.jump_points.begin(&question, meter)?;
        let mut scans = pace::FIRST_SCANS;
        loop {
            answered!(search.resume(with_route, scans, meter)?, |best| Outcome::Answered(best));
            if straight.features == question.features && scans >= pace::most_scans(&question) {
                return Ok(Outcome::GaveUp);
            }
            let probed = meter.beside(meter.held(), |meter| {
                self.dominance.search(straight, false, pace::probe_after(scans), meter)
            })?;
            if let Outcome::Answered(None) = probed {
                self.last = Engine::Dominance;
                return Ok(probed);
            }
            scans = scans.saturating_mul(2);
        }
    }

    /// Runs the wave while it pays. Now and then a short search looks whether an end is sealed in.
    fn by_wave(&mut self, question: Question, with_route: bool, meter: &mut Meter) -> Result<Found> {
        let mut search = self.wave.begin(&question, with_route);
        let mut review = WaveReview::new(&question, &search);
        while review.pays(&search) {
            if let Some(states) = review.probe_due(&search) {
                let (engine, probed) = meter.beside(meter.held(), |meter| {
                    if Dominance::serves(&question) {
                        return (
                            Engine::Dominance,
                            self.dominance.search(question, with_route, states, meter),
                        );
                    }
                    let is_sealed =
                        two_ended::is_sealed(&mut self.probe, question, pace::labels_for(states), meter);
                    (
                        Engine::General,
                        is_sealed.map(
                            |is_sealed| if is_sealed { Outcome::Answered(None) } else { Outcome::GaveUp },
                        ),
                    )
                });
                answered!(probed?, |best| {
                    self.last = engine;
                    Outcome::Answered(best)
                });
            }
            answered!(search.sweep(meter)?, |best| Outcome::Answered(best));
        }
        Ok(Outcome::GaveUp)
    }
}
